package recovery

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/packtab"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

var dot = image.Rect(3, 3, 4, 4)

func TestADrawingIsOfferedUntilItIsRecoveredOrDiscarded(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-zip-rle.level")
	e.Open(path)
	e.Paint(dot, 2)
	for _, answer := range []string{"Later", "Recover"} {
		e = e.Restart(Install)
		e.Click(answer)
	}
	if level := e.Window.Drawing(); level.Path() != path ||
		featuretest.PixelsOf(t, level.Doc().Snapshot())[dot.Min] != chunk.Ink(2) {
		t.Error("the stroke is not back")
	}
	e = e.Restart(Install)
	e.Click("Discard")
	if left := e.Window.Env.FindUnsaved(); len(left) > 0 {
		t.Errorf("%s is left", left[0].Name)
	}
}

func TestARecoveredLevelSavesIntoItsPack(t *testing.T) {
	for _, title := range []string{"Meadows", "Unsaved too"} {
		e := featuretest.Start(t, packtab.Install, Install)
		path := e.CopyIn("testdata/packs/by-the-game.levelpack")
		e.Open(path)
		e.Fill("Title", title)
		e.Do("pack.edit")
		e.Paint(dot, 2)

		e = e.Restart(packtab.Install, Install)
		if title != "Meadows" {
			e.WaitForText("before this pack was saved")
			e.Click("Recover")
		}
		e.WaitForText("Its pack:")
		e.Click("Recover")
		level := e.Window.Drawing()
		e.Do("file.save")
		e.WaitFor("the save", func() bool { return !level.Modified() })

		file, err := pack.Open(path)
		e.Must(err)
		saved, err := file.Levels[0].Open(t.Context())
		e.Must(err)
		if file.Title != title || featuretest.PixelsOf(t, saved)[dot.Min] != chunk.Ink(2) {
			t.Errorf("the pack is called %q, or lacks the stroke", file.Title)
		}
		e.Must(file.Close())
	}
}
