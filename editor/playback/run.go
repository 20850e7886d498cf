// Package playback is a test run without a display: it plays a level in real time, pauses, steps and rewinds it,
// and keeps what is to be shown. It also answers what the editor asks of the game's physics, such as how far a jump goes.
package playback

import (
	"slices"
	"time"

	"doodlepad/levelio/chunk"
	"doodlepad/play"
)

// TickLength is the time between two ticks.
const TickLength = time.Second / play.TicksPerSecond

const (
	// A frame later than this slows the run down instead of making it leap.
	mostTicksAtOnce = 15
	// workBudget is how long a frame simulates. The rest waits, so that a heavy level leaves the window alive.
	workBudget = 10 * time.Millisecond
	// deathPause is how long a death stays in view before the player returns.
	deathPause = 700 * time.Millisecond
	// rewindSpeed is the ticks taken back in the time of one.
	rewindSpeed = 2
)

// Run is one attempt at a level. It belongs to one goroutine at a time.
type Run struct {
	Frame
	Trail   *Trail
	Console *Console
	Paused  bool

	simulation *simulation
	history    history
	spare      Frame
	route      []play.Keys // what plays by itself, from tick 0
	steps      []play.Keys // asked for, and still to be played
	owed       time.Duration
}

// New starts a level, which runs its scripts. With a route the run plays those keys by itself, until TakeOver.
func New(level *play.Level, start play.Start, route play.Holds) *Run {
	r := &Run{Trail: &Trail{}, Console: &Console{}, route: slices.Collect(route.All())}
	tick := func() int {
		if r.simulation == nil {
			return 0
		}
		return len(r.simulation.keys)
	}
	r.simulation = newSimulation(level, start, func(m Message) { r.Console.add(m, tick()) })
	r.read(r.simulation.world, &Frame{})
	r.Trail.add(&r.Status)
	return r
}

// Watching reports whether a route has the next tick.
func (r *Run) Watching() bool { return r.Tick < len(r.route) }

// TakeOver gives the rest of a route up, for the user's own keys.
func (r *Run) TakeOver() { r.route = nil }

// Advance plays the ticks that are due after so much more time, and reports whether there were any. Call it in every frame.
func (r *Run) Advance(elapsed time.Duration, keys play.Keys) (ticked bool) {
	deadline := time.Now().Add(workBudget)
	if !r.simulation.catchUp(deadline) {
		return false
	}
	for _, stepKeys := range r.steps {
		r.step(stepKeys)
	}
	r.steps = r.steps[:0]
	if r.Paused || r.Won {
		r.owed = 0
		return false
	}
	r.owed = min(r.owed+elapsed, mostTicksAtOnce*TickLength)
	for r.owed >= TickLength && !r.Won {
		r.owed -= TickLength
		r.step(keys)
		ticked = true
		if r.Death != "" {
			r.owed = -deathPause
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return ticked
}

// Step pauses the run, and has the next Advance play one tick.
func (r *Run) Step(keys play.Keys) {
	r.Paused = true
	r.steps = append(r.steps, keys)
}

func (r *Run) step(keys play.Keys) {
	if r.Won {
		return
	}
	if r.Watching() {
		keys = r.route[r.Tick]
	}
	r.simulation.step(keys)
	r.spare.read(r.simulation.world, &r.Frame)
	r.history.record(&r.Frame, &r.spare)
	r.Frame, r.spare = r.spare, r.Frame
	r.Trail.add(&r.Status)
}

// StepBack takes back some ticks, as far as they are remembered.
func (r *Run) StepBack(ticks int) {
	waiting := min(ticks, len(r.steps))
	r.steps, r.owed = r.steps[:len(r.steps)-waiting], 0
	for range ticks - waiting {
		r.history.undo(&r.Frame)
	}
	r.simulation.cut(r.Tick)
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
func (r *Run) Warm(pixels *chunk.Chunker) { r.simulation.world.Warm(pixels) }
