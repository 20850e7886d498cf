package workspace_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doodlepad/editor/feature/featuretest"
)

func namesOfTabs(e *featuretest.Editor) (names []string) {
	e.Idle()
	for _, tab := range e.Window.Tabs() {
		names = append(names, filepath.Base(tab.Path()))
	}
	return names
}

func TestTheOpenTabsComeBackButForMissingFiles(t *testing.T) {
	e := featuretest.Start(t)
	data, err := os.ReadFile(e.CopyIn(meadow))
	e.Must(err)
	for _, name := range []string{"a.level", "gone.level", "b.level", "closed.level", "c.level"} {
		e.Must(os.WriteFile(e.Path(name), data, 0o600))
		e.Open(e.Path(name))
	}
	e.NewLevel()
	e.Window.RemoveTab(e.Window.Tabs()[3])
	e.Open(e.Path("b.level"))
	e.Do("file.quit")
	e.Must(os.Remove(e.Path("gone.level")))

	want := []string{"a.level", "b.level", "c.level"}
	e = e.Restart()
	got := namesOfTabs(e)
	if !slices.Equal(got, want) || e.Window.Front().Name() != "b.level" || e.Window.Shell.Blocked() {
		t.Fatalf("after quitting, %v came back; the window shows %q", got, e.Text())
	}

	e = e.Restart()
	got = namesOfTabs(e)
	if !slices.Equal(got, want) {
		t.Errorf("after a logout, %v came back", got)
	}
}
