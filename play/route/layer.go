package route

import "math/rand/v2"

// layer is the places that the player has reached in one situation, as one tier sees it.
type layer struct {
	tier      tier
	key       uint64
	situation *situation // the first
	spots     []spot
	byPlace   map[int32]int32

	// idle grows with each try from it, and shrinks with each discovery.
	idle float64
	// novel says that it began with a fact never seen before, and is not just another mix of known ones.
	novel    bool
	pursuits map[*target]*pursuit
}

// spot is a place in a layer, with a few of the arrivals there.
type spot struct {
	place         int32 // in placeMap.places
	visits, tries int32
	steady        bool
	arrivals      [4]arrival
}

// arrival is a moment at which the player was at a spot. The zero arrival is an empty slot.
type arrival struct {
	leg           *leg
	tick          int32
	at            int32
	manner        uint16
	progress      int16
	tries, deaths uint8
	steady        bool
}

func (a *arrival) moment() moment { return moment{a.leg, int(a.at)} }

// visit notes an arrival, and reports whether its place is new to the layer, and whether it is kept.
func (l *layer) visit(place int32, a arrival) (isNew, kept bool) {
	i, known := l.byPlace[place]
	if !known {
		i = int32(len(l.spots))
		l.byPlace[place], l.spots = i, append(l.spots, spot{place: place})
	}
	s := &l.spots[i]
	s.visits++
	s.steady = s.steady || a.steady
	return !known, s.offer(a)
}

// offer keeps the earliest arrival of each manner, and lets those that have been tried make way for others.
func (s *spot) offer(a arrival) (kept bool) {
	worst := &s.arrivals[0]
	for i := range s.arrivals {
		old := &s.arrivals[i]
		if old.leg == nil || old.manner == a.manner {
			return old.replaceIf(old.leg == nil || a.tick < old.tick || old.isSpent(), a)
		}
		if old.worth() < worst.worth() {
			worst = old
		}
	}
	return worst.replaceIf(a.worth() > worst.worth(), a)
}

func (a *arrival) replaceIf(better bool, by arrival) bool {
	if better {
		*a = by
	}
	return better
}

// isSpent reports whether a later arrival of the same manner might do better: creatures are elsewhere by then.
func (a *arrival) isSpent() bool { return a.deaths >= 2 || a.tries >= 8 }

func (a *arrival) worth() int {
	return 600*int(a.progress) + 100*int(bit(a.steady)) - 60*int(a.tries) - 200*int(a.deaths) - int(a.tick)/8
}

// take returns the arrival to try next, and counts that try.
func (s *spot) take(random *rand.Rand) (slot int) {
	best := 0
	for i := range s.arrivals {
		a := &s.arrivals[i]
		score := 2*int(a.progress) + 2*int(bit(a.steady)) - int(a.tries) - 2*int(a.deaths) + random.IntN(4)
		if a.leg != nil && (i == 0 || score > best) {
			slot, best = i, score
		}
	}
	s.tries++
	s.arrivals[slot].tries = min(s.arrivals[slot].tries+1, 100)
	return slot
}

// wear is low for a spot that is seldom seen and little tried. One in the air leaves the player less choice.
func (s *spot) wear() int32 {
	wear := 2 + s.visits + 3*s.tries
	if !s.steady {
		wear *= airWear
	}
	return wear
}

var airWear int32 = 4

// leastWorn returns the best of a few spots, half of them from the newest.
func (l *layer) leastWorn(random *rand.Rand) (best int) {
	count := len(l.spots)
	best = random.IntN(count)
	for i := range oneOf(random, 2, 8, 24, 24) {
		other := random.IntN(count)
		if i%2 == 0 {
			other = count - 1 - random.IntN(min(count, 16<<random.IntN(7)))
		}
		if l.spots[other].wear() < l.spots[best].wear() {
			best = other
		}
	}
	return best
}
