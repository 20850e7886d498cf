package route

import (
	"context"
	"errors"
	"image"
	"time"

	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/host"
)

// The reasons why a level cannot be searched.
var (
	ErrNoStart   = errors.New("the level has no start flag")
	ErrNoExit    = errors.New("the level has no exit flag or goal region")
	ErrDiesFirst = errors.New("the player dies in the keys that come first")
)

// Level is a level to be searched. One with scripts is searched in a child process.
type Level struct{ host.Level }

// NewLevel takes a drawing whose pixels must stay as they are.
func NewLevel(d *levelio.Drawing, library play.Library) *Level {
	return &Level{host.Level{Drawing: d, Library: library}}
}

// UsualTime is enough for nearly any level that can be won.
const UsualTime = 30 * time.Second

// Options bound a search. Without Tries and Time it goes on until it has its answer, or is cancelled.
type Options struct {
	Seed uint64
	// Tries is for finding a way.
	Tries int
	// Time is for finding a way, and shortening it may take as long again. A playtest has what is left of it,
	// and at least a third.
	Time time.Duration
	// Start is where and with what the player begins, if not as in the game.
	Start play.Start
	// After are keys that are played first. The search goes on from where they end, and its route begins with them.
	After play.KeysFile
	// Known is a route that has won before. It is kept if it still does.
	Known play.Holds
	// Ways asks for Result.Ways.
	Ways bool
	// SparesACore leaves one for the user's other work. It changes no result.
	SparesACore bool

	// OnReach, if set, hears of each square that the player newly reaches.
	OnReach func(image.Rectangle)
	// OnUpdate, if set, gets the result so far whenever it has changed. Neither is called twice at once.
	OnUpdate func(*Result)
}

// Result is what a search has found.
type Result struct {
	// Route has won in a replay from the start, with scripts running. It is nil if none was found.
	Route *Run
	// Broken is what Options.Known does now, if it no longer wins.
	Broken *Run
	Tries  int
	// Without a route, Missed is the keys, gems, buttons and exits that no try has reached, the nearest misses first.
	// Nearest is the square reached that is closest to an exit.
	Missed  []Step
	Nearest image.Rectangle
	// LeftOut names the doodads that are missing, or whose scripts had to be stopped.
	LeftOut []string
	Ways    *Ways

	// The rest is a playtest's.
	Findings []Finding
	// Exits are those that were reached, and WonWithout the keys, gems, buttons and doors that the route leaves alone.
	Exits, WonWithout []Step
	// Tightest is the hardest jump of the easiest way found, or nil if all its jumps are generous.
	Tightest *Jump
	// Unfinished says that the time ran out before all was looked at.
	Unfinished bool
}

// Find searches for a way through. Running out of tries or time is no error.
func (l *Level) Find(ctx context.Context, options Options) (*Result, error) {
	return l.search(ctx, request{Options: options})
}

// Playtest is Find, and then looks for what is wrong with the level, if it can be won.
func (l *Level) Playtest(ctx context.Context, options Options) (*Result, error) {
	return l.search(ctx, request{Options: options, Playtest: true})
}

type request struct {
	Options  Options
	Playtest bool
}

// news is an event of a search.
type news struct {
	Reached []image.Rectangle
	SoFar   *Result
}

var searchJob *host.Job[request, news, *Result]

func init() { searchJob = host.NewJob("search", searchLevel, ErrNoStart, ErrNoExit, ErrDiesFirst) }

func (l *Level) search(ctx context.Context, r request) (*Result, error) {
	return searchJob.Run(ctx, l.Level, r, host.Listener[news]{OnEvent: func(n news) {
		if r.Options.OnReach != nil {
			for _, square := range n.Reached {
				r.Options.OnReach(square)
			}
		}
		if r.Options.OnUpdate != nil && n.SoFar != nil {
			r.Options.OnUpdate(n.SoFar)
		}
	}})
}

func searchLevel(ctx context.Context, env *host.Env, r request, send func(news)) (*Result, error) {
	c := newCourse(env, r.Options)
	f := &finder{course: c, Options: r.Options, send: send, began: time.Now(), reported: map[cell]bool{}}
	result, err := f.findRoute(ctx)
	if err == nil && r.Playtest && result.Route != nil {
		err = playtest(ctx, f, result)
	}
	if err != nil {
		return nil, err
	}
	result.LeftOut = c.leftOut()
	return result, c.rules.Trouble()
}
