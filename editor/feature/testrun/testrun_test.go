package testrun

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
)

// tester is an editor with only the test run.
type tester struct {
	*featuretest.Editor
	runs Runs
	// edited is the script that was last opened, and its line.
	edited     *drawtab.Tab
	editedLine int
}

func newTester(t *testing.T) *tester {
	e := &tester{}
	e.Editor = featuretest.Start(t, func(w *drawtab.Window) {
		e.runs = Install(w, func(doodad *drawtab.Tab, line int) { e.edited, e.editedLine = doodad, line })
	})
	return e
}

const ground = 400

// showLevel stands built-in doodads on an unsaved floor, 150 px apart.
func (e *tester) showLevel(names ...string) *drawtab.Tab {
	d := levelio.NewLevel(palette.Default())
	for i, name := range names {
		builtin, _ := doodads.FindBuiltin(name + doodads.Ext)
		d.Actors = append(d.Actors, &levelio.Actor{ID: strconv.Itoa(i), Filename: builtin.Filename, Point: image.Pt(50+150*i, ground-builtin.Size.Y)})
	}
	t := e.Show(d)
	e.Paint(image.Rect(0, ground, 1500, ground+20), 0)
	return t
}

func (e *tester) hold(key fyne.KeyName, down bool) { e.Window.Drawing().Hold(key, down) }

func (e *tester) tap(key fyne.KeyName) {
	e.hold(key, true)
	e.hold(key, false)
}

// startPaused starts a run, and leaves it at tick 0.
func (e *tester) startPaused(command string) {
	e.Do(command, pauseID, restartID)
	e.WaitForText("Paused at tick 0")
}

// walk steps to the right for some ticks.
func (e *tester) walk(ticks int) {
	e.hold(fyne.KeyRight, true)
	for range ticks {
		e.tap(fyne.KeyN)
	}
	e.hold(fyne.KeyRight, false)
}

func TestARunIsWonRewoundAndLeavesATrail(t *testing.T) {
	e := newTester(t)
	tab := e.showLevel("start-flag", "small-key", "small-key", "small-key-door", "exit-flag")
	e.startPaused("play.start")
	e.walk(75)
	e.WaitForText("×2")
	e.walk(100)
	e.WaitForText("You reached the exit")
	e.WaitForText("×1")

	e.Do(rewindID)
	e.WaitFor("the win to be taken back", func() bool { return !e.Shows("You reached") })
	e.hold(fyne.KeyZ, true)
	e.WaitFor("the start, without keys", func() bool { return e.Shows("No further back") && !e.Shows("×1") })
	e.hold(fyne.KeyZ, false)
	e.walk(40)
	e.WaitForText("Paused at tick 40")

	e.tap(fyne.KeyEscape)
	e.WaitForText("The trail stays")
	e.Do("play.clearTrail")
	if tab.Playing() || e.Enabled("play.clearTrail") || e.Enabled(pauseID) || e.Shows("Paused") {
		t.Errorf("the window shows: %s", e.Text())
	}
}

func TestTheTrailGoesWhenTheWholeLevelMoves(t *testing.T) {
	e := newTester(t)
	tab := e.showLevel("start-flag")
	e.startPaused("play.start")
	e.walk(40)
	e.WaitForText("Paused at tick 40")
	e.Do(stopID)
	e.WaitForText("The trail stays")
	tab.FollowShift(image.Pt(300, 0))
	if e.Enabled("play.clearTrail") {
		t.Error("the trail has stayed behind")
	}
}

func TestARunFromTheCursorHasTheChosenItems(t *testing.T) {
	e := newTester(t)
	tab := e.showLevel("key-red", "key-red", "key-red", "key-red", "door-blue", "exit-flag")
	e.WaitFor("the view", tab.Canvas.Settled)
	tab.Canvas.CentreOn(image.Pt(580, ground+10)) // in the floor
	e.Do("play.items")
	e.Fill("Small Key", "many")
	e.Click("Run")
	e.WaitForText("must be a whole number")
	e.Fill("Small Key", "3")
	e.Click("Blue Key", "Run")
	e.Do(pauseID, restartID)
	e.WaitForText("×3")
	e.walk(80)
	e.WaitForText("You reached the exit")
	e.Do(stopID)
	e.startPaused("play.here")
	e.WaitForText("×3")
}

func TestWithoutAStartFlagTheRunStartsInTheView(t *testing.T) {
	e := newTester(t)
	tab := e.showLevel()
	e.Do("play.start")
	e.WaitForText("There is no start flag")
	e.Do("edit.undo")
	if tab.Playing() {
		t.Error("an edit has not ended the run")
	}
}

func TestADeathIsNamed(t *testing.T) {
	e := newTester(t)
	e.showLevel("start-flag", "reg-fire")
	e.Do("play.start")
	e.hold(fyne.KeyD, true)
	e.WaitForText("1 death")
	if !e.Shows("fire") {
		t.Errorf("the window shows: %s", e.Text())
	}
}

func TestARouteIsWatchedAndTakenOver(t *testing.T) {
	e := newTester(t)
	tab, route := e.showLevel("start-flag", "exit-flag"), play.Holds{{Ticks: 600, Keys: play.Right}}
	e.runs.Watch(tab, play.Start{}, route)
	e.WaitForText("You reached the exit")
	e.Click("Again")
	e.WaitForText("Watching")
	e.tap(fyne.KeyLeft)
	e.WaitFor("the user to have the keys", func() bool { return !e.Shows("Watching") && tab.Playing() })
}

func TestJumpArcsSayHowHigh(t *testing.T) {
	e := newTester(t)
	e.showLevel()
	e.Do("play.arcs")
	e.WaitForText("A jump is 159 px high")
}

func TestADeathEndsASurvivalLevel(t *testing.T) {
	e := newTester(t)
	tab := e.showLevel("start-flag", "reg-fire")
	e.Must(tab.Doc().Update("Survival", func(d *levelio.Drawing) { d.Survival = true }))
	e.Do("play.start")
	e.hold(fyne.KeyD, true)
	e.WaitForText("You survived for")
	e.Do(rewindID)
	e.WaitFor("the death to be taken back", func() bool { return !e.Shows("You survived") })
}

func TestTheLastRunIsSavedAsAClipUntilTheLevelChanges(t *testing.T) {
	e := newTester(t)
	e.showLevel("start-flag", "key-red", "key-red", "exit-flag")
	e.startPaused("play.start")
	e.walk(30)
	e.WaitForText("Paused at tick 30")
	e.Do(stopID)
	e.WillChoose(e.Path("run"))
	e.Do(clipID)
	e.WaitForText("Saved run.gif")
	file, err := os.ReadFile(e.Path("run.gif"))
	e.Must(err)
	saved, err := gif.DecodeAll(bytes.NewReader(file))
	e.Must(err)
	e.Paint(image.Rect(0, 0, 5, 5), 0)
	if len(saved.Image) != 11 || e.Enabled(clipID) {
		t.Errorf("it has %d frames, and is offered after an edit: %t", len(saved.Image), e.Enabled(clipID))
	}
}
