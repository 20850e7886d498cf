package space

import (
	"image"
	"maps"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// corridor starts with a sky on Background, and a floor with a key on Ground, and draws a cut at x = 100.
func corridor(t *testing.T) (*featuretest.Editor, *drawtab.Tab) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	tab.SetLayer(0)
	e.Paint(image.Rect(0, 0, 300, 100), 3)
	tab.SetLayer(1)
	e.Paint(image.Rect(0, 90, 300, 100), 0)
	e.Must(tab.Doc().Update("Place", func(d *levelio.Drawing) {
		d.Actors = d.Actors.With(actors.New(nil, "key-red.doodad", image.Pt(200, 50)))
	}))
	e.Drag(image.Pt(100, 10), image.Pt(104, 80))
	return e, tab
}

func TestALongerCorridorIsOneStep(t *testing.T) {
	e, tab := corridor(t)
	before, width := featuretest.PixelsOf(t, tab.Drawing()), tab.Drawing().PageSize.X
	e.Drag(image.Pt(101, 40), image.Pt(251, 60))
	d := tab.Drawing()
	got := featuretest.PixelsOf(t, d)
	if len(got) != 450*100 || got[image.Pt(170, 95)] != chunk.Ink(0) || got[image.Pt(170, 5)] != chunk.Ink(3) {
		t.Errorf("there are %d pixels", len(got))
	}
	if d.Actors[0].Point != image.Pt(350, 50) || d.PageSize.X != width+150 {
		t.Errorf("the key is at %v, on a page of %v", d.Actors[0].Point, d.PageSize)
	}
	e.Drag(image.Pt(250, 40), image.Pt(100, 40))
	if !maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) || tab.Drawing().PageSize.X != width {
		t.Error("dragging the cut back did not remove the same space")
	}
	if _, done := tab.Doc().Steps(); done != 5 {
		t.Errorf("there are %d steps", done)
	}
}

func TestThePreviewShowsTheMoveAndEscTakesItBack(t *testing.T) {
	e, tab := corridor(t)
	before := featuretest.PixelsOf(t, tab.Drawing())
	held := tab.Tools.Tool().(*tool)
	held.Press(tools.Pointer{At: image.Pt(100, 40)})
	held.Move(tools.Pointer{At: image.Pt(140, 40)})
	if held.preview == nil {
		e.Must(held.startPreview())
	}
	if len(featuretest.PixelsOf(t, tab.Drawing())) != 340*100 {
		t.Error("the move is not shown")
	}
	e.Do("tool.cancel")
	held.Release(tools.Pointer{At: image.Pt(140, 40)})
	e.Idle()
	if !maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) || tab.Doc().Editing() {
		t.Error("it was not taken back")
	}
}

func TestALockedLayerThatWouldMoveStopsAllOfThem(t *testing.T) {
	e, tab := corridor(t)
	e.Must(tab.Doc().Update("Lock", func(d *levelio.Drawing) { d.Layers[0].Locked, d.Layers[2].Hidden = true, true }))
	e.Drag(image.Pt(100, 40), image.Pt(150, 40))
	e.WaitForText("“Background” is locked")
	if len(featuretest.PixelsOf(t, tab.Drawing())) != 300*100 {
		t.Error("something moved")
	}
	e.Click("Unlock")
	e.WaitFor("the unlocking", func() bool { return !tab.Drawing().Layers[0].Locked })
	e.Drag(image.Pt(100, 40), image.Pt(150, 40))
	if len(featuretest.PixelsOf(t, tab.Drawing())) != 350*100 {
		t.Error("a hidden layer with nothing to move stopped it, or the cut has gone")
	}
}
