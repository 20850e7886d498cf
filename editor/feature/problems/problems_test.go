package problems

import (
	"image"
	"slices"
	"strings"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/publish/check"
)

func start(t *testing.T) (e *featuretest.Editor, report func(*drawtab.Tab, check.Problems)) {
	e = featuretest.Start(t, func(w *drawtab.Window) { report = Install(w) })
	return e, report
}

func TestAFixIsOneStepOfUndo(t *testing.T) {
	e, _ := start(t)
	tab := e.NewLevel()
	e.Do("panel.problems")
	e.Click("There is no start flag", "Add Start Flag")
	e.WaitForText("1 warning.")
	if actors := tab.Drawing().Actors; len(actors) != 1 || actors[0].Filename != levelio.StartFlag {
		t.Fatalf("the fix left %v", actors)
	}
	e.Do("edit.undo")
	e.WaitForText("There is no start flag")
}

func TestAPaintedLevelIsHollowedOut(t *testing.T) {
	e, _ := start(t)
	tab := e.NewLevel()
	e.Paint(image.Rect(0, 0, 2000, 1600), 0)
	e.Do("panel.problems")
	e.WaitForText("3 warnings.")
	lines := shelltest.Visible(tab.Shell.Canvas()) // the message is wrapped
	first := slices.IndexFunc(lines, func(line shelltest.Shown) bool {
		return strings.HasPrefix(line.Text, "With 3.2")
	})
	e.Click(lines[first].Text, "Hollow Out Filled Areas")
	e.WaitForText("2 warnings.")
	middle, _ := tab.Pixels().Blob(chunk.Coord{X: 5, Y: 5})
	edge, _ := tab.Pixels().Blob(chunk.Coord{X: 5})
	if middle.Count() != 0 || edge.Count() != 16*chunk.DefaultSize {
		t.Errorf("%d pixels are left in the middle, and %d at the edge", middle.Count(), edge.Count())
	}
}

func TestABlankLevelHasNoBadge(t *testing.T) {
	e, _ := start(t)
	p := newWatch(e.NewLevel())
	p.set(check.Problems{{Kind: check.BrokenRoute}})
	if badge := p.badge(); badge != "" {
		t.Errorf("a blank level has the badge %q", badge)
	}
	e.Paint(image.Rect(0, 0, 9, 9), 0)
	p.set(check.Problems{{Kind: check.BrokenRoute}})
	if badge := p.badge(); badge != "1" {
		t.Errorf("after a stroke the badge is %q", badge)
	}
}

func TestADamagedChunkCanBeDiscardedButNotDismissed(t *testing.T) {
	e, _ := start(t)
	d := levelio.NewLevel(palette.Default())
	at := chunk.Coord{X: 15, Y: 20}
	d.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: 128,
		Staged: map[chunk.Coord]chunk.Blob{at: chunk.Damaged("cut", nil)}}
	tab := e.Show(d)
	e.Click("Chunk 15,20 is damaged: cut")
	if e.Shows("Dismiss the Warning") || !at.Rect(128).Overlaps(tab.Canvas.World()) {
		t.Errorf("the view is at %v, and the window shows: %s", tab.Canvas.World(), e.Text())
	}
	e.Click("Discard the Chunk")
	if blob, err := tab.Pixels().Blob(at); blob != chunk.Erased {
		t.Errorf("the chunk is still there: %v", err)
	}
}

func TestADismissedWarningStaysAwayUntilItIsBroughtBack(t *testing.T) {
	e, _ := start(t)
	e.NewLevel()
	e.Click("There is no start flag", "Dismiss the Warning")
	path := e.Path("meant.level")
	e.WillChoose(path)
	e.Do("file.save")

	e = e.Restart(func(w *drawtab.Window) { Install(w) })
	e.Open(path)
	e.WaitForText("1 warning.")
	if e.Shows("There is no start flag") {
		t.Error("the warning is back")
	}
	e.Click("Bring Back 1 Dismissed Warning")
	e.WaitForText("There is no start flag")
}

func TestAReportedProblemOutlastsChecks(t *testing.T) {
	e, report := start(t)
	tab := e.NewLevel()
	report(tab, check.Problems{{Kind: check.BrokenRoute, Message: "It fails here", Place: image.Rect(0, 0, 9, 9)}})
	e.WaitForText("3 warnings.")
	report(tab, nil)
	if e.Shows("It fails here") {
		t.Error("it was withdrawn, but still shows")
	}
}

func TestADamagedHeaderForTheGameIsWrittenAgain(t *testing.T) {
	e := featuretest.Start(t, func(w *drawtab.Window) { Install(w) })
	tab := e.Open(e.CopyIn("testdata/faults/bad-game-header.level"))
	e.Do("panel.problems")
	e.Click("The game cannot read this file.", "Write It Again")
	e.WaitFor("the problem to go", func() bool { return !e.Shows("The game cannot read") })
	saved, err := levelio.Open(t.Context(), tab.Path())
	e.Must(err)
	defer saved.Close()
	e.Must(saved.CheckForGame())
}
