package playback

import (
	"doodlepad/play"
	"doodlepad/play/host"
)

// The history forgets its oldest ticks past either of these, which keeps it under 60 MB.
const (
	mostTicksKept   = 10 * 60 * play.TicksPerSecond
	mostChangesKept = 1 << 20
)

// history takes a frame back, tick by tick. It holds what was shown and not the simulation's
// state, since a script's state cannot be copied.
type history struct {
	ticks   []*host.Change // each leads back by a tick; the latest is last
	changes int
}

// record notes how to undo a change, which is about to be applied to a frame.
func (h *history) record(f *host.Frame, change *host.Change) {
	back := &host.Change{Status: f.Status, Count: len(f.Actors), Actors: make([]host.ChangedActor, 0, len(change.Actors))}
	for _, changed := range change.Actors {
		i := changed.Index
		if i < len(f.Actors) {
			back.Actors = append(back.Actors, host.ChangedActor{Index: i, Actor: f.Actors[i]})
		}
	}
	h.ticks = append(h.ticks, back)
	h.changes += cap(back.Actors)
	for len(h.ticks) > mostTicksKept || h.changes > mostChangesKept {
		h.changes -= cap(h.ticks[0].Actors)
		h.ticks[0] = nil
		h.ticks = h.ticks[1:]
	}
}

// undo takes a frame back by a tick, if one is remembered.
func (h *history) undo(f *host.Frame) {
	last := len(h.ticks) - 1
	if last < 0 {
		return
	}
	f.Apply(h.ticks[last])
	h.changes -= cap(h.ticks[last].Actors)
	h.ticks[last] = nil
	h.ticks = h.ticks[:last]
}
