// Package playback is a test run without a display: it plays a level in real time, pauses, steps and rewinds it,
// and keeps what is to be shown. It also works out how far a jump goes.
package playback

import (
	"context"
	"slices"
	"time"

	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/host"
)

// TickLength is the time between two ticks.
const TickLength = time.Second / play.TicksPerSecond

const (
	// A frame later than this slows the run down instead of making it leap.
	mostTicksAtOnce = 15
	// workBudget is how long a frame waits for its ticks. If they take longer, a later frame shows them.
	workBudget = 10 * time.Millisecond
	// deathPause is how long a death stays in view before the player returns.
	deathPause = 700 * time.Millisecond
	// rewindSpeed is the ticks taken back in the time of one.
	rewindSpeed = 2
)

// Run is one attempt at a level. It belongs to one goroutine, which it never keeps waiting for a script or the disk:
// the world is played in the background, one batch of ticks at a time.
type Run struct {
	host.Frame
	Trail   *Trail
	Console *Console
	Paused  bool
	// Missing and Trouble are as in a host.Change.
	Missing int
	Trouble string
	// Err is why the run cannot go on, or nil.
	Err error

	world   *host.World // nil until it has started
	end     context.CancelFunc
	batch   *batch // under way, or nil
	history history
	keys    []play.Keys // of each tick so far
	route   []play.Keys // what plays by itself, from tick 0
	steps   []play.Keys // asked for, and still to be played
	owed    time.Duration
}

// New begins to start a level. With a route the run plays those keys by itself, until TakeOver. Close it.
func New(level host.Level, start play.Start, route play.Holds) *Run {
	ctx, end := context.WithCancel(context.Background())
	r := &Run{Trail: &Trail{}, Console: &Console{}, route: slices.Collect(route.All()), end: end}
	r.batch = startWorld(ctx, level, start)
	return r
}

// Close ends the run's work, and its scripts' process. What it shows can still be read.
func (r *Run) Close() { r.end() }

// Started reports whether there is a frame to show.
func (r *Run) Started() bool { return r.world != nil }

// Waiting reports whether the world has been busy for long enough that the user should be told.
func (r *Run) Waiting() bool {
	const noticed = 400 * time.Millisecond
	return r.batch != nil && time.Since(r.batch.began) > noticed
}

// Keys returns the keys that lead from the start to the tick that is shown.
func (r *Run) Keys() (holds play.Holds) {
	for _, keys := range r.keys {
		holds = holds.Add(keys, 1)
	}
	return holds
}

// Watching reports whether a route has the next tick.
func (r *Run) Watching() bool { return r.Tick < len(r.route) }

// TakeOver gives the rest of a route up, for the user's own keys.
func (r *Run) TakeOver() { r.route = nil }

// Advance plays the ticks that are due after so much more time, and reports whether it has used the keys.
// Call it in every frame.
func (r *Run) Advance(elapsed time.Duration, keys play.Keys) (usedKeys bool) {
	r.collect(0)
	if r.Paused || r.Over() || r.batch != nil && len(r.batch.keys) == 0 {
		r.owed = 0
	} else {
		r.owed = min(r.owed+elapsed, mostTicksAtOnce*TickLength)
	}
	if r.batch != nil || r.Err != nil {
		return false
	}
	if r.Over() {
		r.steps = nil
	}
	stepping, due := len(r.steps) > 0, slices.Clone(r.steps)
	if !stepping {
		due = slices.Repeat([]play.Keys{keys}, int(max(r.owed, 0)/TickLength))
	}
	if r.Watching() {
		copy(due, r.route[r.Tick:])
	}
	if r.world.Tick() != r.Tick {
		r.batch = rewindWorld(r.world, r.Tick)
	} else if len(due) > 0 {
		r.batch = playTicks(r.world, due, stepping)
		usedKeys = !stepping
	}
	r.collect(workBudget)
	return usedKeys
}

// collect shows the batch's ticks, if they come within some time.
func (r *Run) collect(patience time.Duration) {
	b := r.batch
	if b == nil || !b.wait(patience) {
		return
	}
	r.batch, r.Err = nil, b.err
	if b.started != nil {
		r.world = b.started
		r.show(b.changes[0])
		return
	}
	if b.unwanted {
		return
	}
	for i, change := range b.changes {
		r.history.record(&r.Frame, change)
		r.keys = append(r.keys, b.keys[i])
		r.show(change)
		switch {
		case b.stepping:
			r.steps = r.steps[1:]
		case r.Death != "":
			r.owed = -deathPause
		default:
			r.owed = max(r.owed-TickLength, 0)
		}
	}
}

func (r *Run) show(change *host.Change) {
	r.Apply(change)
	r.Missing, r.Trouble = change.Missing, change.Trouble
	r.Trail.add(&r.Status)
	for _, message := range change.Messages {
		r.Console.add(message, r.Tick)
	}
}

// Step pauses the run, and has a later Advance play one tick.
func (r *Run) Step(keys play.Keys) {
	r.Paused = true
	r.steps = append(r.steps, keys)
}

// StepBack takes back some ticks, as far as they are remembered.
func (r *Run) StepBack(ticks int) {
	if r.batch != nil {
		r.batch.unwanted = true
	}
	waiting := min(ticks, len(r.steps))
	r.steps, r.owed = r.steps[:len(r.steps)-waiting], 0
	for range ticks - waiting {
		r.history.undo(&r.Frame)
	}
	r.keys = r.keys[:r.Tick]
	r.Trail.cut(r.Tick)
	r.Console.cut(r.Tick)
}

// Rewind is Advance backwards, and faster.
func (r *Run) Rewind(elapsed time.Duration) {
	owed := max(r.owed, 0) + rewindSpeed*min(elapsed, mostTicksAtOnce*TickLength)
	r.StepBack(int(owed / TickLength))
	r.owed = owed % TickLength
}

// CanRewind reports whether an earlier tick is remembered.
func (r *Run) CanRewind() bool { return len(r.history.ticks) > 0 }

// Warm keeps the chunks around all that moves at hand. Call it in every frame, before the Chunker's EndFrame.
func (r *Run) Warm(pixels *chunk.Chunker) {
	if r.batch == nil && r.Err == nil {
		r.world.Warm(pixels)
	}
}
