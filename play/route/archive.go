package route

import (
	"math"
	"math/rand/v2"
	"slices"
)

// archive is the cells that the player has reached in one state, as one tier sees it.
type archive struct {
	tier    tier
	key     uint64
	state   *state // the first
	entries []entry
	byCell  map[int32]int32

	// idle grows with each try from it, and shrinks with each discovery.
	idle float64
	// novel says that it began with a fact never seen before, and is not just another mix of known ones.
	novel bool
	// isTransformed says that the player is another character than at the beginning.
	isTransformed bool
	pursuits      map[*target]*pursuit
}

// entry is a cell in an archive, with a few of the visits there.
type entry struct {
	cell          int32 // in cellMap.cells
	visits, tries int32
	steady        bool
	kept          [visitsKept]visit
}

// visit is a moment at which the player was at an entry. The zero visit is an empty slot.
type visit struct {
	segment       *segment
	tick          int32
	at            int32
	variant       uint16
	progress      int16
	tries, deaths uint8
	steady        bool
}

func (a *visit) moment() moment { return moment{a.segment, int(a.at)} }

// record notes a visit, and reports whether its cell is new to the archive, and whether it is kept.
func (l *archive) record(cell int32, a visit) (isNew, kept bool) {
	i, known := l.byCell[cell]
	if !known {
		i = int32(len(l.entries))
		l.byCell[cell], l.entries = i, append(l.entries, entry{cell: cell})
	}
	s := &l.entries[i]
	s.visits++
	s.steady = s.steady || a.steady
	return !known, s.offer(a)
}

// offer keeps the earliest visit of each variant, and lets those that have been tried make way for others.
func (s *entry) offer(a visit) (kept bool) {
	worst := &s.kept[0]
	for i := range s.kept {
		old := &s.kept[i]
		if old.segment == nil || old.variant == a.variant {
			return old.replaceIf(old.segment == nil || a.worth() > old.worth() || old.isSpent(), a)
		}
		if old.worth() < worst.worth() {
			worst = old
		}
	}
	return worst.replaceIf(a.worth() > worst.worth(), a)
}

func (a *visit) replaceIf(better bool, by visit) bool {
	if better {
		*a = by
	}
	return better
}

// isSpent reports whether a later visit of the same variant might do better: creatures are elsewhere by then.
func (a *visit) isSpent() bool { return a.deaths >= spentDeaths || a.tries >= spentTries }

// worth decides which visits an entry keeps.
func (a *visit) worth() int { return keepWeights.of(a) - int(a.tick)/ticksPerPoint }

// visitWeights are the points that a visit gets for each step of progress, for standing, for each try from it,
// and for each quick death.
type visitWeights struct{ progress, steady, try, death int }

func (w visitWeights) of(a *visit) int {
	return w.progress*int(a.progress) + w.steady*int(bit(a.steady)) + w.try*int(a.tries) + w.death*int(a.deaths)
}

// take returns the visit to try next, and counts that try.
func (s *entry) take(random *rand.Rand) (slot int) {
	best := 0
	for i := range s.kept {
		a := &s.kept[i]
		score := pickWeights.of(a) + random.IntN(pickNoise)
		if a.segment != nil && (i == 0 || score > best) {
			slot, best = i, score
		}
	}
	s.tries++
	s.kept[slot].tries = min(s.kept[slot].tries+1, mostCounted)
	return slot
}

// danger counts the quick deaths from the safest visit. Tries had better begin earlier, where there is still a way round.
func (s *entry) danger() int32 {
	least := s.kept[0].deaths
	for i := range s.kept[1:] {
		if a := &s.kept[i+1]; a.segment != nil {
			least = min(least, a.deaths)
		}
	}
	return int32(least)
}

// usage is low for an entry that is seldom seen and little tried. That of one in the air, which leaves less choice, is multiplied.
func (s *entry) usage(inAir int) int {
	usage := baseUsage + int(s.visits) + tryUsage*int(s.tries)
	if !s.steady {
		usage *= inAir
	}
	return usage
}

// leastUsed returns more or less the least used entries, for a group of tries. A small archive has some more than once.
func (l *archive) leastUsed(random *rand.Rand, crowding []*int) (chosen [groupSize]int) {
	// Rare entries in a busy room are many, and lead nowhere. So most groups also shun crowded surroundings.
	shuns := oneOf(random, crowdWeights...)
	inAir := oneOf(random, airFactors...)
	var scores [groupSize]int
	for i := range scores {
		chosen[i], scores[i] = random.IntN(len(l.entries)), math.MaxInt
	}
	worst := 0
	for i := len(l.entries) - 1; i >= 0; i-- { // the newest first, which are likely to win
		score := usageWeight * l.entries[i].usage(inAir)
		if score >= scores[worst] {
			continue
		}
		crowd := *crowding[l.entries[i].cell]
		score += dangerWeight*int(l.entries[i].danger()) + shuns*crowd
		score += random.IntN(score)
		if score < scores[worst] {
			chosen[worst], scores[worst] = i, score
			worst = slices.Index(scores[:], slices.Max(scores[:]))
		}
	}
	return chosen
}

// score is high for an archive that is far on and still finds new cells.
func (l *archive) score(mostProgress int16) float64 {
	weight := 1 / ((l.idle + idleGrace) * (l.idle + idleGrace))
	if !l.novel {
		weight /= familiarPenalty
	}
	if l.isTransformed {
		weight /= transformedPenalty
	}
	for range min(mostProgress-l.state.progress[l.tier], mostStepsBehind) {
		weight /= behindPenalty
	}
	return weight
}

func mostProgress(archives []*archive) (most int16) {
	for _, l := range archives {
		most = max(most, l.state.progress[l.tier])
	}
	return most
}

// credit counts most for ground that is new to every state, and little for one more cell in yet another.
func (l *archive) credit(newTo tier, steady bool) {
	share := discoveryCredit[newTo]
	if !steady {
		share /= airDiscount
	}
	l.idle *= 1 - share
}
