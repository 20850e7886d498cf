package route

import (
	"cmp"
	"context"
	"slices"
)

// The limits of what a search keeps. Past them it forgets the layers that promise least.
const (
	mostSpots  = 400_000
	mostLayers = 4000
)

// attempt is all that leads back to one beginning.
type attempt struct {
	layers [tiers][]*layer
	byKey  map[uint64]*layer
	spots  int
	known  map[uint64]bool // the facts that have held, by a hash of each with what lasts

	began, advanced int // in tries
	bestProgress    int16
	newGround       int // spots since it last advanced
}

// begin starts afresh, but for the map of places. That is the way out when all that it has kept is
// spoilt, as by a box pushed away or a crowd of enemies behind, and with the map it soon gets as far again.
func (s *search) begin() {
	s.attempt = attempt{byKey: map[uint64]*layer{}, known: map[uint64]bool{}, began: s.tries, advanced: s.tries}
	s.saved, s.bytes, s.standStill = nil, 0, moment{}
	s.follow(context.Background(), nil)
}

// isStalled waits longer each time, since one step of a level may just be hard.
func (s *search) isStalled() bool {
	const patience = 8000
	return s.tries-s.advanced > (patience+s.advanced-s.began)*(2+s.attempts)/2
}

// noteAdvance takes more progress than ever, or a few squares of new ground, for a sign that the attempt is alive.
func (s *search) noteAdvance(a arrival, newPlace bool) {
	s.newGround += int(bit(newPlace && a.steady))
	if a.progress > s.bestProgress || s.newGround > 8 {
		s.advanced, s.bestProgress, s.newGround = s.tries, max(s.bestProgress, a.progress), 0
	}
}

// layersOf has nil for company while no creature is near.
func (s *search) layersOf(now *sample) (layers [tiers]*layer) {
	for t := range tiers {
		key := now.keys[t]
		if t == company {
			if now.neighbour == 0 {
				break
			}
			key = mix(now.keys[settings], now.neighbour)
		}
		l := s.byKey[key]
		if l == nil {
			l = &layer{tier: t, key: key, situation: now.situation, byPlace: map[int32]int32{}, pursuits: map[*target]*pursuit{}}
			l.novel = s.learnFacts(now, t)
			s.byKey[key], s.layers[t] = l, append(s.layers[t], l)
		}
		layers[t] = l
	}
	return layers
}

// learnFacts reports whether some fact of a tier holds for the first time with what lasts.
func (s *search) learnFacts(now *sample, t tier) (novel bool) {
	learn := func(which int, value uint64) {
		key := mix(mix(now.keys[lasting], uint64(which)<<8|uint64(t)), value)
		novel, s.known[key] = novel || !s.known[key], true
	}
	if t == company { // anywhere, and not only with what lasts: there are so many
		novel, s.known[now.neighbour] = !s.known[now.neighbour], true
		return novel
	}
	learn(len(now.values), 0)
	if t == details {
		learn(len(now.values)+1, now.pressed)
	}
	for i, value := range now.values {
		if t > lasting && s.observer.facts[i].tier == t {
			learn(i, uint64(value))
		}
	}
	return novel
}

// forget halves the layers of the tier that has most, until there is room or only one is left.
func (s *search) forget() {
	for s.spots > mostSpots || len(s.byKey) > mostLayers {
		t := details
		for _, other := range []tier{company, settings, lasting} {
			if spotsIn(s.layers[other]) > 2*spotsIn(s.layers[t]) || len(s.layers[other]) > 2*len(s.layers[t]) {
				t = other
			}
		}
		layers, most := s.layers[t], mostProgress(s.layers[t])
		if len(layers) == 1 {
			return
		}
		slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Compare(b.promise(most), a.promise(most)) })
		kept := len(layers) / 2
		for _, l := range layers[kept:] {
			delete(s.byKey, l.key)
			s.spots -= len(l.spots)
		}
		s.layers[t] = slices.Delete(layers, kept, len(layers))
		if len(s.known) > mostSpots {
			clear(s.known)
		}
	}
}

func spotsIn(layers []*layer) (count int) {
	for _, l := range layers {
		count += len(l.spots)
	}
	return count
}
