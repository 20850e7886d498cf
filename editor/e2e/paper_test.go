package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/paper/papertest"
)

func init() {
	probes["flagsInPlay"] = func(w *drawtab.Window, _ string) string {
		if !w.Drawing().Playing() {
			return "0"
		}
		return toJSON(len(w.Drawing().Drawing().Actors))
	}
}

func TestWindowGoesFromAPhotoToATestRun(t *testing.T) {
	u := newUser(t)
	photo, setup := filepath.Join(u.home, "IMG_0042.JPG"), papertest.PhonePhoto
	setup.Width = 1400
	must(t, os.WriteFile(photo, papertest.Take(setup).JPEG, 0o600))
	s := u.start()
	s.click("Import Paper Drawing…")
	s.answerFileDialog(photo)
	s.waitForText("It can be won")
	s.click("Import")
	s.waitFor("the level", func(now state) bool { return now.Tabs == 1 && !now.Busy })

	// The level has both its flags, so a test run begins at once.
	s.waitForText("The level can be won")
	s.press("p")
	s.waitFor("the test run", func(state) bool { return s.ask("flagsInPlay", "") == "2" })
}
