package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

const sampleLevel = "samples/first-steps.level"

// pausedTick returns the tick at which a run is paused, or -1.
func (s state) pausedTick() int {
	for _, shown := range s.Texts {
		if number, found := strings.CutPrefix(shown.Text, "Paused at tick "); found {
			tick, _ := strconv.Atoi(number)
			return tick
		}
	}
	return -1
}

// startPaused presses the keys of a test run, and leaves it paused at tick 0.
func (s *session) startPaused(chord string) {
	s.t.Helper()
	s.press(chord)
	s.waitForText("plays by the game's rules")
	s.press("p", "r")
	s.waitFor("tick 0", func(now state) bool { return now.pausedTick() == 0 })
}

// stepThrough holds keys and steps a paused run tick by tick, so nothing depends on how fast the machine is.
func (s *session) stepThrough(holds play.Holds) {
	s.t.Helper()
	names := map[play.Keys]string{play.Left: "Left", play.Right: "Right", play.Up: "Up", play.Down: "Down", play.Use: "space"}
	tick := s.state().pausedTick()
	for _, hold := range holds {
		send := func(action string) {
			for key, name := range names {
				if hold.Keys&key != 0 {
					s.xdotool(action, name)
				}
			}
		}
		send("keydown")
		// GLFW drops a press that has the same millisecond as the last, so what is missing is pressed again.
		for end := tick + hold.Ticks; tick < end; {
			from := tick
			s.xdotool("key", "--delay", "2", "--repeat", strconv.Itoa(end-tick), "n")
			tick = s.waitFor(fmt.Sprint("a tick after ", from), func(now state) bool { return now.pausedTick() > from }).pausedTick()
		}
		send("keyup")
	}
}

func TestWindowPlaysTheSampleToItsExit(t *testing.T) {
	u := newUser(t)
	text, err := os.ReadFile(u.copyIn("samples/testdata/first-steps.keys"))
	must(t, err)
	route, err := play.ParseKeys(string(text))
	must(t, err)
	s := u.start(u.copyIn(sampleLevel))
	s.press("minus")
	before := s.state()

	s.startPaused("p")
	s.stepThrough(play.Holds{{Ticks: 20, Keys: play.Left | play.Up}})
	s.xdotool("keydown", "z")
	s.waitForText("No further back")
	s.xdotool("keyup", "z")
	s.waitForText("Paused at tick 0")
	s.stepThrough(route.Holds)
	won := s.waitFor("the exit", func(now state) bool { return now.shows("You reached the exit") })
	if exit := image.Pt(2760, 660); !exit.In(won.World) || won.Zoom != 1 {
		t.Errorf("the camera shows %v at zoom %v", won.World, won.Zoom)
	}

	s.press("Escape")
	after := s.waitFor("the editor", func(now state) bool { return now.shows("The trail stays") })
	if after.World != before.World || after.Zoom != before.Zoom || after.Title != before.Title || after.Tool != before.Tool {
		t.Errorf("before the run: %+v\nafter it: %+v", before, after)
	}
}

// Without the bridge the player would fall into the fire.
func TestWindowRunsFromTheCursorOnUnsavedPixels(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(sampleLevel))
	s.press("minus")
	s.drag(image.Pt(900, 330), image.Pt(1010, 330))
	s.hover(image.Pt(955, 280))
	s.startPaused("ctrl+shift+p")
	s.stepThrough(play.Holds{{Ticks: 60}})
	s.press("p")
	if now := s.waitFor("the run to go on", func(now state) bool { return now.pausedTick() < 0 }); now.shows("1 death") {
		t.Error("the player fell through the bridge")
	}
	s.press("ctrl+z")
	if now := s.state(); now.shows("plays by the game's rules") || strings.HasPrefix(now.Title, "*") {
		t.Errorf("Undo did not end the run and take the bridge away: %+v", now)
	}
}

func TestWindowEditsAndTriesAScript(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn("testdata/doodads/spring-rle.doodad"))
	s.press("ctrl+k")
	s.typeText("edit script")
	s.press("Return")
	s.waitForText("Keep and Try")
	s.press("End", "Return")
	s.typeText("oops(")
	s.waitForText("Line ")
	s.typeText(");")
	s.click("Keep and Try")
	s.waitForText("oops is not defined")
	s.click("spring-rle.doodad, line 2  ×2")
	s.waitForText("Keep and Try")
	s.typeText("// ")
	s.click("Keep and Try")
	s.waitForText("plays by the game's rules")
	if s.state().shows("oops") {
		t.Error("the cursor was not in the line of the error")
	}
}

// embed gives a level a small doodad with a script.
func embed(t testing.TB, level *levelio.Drawing, filename, script string) {
	doodad := levelio.NewDoodad(image.Pt(20, 20), palette.Default())
	square := chunk.NewPatch(doodad.Layers[0].Pixels)
	must(t, square.Paint(t.Context(), chunk.RectRegion(doodad.Page()), chunk.Ink(0)))
	doodad.Layers[0].Pixels, doodad.Script = square, script
	var file bytes.Buffer
	must(t, levelio.Write(t.Context(), &file, doodad, levelio.WriteOptions{}))
	doodads.Attach(level, levelio.Files{levelio.DoodadsFolder + filename: file.Bytes()})
}

func TestWindowPlaysOnAfterAScriptThatNothingCanInterrupt(t *testing.T) {
	u := newUser(t)
	level, path := levelio.NewLevel(palette.Default()), filepath.Join(u.home, "endless.level")
	embed(t, level, "endless.doodad", "function main() { setTimeout(() => new Array(4e9).forEach(() => {}), 100) }")
	level.Actors = levelio.Actors{{ID: "1", Filename: levelio.StartFlag}, {ID: "2", Filename: "endless.doodad"}}
	_, err := levelio.Save(t.Context(), path, level, levelio.SaveOptions{})
	must(t, err)
	s := u.start(path)
	s.startPaused("p")
	s.stepThrough(play.Holds{{Ticks: 20}})
	s.waitForText("it ran for a second without returning")
	s.press("r", "p", "Escape")
	s.waitFor("the editor", func(now state) bool { return !now.shows("plays by the game's rules") })
}
