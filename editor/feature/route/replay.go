package route

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"doodlepad/play/route"
	"doodlepad/publish/check"
)

// replayDelay lets a burst of edits end before the route is played again.
const replayDelay = 200 * time.Millisecond

// replayer keeps to one replay at a time.
type replayer struct{ due, active bool }

func (f *finder) replaySoon() {
	if f.found == nil {
		return
	}
	f.replays.due = true
	if f.replays.active {
		return
	}
	f.replays.active = true
	ctx := f.ctx
	f.tab.Shell.After(replayDelay, func() {
		if ctx.Err() == nil {
			f.replay()
		}
	})
}

func (f *finder) replay() {
	t, ctx, holds, saves := f.tab, f.ctx, f.found.Holds, f.saves
	if t.Doc().Editing() {
		f.replays.active = false
		f.replaySoon()
		return
	}
	f.replays.due = false
	snapshot, library := t.Doc().Snapshot(), t.Doodads.Library()
	go func() {
		run, err := route.NewLevel(snapshot, library).Replay(ctx, holds)
		t.Shell.Post(func() {
			if ctx.Err() != nil {
				return
			}
			f.replays.active = false
			if f.replays.due || err != nil && f.saves != saves {
				f.replaySoon()
			} else if err == nil { // a chunk that cannot be read is a problem already
				f.replayed(run)
			}
		})
	}()
}

// replayed keeps the route that last won, so that undoing the edit mends it.
func (f *finder) replayed(run *route.Run) {
	defer f.changed()
	if run.Won() {
		run.Holds = f.found.Holds // all of them, for when the exit is moved back
		f.setFound(run)
		f.report(f.tab, nil)
		return
	}
	f.broken = run
	tick, place := f.parting()
	what := "goes astray"
	if tick == run.Ticks() {
		what = "stops"
	}
	f.message = fmt.Sprintf("The route no longer wins: it %s at %s. %s", what, route.Clock(tick), cmp.Or(run.Cause, "There may be another."))
	f.report(f.tab, check.Problems{{Kind: check.BrokenRoute, Message: f.message, Place: place}})
}

// parting returns when and where the broken route leaves the one that won.
func (f *finder) parting() (tick int, place image.Rectangle) {
	tick = f.broken.Parting(f.found)
	return tick, image.Rect(-16, -26, 16, 26).Add(f.broken.Path[tick])
}
