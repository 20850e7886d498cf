package route

import (
	"cmp"
	"context"
	"slices"
)

// attempt is all that leads back to one beginning.
type attempt struct {
	archives  [tiers][]*archive
	byKey     map[uint64]*archive
	entries   int
	character string          // at the beginning
	known     map[uint64]bool // the facts that have held, by a hash of each with what lasts

	began, advanced int // in tries
	bestProgress    int16
	newGround       int // entries since it last advanced
}

// begin starts afresh, but for the map of cells. That is the way out when all that it has kept is
// spoilt, as by a box pushed away or a crowd of enemies behind, and with the map it soon gets as far again.
func (s *search) begin() {
	s.attempt = attempt{byKey: map[uint64]*archive{}, known: map[uint64]bool{}, began: s.tries, advanced: s.tries}
	s.standStill = moment{}
	s.character = s.worldAt(s.from).Character()
	s.follow(context.Background(), nil)
}

// isStalled waits longer each time, since one step of a level may just be hard.
func (s *search) isStalled() bool {
	return s.tries-s.advanced > (stallTries+s.advanced-s.began)*(2+s.attempts)/2
}

// noteAdvance takes more progress than ever, or a few squares of new ground, for a sign that the attempt is alive.
func (s *search) noteAdvance(a visit, isNewGround bool) {
	s.newGround += int(bit(isNewGround))
	if a.progress > s.bestProgress || s.newGround > newGroundCells {
		s.advanced, s.bestProgress, s.newGround = s.tries, max(s.bestProgress, a.progress), 0
	}
}

// archivesOf has nil for creatures while no creature is near.
func (s *search) archivesOf(now *sample) (archives [tiers]*archive) {
	for t := range tiers {
		key := now.keys[t]
		if t == creatures {
			if now.neighbour == 0 {
				break
			}
			key = mix(now.keys[settings], now.neighbour)
		}
		l := s.byKey[key]
		if l == nil {
			l = &archive{tier: t, key: key, state: now.state}
			l.byCell, l.pursuits = map[int32]int32{}, map[*target]*pursuit{}
			l.novel = s.learnFacts(now, t)
			l.isTransformed = t != cellOnly && now.character != s.character
			s.byKey[key], s.archives[t] = l, append(s.archives[t], l)
		}
		archives[t] = l
	}
	return archives
}

// learnFacts reports whether some fact of a tier holds for the first time with what lasts.
func (s *search) learnFacts(now *sample, t tier) (novel bool) {
	learn := func(which int, value uint64) {
		key := mix(mix(now.keys[lasting], uint64(which)<<8|uint64(t)), value)
		novel, s.known[key] = novel || !s.known[key], true
	}
	if t == creatures { // anywhere, and not only with what lasts: there are so many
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

// forget halves the archives of the tier that has most, until there is room or only one is left.
func (s *search) forget() {
	for s.entries > mostEntries || len(s.byKey) > mostArchives {
		t := details
		for _, other := range []tier{creatures, settings, lasting} {
			theirs, ours := s.archives[other], s.archives[t]
			if entriesIn(theirs) > 2*entriesIn(ours) || len(theirs) > 2*len(ours) {
				t = other
			}
		}
		archives, most := s.archives[t], mostProgress(s.archives[t])
		if len(archives) == 1 {
			return
		}
		slices.SortStableFunc(archives, func(a, b *archive) int { return cmp.Compare(b.score(most), a.score(most)) })
		kept := len(archives) / 2
		for _, l := range archives[kept:] {
			delete(s.byKey, l.key)
			s.entries -= len(l.entries)
		}
		s.archives[t] = slices.Delete(archives, kept, len(archives))
		if len(s.known) > mostEntries {
			clear(s.known)
		}
	}
}

func entriesIn(archives []*archive) (count int) {
	for _, l := range archives {
		count += len(l.entries)
	}
	return count
}
