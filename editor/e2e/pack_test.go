package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/pack"
)

func openPack(t *testing.T, path string) pack.Pack {
	t.Helper()
	file, err := pack.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, file.Close()) })
	return file.Pack
}

func playOrder(p pack.Pack) string {
	var names []string
	for _, level := range p.Levels {
		names = append(names, level.Filename)
	}
	return strings.Join(names, ", ")
}

func extracted(t *testing.T, level *pack.Level) (path string) {
	path = filepath.Join(t.TempDir(), level.Filename)
	_, err := safefile.Options{}.Write(path, level.CopyTo)
	must(t, err)
	return path
}

func TestWindowRecoversAPackAndItsLevelAfterAKill(t *testing.T) {
	u := newUser(t)
	path := u.copyIn("testdata/packs/by-the-game.levelpack")
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, extracted(t, openPack(t, path).Levels[0])))
	s := u.start(path)
	s.press("ctrl+Down", "Return")
	line := s.strokeInView(0)
	s.awaitJournals(2)
	s.kill()

	s = u.start(path)
	for _, name := range []string{"by-the-game.levelpack", "Meadow 1.level"} {
		s.waitForText("Recover " + name + "?")
		s.press("Return")
	}
	s.save()
	saved := openPack(t, path)
	if order := playOrder(saved); order != "Meadow 2.level, Meadow 1.level" {
		t.Fatalf("the pack has %s", order)
	}
	wantStroke(t, extracted(t, saved.Levels[1]), old, line)
	s.xdotool("key", "ctrl+q")
	s.awaitExit()
}

func TestWindowEditsAPackAndALevelInIt(t *testing.T) {
	u := newUser(t)
	path, extra := u.copyIn("testdata/packs/by-the-game.levelpack"), u.copyIn(gzipMeadow)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, extra))
	s := u.start(path)
	s.waitFor("the problem counts", func(now state) bool { return now.shows("Meadow 2.level") && !now.shows("Checking") })

	for range 2 {
		s.click("Add Levels…")
		s.answerFileDialog(extra)
	}
	s.waitForText("Replace 1 level in the pack?")
	s.press("Return", "ctrl+Up", "ctrl+Up", "Down", "Delete", "ctrl+z", "Down", "Delete")
	s.click("Meadows")
	s.press("End")
	s.typeText(" II")
	s.press("Escape")
	s.save()
	if saved := openPack(t, path); playOrder(saved) != "meadow-gzip.level, Meadow 1.level" || saved.Title != "Meadows II" {
		t.Fatalf("saved %q with %s", saved.Title, playOrder(saved))
	}
	if _, err := os.Stat(path + ".bak"); err != nil {
		t.Error("the original was not kept")
	}

	s.press("Return")
	line := s.strokeInView(0)
	s.save()
	wantStroke(t, extracted(t, openPack(t, path).Levels[1]), old, line)

	// Nothing is left unsaved, so no question holds it up.
	s.xdotool("key", "ctrl+q")
	s.awaitExit()
}

func TestWindowBuildsANewPackFromAFolderAndExtractsIt(t *testing.T) {
	u := newUser(t)
	folder, out := filepath.Join(u.home, "levels"), filepath.Join(u.home, "out")
	for _, dir := range []string{folder, out} {
		must(t, os.Mkdir(dir, 0o755))
	}
	for _, level := range []string{gzipMeadow, "testdata/levels/meadow-zip-rle.level"} {
		must(t, os.Rename(u.copyIn(level), filepath.Join(folder, filepath.Base(level))))
	}
	s := u.start()
	s.click("New Levelpack")
	s.click("Add Folder…")
	s.answerFileDialog(folder)
	s.waitForText("meadow-zip-rle.level")
	path := filepath.Join(u.home, "new.levelpack")
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(path)
	s.waitFor("the save", func(now state) bool { return strings.HasPrefix(now.Title, "new.levelpack") })
	if order := playOrder(openPack(t, path)); order != "meadow-gzip.level, meadow-zip-rle.level" {
		t.Fatalf("the pack has %s", order)
	}

	s.run("Extract Everything")
	s.answerFileDialog(out)
	s.waitFor("the levels", func(now state) bool { return !now.Busy && len(filesUnder(t, out, "levels")) == 2 })
	if level := featuretest.ReadDrawing(t, filepath.Join(out, "levels", "meadow-gzip.level")); len(featuretest.PixelsOf(t, level)) != 27489 || !level.Origin.Format.IsZip() {
		t.Errorf("the level came out as %v", level.Origin.Format)
	}
}
