package route

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

// The reasons why a level cannot be searched.
var (
	ErrNoStart = errors.New("the level has no start flag")
	ErrNoExit  = errors.New("the level has no exit flag or goal region")
)

// Level is a level made ready for searching.
type Level struct {
	rules      *play.Level
	area       image.Rectangle
	hasScripts bool
}

// NewLevel waits for the library. The drawing's pixels must stay as they are.
func NewLevel(d *levelio.Drawing, library play.Library) *Level {
	rules := play.NewLevel(d, library, builtin.For)
	drawn := chunk.Extent(d.Acts())
	if !d.HasEndlessPage() {
		drawn = drawn.Union(d.Page())
	}
	return &Level{rules, searchArea(drawn, rules), len(rules.Scripted()) > 0}
}

// start begins a world as a test run does.
func (l *Level) start(onEvent func(play.Event), onLine func(script.Line)) *play.World {
	return l.rules.Start(play.Start{Scripts: script.NewHost(onLine).Behaviour, OnEvent: onEvent})
}

// UsualTime is enough for nearly any level that can be won.
const UsualTime = 30 * time.Second

// Options bound a search. Without Tries and Time it goes on until it is cancelled.
type Options struct {
	Seed  uint64
	Tries int
	// Time is for finding a way. Shortening it may take as long again.
	Time time.Duration
	// OnReach, if set, hears of each square that the player newly reaches, on the goroutine of Find.
	OnReach func(image.Rectangle)
}

// Result is what a search has found.
type Result struct {
	// Route has won in a replay from the start, with scripts running. It is nil if none was found.
	Route *Run
	Tries int
	// Missed is the keys, gems, buttons and exits that no try has reached, those that one came nearest to first.
	Missed []Step
	// Nearest is the square reached that is closest to an exit.
	Nearest image.Rectangle
	// LeftOut names the doodads that are missing, or whose scripts had to be stopped.
	LeftOut []string
}

// Find searches a level. Running out of tries or time is no error.
func (l *Level) Find(ctx context.Context, options Options) (*Result, error) {
	if l.rules.StartFlag() == nil {
		return nil, ErrNoStart
	}
	if !l.hasScripts && !slices.Contains(rolesOf(l.rules), exit) {
		return nil, ErrNoExit
	}
	f := &finder{Level: l, Options: options, reported: map[cell]bool{}}
	found, err := f.find(ctx)
	if err != nil {
		return nil, err
	}
	result := f.result()
	if found != nil {
		result.Route, err = f.shorten(ctx, found)
	}
	return result, cmp.Or(err, l.rules.Trouble())
}

// finder shares a search out between a quick one without scripts and, if the level has any, one that replays them.
type finder struct {
	*Level
	Options
	quick, replaying *search
	reported         map[cell]bool
}

func (f *finder) searches() []*search {
	if f.replaying == nil {
		return []*search{f.quick}
	}
	return []*search{f.quick, f.replaying}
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

func (f *finder) find(ctx context.Context) (*Run, error) {
	limited, cancel := f.withTimeLimit(ctx)
	defer cancel()
	began := time.Now()
	f.quick = newSearch(f.Level, f.Seed, false)
	if f.hasScripts {
		f.replaying = newSearch(f.Level, f.Seed, true)
	}
	for limited.Err() == nil && (f.Tries == 0 || f.tries() < f.Tries) {
		s := f.nextSearch()
		keys, won := s.step(limited)
		f.reportProgress(ctx, began)
		f.reportCells(s)
		if !won {
			continue
		}
		run, err := f.Replay(ctx, holdsOf(keys))
		if err != nil || run.Won() {
			return run, err
		}
		s.falseWins++
		if s == f.quick && f.replaying != nil {
			f.replaying.follow(limited, keys) // the scripts may spoil only its end
		}
	}
	return nil, ctx.Err()
}

// nextSearch gives both about the same work, but the quick one ever less if its wins don't hold.
func (f *finder) nextSearch() *search {
	const scriptedTick, restart = 4, 3000 // in ticks without scripts
	r := f.replaying
	if r == nil || len(r.stoppedScripts()) > 0 || f.quick.ticks*(1+f.quick.falseWins) <= scriptedTick*r.ticks+restart*r.tries {
		return f.quick
	}
	return r
}

func (f *finder) reportCells(s *search) {
	for _, p := range s.cells.cells[s.reported:] {
		if f.OnReach != nil && !f.reported[p] {
			f.reported[p] = true
			f.OnReach(p.rect())
		}
	}
	s.reported = len(s.cells.cells)
}

func (f *finder) result() *Result {
	result := &Result{Tries: f.tries()}
	for _, actor := range f.rules.Missing {
		result.LeftOut = append(result.LeftOut, actor.Filename)
	}
	truest := f.quick
	if f.replaying != nil {
		result.LeftOut = append(result.LeftOut, f.replaying.stoppedScripts()...)
		if f.quick.falseWins > 0 {
			truest = f.replaying
		}
	}
	slices.Sort(result.LeftOut)
	result.LeftOut = slices.Compact(result.LeftOut)

	var exits []image.Rectangle
	for i, role := range truest.observer.roles[:len(f.rules.Actors)] {
		if role == exit {
			exits = append(exits, boundsOf(f.rules.Actors[i]))
		}
		wanted, got := role == exit || role == pickup || role.isControl(), truest.contact(i)
		if f.replaying != nil {
			got |= f.replaying.contact(i)
		}
		if wanted && got&^takenByOther == 0 {
			missed := stepAt(f.rules.Actors[i])
			missed.Stolen = got == takenByOther
			result.Missed = append(result.Missed, missed)
		}
	}
	gaps := map[string]float64{}
	for _, missed := range result.Missed[:min(len(result.Missed), 200)] {
		_, gaps[missed.Actor] = truest.cells.nearestTo(missed.Place)
	}
	slices.SortStableFunc(result.Missed[:len(gaps)], func(a, b Step) int { return cmp.Compare(gaps[a.Actor], gaps[b.Actor]) })
	result.Nearest, _ = truest.cells.nearestTo(exits...)
	return result
}

// shorten returns the shortest route that it can make of one, and that still wins with scripts running.
func (f *finder) shorten(ctx context.Context, found *Run) (*Run, error) {
	limited, cancel := f.withTimeLimit(ctx)
	defer cancel()
	var observers []*observer
	for _, s := range f.searches() {
		observers = append(observers, s.observer)
	}
	f.quick, f.replaying = nil, nil // their memory is free for this
	for _, o := range observers {
		keys, won := shorten(limited, f.Level, o, slices.Collect(found.Holds.All()), f.Seed)
		if !won {
			continue
		}
		run, err := f.Replay(ctx, holdsOf(keys))
		if err != nil || run.Won() {
			return run, err
		}
	}
	return found, ctx.Err()
}

func holdsOf(keys []play.Keys) (holds play.Holds) {
	for _, held := range keys {
		holds = holds.Add(held, 1)
	}
	return holds
}

func (f *finder) reportProgress(ctx context.Context, began time.Time) {
	if f.Time > 0 {
		_ = progress.Step(ctx, int(time.Since(began).Milliseconds()), int(f.Time.Milliseconds())) // the search looks at ctx itself
	} else {
		_ = progress.Step(ctx, f.tries(), f.Tries)
	}
}
