package e2e

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/paper/papertest"
)

func init() {
	// "start" answers where the first actor of the level in front is.
	probes["start"] = func(w *drawtab.Window, _ string) string { return toJSON(w.Drawing().Drawing().Actors[0].Point) }
}

func TestWindowGoesFromAPhotoToAWonTestRun(t *testing.T) {
	u := newUser(t)
	photo, setup := filepath.Join(u.home, "IMG_0042.JPG"), papertest.PhonePhoto
	setup.Width = 1400
	must(t, os.WriteFile(photo, papertest.Take(setup).JPEG, 0o600))
	s := u.start()
	s.click("Import Paper Drawing…")
	s.answerFileDialog(photo)
	s.waitForText("are to scale")
	s.click("Import")
	s.waitFor("the level", func(now state) bool { return now.Tabs == 1 && !now.Busy })

	var flag image.Point
	must(t, json.Unmarshal([]byte(s.ask("start", "")), &flag))
	s.press("F6")
	s.searchDrawer("Search", "exit", "Exit Flag")
	s.click("Exit Flag")
	s.drag(flag.Add(image.Pt(400, 40)))

	s.press("p")
	s.xdotool("keydown", "Right")
	t.Cleanup(func() { s.xdotool("keyup", "Right") })
	s.waitForText("You reached the exit")
}
