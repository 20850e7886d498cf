package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/geom"
)

func TestWindowShowsAndFixesProblems(t *testing.T) {
	u := newUser(t)
	path := u.copyIn("testdata/damaged/one-bad-chunk.level")
	s := u.start(path)
	s.click("Problems")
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
	settings := filepath.Join(u.home, ".config", "doodlepad")
	must(t, os.MkdirAll(settings, 0o700))
	must(t, os.WriteFile(filepath.Join(settings, "preferences.json"), []byte(`{"Game": "/moved/away"}`), 0o600)) // so that a real game is not found
	path := u.copyIn(gzipMeadow)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	s := u.start(path)
	line := s.strokeInView(0)

	s.press("shift+p")
	s.waitForText("Where is Sketchy Maze?")
	s.click("Locate…")
	s.answerFileDialog(program)
	s.click("Install and Play")
	s.waitForText("The game ended with exit status 3")
	wantStroke(t, program+".level", old, line)
	if title := s.state().Title; !strings.HasPrefix(title, "*") {
		t.Errorf("playing has saved the level: %q", title)
	}
}
