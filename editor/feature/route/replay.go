package route

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"time"

	"doodlepad/editor/shell"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

// replayDelay lets a burst of edits end before the route is played again.
const replayDelay = 200 * time.Millisecond

func (f *finder) replaySoon() {
	if f.found != nil {
		f.replays.Request()
	}
}

func (f *finder) replay() shell.Job {
	t, holds, saves := f.tab, f.found.Holds, f.saves
	if t.Doc().Editing() {
		f.replays.Request()
		return nil
	}
	snapshot, library := t.Doc().Snapshot(), t.Doodads.Library()
	return func(ctx context.Context) func() {
		result, err := route.NewLevel(snapshot, library).Find(ctx, route.Options{Known: holds, Time: time.Nanosecond})
		return func() {
			if err == nil { // a chunk that cannot be read is a problem already
				f.replayed(cmp.Or(result.Route, result.Broken))
			} else if f.saves != saves {
				f.replays.Request()
			}
		}
	}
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
