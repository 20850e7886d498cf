package route

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"
	"time"

	"doodlepad/internal/progress"
	"doodlepad/play"
)

// finder shares a search out between a quick one without scripts and, if they matter, one that replays them.
type finder struct {
	*course
	Options
	send  func(news)
	began time.Time

	quick, replaying *search
	drowsy           *search      // or nil
	falseWins        int          // of the quick search, that a replay with scripts has not confirmed
	handedOver       map[int]bool // the scripted actors that the replaying search has been led to
	reported         map[cell]bool

	// route is the keys that win, without those that come first.
	route []play.Keys
}

func (f *finder) findRoute(ctx context.Context) (*Result, error) {
	if f.rules.StartFlag() == nil && f.start.Feet == nil {
		return nil, ErrNoStart
	}
	if !f.scriptsMatter() && !slices.Contains(f.roles, exit) {
		return nil, ErrNoExit
	}
	result := &Result{}
	if f.after.Holds != nil || f.Known != nil {
		first := f.replay(ctx, slices.Concat(f.after.Holds, f.Known))
		switch {
		case first.Won():
			result.Route, f.route = first, f.keysOf(first)
			return result, ctx.Err()
		case f.Known != nil:
			result.Broken = first
			f.send(news{SoFar: &Result{Broken: first}})
		case first.Ending == play.Died:
			return nil, ErrDiesFirst
		}
	}
	found := f.find(ctx)
	result.Tries = f.tries()
	if f.Ways {
		result.Ways = f.truest().cells.ways(f.course)
	}
	if found == nil {
		f.listMissed(result)
		return result, ctx.Err()
	}
	result.Route, result.Broken = f.shorten(ctx, found), nil
	f.route = f.keysOf(result.Route)
	return result, ctx.Err()
}

// keysOf returns a run's keys, without those that come first.
func (f *finder) keysOf(run *Run) []play.Keys {
	keys := slices.Collect(run.Holds.All())
	return keys[min(f.after.Holds.Ticks(), len(keys)):]
}

func (f *finder) searches() []*search {
	return slices.DeleteFunc([]*search{f.drowsy, f.quick, f.replaying}, func(s *search) bool { return s == nil })
}

func (f *finder) tries() (total int) {
	for _, s := range f.searches() {
		total += s.tries
	}
	return total
}

func (f *finder) withTimeLimit(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.Time == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.Time)
}

// find returns nil if it has found no way.
func (f *finder) find(ctx context.Context) *Run {
	limited, cancel := f.withTimeLimit(ctx)
	defer cancel()
	f.quick, f.handedOver = newSearch(f.course, f.quickObserver(), f.Seed), map[int]bool{}
	if f.scriptsMatter() {
		f.replaying = newSearch(f.course, newObserver(f.course, true), f.Seed)
	}
	drowsy := f.quickObserver()
	drowsy.sleepers = sleepersOf(f.course)
	if drowsy.sleepers != nil {
		f.drowsy = newSearch(f.course, drowsy, f.Seed)
	}
	for limited.Err() == nil && (f.Tries == 0 || f.tries() < f.Tries) {
		s := f.nextSearch()
		keys, won := s.step(limited)
		f.reportProgress(ctx, f.tries())
		f.reportCells(s.cells)
		if won {
			run := f.confirm(ctx, keys)
			if run.Won() {
				return run
			}
		}
		if won && s == f.drowsy {
			keys = retrace(limited, f.course, s.observer, keys, f.Seed)
			run := f.confirm(ctx, keys)
			if run.Won() {
				return run
			}
			f.wakeUp(limited, keys)
		}
		if s == f.quick && f.replaying != nil {
			f.handOver(limited, keys)
		}
	}
	return nil
}

// wakeUp ends the drowsy search, whose route could be retraced only as far as some keys. The quick one goes on from
// there, with its map.
func (f *finder) wakeUp(ctx context.Context, keys []play.Keys) {
	cells := f.drowsy.cells
	clear(cells.earliest) // those keys would lead elsewhere
	f.quick.tries += f.drowsy.tries
	f.drowsy, f.quick.cells = nil, cells
	f.quick.begin()
	f.quick.follow(ctx, keys)
}

// quickObserver takes a doodad whose script can end the level for an exit, until a replay shows otherwise.
func (f *finder) quickObserver() *observer {
	o := newObserver(f.course, false)
	for i, role := range f.roles {
		if role == scripted && strings.Contains(f.rules.Actors[i].Doodad.Drawing.Script, "EndLevel") {
			o.presumedExits = append(o.presumedExits, i)
		}
	}
	return o
}

// confirm plays keys with scripts running. It holds the last a little longer, since a script may want more than a touch.
func (f *finder) confirm(ctx context.Context, keys []play.Keys) *Run {
	const moreTicks = 15
	holds := f.fromStart(keys)
	if f.scriptsMatter() && len(keys) > 0 {
		holds = holds.Add(keys[len(keys)-1], moreTicks)
	}
	return f.replay(ctx, holds)
}

// handOver leads the replaying search to where the quick one has falsely won, or has first touched a scripted actor.
func (f *finder) handOver(ctx context.Context, falseWin []play.Keys) {
	for i := range f.quick.batch {
		t := &f.quick.batch[i]
		if t.scripted < 0 {
			continue
		}
		o := f.quick.observer
		if t.ending == play.Won {
			o.presumedExits = slices.DeleteFunc(o.presumedExits, func(actor int) bool { return actor == t.scripted })
		}
		if !f.handedOver[t.scripted] {
			f.handedOver[t.scripted] = true
			f.replaying.follow(ctx, t.end().keys())
		}
	}
	if falseWin != nil {
		f.falseWins++
		f.replaying.follow(ctx, falseWin) // the scripts may spoil only its end
	}
}

// nextSearch gives the quick search most of the work at first, and ever less if it gets nowhere or its wins don't hold.
func (f *finder) nextSearch() *search {
	d, r := f.drowsy, f.replaying
	if d != nil && (d.attempts == 0 && r == nil || d.ticks <= drowsyShare*f.quick.ticks) {
		return d
	}
	if r == nil {
		return f.quick
	}
	replayed := scriptedTickCost*r.ticks + scriptedStartCost*len(r.observer.nearby)*r.tries
	if f.falseWins == 0 && f.quick.attempts == 0 {
		replayed *= quickHeadStart
	}
	if f.quick.ticks*(1+f.falseWins) <= replayed {
		return f.quick
	}
	return r
}

// truest returns the search whose map is to be believed.
func (f *finder) truest() *search {
	if f.replaying != nil && f.falseWins > 0 {
		return f.replaying
	}
	if f.drowsy != nil && len(f.drowsy.cells.cells) > len(f.quick.cells.cells) {
		return f.drowsy
	}
	return f.quick
}

func (f *finder) reportCells(m *cellMap) {
	var reached []image.Rectangle
	for _, c := range m.cells[m.reported:] {
		if !f.reported[c] {
			f.reported[c] = true
			reached = append(reached, c.rect())
		}
	}
	m.reported = len(m.cells)
	if len(reached) > 0 {
		f.send(news{Reached: reached})
	}
}

func (f *finder) reportProgress(ctx context.Context, tries int) {
	done, total := tries, f.Tries
	if f.Time > 0 {
		done, total = int(time.Since(f.began).Milliseconds()), int(f.Time.Milliseconds())
	}
	_ = progress.Step(ctx, min(done, total), total) // the search looks at ctx itself
}

func (f *finder) listMissed(result *Result) {
	const mostSorted = 200
	var exits []image.Rectangle
	for i, info := range f.rules.Actors {
		role, got := f.roles[i], f.truest().contact(i)
		if role == exit {
			exits = append(exits, boundsOf(info))
		}
		if f.replaying != nil {
			got |= f.replaying.contact(i)
		}
		wanted := role == exit || role == pickup || role.isControl()
		if wanted && got&^takenByOther == 0 {
			missed := stepAt(info)
			missed.Stolen = got == takenByOther
			result.Missed = append(result.Missed, missed)
		}
	}
	cells, gaps := f.truest().cells, map[string]float64{}
	sorted := result.Missed[:min(len(result.Missed), mostSorted)]
	for _, missed := range sorted {
		_, gaps[missed.Actor] = cells.nearestTo(missed.Place)
	}
	slices.SortStableFunc(sorted, func(a, b Step) int { return cmp.Compare(gaps[a.Actor], gaps[b.Actor]) })
	result.Nearest, _ = cells.nearestTo(exits...)
}

// shorten returns the shortest route that it can make of one, and that still wins with scripts running.
func (f *finder) shorten(ctx context.Context, found *Run) *Run {
	limited, cancel := f.withTimeLimit(ctx)
	defer cancel()
	var observers []*observer
	for _, s := range f.searches() {
		observers = append(observers, s.observer)
	}
	f.drowsy, f.quick, f.replaying = nil, nil, nil // their memory is free for this
	for _, o := range observers {
		keys, won := shorten(limited, f.course, o, f.keysOf(found), f.Seed)
		if !won {
			continue
		}
		run := f.confirm(ctx, keys)
		if run.Won() {
			return run
		}
	}
	return found
}
