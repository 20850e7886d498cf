package route

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// target is an actor that is worth going to.
type target struct {
	actor  int
	role   role
	fact   int    // its index in observer.facts, or -1
	needs  string // an item
	doors  []int  // the electric ones that it is linked to
	middle image.Point

	nearest   []int32 // the places closest to it
	gap       int     // from the closest of those, in pixels
	distances []uint16
	measured  int // placeMap.moves when they were worked out
}

// pursuit is how one layer has fared with a target.
type pursuit struct {
	gap     int // of the target, when it began
	nearest uint16
	stuck   int // groups of tries since it came nearer
}

// sight is from how far off a target counts as found. Only exits and pickups draw the player from further.
const sight = 256

const unreachable = math.MaxUint16

// measure counts the moves from each place to a target, unless the map has hardly grown since the last time.
func (m *placeMap) measure(t *target) {
	if m.moves <= t.measured+t.measured/16 {
		return
	}
	t.measured, t.distances = m.moves, slices.Repeat([]uint16{unreachable}, len(m.places))
	queue := append(make([]int32, 0, len(m.places)), t.nearest...)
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

func (t *target) distance(place int32) uint16 {
	if int(place) >= len(t.distances) {
		return unreachable
	}
	return t.distances[place]
}

// promise says how likely a target is to bring something new in a situation, from 0 to 1.
func (t *target) promise(s *situation, contact func(actor int) contact) float64 {
	if len(t.nearest) == 0 || t.needs != "" && !s.has(t.needs) {
		return 0
	}
	got := contact(t.actor)
	done := t.fact >= 0 && s.values[t.fact] != 0
	switch t.role {
	case exit:
		return 1
	case pickup, totem, stickyButton, smallKeyDoor:
		return float64(bit(!done))
	case button, powerSwitch:
		if slices.ContainsFunc(t.doors, func(door int) bool { return contact(door)&passed == 0 }) {
			return 0.5
		}
		return 0.03
	case stateButton, pushable:
		return 0.1
	case electricDoor:
		return float64(bit(got&passed == 0)) * (0.1 + 0.9*float64(bit(done)))
	case stateBlock:
		return float64(bit(got&passed == 0)) * 0.3 // there are many side by side
	}
	return float64(bit(got&passed == 0))
}

// chooseTarget returns one for a layer, or nil if its tries had better spread out.
func (s *search) chooseTarget(l *layer) (chosen *target) {
	total := 0.15 // the weight of none
	for _, t := range s.places.targets {
		weight, stuck := t.promise(l.situation, s.contact), 1.0
		if p := l.pursuits[t]; p != nil && p.gap == t.gap {
			stuck += float64(p.stuck)
		}
		weight /= stuck
		if t.gap > sight { // a wall is likely to be in the way
			weight /= 5 * stuck
		}
		total += weight
		if weight > 0 && s.random.Float64()*total < weight {
			chosen = t
		}
	}
	return chosen
}

// approach returns spots of a layer that lie near a target and are not worn out, for one group of tries.
func (s *search) approach(l *layer, t *target) (spots []int) {
	const margin = 12
	s.places.measure(t)
	nearest, lowest := uint16(unreachable), math.MaxInt
	for i := range l.spots {
		if distance := t.distance(l.spots[i].place); distance != unreachable {
			cost := t.cost(&l.spots[i])
			nearest, lowest = min(nearest, distance), min(lowest, cost)
			if cost <= lowest+margin {
				spots = append(spots, i)
			}
		}
	}
	p := l.pursuits[t]
	if p == nil || p.gap != t.gap {
		p = &pursuit{gap: t.gap, nearest: unreachable}
		l.pursuits[t] = p
	}
	p.stuck++
	if nearest < p.nearest {
		p.nearest, p.stuck = nearest, 0
	}
	return slices.DeleteFunc(spots, func(i int) bool { return t.cost(&l.spots[i]) > lowest+margin })
}

func (t *target) cost(s *spot) int {
	return int(t.distance(s.place)) + int(s.tries) + 3*int(s.danger()) + 4*int(bit(!s.steady))
}

// best returns the cheapest of some spots, more or less.
func (t *target) best(l *layer, spots []int, random *rand.Rand) (best int) {
	lowest := math.MaxInt
	for _, i := range spots {
		if cost := t.cost(&l.spots[i]) + random.IntN(4); cost < lowest {
			best, lowest = i, cost
		}
	}
	return best
}
