package versions

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/packtab"
	"doodlepad/levelio"
	"doodlepad/publish"
)

const meadow = "testdata/levels/meadow-gzip.level"

func TestAVersionIsOpenedAsACopyOrRestored(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn(meadow)
	original, err := os.ReadFile(path)
	e.Must(err)
	tab := e.Open(path)
	e.Do("file.versions")
	e.WaitForText("has none yet")
	e.Click("OK")

	pixels := len(featuretest.PixelsOf(t, tab.Drawing()))
	e.Paint(image.Rect(5000, 0, 5001, 1), 1)
	e.Do("file.save", "file.versions")
	e.WaitForText("6 actors")
	e.Click("Open a Copy")
	if copied := e.Window.Drawing(); copied.Path() != "" || len(featuretest.PixelsOf(t, copied.Drawing())) != pixels {
		t.Errorf("the copy is %q at %q", copied.Name(), copied.Path())
	}

	e.Window.Activate(tab)
	e.Paint(image.Rect(5001, 0, 5002, 1), 1)
	e.Do("file.versions")
	e.Click("Restore")
	e.WaitForText("Restored the version")
	now, _ := os.ReadFile(path)
	kept, _ := publish.Versions(t.Context(), e.Window.Env.Files.Keep.Store, path)
	shown := len(featuretest.PixelsOf(t, tab.Drawing()))
	if !bytes.Equal(now, original) || len(kept) != 2 || tab.Modified() || shown != pixels {
		t.Errorf("after restoring there are %d versions, and modified is %t", len(kept), tab.Modified())
	}
	e.Do("edit.undo")
	if got := len(featuretest.PixelsOf(t, tab.Drawing())); got != pixels+2 {
		t.Errorf("Undo brought back %d of the 2 pixels", got-pixels)
	}
}

func TestAFileThatNoLongerOpensIsRestored(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn(meadow)
	e.Must(e.Window.Env.Files.WriteBytes(path, []byte("a slip")))
	e.WillChoose(path)
	e.Do("file.versions")
	e.Click("Restore")
	if tab := e.Window.Drawing(); tab == nil || tab.Path() != path {
		t.Errorf("the window shows %s", e.Text())
	}
}

func TestAMigrationSaysWhereItsOriginalIs(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn(meadow)
	e.Must(os.WriteFile(path+".bak", []byte("of something else"), 0o600))
	e.Open(path)
	if e.Shows(".bak") {
		t.Errorf("a backup is promised: %s", e.Text())
	}
	e.Do("file.save")
	e.WaitForText("under File › Earlier Versions")
}

// blockStore puts a file where the folder of earlier versions belongs.
func blockStore(e *featuretest.Editor) {
	e.Must(os.MkdirAll(e.Window.StateDir, 0o700))
	e.Must(os.WriteFile(filepath.Join(e.Window.StateDir, "versions"), nil, 0o600))
}

func TestASaveSaysThatNoVersionWasKept(t *testing.T) {
	const warning = "Saved, but no earlier version could be kept"
	e := featuretest.Start(t, Install)
	blockStore(e)
	tab := e.Open(e.CopyIn(meadow))
	saveWithTitle := func(title string) {
		e.Must(tab.Doc().Update("Title", func(d *levelio.Drawing) { d.Title = title }))
		e.Do("file.save")
	}
	saveWithTitle("with a backup")
	saveWithTitle("without a version")
	if !e.Shows(warning) || tab.Modified() {
		t.Errorf("modified is %t, and the window shows %s", tab.Modified(), e.Text())
	}
	e.Must(os.Remove(filepath.Join(e.Window.StateDir, "versions")))
	saveWithTitle("with a version")
	if e.Shows(warning) {
		t.Error("the warning stays")
	}
}

func TestAnotherDrawingIsNotReplacedUnlessItIsKept(t *testing.T) {
	e := featuretest.Start(t, Install)
	blockStore(e)
	path := e.CopyIn("testdata/layers/layered.level")
	original, _ := os.ReadFile(path)
	e.NewLevel()
	e.WillChoose(path)
	e.Do("file.save")
	now, _ := os.ReadFile(path)
	if !bytes.Equal(now, original) || !e.Shows("earlier version") {
		t.Errorf("it is replaced, or the window shows %s", e.Text())
	}
}

func TestAPackIsCopiedOrRestored(t *testing.T) {
	e := featuretest.Start(t, Install, packtab.Install)
	other, err := os.ReadFile(e.CopyIn("testdata/packs/zipped-by-hand.levelpack"))
	e.Must(err)
	path := e.CopyIn("testdata/packs/by-the-game.levelpack")
	original, err := os.ReadFile(path)
	e.Must(err)
	e.Must(e.Window.Env.Files.WriteBytes(path, other))
	e.Open(path)
	e.Do("file.versions")
	e.Click("Restore")
	e.WaitForText("Restored the version")

	e.WillChoose(e.Path("copy.levelpack"))
	e.Do("file.versions")
	e.Click("Open a Copy")
	restored, _ := os.ReadFile(path)
	copied, _ := os.ReadFile(e.Window.Front().Path())
	if !bytes.Equal(restored, original) || !bytes.Equal(copied, other) || len(e.Window.Tabs()) != 2 {
		t.Errorf("the window shows %s", e.Text())
	}
}

func TestTheNewestSaveOutlivesTheGamesOverwriting(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn(meadow)
	e.Open(path)
	e.Paint(image.Rect(5000, 0, 5001, 1), 1)
	e.Do("file.save")
	saved, err := os.ReadFile(path)
	e.Must(err)
	e.Window.RemoveTab(e.Window.Front())
	e.Window.Env.Wait()
	e.Must(os.WriteFile(path, []byte("the game's, in place"), 0))
	e.WillChoose(path)
	e.Do("file.versions")
	e.Click("Restore")
	restored, _ := os.ReadFile(path)
	if !bytes.Equal(restored, saved) {
		t.Errorf("the file has %d bytes, and the save had %d", len(restored), len(saved))
	}
}
