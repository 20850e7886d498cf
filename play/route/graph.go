package route

import (
	"image"
	"slices"

	"doodlepad/play"
)

// node is a cell in which the player has stood or swum as some character, or one of the three below.
type node = int32

const (
	wonNode node = iota
	lostNode
	startNode // for a player who begins in the air
	firstCellNode

	noNode node = -1
)

type nodeKey struct {
	cell      cell
	character string
}

// condition is the number of a conditionKey.
type condition = int32

// conditionKey says that a fact has a value, or else that the player holds an item.
type conditionKey struct {
	fact  int
	value int32
	item  string
}

// move is a way from one node to the next that some try has taken. It works in any state in which its needs hold.
type move struct {
	from, to     node
	needs, gives []condition
	jump         *jump // nil if it has been made without one
}

// moveGraph is what all tries have taught about a level. Since a move names only the facts that played a part in it,
// what was learnt in one state holds for the others, and the states need not be gone through one by one.
type moveGraph struct {
	course   *course
	observer *observer

	nodes     map[nodeKey]node
	cells     []cell    // by node
	out, in   [][]*move // by node
	moves     map[uint64]*move
	platform  []node  // by node: a union-find forest of those that the player has walked between
	onMobiles nodeSet // those at which the player first stood on a box or a creature, or beside one

	conditions    map[conditionKey]condition
	conditionKeys []conditionKey // by condition
	// novelty grows with each new node and condition, by as many tries as it is worth searching on for.
	novelty      int
	mobilePlaces int // how many of them were the place of a box or a creature
}

func newMoveGraph(c *course, o *observer) *moveGraph {
	g := &moveGraph{
		course: c, observer: o,
		nodes: map[nodeKey]node{}, moves: map[uint64]*move{}, conditions: map[conditionKey]condition{},
	}
	for range firstCellNode {
		g.addNode(cell{})
	}
	return g
}

func (g *moveGraph) addNode(c cell) node {
	n := node(len(g.cells))
	g.cells, g.out, g.in, g.platform = append(g.cells, c), append(g.out, nil), append(g.in, nil), append(g.platform, n)
	return n
}

func (g *moveGraph) nodeOf(s *sample) node {
	key := nodeKey{s.cell, s.character}
	n, known := g.nodes[key]
	if !known {
		n = g.addNode(s.cell)
		g.nodes[key] = n
		if s.isOnMobile {
			g.onMobiles.add(n)
		}
		g.discover(s.isOnMobile)
	}
	return n
}

// discover counts little for a box or a bird in yet another place: that trickle never ends.
func (g *moveGraph) discover(isMobile bool) {
	g.mobilePlaces += int(bit(isMobile))
	if isMobile && g.mobilePlaces > fewMobilePlaces {
		g.novelty += minorDiscoveryTries
	} else {
		g.novelty += discoveryTries
	}
}

func (g *moveGraph) condition(key conditionKey) condition {
	c, known := g.conditions[key]
	if !known {
		c = condition(len(g.conditions))
		g.conditions[key], g.conditionKeys = c, append(g.conditionKeys, key)
		g.discover(key.item == "" && g.isBox(key.fact))
	}
	return c
}

// platformOf returns the same node for all that the player can walk between.
func (g *moveGraph) platformOf(n node) node {
	for g.platform[n] != n {
		g.platform[n] = g.platform[g.platform[n]]
		n = g.platform[n]
	}
	return n
}

// flight is the way since the player last stood.
type flight struct {
	from    node
	takeoff moment
	body    image.Rectangle
	tick    int
	state   *state
	// footing is that at the takeoff, unless it is known to be safe.
	footing *footing
	gates   []int

	isAirborne, hasJumped bool
	// isUntimed says that a jump's timing cannot be measured: it begins in water, or a creature is near.
	isUntimed bool
}

// flightFrom is the flight that the player is in from some tick of a segment on.
type flightFrom struct {
	at int
	flight
}

// flightAt is for a moment in the air.
func flightAt(m moment, first *sample) flight {
	for m.at == 0 && m.segment.from.segment != nil {
		m = m.segment.from
	}
	if m.segment.from.segment == nil {
		return flight{from: startNode, state: first.state, isUntimed: true}
	}
	for _, f := range slices.Backward(m.segment.flights) {
		if f.at <= m.at {
			return f.flight
		}
	}
	return flight{from: noNode, state: first.state}
}

// learn adds a try's moves. It calls stand wherever the player stands, with the flight that has led there.
func (g *moveGraph) learn(t *try, stand func(now *sample, n node, by *flight) *footing) {
	first := &t.samples[0]
	f := flight{from: noNode, state: first.state}
	if first.motion != steady {
		f = flightAt(t.from, first)
	} else if t.from.segment.from.segment == nil {
		f.from = startNode
	}
	for i := range t.samples {
		now := &t.samples[i]
		if i > 0 && now.retried != t.samples[i-1].retried {
			f = flight{from: noNode, state: now.state}
		}
		before := f
		f.pass(now)
		if now.motion == steady {
			n, at := g.nodeOf(now), moment{t.segment, now.at}
			g.addMove(&f, n, now, at)
			footing := stand(now, n, &f)
			f = flight{from: n, takeoff: at, body: now.body, tick: now.tick, state: now.state, footing: footing}
			f.gates, f.isUntimed = now.gates, now.swims || now.neighbour != 0
		} else if i == 0 || !f.isAsBefore(&before) {
			t.segment.flights = append(t.segment.flights, flightFrom{now.at, f})
		}
	}
	last := t.samples[len(t.samples)-1]
	last.tick = first.tick + len(t.segment.keys)
	if t.ending == play.Won {
		g.addMove(&f, wonNode, &last, t.end())
	} else if t.isLost {
		f.hasJumped = false
		g.addMove(&f, lostNode, &last, t.end())
	}
}

func (f *flight) pass(now *sample) {
	f.isAirborne = f.isAirborne || now.motion != steady
	f.hasJumped = f.hasJumped || now.motion == rising
	f.isUntimed = f.isUntimed || now.neighbour != 0
	for _, fact := range now.gates {
		if !slices.Contains(f.gates, fact) {
			f.gates = append(slices.Clip(f.gates), fact)
		}
	}
}

func (f *flight) isAsBefore(before *flight) bool {
	return f.isAirborne == before.isAirborne && f.hasJumped == before.hasJumped &&
		f.isUntimed == before.isUntimed && len(f.gates) == len(before.gates)
}

func (g *moveGraph) addMove(f *flight, to node, now *sample, landing moment) {
	if f.from == noNode || f.from == to && f.state == now.state {
		return
	}
	m := move{from: f.from, to: to}
	if f.state != now.state || len(f.gates) > 0 {
		m.needs, m.gives = g.conditionsOf(f, now.state)
	}
	key := mix(uint64(m.from), uint64(m.to)<<32)
	for _, c := range m.needs {
		key = mix(key, uint64(c))
	}
	for _, c := range m.gives {
		key = mix(key, ^uint64(c))
	}
	isTimed := f.hasJumped && !f.isUntimed && !slices.ContainsFunc(f.gates, g.isBox) // a run-up would push it away
	known := g.moves[key]
	if known == nil {
		known = new(m)
		g.moves[key], g.out[m.from], g.in[to] = known, append(g.out[m.from], known), append(g.in[to], known)
		if isTimed {
			known.jump = &jump{takeoff: f.takeoff, landing: landing, from: f.body, to: now.body, ticks: now.tick - f.tick}
		}
	}
	if !isTimed {
		known.jump = nil
	}
	hasWalked := !f.isAirborne && min(m.from, to) >= firstCellNode && f.body.Inset(-PlaceSize).Overlaps(now.body)
	if hasWalked {
		g.platform[g.platformOf(m.from)] = g.platformOf(to)
	}
}

func (g *moveGraph) isBox(fact int) bool { return g.observer.facts[fact].role == pushable }

// conditionsOf returns what a flight has needed of the state in which it began, and what it has changed.
func (g *moveGraph) conditionsOf(f *flight, after *state) (needs, gives []condition) {
	before, facts, actors := f.state, g.observer.facts, g.course.rules.Actors
	need := func(fact int) {
		needs = append(needs, g.condition(conditionKey{fact: fact, value: before.values[fact]}))
	}
	for _, gate := range f.gates {
		need(gate)
		if facts[gate].role != electricDoor {
			continue
		}
		// A door that a box holds open is not one that the player can run to in time.
		for i, control := range facts {
			if before.values[i] != 0 && slices.Contains(actors[facts[gate].actor].Links, control.actor) {
				need(i)
			}
		}
	}
	for i, value := range after.values {
		if value == before.values[i] {
			continue
		}
		need(i)
		gives = append(gives, g.condition(conditionKey{fact: i, value: value}))
		role := facts[i].role
		if role == button && value == byBox {
			for _, box := range after.weights {
				need(box)
			}
		}
		takesItem := role == lockedDoor || role == smallKeyDoor || role == totem
		if takesItem && before.has(itemFor(actors[facts[i].actor])) {
			needs = append(needs, g.condition(conditionKey{item: itemFor(actors[facts[i].actor])}))
		}
	}
	for _, item := range after.items {
		if g.observer.needs(item.Name) && !slices.Contains(before.items, item) && item.Count >= before.count(item.Name) {
			gives = append(gives, g.condition(conditionKey{item: item.Name}))
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs), gives
}
