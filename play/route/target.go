package route

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/play"
)

// target is an actor that is worth going to.
type target struct {
	actor  int
	role   role
	fact   int    // its index in observer.facts, or -1
	needs  string // an item
	key    string // the item that it is, if one of those is enough
	doors  []int  // the electric ones that it is linked to
	middle image.Point

	nearest   []int32 // the cells closest to it
	gap       int     // from the closest of those, in pixels
	misses    int     // groups of tries that have gone for it since the gap last shrank, in any archive
	distances []uint16
	measured  int // cellMap.moves when they were worked out
}

func newTarget(level *play.Level, o *observer, actor int) *target {
	info := level.Actors[actor]
	t := &target{actor: actor, role: o.roles[actor], gap: math.MaxInt}
	t.middle = geom.Middle(info.Doodad.Hitbox.Add(info.Point))
	t.fact = o.factOf(actor)
	t.doors = slices.DeleteFunc(slices.Clone(info.Links), func(linked int) bool { return o.roles[linked] != electricDoor })
	switch {
	case slices.Contains(o.presumedExits, actor):
		t.role = exit
	case t.role == lockedDoor, t.role == smallKeyDoor, t.role == totem:
		t.needs = itemFor(info)
	case info.Doodad.Role() == doodads.RoleKey:
		t.key = info.Filename
	}
	return t
}

// consider notes a newly reached cell, if it is among the nearest.
func (t *target) consider(index int32, c cell) {
	d := t.middle.Sub(geom.Middle(c.rect()))
	gap := max(d.X, -d.X, d.Y, -d.Y, 2*PlaceSize)
	if gap > sight && t.role != exit && t.role != pickup {
		return
	}
	if gap < t.gap {
		t.nearest, t.gap, t.measured, t.misses = t.nearest[:0], gap, 0, 0
	}
	if gap == t.gap {
		t.nearest = append(t.nearest, index)
	}
}

// pursuit is how one archive has fared with a target.
type pursuit struct {
	gap     int // of the target, when it began
	nearest uint16
	stuck   int // groups of tries since it came nearer
}

const unreachable = math.MaxUint16

// measure counts the moves from each cell to a target, unless the map has hardly grown since the last time.
func (m *cellMap) measure(t *target) {
	if m.moves <= t.measured+t.measured/16 {
		return
	}
	t.measured, t.distances = m.moves, slices.Repeat([]uint16{unreachable}, len(m.cells))
	queue := append(make([]int32, 0, len(m.cells)), t.nearest...)
	for _, i := range queue {
		t.distances[i] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, from := range m.before[queue[0]] {
			if t.distances[from] == unreachable {
				t.distances[from] = min(t.distances[queue[0]]+1, unreachable-1)
				queue = append(queue, from)
			}
		}
	}
}

func (t *target) distance(cell int32) uint16 {
	if int(cell) >= len(t.distances) {
		return unreachable
	}
	return t.distances[cell]
}

// score says how likely a target is to bring something new in a state, from 0 to 1.
func (t *target) score(s *state, contact func(actor int) contact) float64 {
	if len(t.nearest) == 0 || t.needs != "" && !s.has(t.needs) || t.key != "" && s.has(t.key) {
		return 0
	}
	got := contact(t.actor)
	done := t.fact >= 0 && s.values[t.fact] != 0
	switch t.role {
	case exit:
		return 1
	case pickup, totem, stickyButton, smallKeyDoor:
		if t.fact < 0 { // it opens nothing, so once is enough
			done = got != 0
		}
		return float64(bit(!done))
	case button, powerSwitch:
		if slices.ContainsFunc(t.doors, func(door int) bool { return contact(door)&passed == 0 }) {
			return usefulControlScore
		}
		return spentControlScore
	case stateButton, pushable:
		return toyScore
	case electricDoor:
		return float64(bit(got&passed == 0)) * (shutDoorScore + (1-shutDoorScore)*float64(bit(done)))
	case stateBlock:
		return float64(bit(got&passed == 0)) * stateBlockScore
	}
	return float64(bit(got&passed == 0))
}

// chooseTarget returns one for an archive, or nil if its tries had better spread out.
func (s *search) chooseTarget(l *archive) (chosen *target) {
	total := noTargetScore
	for _, t := range s.cells.targets {
		weight, stuck := t.score(l.state, s.contact), 1.0
		if p := l.pursuits[t]; p != nil && p.gap == t.gap {
			stuck += float64(p.stuck)
		}
		weight /= stuck
		if s.contact(t.actor)&touched == 0 { // it may be a decoy in a sealed case
			weight /= 1 + float64(t.misses)/missesPerHalving
		}
		if t.gap > sight { // a wall is likely to be in the way
			weight /= outOfSightPenalty * stuck
		}
		total += weight
		if weight > 0 && s.random.Float64()*total < weight {
			chosen = t
		}
	}
	return chosen
}

// approach returns entries of an archive that lie near a target and are not used up, for one group of tries.
func (s *search) approach(l *archive, t *target) (entries []int) {
	s.cells.measure(t)
	nearest, lowest := uint16(unreachable), math.MaxInt
	for i := range l.entries {
		if distance := t.distance(l.entries[i].cell); distance != unreachable {
			cost := t.cost(&l.entries[i])
			nearest, lowest = min(nearest, distance), min(lowest, cost)
			if cost <= lowest+approachMargin {
				entries = append(entries, i)
			}
		}
	}
	p := l.pursuits[t]
	if p == nil || p.gap != t.gap {
		p = &pursuit{gap: t.gap, nearest: unreachable}
		l.pursuits[t] = p
	}
	p.stuck++
	t.misses++
	if nearest < p.nearest {
		p.nearest, p.stuck = nearest, 0
	}
	return slices.DeleteFunc(entries, func(i int) bool { return t.cost(&l.entries[i]) > lowest+approachMargin })
}

func (t *target) cost(s *entry) int {
	return int(t.distance(s.cell)) + int(s.tries) + dangerMoves*int(s.danger()) + airMoves*int(bit(!s.steady))
}

// best returns the cheapest of some entries, more or less.
func (t *target) best(l *archive, entries []int, random *rand.Rand) (best int) {
	lowest := math.MaxInt
	for _, i := range entries {
		cost := t.cost(&l.entries[i]) + random.IntN(pickNoise)
		if cost < lowest {
			best, lowest = i, cost
		}
	}
	return best
}
