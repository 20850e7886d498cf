package route

import (
	"context"
	"image"
	"slices"
	"sync"
)

// trap is all that a search from a footing has come to, without finding a way out.
type trap struct {
	entry *footing
	// members has the first footing of each key, and settings the first of each setting.
	members  map[footingKey]*footing
	settings []*footing
	nodes    nodeSet
	size     int                   // of nodes
	held     map[conditionKey]bool // every item, and every value that a fact has changed to
	squares  []image.Rectangle
	ground   image.Rectangle // on which the player stands
	isDeadly bool

	retryHelps bool // as the graph has it, at the entry
}

func (t *trap) isLarge() bool { return t.size > largeTrapNodes }

// liesIn reports whether nearly all the ground of a reach is a trap's.
func (p *tester) liesIn(r *reach, t *trap) bool {
	outside := 0
	for _, n := range r.nodes {
		outside += int(bit(n >= firstCellNode && !t.nodes.has(n) && !p.graph.onMobiles.has(n)))
	}
	return outside <= len(r.nodes)/strayNodesOneIn
}

// prober is a search from a suspect, with what decides when it has seen enough.
type prober struct {
	*trap
	graph *moveGraph
	// earlier is much the same trap, which was searched in another state, or else an empty one.
	earlier   *trap
	oldNodes  node // those below it were in the graph at the beginning
	met       map[setting]bool
	tries     int
	idleTries int
}

func (p *tester) newProber(from *footing) *prober {
	return &prober{
		trap:  &trap{entry: from, members: map[footingKey]*footing{}, held: map[conditionKey]bool{}},
		graph: p.graph, earlier: &trap{}, oldNodes: node(len(p.graph.cells)), met: map[setting]bool{},
	}
}

// patience returns after how many tries without a discovery a trap of this size is believed.
func (b *prober) patience() int {
	return probePatience + probePatiencePerNode*min(b.size, smallTrapNodes)
}

func (b *prober) hasSeenEnough() bool {
	if b.earlier.size > 0 {
		return b.idleTries >= b.patience()/repeatDiscount
	}
	return b.idleTries >= b.patience() && (b.size > smallTrapNodes || b.idleTries >= b.tries/2)
}

// discover counts a foothold or a fact's value. One more means much in a small trap, and little in half a level.
// What an earlier probe has had means little anywhere, and the rest is reason to search as if there had been none.
func (b *prober) discover(isRepeated, isMinor bool) {
	if isRepeated || isMinor && b.size > smallTrapNodes {
		b.idleTries = max(b.idleTries-minorDiscoveryTries, 0)
		return
	}
	b.idleTries = max(b.idleTries-b.patience()/(1+b.size/smallTrapNodes), 0)
	if !isMinor && b.earlier.size <= smallTrapNodes {
		b.earlier = &trap{}
	}
}

// stand takes in a place where the player has stood.
func (b *prober) stand(f *footing) {
	if b.members[f.footingKey] != nil {
		return
	}
	b.members[f.footingKey], b.ground = f, b.ground.Union(f.body)
	if !b.nodes.has(f.node) {
		b.nodes.add(f.node)
		b.size++
		isKnown := f.node < b.oldNodes && b.size > smallTrapNodes
		b.discover(b.earlier.nodes.has(f.node), isKnown || b.graph.onMobiles.has(f.node))
	}
	if b.met[f.setting] {
		return
	}
	b.met[f.setting], b.settings = true, append(b.settings, f)
	for i, value := range f.state.values {
		if value != b.entry.state.values[i] {
			b.hold(conditionKey{fact: i, value: value}, b.graph.isBox(i))
		}
	}
	for _, item := range f.state.items {
		if b.graph.observer.needs(item.Name) {
			b.hold(conditionKey{item: item.Name, value: int32(item.Count)}, false)
		}
	}
}

func (b *prober) hold(key conditionKey, isMinor bool) {
	if !b.held[key] {
		b.held[key] = true
		b.discover(b.earlier.held[key], isMinor)
	}
}

// probe searches from a footing until it is safe, or nothing new has come for a long time. Only then it returns a trap.
// If the footing is where a retry in a large trap leads, and only leads back into that, it returns that at once.
func (p *tester) probe(ctx context.Context, from *footing, retriedIn *trap) *trap {
	isSafe, r := p.isSafe(ctx, from)
	if isSafe {
		return nil
	}
	b, why := p.newProber(from), sync.OnceValue(func() cause { return p.causeOf(from) })
	for _, t := range p.searched {
		if len(r.nodes) > t.size/2 && p.liesIn(r, t) {
			b.earlier = t
		}
	}
	s := p.newSearch(from.moment, b.stand)
	for !b.hasSeenEnough() {
		moves := len(p.graph.moves)
		won := p.stepProbe(ctx, b, s)
		if won {
			p.winning[from.setting.state] = p.graph.withSources(p.winning[from.setting.state], from.node)
			return nil
		}
		if len(p.graph.moves) > moves {
			isSafe, r = p.isSafe(ctx, from)
		}
		if isSafe {
			return nil
		}
		if r.isLarge() { // all suspects of one cause share their tries, as a box can be lost in a thousand places
			p.spent[why()] += s.size
		}
		switch {
		case ctx.Err() != nil || b.tries > mostProbeTries || r.isLarge() && p.spent[why()] > mostProbeTries:
			from.isTrapped, p.result.Unfinished = true, true
			return nil
		case r.isLarge() && from.isSuspect && !p.knowsTheGround:
			from.isPutOff = true
			return nil
		case r.isLarge() && retriedIn != nil && p.liesIn(r, retriedIn):
			return retriedIn
		}
	}
	b.close(s, r)
	if b.earlier.size == 0 {
		p.searched = append(p.searched, &trap{nodes: b.nodes, size: b.size, held: b.held})
	}
	return b.trap
}

// probeWithin returns the part of a trap that is left to the player from one of its members on, or nil if it wins.
// The graph is not asked, as the trap's own search knows better.
func (p *tester) probeWithin(ctx context.Context, from *footing) *trap {
	b := p.newProber(from)
	s := p.newSearch(from.moment, b.stand)
	for !b.hasSeenEnough() {
		won := p.stepProbe(ctx, b, s)
		if won || ctx.Err() != nil || b.tries > mostProbeTries {
			return nil
		}
	}
	b.close(s, p.graph.reachFrom(from.node, from.state, anyMove))
	return b.trap
}

func (p *tester) stepProbe(ctx context.Context, b *prober, s *search) (won bool) {
	s.size = min(max(b.tries, groupSize), batchSize) // most suspects are cleared by the first few tries
	b.tries, b.idleTries = b.tries+s.size, b.idleTries+s.size
	_, won = p.step(ctx, s)
	b.isDeadly = b.isDeadly || slices.ContainsFunc(s.batch, func(played try) bool { return played.isLost })
	return won
}

// close notes how far a probe has got that has found no way out.
func (b *prober) close(s *search, r *reach) {
	for _, e := range s.archives[cellOnly][0].entries {
		b.squares = append(b.squares, s.cells.cells[e.cell].rect())
	}
	if b.isLarge() { // no search stands on every foothold of half a level
		for _, n := range r.nodes {
			b.nodes.add(n)
		}
	}
}
