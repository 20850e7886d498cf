package playtest

import (
	"image"
	"testing"
	"time"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/route"
	"doodlepad/publish/check"
	"doodlepad/publish/clip"
)

// bench is a window with this feature, and what that has handed to the others.
type bench struct {
	*featuretest.Editor
	watched  *play.World // after the keys that were last to be watched
	clip     clip.Clip
	reported check.Problems
}

func start(t *testing.T, limits route.Options) *bench {
	usual := usualLimits
	usualLimits = limits
	t.Cleanup(func() { usualLimits = usual })
	b := &bench{}
	uses := Uses{
		Watch: func(tab *drawtab.Tab, start play.Start, holds play.Holds) {
			b.watched = play.NewLevel(tab.Doc().Snapshot(), doodads.Library{}, builtin.For).Start(start)
			for keys := range holds.All() {
				b.watched.Step(keys)
			}
		},
		SaveClip: func(_ *drawtab.Tab, c clip.Clip) { b.clip = c },
		Report:   func(_ *drawtab.Tab, found check.Problems) { b.reported = found },
	}
	b.Editor = featuretest.Start(t, func(w *drawtab.Window) { Install(w, uses) })
	return b
}

func (b *bench) open(name string) *drawtab.Tab {
	return b.Open(b.CopyIn("testdata/" + name + ".level"))
}

var pit = image.Rect(638, 400, 795, 683)

func TestAPitIsListedShownAndGoesWhenItIsMended(t *testing.T) {
	b := start(t, route.Options{})
	b.open("playtest/01-deep-pit")
	b.Do(startID)
	b.WaitForText("It can be won, with 1 finding.")
	b.Click("Show Me", "Pit", "Save a Clip…")
	if !b.watched.Feet().In(pit) || b.clip.Keys == nil || len(b.reported) != 1 || b.reported[0].Kind != "pit" {
		t.Fatalf("the player is shown at %v; reported: %+v", b.watched.Feet(), b.reported)
	}

	b.Paint(image.Rect(630, 500, 800, 510), 0)
	b.WaitForText("nothing was found wrong")
	if len(b.reported) > 0 {
		t.Errorf("still reported: %+v", b.reported)
	}
	b.Do("edit.undo")
	b.WaitForText("with 1 finding.")
}

func TestAMendedFindingLosesItsRing(t *testing.T) {
	b := start(t, route.Options{})
	tab := b.open("playtest/01-deep-pit")
	p := newTester(tab, Uses{Report: func(*drawtab.Tab, check.Problems) {}})
	p.begin(question{})
	b.WaitFor("the pit", func() bool { return p.phase == done && len(p.findings) == 1 })
	p.chosen = p.findings[0].Place

	b.Paint(image.Rect(630, 500, 800, 510), 0)
	b.WaitFor("the pit to go", func() bool { return p.phase == done && len(p.findings) == 0 })
	if !p.chosen.Empty() {
		t.Errorf("%v still has a ring", p.chosen)
	}
}

func TestADismissedFindingStaysSoAfterAnEdit(t *testing.T) {
	b := start(t, route.Options{})
	b.open("playtest/01-deep-pit")
	b.Do(startID)
	b.WaitForText("with 1 finding.")
	b.Click("Dismiss") // the notice that the file is an old one
	b.Click("Pit", "Dismiss")
	b.WaitForText("1 finding dismissed")
	if b.Shows("Looking") {
		t.Error("dismissing has begun another playtest")
	}
	b.Paint(image.Rect(700, 670, 720, 682), 0)
	b.WaitForText("Looking")
	b.WaitForText("nothing was found wrong")
	b.WaitForText("1 finding dismissed")
}

func TestAnEditThatBreaksTheRouteIsReportedAtOnce(t *testing.T) {
	b := start(t, route.Options{})
	b.open("playtest/08-over-the-door-sound")
	b.Do(startID)
	b.WaitForText("nothing was found wrong")
	b.Do(watchID)
	if b.watched.Ending != play.Won {
		t.Fatal("the route does not win")
	}
	wall := image.Rect(1000, 100, 1010, 400)
	b.Paint(wall, 0)
	b.WaitForText("The route no longer wins")
	if len(b.reported) != 1 || !b.reported[0].Place.Overlaps(wall.Inset(-10)) {
		t.Errorf("a wall at %v was reported as %+v", wall, b.reported)
	}
	b.Do("edit.undo")
	b.WaitForText("nothing was found wrong")

	b.Do(clearID)
	if b.Enabled(watchID) || !b.Shows("Start the Playtest") || len(b.reported) > 0 {
		t.Errorf("after clearing: %s", b.Text())
	}
}

func TestAWayIsSearchedFromTheCursor(t *testing.T) {
	b := start(t, route.Options{Tries: 500, Time: time.Hour})
	tab := b.open("playtest/12-second-exit")
	b.WaitFor("the view", tab.Canvas.Settled)
	tab.Canvas.CentreOn(image.Pt(280, 380)) // walled in, with the second exit
	b.Do(fromCursorID)
	b.WaitForText("It can be won from there")
	b.Click("Watch")
	if b.watched.Ending != play.Won || b.watched.Feet().X > 300 {
		t.Errorf("the run ends at %v", b.watched.Feet())
	}
}

func TestWithoutAWayAClickGoesToWhatWasNeverReached(t *testing.T) {
	b := start(t, route.Options{Tries: 300, Time: time.Hour})
	tab := b.open("play/puzzles/12-castle-slip")
	b.Do(startID)
	b.WaitForText("No way found")
	b.Click("Exit Flag")
	for _, actor := range tab.Drawing().Actors {
		if actor.Filename == doodads.ExitFlag && !actor.Point.In(tab.Canvas.World()) {
			t.Errorf("the exit is at %v, and the view at %v", actor.Point, tab.Canvas.World())
		}
	}
}

func TestAPlaytestCanBeStoppedAndEndsWithItsTab(t *testing.T) {
	b := start(t, route.Options{})
	tab := b.open("play/puzzles/01-high-shelf-slip")
	b.Do(startID, stopID)
	b.WaitForText("Stopped before all")
	b.Do(startID, startID)
	b.WaitForText("Looking for a way")
	b.Window.RemoveTab(tab)
	b.WaitFor("the tab to go", func() bool { return !b.Shows("Looking for a way") })
}

func TestALevelWithoutAStartSaysSo(t *testing.T) {
	b := start(t, route.Options{})
	b.NewLevel()
	b.Click("Start the Playtest")
	b.WaitForText("The level has no start flag.")
}

func TestAnAreaIsShadedOnceWhenZoomedOut(t *testing.T) {
	area := newSquares()
	for x := range 20 {
		area.add([]image.Rectangle{image.Rect(x*32, 0, x*32+32, 32)})
	}
	tile := image.NewRGBA(image.Rect(0, 0, 20, 2))
	area.draw(&render.Painter{Dst: tile, Scale: render.Scale{Num: 1, Den: 50}, Unit: 1}, reachedShading)
	for x := range 12 {
		if tile.RGBAAt(x, 0).A != reachedShading.strong.A || tile.RGBAAt(x, 1).A != 0 {
			t.Fatalf("column %d is %v over %v", x, tile.RGBAAt(x, 0), tile.RGBAAt(x, 1))
		}
	}
}
