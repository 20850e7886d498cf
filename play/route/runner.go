package route

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"doodlepad/play"
)

type savedWorld struct {
	moment
	world   *play.Snapshot
	history history
	used    bool // since it was last up for being dropped
}

// runner plays batches of tries.
type runner struct {
	course   *course
	observer *observer

	start   moment
	batch   []try
	workers []*worker
	saved   []*savedWorld // the oldest first
	bytes   int

	tries, ticks int // so far
}

func newRunner(c *course, observer *observer) *runner {
	r := &runner{course: c, observer: observer, start: moment{segment: &segment{}}, batch: make([]try, batchSize)}
	first := c.beginning(false)
	if !observer.withScripts {
		r.start.segment.saved = []*savedWorld{{world: first.Snapshot()}}
	}
	for range c.workers {
		k := &worker{runner: r, world: first.Clone(), contacts: make([]contact, len(c.rules.Actors))}
		k.random, k.world.OnEvent = rand.New(&k.source), k.hear
		r.workers = append(r.workers, k)
	}
	return r
}

// set readies one of the batch's tries.
func (t *try) set(from moment, seed uint64, ticks int) {
	t.from, t.seed, t.ticks, t.style, t.follow = from, seed, ticks, style{}, nil
}

// run reports whether it has played all the tries. It gives up once cancelled.
func (r *runner) run(ctx context.Context, tries []try) bool {
	var next atomic.Int32
	work := func(k *worker) {
		k.cancelled = func() bool { return ctx.Err() != nil }
		for i := int(next.Add(1)) - 1; i < len(tries) && !k.cancelled(); i = int(next.Add(1)) - 1 {
			k.run(&tries[i])
		}
	}
	var others sync.WaitGroup
	for _, k := range r.workers[1:] {
		others.Go(func() { work(k) })
	}
	work(r.workers[0])
	others.Wait()
	if ctx.Err() != nil {
		return false
	}

	for i := range tries {
		t := &tries[i]
		r.tries, r.ticks = r.tries+1, r.ticks+t.played
		if t.restored != nil {
			t.restored.used = true
		}
	}
	return true
}

// playFrom returns nil if run gives up.
func (r *runner) playFrom(ctx context.Context, from moment, keys []play.Keys) *try {
	t := &r.batch[0]
	t.set(from, 0, 0)
	t.follow = keys
	if !r.run(ctx, r.batch[:1]) {
		return nil
	}
	return t
}

// keep holds on to the worlds that a try has saved, up to some tick of its segment.
func (r *runner) keep(t *try, until int) {
	for _, saved := range t.saves {
		if saved.segment != t.segment || saved.at <= until {
			saved.segment.saved = append(saved.segment.saved, saved)
			r.saved, r.bytes = append(r.saved, saved), r.bytes+saved.bytes()
		}
	}
	for r.bytes > savedBytes { // the oldest go, but those that were used get another turn
		oldest := r.saved[0]
		r.saved[0], r.saved = nil, r.saved[1:]
		if oldest.used {
			oldest.used, r.saved = false, append(r.saved, oldest)
		} else {
			oldest.segment.saved = slices.DeleteFunc(oldest.segment.saved, func(other *savedWorld) bool { return other == oldest })
			r.bytes -= oldest.bytes()
		}
	}
}

func (s *savedWorld) bytes() int {
	const withItsSegment = 300
	return s.world.Bytes() + withItsSegment
}

// contact returns how far any try has got with an actor.
func (r *runner) contact(actor int) (all contact) {
	for _, k := range r.workers {
		all |= k.contacts[actor]
	}
	return all
}

// winner returns the end of the earliest win among some tries.
func winner(tries []try) (end moment, won bool) {
	earliest := 0
	for i := range tries {
		t := &tries[i]
		tick := t.samples[0].tick + len(t.segment.keys)
		if t.ending == play.Won && (!won || tick < earliest) {
			end, won, earliest = t.end(), true, tick
		}
	}
	return end, won
}

// worldAt returns a world that is good until the next batch.
func (r *runner) worldAt(m moment) *play.World {
	k := r.workers[0]
	k.cancelled = func() bool { return false }
	k.goTo(&try{}, m)
	return k.world
}
