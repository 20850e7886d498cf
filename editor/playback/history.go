package playback

import "doodlepad/play"

// The history forgets its oldest ticks past either of these, which keeps it under 60 MB.
const (
	mostTicksKept   = 10 * 60 * play.TicksPerSecond
	mostChangesKept = 1 << 20
)

// history takes a frame back, tick by tick. It holds what was shown and not the simulation's
// state, since a script's state cannot be copied.
type history struct {
	ticks   []undoStep // the latest is last
	changes int
}

// undoStep is what a tick has replaced.
type undoStep struct {
	status Status
	count  int // of actors
	actors []replacedActor
}

type replacedActor struct {
	index int
	was   Actor
}

// record notes how to get from next back to old.
func (h *history) record(old, next *Frame) {
	step := undoStep{status: old.Status, count: len(old.Actors)}
	if last := len(h.ticks) - 1; last >= 0 {
		step.actors = make([]replacedActor, 0, len(h.ticks[last].actors))
	}
	for i := range old.Actors {
		if i >= len(next.Actors) || old.Actors[i] != next.Actors[i] {
			step.actors = append(step.actors, replacedActor{i, old.Actors[i]})
		}
	}
	h.ticks = append(h.ticks, step)
	h.changes += cap(step.actors)
	for len(h.ticks) > mostTicksKept || h.changes > mostChangesKept {
		h.changes -= cap(h.ticks[0].actors)
		h.ticks[0] = undoStep{}
		h.ticks = h.ticks[1:]
	}
}

// undo takes a frame back by a tick, and reports whether it could.
func (h *history) undo(f *Frame) bool {
	last := len(h.ticks) - 1
	if last < 0 {
		return false
	}
	step := h.ticks[last]
	h.ticks[last] = undoStep{}
	h.ticks = h.ticks[:last]
	h.changes -= cap(step.actors)

	f.Status = step.status
	missing := max(step.count-len(f.Actors), 0)
	f.Actors = append(f.Actors, make([]Actor, missing)...)[:step.count]
	for _, replaced := range step.actors {
		f.Actors[replaced.index] = replaced.was
	}
	return true
}
