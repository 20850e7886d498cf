package e2e

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const gzipMeadow = "testdata/levels/meadow-gzip.level"

// strokeInView draws a level line of 100 pixels near the top of the view, in one jump, and returns them.
func (s *session) strokeInView(down int) (line []image.Point) {
	s.t.Helper()
	start := s.state().World.Min.Add(image.Pt(300, 30+down))
	for x := range 100 {
		line = append(line, start.Add(image.Pt(x, 0)))
	}
	s.drag(line[0], line[99])
	return line
}

// wantStroke checks that a file has a stroke, and away from that exactly the old pixels.
func wantStroke(t *testing.T, path string, old map[image.Point]chunk.Pixel, line []image.Point) {
	t.Helper()
	now := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	for _, p := range line {
		if now[p] != chunk.Ink(0) {
			t.Fatalf("the stroke's pixel %v is %d", p, now[p])
		}
	}
	near := image.Rectangle{line[0], line[len(line)-1].Add(image.Pt(1, 1))}.Inset(-8)
	for _, pixels := range []map[image.Point]chunk.Pixel{old, now} {
		for p := range pixels {
			if !p.In(near) && now[p] != old[p] {
				t.Fatalf("pixel %v was %d and is %d", p, old[p], now[p])
			}
		}
	}
}

func TestWindowMigratesAnOldLevelWithANewStroke(t *testing.T) {
	u := newUser(t)
	path := u.copyIn(gzipMeadow)
	original, _ := os.ReadFile(path)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))

	s := u.start(path)
	if now := s.state(); now.Dialog || !now.shows("Saving will migrate it") || now.Tool != "pencil" {
		t.Fatalf("on opening: %+v", now)
	}
	line := s.strokeInView(0)
	if title := s.state().Title; !strings.HasPrefix(title, "*meadow-gzip.level") {
		t.Errorf("the title is %q", title)
	}
	s.save()
	wantStroke(t, path, old, line)
	if format := featuretest.ReadDrawing(t, path).Origin.Format; format != (levelio.Format{Container: levelio.OurZip, Encoding: chunk.Points}) {
		t.Errorf("saved as %v", format)
	}
	if backup, _ := os.ReadFile(path + ".bak"); !bytes.Equal(backup, original) {
		t.Error("the original was not kept")
	}

	s.press("ctrl+z")
	s.xdotool("key", "ctrl+q")
	s.click("Cancel")
	s.xdotool("key", "ctrl+q")
	s.waitForText("Save meadow-gzip.level?")
	s.xdotool("key", "Return")
	s.awaitExit()
	if now := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path)); len(now) != len(old) {
		t.Errorf("after an undo across the save there are %d pixels, not %d", len(now), len(old))
	}
	if left := filesUnder(t, u.home, ".state", "doodlepad", "recovery"); len(left) > 0 {
		t.Errorf("a clean exit left %v", left)
	}
}
