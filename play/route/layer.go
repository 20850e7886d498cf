package route

import (
	"math"
	"math/rand/v2"
	"slices"
)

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
			return old.replaceIf(old.leg == nil || a.worth() > old.worth() || old.isSpent(), a)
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

// danger counts the quick deaths from the safest arrival. Tries had better begin earlier, where there is still a way round.
func (s *spot) danger() int32 {
	least := s.arrivals[0].deaths
	for i := range s.arrivals[1:] {
		if a := &s.arrivals[i+1]; a.leg != nil {
			least = min(least, a.deaths)
		}
	}
	return int32(least)
}

// wear is low for a spot that is seldom seen and little tried. That of one in the air, which leaves less choice, is multiplied.
func (s *spot) wear(inAir int) int {
	wear := 2 + int(s.visits) + 3*int(s.tries)
	if !s.steady {
		wear *= inAir
	}
	return wear
}

// leastWorn returns more or less the least worn spots, for a group of tries. A small layer has some more than once.
func (l *layer) leastWorn(random *rand.Rand, crowding []*int) (chosen [groupSize]int) {
	// Rare spots in a busy room are many, and lead nowhere. So most groups also shun crowded surroundings.
	shuns := oneOf(random, 0, 1, 4)
	inAir := oneOf(random, 3, 20, 1000)
	var scores [groupSize]int
	for i := range scores {
		chosen[i], scores[i] = random.IntN(len(l.spots)), math.MaxInt
	}
	worst := 0
	for i := len(l.spots) - 1; i >= 0; i-- { // the newest first, which are likely to win
		score := 8 * l.spots[i].wear(inAir)
		if score >= scores[worst] {
			continue
		}
		crowd := *crowding[l.spots[i].place]
		score += 240*int(l.spots[i].danger()) + shuns*crowd
		score += random.IntN(score)
		if score < scores[worst] {
			chosen[worst], scores[worst] = i, score
			worst = slices.Index(scores[:], slices.Max(scores[:]))
		}
	}
	return chosen
}

// promise is high for a layer that is far on and still finds new places.
func (l *layer) promise(mostProgress int16) float64 {
	weight := 1 / ((l.idle + 16) * (l.idle + 16))
	if !l.novel {
		weight /= 8
	}
	for range min(mostProgress-l.situation.progress[l.tier], 12) {
		weight /= 2.5
	}
	return weight
}

func mostProgress(layers []*layer) (most int16) {
	for _, l := range layers {
		most = max(most, l.situation.progress[l.tier])
	}
	return most
}

// credit counts most for ground that is new to every situation, and little for one more place in yet another.
func (l *layer) credit(newTo tier, steady bool) {
	share := [tiers]float64{placeOnly: 0.2, lasting: 0.04, settings: 0.04, details: 0.004, company: 0.004}[newTo]
	if !steady {
		share /= 8
	}
	l.idle *= 1 - share
}
