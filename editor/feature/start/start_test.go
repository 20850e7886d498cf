package start

import (
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/packtab"
)

func TestTheSampleOpensAsALevelOfTheUsersOwn(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.Click("Open the Sample Level")
	first := e.Window.Drawing().Drawing()
	e.Do("help.sample")
	if second := e.Window.Drawing().Drawing(); len(first.Actors) == 0 || first.UUID == second.UUID {
		t.Errorf("it has %d actors, and the uuids %s and %s", len(first.Actors), first.UUID, second.UUID)
	}
	e.Do("help.about")
	e.WaitForText("not part of the game")
}

func TestARecentFilesCardOpensIt(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-gzip.level")
	e.Open(path)
	e.Do("file.close")
	e.Click("meadow-gzip.level")
	if !e.Window.HasLevel() || e.Window.Drawing().Path() != path {
		t.Errorf("the window shows %q", e.Text())
	}
}

func TestTheSamplePackOpensAsAnUnsavedCopy(t *testing.T) {
	e := featuretest.Start(t, packtab.Install, Install)
	e.Click("Open the Sample Pack")
	e.WaitForText("Key Cove")
	if tab := packtab.Front(e.Window); tab.Path() != "" || tab.Name() != "Sketchbook.levelpack" {
		t.Errorf("it is %s, at %q", tab.Name(), tab.Path())
	}
	e.Do("pack.next", "pack.edit")
	if !e.Window.HasLevel() || len(e.Window.Drawing().Drawing().Actors) == 0 {
		t.Errorf("the window shows %q", e.Text())
	}
}
