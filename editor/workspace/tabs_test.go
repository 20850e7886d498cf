package workspace_test

import (
	"fmt"
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"doodlepad/editor/feature/featuretest"
)

// levels writes copies of a small level.
func levels(e *featuretest.Editor, count int) (paths []string) {
	data, err := os.ReadFile(e.CopyIn("testdata/levels/meadow-zip-rle.level"))
	e.Must(err)
	for i := range count {
		paths = append(paths, e.Path(fmt.Sprintf("number %02d.level", i)))
		e.Must(os.WriteFile(paths[i], data, 0o644))
	}
	return paths
}

func TestSeveralFilesOpenInOrderOnceEachAndPastABadOne(t *testing.T) {
	e := featuretest.Start(t)
	paths := levels(e, 4)
	e.Open(paths[0])
	e.Window.OpenAll([]string{paths[1], paths[0], e.Path("gone.level"), paths[2], paths[1], paths[3]})
	e.WaitForText("Cannot open gone.level")
	e.Click("OK")
	tabs := e.Window.Tabs()
	if len(tabs) != len(paths) || e.Window.Front() != tabs[3] || len(e.Window.Prefs.Recent) != len(paths) {
		t.Fatalf("%d tabs, %s in front, recent files %v", len(tabs), e.Window.Front().Name(), e.Window.Prefs.Recent)
	}
	for i, tab := range tabs {
		if tab.Path() != paths[i] {
			t.Errorf("tab %d is %s", i, tab.Path())
		}
	}
	e.Click("number 02.level")
	e.WaitFor("a tab from behind to be drawn", e.Window.Drawing().Canvas.Settled)
}

func TestTheFrontTabStaysInSight(t *testing.T) {
	e := featuretest.Start(t)
	e.Window.OpenAll(levels(e, 20))
	e.Idle()
	expect := func(name string) {
		t.Helper()
		if e.Window.Front().Name() != name || !e.Shows(name) || !e.Shows(" more") {
			t.Fatalf("%s is in front, not %s, or the window lacks it: %s", e.Window.Front().Name(), name, e.Text())
		}
	}
	expect("number 19.level")
	e.Window.Frame().Resize(fyne.NewSize(940, 600))
	expect("number 19.level")
	e.Do("tab.next")
	expect("number 00.level")
	if e.Shows("number 10.level") {
		t.Fatal("the strip shows more than it has room for")
	}
	e.Click("15 more", "number 10.level")
	expect("number 10.level")
	e.Do("file.close")
	expect("number 11.level")
	test.Scroll(e.Window.Frame().Canvas(), fyne.NewPos(200, 15), 0, -25)
	expect("number 12.level")
}
