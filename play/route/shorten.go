package route

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"doodlepad/play"
)

func costOf(keys []play.Keys) int { return len(keys) + changeCost*len(holdsOf(keys)) }

// shorten plays a route again and again, each time cutting the corners of the last, while that pays.
// It reports whether the keys win at all, which they may not without scripts.
func shorten(ctx context.Context, c *course, o *observer, keys []play.Keys, seed uint64) (shorter []play.Keys, won bool) {
	random := rand.New(rand.NewPCG(seed, 2))
	for range shortenPasses {
		s := newShortener(ctx, c, o, keys, random)
		if s == nil {
			break
		}
		won = true
		shorter := s.sweep(ctx)
		before, after := costOf(keys), costOf(shorter)
		if after < before {
			keys = shorter
		}
		if after > before*3/4 {
			break
		}
	}
	return keys, won
}

// shortener searches along a route. Wherever a try comes to a cell of the route in the same state, it goes on from there.
type shortener struct {
	*runner
	random *rand.Rand
	route  *segment
	marks  []sample         // of the route
	latest map[markKey]int  // index in marks
	best   map[stageKey]int // the lowest cost of any candidate so far

	candidates []*candidate
	furthest   int // index in marks
}

type markKey struct {
	state  uint64
	cell   cell
	motion motion
}

func keyOf(s *sample) markKey { return markKey{s.keys[details], s.cell, s.motion} }

type stageKey struct {
	mark    int
	variant uint16
}

// candidate is a moment from which to go on.
type candidate struct {
	moment
	mark, cost, picks int
	airborne          bool
}

// newShortener returns nil if the keys don't win.
func newShortener(ctx context.Context, c *course, o *observer, keys []play.Keys, random *rand.Rand) *shortener {
	s := &shortener{runner: newRunner(c, o), random: random, latest: map[markKey]int{}, best: map[stageKey]int{}}
	t := s.playFrom(ctx, s.start, keys)
	if t == nil || t.ending != play.Won {
		return nil
	}
	s.observer = o.narrowed(c.rules, s.contact)
	t = s.playFrom(ctx, s.start, keys)
	if t == nil {
		return nil
	}
	s.route, s.marks = t.segment, slices.Clone(t.samples)
	for i := range s.marks {
		s.latest[keyOf(&s.marks[i])] = i
	}
	return s
}

// narrowed returns an observer of only what a route has needed. The rest is a detour, or depends on timing, which is about to change.
func (o *observer) narrowed(level *play.Level, got func(actor int) contact) *observer {
	met := func(actor int) bool { return got(actor)&touched != 0 }
	narrow := *o
	narrow.neededItems = map[string]bool{}
	needsState := false
	for i, info := range level.Actors {
		if got(i)&opened != 0 {
			narrow.neededItems[itemFor(info)] = true
		}
		needsState = needsState || met(i) && o.roles[i] == stateBlock || got(i)&passed != 0 && o.roles[i] == warpDoor
	}
	narrow.facts = slices.DeleteFunc(slices.Clone(o.facts), func(f fact) bool {
		switch {
		case f.actor == levelState:
			return !needsState && !o.withScripts
		case f.role == pickup:
			return !met(f.actor) || !narrow.needs(level.Actors[f.actor].Filename)
		case f.role == pushable:
			return got(f.actor)&pushed == 0
		case f.role == button:
			return !slices.ContainsFunc(level.Actors[f.actor].Links, met)
		case f.role == electricDoor:
			return got(f.actor)&passed == 0
		}
		return !met(f.actor)
	})
	return &narrow
}

// sweep returns the keys of the first win that it comes to, or the route's own if it is cancelled.
func (s *shortener) sweep(ctx context.Context) []play.Keys {
	patience := min(leastStuck+len(s.route.keys)/ticksPerStuck, mostStuck) // batches without getting further
	s.startOver()
	for stuck := 0; ctx.Err() == nil; stuck++ {
		if stuck == patience && !s.rejoin() {
			break
		}
		stuck %= patience
		win, hasGained := s.step(ctx, stuck)
		if win != nil {
			return win
		}
		if hasGained {
			stuck = -1
		}
	}
	return s.route.keys
}

func (s *shortener) startOver() {
	s.candidates = []*candidate{{moment: s.start, mark: s.latest[keyOf(&s.marks[0])]}}
}

// step plays one batch. It returns the keys of a win, or else whether a try has got further along the route.
func (s *shortener) step(ctx context.Context, stuck int) (win []play.Keys, hasGained bool) {
	from := s.plan(stuck)
	if !s.run(ctx, s.batch) {
		return nil, false
	}
	end, won := winner(s.batch)
	if won {
		return end.keys(), true
	}
	before := s.furthest
	for i := range s.batch {
		s.takeIn(&s.batch[i], from[i/groupSize])
	}
	return nil, s.furthest > before
}

// rejoin gives up what has been gained, and goes on from the route itself, past the cell where the tries are stuck.
func (s *shortener) rejoin() bool {
	s.furthest += rejoinMarks
	if s.furthest >= len(s.marks) {
		return false
	}
	at := s.marks[s.furthest].at
	s.candidates = []*candidate{{moment: moment{s.route, at}, mark: s.furthest, cost: costOf(s.route.keys[:at])}}
	clear(s.best)
	return true
}

// rank wants candidates that are far along at a low cost. Each pick lowers it, so that a dead end is backed out of.
func (s *shortener) rank(c *candidate) int {
	handicap := c.picks*(c.picks+2) + int(bit(c.airborne))
	return alongWeight*s.marks[c.mark].at - costWeight*c.cost - pickWeight*handicap
}

func (s *shortener) plan(stuck int) (from []*candidate) {
	const mostCandidates = 2000
	byRank := func(a, b *candidate) int { return cmp.Compare(s.rank(b), s.rank(a)) }
	if len(s.candidates) > mostCandidates {
		slices.SortStableFunc(s.candidates, byRank)
		s.candidates = slices.Delete(s.candidates, mostCandidates/2, len(s.candidates))
	}
	for first := 0; first < batchSize; first += groupSize {
		c := slices.MinFunc(s.candidates, byRank)
		c.picks++
		from = append(from, c)
		for i := range groupSize {
			s.planTry(&s.batch[first+i], c, stuck)
		}
	}
	return from
}

func (s *shortener) planTry(t *try, c *candidate, stuck int) {
	t.set(c.moment, s.random.Uint64(), cornerTicks)
	mark := &s.marks[c.mark]
	switch choice := s.random.IntN(8); {
	case choice == 0:
		t.follow, t.ticks = s.route.keys[mark.at:min(mark.at+copiedTicks, len(s.route.keys))], 0
	case choice == 1 && stuck > 2:
		t.style.wait = 1 + s.random.IntN(20*stuck)
	case choice > 4 && stuck > 2:
	default:
		t.style.calm = true
		ahead := s.marks[min(c.mark+2+s.random.IntN(lookAheadMarks), len(s.marks)-1)].cell
		if ahead.x != mark.cell.x {
			t.style.heading = [2]play.Keys{play.Left, play.Right}[bit(ahead.x > mark.cell.x)]
		}
	}
}

func (s *shortener) takeIn(t *try, from *candidate) {
	s.keep(t, len(t.segment.keys))
	cost, at, held := from.cost, 0, t.from.lastKeys()
	for i := range t.samples[1:] {
		now := &t.samples[i+1]
		for _, keys := range t.segment.keys[at:now.at] {
			cost, held = cost+1+changeCost*int(bit(keys != held)), keys
		}
		at = now.at
		mark, onRoute := s.latest[keyOf(now)]
		if !onRoute {
			continue
		}
		key := stageKey{mark, now.variant}
		if best, met := s.best[key]; met && best <= cost && t.style.wait == 0 {
			continue
		}
		s.best[key], s.furthest = cost, max(s.furthest, mark)
		s.candidates = append(s.candidates, &candidate{moment: moment{t.segment, at}, mark: mark, cost: cost, airborne: now.motion != steady})
	}
}

// lastKeys returns those of the tick before the moment.
func (m moment) lastKeys() play.Keys {
	for ; m.segment != nil; m = m.segment.from {
		if m.at > 0 {
			return m.segment.keys[m.at-1]
		}
	}
	return 0
}
