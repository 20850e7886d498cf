package workspace_test

import (
	"image"
	"os"
	"testing"

	"doodlepad/editor/feature/featuretest"
)

const meadow = "testdata/levels/meadow-zip-points.level"

var dab = image.Rect(5, 5, 9, 9)

func TestAFileHasOneTabUnderAnyName(t *testing.T) {
	e := featuretest.Start(t)
	path := e.CopyIn(meadow)
	e.Must(os.Link(path, e.Path("twin.level")))
	first := e.Open(path)
	e.NewLevel()
	if e.Open(e.Path("twin.level")) != first || len(e.Window.Tabs()) != 2 {
		t.Errorf("there are %d tabs", len(e.Window.Tabs()))
	}
	e.Do("tab.next")
	e.WillChoose(path)
	e.Do("file.saveAs")
	e.WaitForText("is open in another tab")
}

func TestClosingAsksAboutUnsavedWork(t *testing.T) {
	e := featuretest.Start(t)
	e.NewLevel()
	e.Paint(dab, 0)
	e.Do("file.close")
	e.Click("Cancel")
	e.Do("file.close")
	e.Click("Save") // and cancel the file dialog
	if len(e.Window.Tabs()) != 1 {
		t.Fatal("the tab has closed unsaved")
	}
	e.WillChoose(e.Path("kept"))
	e.Do("file.close")
	e.Click("Save")
	e.WaitFor("the tab to close", func() bool { return len(e.Window.Tabs()) == 0 })
	if pixels := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, e.Path("kept.level"))); len(pixels) != 16 {
		t.Errorf("the file has %d pixels", len(pixels))
	}
}

func TestCancellingQuitLeavesEveryTabOpen(t *testing.T) {
	e := featuretest.Start(t)
	for range 2 {
		e.NewLevel()
		e.Paint(dab, 0)
	}
	e.Do("file.quit")
	e.Click("Don't Save", "Cancel")
	if e.HasQuit() || len(e.Window.Tabs()) != 2 {
		t.Fatalf("%d tabs are left", len(e.Window.Tabs()))
	}
	e.Do("file.quit")
	e.Click("Don't Save", "Don't Save")
	if !e.HasQuit() {
		t.Error("it has not quit")
	}
}

func TestAFailedSaveOffersAnotherName(t *testing.T) {
	e := featuretest.Start(t)
	tab := e.NewLevel()
	e.Paint(dab, 0)
	e.WillChoose(e.Path("no/such/folder.level"), e.Path("here.level"))
	e.Do("file.save")
	e.WaitForText("was not saved")
	e.Click("Save As…")
	e.WaitFor("the save", func() bool { return !tab.Modified() })
	if tab.Path() != e.Path("here.level") {
		t.Errorf("it is at %s", tab.Path())
	}
}

func TestRecentFilesAndPreferencesOutliveTheEditor(t *testing.T) {
	e := featuretest.Start(t)
	path := e.CopyIn(meadow)
	e.WillChoose(path)
	e.Do("file.open", "edit.preferences")
	e.Fill("Your name", "Ann")
	e.Click("OK")

	e = e.Restart()
	recent := e.Window.Commands.Find("file.clearRecent").ItemsAbove()
	recent[0].Action()
	e.Idle()
	if e.Window.Prefs.Author != "Ann" || e.Window.Drawing().Path() != path {
		t.Errorf("the author is %q, and %s is open", e.Window.Prefs.Author, e.Window.Drawing().Path())
	}
	e.Do("file.clearRecent")
	if e.Enabled("file.clearRecent") {
		t.Error("there are still recent files")
	}
}
