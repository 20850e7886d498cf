package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const sampleLevel = "samples/first-steps.level"

// Holding Right and Jump finishes the sample whenever each goes down, so slow frames only make this test longer.
func TestWindowPlaysTheSampleToItsExit(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(sampleLevel))
	s.press("minus")
	before := s.state()

	s.press("p")
	s.waitForText("belong to the game")
	s.xdotool("keydown", "Right", "keydown", "space")
	t.Cleanup(func() { s.xdotool("keyup", "Right", "keyup", "space") })
	won := s.waitFor("the exit", func(now state) bool { return now.shows("You reached the exit") })
	if exit := image.Pt(2500, 660); !exit.In(won.World) || won.Zoom != 1 {
		t.Errorf("the camera shows %v at zoom %v", won.World, won.Zoom)
	}
	s.xdotool("keyup", "Right", "keyup", "space")

	s.press("Escape")
	after := s.waitFor("the editor", func(now state) bool { return !now.shows("belong to the game") })
	if after.World != before.World || after.Zoom != before.Zoom || after.Title != before.Title || after.Tool != before.Tool {
		t.Errorf("before the run: %+v\nafter it: %+v", before, after)
	}
	if !after.shows("The trail stays") {
		t.Error("the trail does not span the level")
	}
}

func TestWindowRunsFromTheCursorOnUnsavedPixels(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(sampleLevel))
	s.drag(image.Pt(480, 330), image.Pt(680, 330)) // a bridge over the pond
	s.hover(image.Pt(580, 200))
	s.press("ctrl+shift+p")
	s.waitForText("belong to the game")
	s.press("ctrl+z")
	if now := s.state(); now.shows("belong to the game") || strings.HasPrefix(now.Title, "*") {
		t.Errorf("Undo did not end the run and take the bridge away: %+v", now)
	}
}

func TestWindowShowsAndFixesProblems(t *testing.T) {
	u := newUser(t)
	path := u.copyIn("testdata/damaged/one-bad-chunk.level")
	s := u.start(path)
	s.click("Problems Panel")
	s.waitForText("1 error.")
	for _, shown := range s.state().Texts {
		if strings.HasPrefix(shown.Text, "Chunk 5,3 is damaged") {
			s.click(shown.Text)
		}
	}
	s.waitFor("the view to go there", func(now state) bool { return geom.Middle(now.World).In(image.Rect(700, 440, 710, 460)) })
	s.click("Discard the Chunk")
	s.waitForText("No problems.")
	s.press("ctrl+z")
	s.waitForText("1 error.")
}

func TestWindowPlaysInTheGame(t *testing.T) {
	u := newUser(t)
	program := filepath.Join(u.home, "my game; $x")
	must(t, os.WriteFile(program, []byte("#!/bin/sh\n[ $# = 1 ] && /bin/cp \"$1\" \"$0.level\"\nexit 3\n"), 0o700))
	u.env = append(u.env, "PATH="+u.home) // so that a real game is not found
	path := u.copyIn(gzipMeadow)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	s := u.start(path)
	line := s.strokeInView(0)

	s.press("shift+p")
	s.waitForText("not found in its usual places")
	s.click("Locate…")
	s.answerFileDialog(program)
	s.click("Install and Play")
	s.waitForText("The game ended with exit status 3")
	wantStroke(t, program+".level", old, line)
	if title := s.state().Title; !strings.HasPrefix(title, "*") {
		t.Errorf("playing has saved the level: %q", title)
	}
}

// BenchmarkWindowTestRun falls, with 1,000 anvils, through 100,000 chunks of scenery. It is to reach 60 ticks a second.
func BenchmarkWindowTestRun(b *testing.B) {
	const columns, rows, size, decoration = 250, 400, chunk.DefaultSize, 1
	scenery, blobs := chunk.New(image.Rect(0, 0, size, size)), map[chunk.Coord]chunk.Blob{}
	for y := 0; y < size; y += 2 {
		chunk.Fill(scenery.Row(y)[y*37%size:], chunk.Ink(decoration))
	}
	for i, blob := 0, scenery.Blob(); i < columns*rows; i++ {
		blobs[chunk.Coord{X: i % columns, Y: i / columns}] = blob
	}
	level := levelio.NewLevel(palette.Default())
	level.Encoding, level.PageSize = chunk.RLE, image.Pt(columns*size, rows*size)
	level.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: size, Staged: blobs}
	level.Actors = levelio.Actors{actors.New(nil, "start-flag.doodad", image.Pt(500, 100))}
	for i := range 1000 {
		level.Actors = append(level.Actors, actors.New(level.Actors, "anvil.doodad", image.Pt(i*7919%(columns*size-50), i*13)))
	}
	u := newUser(b)
	path := filepath.Join(u.home, "huge.level")
	_, err := levelio.Save(b.Context(), path, level, levelio.SaveOptions{})
	must(b, err)

	s := u.start(path)
	s.press("p")
	ticks := func() float64 {
		count, err := strconv.Atoi(s.ask("ticks", ""))
		must(b, err)
		return float64(count)
	}
	before, began := ticks(), time.Now()
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	b.ReportMetric((ticks()-before)/time.Since(began).Seconds(), "ticks/s")
}
