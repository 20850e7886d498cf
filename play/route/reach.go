package route

import "slices"

// reach is where a moveGraph's moves lead from a node and a state. It is hopeful: whatever has held once is taken to
// hold from then on. That makes it one pass over the graph, and its errors all go one way: it may overlook a trap,
// but it never makes one up.
type reach struct {
	by    []*move // by node: the move that first led there, or nil
	given []*move // by condition: the move that first brought it about, or nil
	nodes []node  // in the order in which they were reached
}

func (r *reach) has(n node) bool { return r.by[n] != nil }

func (r *reach) isLarge() bool { return len(r.nodes) > largeTrapNodes }

// ranks is how many a move can have.
const ranks = 3 + tightTicks

// rankOf says which moves reachFrom takes first: all of rank 0 before any of rank 1. A negative rank bans a move.
type rankOf func(*move) int

func anyMove(*move) int { return 0 }

// reachFrom stops at a win.
func (g *moveGraph) reachFrom(from node, s *state, rank rankOf) *reach {
	var held []condition
	for i, value := range s.values {
		held = append(held, g.condition(conditionKey{fact: i, value: value}))
	}
	for _, item := range s.items {
		held = append(held, g.condition(conditionKey{item: item.Name}))
	}
	r := &reach{by: make([]*move, len(g.cells)), given: make([]*move, len(g.conditions))}
	var queues [ranks][]*move
	waiting := make([][]*move, len(g.conditions))
	offer := func(moves []*move) {
		for _, m := range moves {
			if r.has(m.to) && len(m.gives) == 0 {
				continue
			}
			lacking := slices.IndexFunc(m.needs, r.lacks)
			if lacking >= 0 {
				waiting[m.needs[lacking]] = append(waiting[m.needs[lacking]], m)
				continue
			}
			order := rank(m)
			if order >= 0 {
				queues[order] = append(queues[order], m)
			}
		}
	}
	for m := (&move{from: noNode, to: from, gives: held}); m != nil && !r.has(wonNode); m = takeFirst(&queues) {
		for _, c := range m.gives {
			if r.lacks(c) {
				r.given[c] = m
				offer(waiting[c])
			}
		}
		if !r.has(m.to) {
			r.by[m.to], r.nodes = m, append(r.nodes, m.to)
			offer(g.out[m.to])
		}
	}
	return r
}

func (r *reach) lacks(c condition) bool { return r.given[c] == nil }

func takeFirst(queues *[ranks][]*move) *move {
	for i, queue := range queues {
		if len(queue) > 0 {
			queues[i] = queue[1:]
			return queue[0]
		}
	}
	return nil
}

// plan returns the moves that lead to the win, and those that bring about what they need.
func (r *reach) plan() (moves []*move) {
	listed := map[*move]bool{}
	for open := []*move{r.by[wonNode]}; len(open) > 0; open = open[1:] {
		m := open[0]
		if m == nil || m.from == noNode || listed[m] {
			continue
		}
		listed[m], moves = true, append(moves, m)
		open = append(open, r.by[m.from])
		for _, c := range m.needs {
			open = append(open, r.given[c])
		}
	}
	return moves
}

// premises returns what the plan needs of the state in which it begins.
func (r *reach) premises() (needs []condition) {
	for _, m := range r.plan() {
		for _, c := range m.needs {
			if r.given[c].from == noNode {
				needs = append(needs, c)
			}
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs)
}

// knownWin is nodes from which the graph has a way to a win, in any state in which some conditions hold.
// Most states differ in what that way does not touch, such as a box in a side room.
type knownWin struct {
	premises []condition
	nodes    nodeSet
}

func (g *moveGraph) holdsIn(s *state, conditions []condition) bool {
	for _, c := range conditions {
		key := &g.conditionKeys[c]
		if key.item == "" && s.values[key.fact] != key.value || key.item != "" && !s.has(key.item) {
			return false
		}
	}
	return true
}

// nodeSet has a bit for each node.
type nodeSet []uint64

func (s nodeSet) has(n node) bool { return int(n/64) < len(s) && s[n/64]&(1<<(n%64)) != 0 }

func (s *nodeSet) add(n node) {
	for int(n/64) >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[n/64] |= 1 << (n % 64)
}

func (s *nodeSet) addAll(other nodeSet) {
	*s = append(*s, make(nodeSet, max(len(other)-len(*s), 0))...)
	for i, bits := range other {
		(*s)[i] |= bits
	}
}

// withSources returns a set with a node, and with all from which the player gets there in any state.
func (g *moveGraph) withSources(set nodeSet, n node) nodeSet {
	set.add(n)
	for open := []node{n}; len(open) > 0; open = open[1:] {
		for _, m := range g.in[open[0]] {
			if len(m.needs) == 0 && !set.has(m.from) {
				set.add(m.from)
				open = append(open, m.from)
			}
		}
	}
	return set
}
