package drawtab_test

import (
	"context"
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/layers"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestBackgroundWorkIsDroppedIfTheDrawingHasChanged(t *testing.T) {
	e := featuretest.Start(t)
	tab := e.NewLevel()
	release, applied := make(chan struct{}), false
	tab.Run("Working", func(context.Context) (func() error, error) {
		<-release
		return func() error {
			applied = true
			return nil
		}, nil
	})
	e.Paint(image.Rect(0, 0, 2, 2), 0)
	close(release)
	e.WaitForText("The drawing changed meanwhile")
	if applied {
		t.Error("the stale result was applied")
	}
}

type player struct {
	held    []fyne.KeyName
	stopped int
}

func (p *player) Hold(key fyne.KeyName, _ bool) { p.held = append(p.held, key) }
func (p *player) Stopped()                      { p.stopped++ }

func TestAPlayerHasTheKeysUntilAnEdit(t *testing.T) {
	ran, p := 0, &player{}
	e := featuretest.Start(t, func(w *drawtab.Window) {
		w.Commands.Add(&command.Command{ID: "count", Title: "Count", Keys: "J", Light: true, Run: func() { ran++ }})
	})
	tab := e.NewLevel()
	tab.StartPlaying(p, widget.NewLabel("Playing"), widget.NewLabel("Lives"))
	tab.Hold(fyne.KeyJ, true)
	e.Press(fyne.KeyJ)
	e.Paint(image.Rect(0, 0, 2, 2), 0)
	e.Press(fyne.KeyJ)
	if ran != 1 || len(p.held) != 1 || p.stopped != 1 || e.Shows("Playing") {
		t.Errorf("the command ran %d times, and the player is %+v", ran, p)
	}
}

func TestALockedDrawingOffersToUnlock(t *testing.T) {
	e := featuretest.Start(t)
	level := levelio.NewLevel(palette.Default())
	level.Locked = true
	tab := e.Show(level)
	tab.Fail(tab.Doc().Update("Title", func(d *levelio.Drawing) { d.Title = "Mine" }))
	e.Click("Leave It Locked")
	e.Do("edit.unlock")
	if !tab.Editable() || e.Shows("read-only") || tab.Drawing().Title != "" {
		t.Errorf("the window shows %q", e.Text())
	}
}

func TestAFileThatIsCutShortCanBeSalvaged(t *testing.T) {
	e := featuretest.Start(t)
	e.Open(e.CopyIn("testdata/damaged/cut-zip.level"))
	e.Click("Salvage", "OK")
	if tab := e.Window.Drawing(); tab.Name() != "cut-zip (salvaged).level" || !tab.Modified() ||
		len(featuretest.PixelsOf(t, tab.Drawing())) == 0 {
		t.Errorf("it opened as %s", tab.Name())
	}
}

func TestALayersRefusalGoesWithTheTool(t *testing.T) {
	e := featuretest.Start(t, func(w *drawtab.Window) {
		w.AddTools(drawtab.Tool{ID: "pencil", Title: "Pencil", New: drawtab.WithSettings(tools.NewPencil)})
	})
	tab := e.NewLevel()
	e.Must(layers.SetLocked(tab.Doc(), tab.Layer(), true))
	e.Drag(image.Pt(10, 10))
	e.WaitForText("so nothing was changed")
	e.Do("tool.pan")
	if e.Shows("so nothing was changed") {
		t.Error("the notice has stayed")
	}
}
