package route

import (
	"image"
	"testing"
	"time"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

// bench is a window with this feature, and what that has handed to the others.
type bench struct {
	*featuretest.Editor
	watched  play.Holds
	reported check.Problems
}

func start(t *testing.T, limits route.Options) *bench {
	usual := usualSearch
	usualSearch = limits
	t.Cleanup(func() { usualSearch = usual })
	b := &bench{}
	b.Editor = featuretest.Start(t, func(w *drawtab.Window) {
		Install(w, func(_ *drawtab.Tab, _ play.Start, holds play.Holds) { b.watched = holds }, func(_ *drawtab.Tab, found check.Problems) { b.reported = found })
	})
	return b
}

func (b *bench) openPuzzle(name string) *drawtab.Tab {
	return b.Open(b.CopyIn("testdata/play/puzzles/" + name + ".level"))
}

func TestARouteIsListedWatchedAndFollowsEdits(t *testing.T) {
	b := start(t, route.Options{})
	tab := b.openPuzzle("04-key-detour")
	b.Do(findID)
	b.WaitForText("A way was found")
	b.Click("Watch")
	result, err := route.NewLevel(tab.Doc().Snapshot(), tab.Doodads.Library()).Find(t.Context(), route.Options{Known: b.watched})
	run := result.Route
	if err != nil || !run.Won() || !b.Shows(run.Steps[0].Name) {
		t.Fatalf("the keys %v: %v; the window shows: %s", b.watched, err, b.Text())
	}

	door := run.Steps[1].Place
	b.Paint(door, 0)
	b.WaitForText("The route no longer wins")
	if len(b.reported) != 1 || !b.reported[0].Place.Overlaps(door.Inset(-10)) {
		t.Errorf("a wall at %v was reported as %+v", door, b.reported)
	}
	b.Do("edit.undo")
	b.WaitFor("the route to win again", func() bool { return len(b.reported) == 0 })

	b.Do(clearID)
	if b.Enabled(watchID) || !b.Shows("Can the level be won?") {
		t.Errorf("after clearing: %s", b.Text())
	}
}

func TestWithoutAWayAClickGoesToWhatWasNeverReached(t *testing.T) {
	b := start(t, route.Options{Tries: 300, Time: time.Hour})
	tab := b.openPuzzle("12-castle-slip")
	b.Do(findID)
	b.WaitForText("No way found")
	b.Click("Exit Flag")
	for _, actor := range tab.Drawing().Actors {
		if actor.Filename == "exit-flag.doodad" && !actor.Point.In(tab.Canvas.World()) {
			t.Errorf("the exit is at %v, and the view at %v", actor.Point, tab.Canvas.World())
		}
	}
}

func TestASearchCanBeStoppedAndEndsWithItsTab(t *testing.T) {
	b := start(t, route.Options{})
	tab := b.openPuzzle("01-high-shelf-slip")
	b.Do(findID)
	b.Click("Stop")
	b.WaitForText("The search was stopped")
	b.Do(findID, findID)
	b.WaitForText("Searching…")
	b.Window.RemoveTab(tab)
	b.WaitFor("the tab to go", func() bool { return !b.Shows("Searching…") })
}

func TestALevelWithoutAStartSaysSo(t *testing.T) {
	b := start(t, route.Options{})
	b.NewLevel()
	b.Click("Find a Way Through")
	b.WaitForText("The level has no start flag.")
}

func TestTheReachedAreaIsTintedEvenlyWhenZoomedOut(t *testing.T) {
	area := newReachedArea()
	for x := range 20 {
		area.add(image.Rect(x*32, 0, x*32+32, 32))
	}
	area.takeIn()
	tile := image.NewRGBA(image.Rect(0, 0, 20, 2))
	area.draw(&render.Painter{Dst: tile, Scale: render.Scale{Num: 1, Den: 50}, Unit: 1})
	for x := range 12 {
		if tile.RGBAAt(x, 0).A != reachedColor.A || tile.RGBAAt(x, 1).A != 0 {
			t.Fatalf("column %d is %v over %v", x, tile.RGBAAt(x, 0), tile.RGBAAt(x, 1))
		}
	}
}
