package route

import (
	"context"
	"math"
	"math/rand/v2"

	"doodlepad/play"
)

// search keeps visits at every cell in every state, and plays random keys from those that promise most.
type search struct {
	*runner
	random *rand.Rand
	cells  *cellMap
	from   moment
	size   int // of its next batch

	// These are for a playtest, which wants every state looked into, and not only those that lead on.
	isEven bool
	only   *target    // if set, every group goes for it
	onTry  func(*try) // if set, hears of each

	attempt
	attempts   int    // that were given up
	flips      []int  // for each fact, how often it has changed without the player
	standStill moment // where to watch those next, if anywhere

	origins [batchSize]origin
	waits   bool // something in the level moves by itself
}

// origin is the visit from which a try began.
type origin struct {
	archive     *archive
	entry, slot int
}

// newSearch returns one that begins where the course does.
func newSearch(c *course, o *observer, seed uint64) *search {
	r := newRunner(c, o)
	s := r.searchFrom(r.start, newCellMap(c.rules, o), seed)
	s.begin()
	return s
}

// searchFrom returns a search that is still to begin. Several may take turns with one runner and one map.
func (r *runner) searchFrom(from moment, cells *cellMap, seed uint64) *search {
	return &search{
		runner: r, random: rand.New(rand.NewPCG(seed, 1)), cells: cells, from: from, size: batchSize,
		flips: make([]int, len(r.observer.facts)), waits: len(r.observer.nearby) > 0,
	}
}

// follow takes in all that some keys reach from its beginning.
func (s *search) follow(ctx context.Context, keys []play.Keys) {
	t := s.playFrom(ctx, s.from, keys)
	if t != nil {
		s.takeIn(t, nil, t.samples)
	}
}

// step plays one batch, and returns the keys of a win if it has one.
func (s *search) step(ctx context.Context) (keys []play.Keys, won bool) {
	if s.isStalled() && !s.isEven || s.entries > mostEntries {
		s.attempts++
		s.begin()
		return nil, false
	}
	s.batch = s.batch[:s.size]
	for first := 0; first < s.size; first += groupSize {
		s.planGroup(first)
	}
	s.planLongWait(&s.batch[0])
	if !s.run(ctx, s.batch) {
		return nil, false
	}
	for i := range s.batch {
		s.origins[i].review(&s.batch[i])
	}
	for i := range s.batch {
		s.takeIn(&s.batch[i], s.origins[i].archive, s.batch[i].samples[1:])
	}
	s.forget()
	end, won := winner(s.batch)
	if !won {
		return nil, false
	}
	return end.keys(), true
}

func (s *search) planGroup(first int) {
	t := oneOf(s.random, tierShares...)
	if len(s.archives[t]) == 0 {
		t = details
	}
	l := s.chooseArchive(t)
	var goal *target
	var near []int
	if t != cellOnly && t != creatures {
		goal = s.chooseTarget(l)
	}
	if s.only != nil {
		goal = s.only
	}
	if goal != nil {
		near = s.approach(l, goal)
	}
	var unused [groupSize]int
	if len(near) == 0 {
		unused = l.leastUsed(s.random, s.cells.crowding)
	}
	for i := first; i < first+groupSize; i++ {
		o := origin{archive: l}
		if len(near) > 0 {
			o.entry = goal.best(l, near, s.random)
		} else {
			o.entry = unused[i-first]
		}
		o.slot = l.entries[o.entry].take(s.random)
		s.origins[i] = o
		s.planTry(&s.batch[i], o.visit())
	}
	l.idle += groupSize
}

func (s *search) planTry(t *try, from *visit) {
	t.set(from.moment(), s.random.Uint64(), tryTicks/2+s.random.IntN(tryTicks))
	if s.observer.withScripts {
		t.ticks *= scriptedTryFactor // getting to its start costs far more
	}
	t.style.nimble = from.deaths > 0 && s.random.IntN(2) == 0
	if s.waits && s.random.IntN(waitOneIn) == 0 {
		t.style.wait = 1 + s.random.IntN(longestWait)
	}
}

// planLongWait may make a try one of standing still: to watch a fact, or in case a creature is on its way to a button.
func (s *search) planLongWait(t *try) {
	const toWatch, longest = 15 * play.TicksPerSecond, 90 * play.TicksPerSecond
	if s.standStill.segment != nil {
		t.set(s.standStill, 0, 0)
		t.style.wait, s.standStill = toWatch, moment{}
	} else if s.waits && s.tries-s.advanced > longWaitAfter && s.random.IntN(longWaitOneIn) == 0 {
		t.style.wait = longest >> s.random.IntN(4)
	}
}

func (o origin) visit() *visit { return &o.archive.entries[o.entry].kept[o.slot] }

// review notes a quick death.
func (o origin) review(t *try) {
	a := o.visit()
	if t.ending == play.Died && len(t.segment.keys) < quickDeathTicks {
		a.deaths = min(a.deaths+1, mostCounted)
	}
}

// chooseArchive now and then ignores progress, since a key can be spent on the wrong door.
func (s *search) chooseArchive(t tier) (chosen *archive) {
	most, total := mostProgress(s.archives[t]), 0.0
	if s.random.IntN(ignoreProgressOneIn) == 0 || s.isEven {
		most = math.MinInt16 / 2
	}
	for _, l := range s.archives[t] {
		weight := l.score(most)
		total += weight
		if s.random.Float64()*total <= weight {
			chosen = l
		}
	}
	return chosen
}

// takeIn adds samples of a try to the archives, and credits the archive that it began in with what is new.
func (s *search) takeIn(t *try, from *archive, samples []sample) {
	var archives [tiers]*archive
	last := &t.samples[0]
	lastCell, lastKept := s.cells.index(last.cell), 0
	for i := range samples {
		now := &samples[i]
		if i == 0 || now.state != last.state || now.neighbour != last.neighbour {
			archives = s.archivesOf(now)
		}
		cell := s.cells.index(now.cell)
		s.cells.noteMove(lastCell, cell)
		last, lastCell = now, cell
		a := visit{
			segment: t.segment, at: int32(now.at), tick: int32(now.tick), steady: now.motion == steady,
			variant: now.variant ^ uint16(now.keys[settings]), progress: now.progress[settings],
		}
		if !now.retried {
			s.cells.noteEarliest(cell, a)
		}
		for _, l := range archives {
			if l == nil {
				break
			}
			isNew, kept := l.record(cell, a)
			if kept {
				lastKept = now.at
			}
			s.entries += int(bit(isNew))
			isOnFoot := a.steady && !now.flies
			s.noteAdvance(a, isNew && l.tier == cellOnly && isOnFoot)
			if isNew && from != nil && l.tier <= from.tier {
				from.credit(l.tier, isOnFoot)
			}
			if isNew && l != from { // such as the far side of a door, reached by way of another state
				l.credit(l.tier, isOnFoot)
			}
		}
	}
	s.keep(t, lastKept)
	s.watchFlips(t)
	if s.onTry != nil {
		s.onTry(t)
	}
}
