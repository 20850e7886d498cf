package host

import (
	"context"

	"doodlepad/levelio/chunk"
	"doodlepad/play"
)

var worldJob *Job[request, struct{}, *Change]

func init() {
	worldJob = register(&Job[request, struct{}, *Change]{name: "world", work: simulate, oneWorld: true})
}

// World is a level that is played tick by tick. A death that does not end it leads back to the checkpoint.
// Its methods wait for the disk and for scripts, and belong to one goroutine at a time. After an error it is over.
type World struct {
	ctx   context.Context
	start play.Start
	keys  []play.Keys // of each tick so far

	// Either is set.
	local  *Env
	remote *caller[request, struct{}, *Change]
}

// Start returns a level at tick 0, and the Change that makes an empty Frame show it. The world lasts until ctx ends,
// which it must. The Scripts and OnEvent of start are ignored.
func Start(ctx context.Context, level Level, start play.Start) (*World, *Change, error) {
	w, s := &World{ctx: ctx, start: start}, serve(level)
	if s.hasScripts() {
		w.remote = &caller[request, struct{}, *Change]{job: worldJob, level: s}
	} else {
		w.local = &Env{Level: s.Level}
	}
	change, err := w.move(request{})
	return w, change, err
}

// Tick returns how many ticks have been played.
func (w *World) Tick() int { return len(w.keys) }

// Step plays a tick. If a script runs away in it, the tick is played without that script, and has a message of it.
func (w *World) Step(keys play.Keys) (*Change, error) {
	return w.move(request{Keep: len(w.keys), Keys: []play.Keys{keys}})
}

// Rewind goes back to an earlier tick. The next Change has every actor.
func (w *World) Rewind(tick int) error {
	_, err := w.move(request{Keep: tick, Unseen: true})
	return err
}

func (w *World) move(r request) (*Change, error) {
	r.Start = w.start
	w.keys = append(w.keys[:r.Keep], r.Keys...)
	if w.local != nil {
		return simulate(w.ctx, w.local, r, nil)
	}
	return w.remote.call(w.ctx, func(isNew bool) request {
		if isNew {
			r.Keep, r.Keys = 0, w.keys
		}
		return r
	})
}

// Warm has the frame cache keep the chunks around all that moves, for this frame. It does not wait.
// A child keeps its own, so for a level with scripts it does nothing.
func (w *World) Warm(pixels *chunk.Chunker) {
	if w.local != nil {
		w.local.simulation.world.Warm(pixels)
	}
}
