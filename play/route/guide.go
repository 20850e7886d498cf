package route

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/play"
)

// placeMap is every place reached, with the moves seen between them. It leads the player back
// to a door once it has the key, which spares finding the whole way anew.
type placeMap struct {
	places  []place
	indexes map[place]int32
	before  [][]int32 // for each place, those from which it was reached
	moves   int
	targets []*target
}

// target is an actor that is worth going to.
type target struct {
	actor  int
	role   role
	fact   int    // its index in observer.facts, or -1
	needs  string // an item
	middle image.Point

	nearest   []int32 // the places closest to it
	gap       int     // from the closest of those, in pixels
	distances []uint16
	measured  int // placeMap.moves when they were worked out
}

// pursuit is how one layer has fared with a target.
type pursuit struct {
	nearest uint16
	stuck   int // groups of tries since it came nearer
}

const unreachable = math.MaxUint16

func newPlaceMap(level *play.Level, o *observer) *placeMap {
	const mostTargets = 500 // each costs a distance for every place
	m := &placeMap{indexes: map[place]int32{}}
	for i, info := range level.Actors {
		role := o.roles[i]
		if role == scenery || role >= givesWay || role != exit && len(m.targets) >= mostTargets {
			continue
		}
		t := &target{actor: i, role: role, fact: slices.IndexFunc(o.facts, func(f fact) bool { return f.actor == i }), gap: math.MaxInt}
		t.middle = geom.Middle(info.Doodad.Hitbox.Add(info.Point))
		if role == lockedDoor || role == smallKeyDoor || role == totem {
			t.needs = itemFor(info.Filename)
		}
		m.targets = append(m.targets, t)
	}
	return m
}

func (m *placeMap) index(p place) int32 {
	const sight = 256
	i, known := m.indexes[p]
	if known {
		return i
	}
	i = int32(len(m.places))
	m.indexes[p], m.places, m.before = i, append(m.places, p), append(m.before, nil)
	middle := geom.Middle(p.rect())
	for _, t := range m.targets {
		d := t.middle.Sub(middle)
		gap := max(d.X, -d.X, d.Y, -d.Y, 2*PlaceSize)
		if gap > sight {
			continue
		}
		if gap < t.gap {
			t.nearest, t.gap, t.measured = t.nearest[:0], gap, 0
		}
		if gap == t.gap {
			t.nearest = append(t.nearest, i)
		}
	}
	return i
}

// nearestTo returns the square reached that is closest to any of some areas, or else the last one found.
func (m *placeMap) nearestTo(areas []image.Rectangle) (nearest image.Rectangle) {
	least := math.Inf(1)
	for _, p := range m.places {
		gap := math.MaxFloat64
		for _, area := range areas {
			d := geom.Middle(area).Sub(geom.Middle(p.rect()))
			gap = min(gap, math.Hypot(float64(d.X), float64(d.Y)))
		}
		if gap <= least {
			nearest, least = p.rect(), gap
		}
	}
	return nearest
}

func (m *placeMap) noteMove(from, to int32) {
	if from != to && !slices.Contains(m.before[to], from) {
		m.before[to] = append(m.before[to], from)
		m.moves++
	}
}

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
func (t *target) promise(s *situation, got contact) float64 {
	if len(t.nearest) == 0 || t.needs != "" && !s.has(t.needs) {
		return 0
	}
	done := t.fact >= 0 && s.values[t.fact] != 0
	switch t.role {
	case exit:
		return 1
	case pickup, totem, stickyButton, smallKeyDoor:
		return float64(bit(!done))
	case button, powerSwitch, stateButton, pushable:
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
	total := spreadWeight
	for _, t := range s.places.targets {
		weight := t.promise(l.situation, s.contact(t.actor))
		if p := l.pursuits[t]; p != nil {
			weight /= float64((1 + p.stuck) * (1 + p.stuck))
		}
		total += weight
		if weight > 0 && s.random.Float64()*total < weight {
			chosen = t
		}
	}
	return chosen
}

var spreadWeight = 0.15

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
	if l.pursuits[t] == nil {
		l.pursuits[t] = &pursuit{nearest: unreachable}
	}
	p := l.pursuits[t]
	p.stuck++
	if nearest < p.nearest {
		p.nearest, p.stuck = nearest, 0
	}
	return slices.DeleteFunc(spots, func(i int) bool { return t.cost(&l.spots[i]) > lowest+margin })
}

func (t *target) cost(s *spot) int {
	return int(t.distance(s.place)) + int(s.tries) + 4*int(bit(!s.steady))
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
