package layers

import (
	"image"
	"slices"
	"strings"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// wantLayers compares the layers with names from the lowest up, where * marks the active one and () a hidden one.
func wantLayers(t *testing.T, tab *drawtab.Tab, want string) {
	t.Helper()
	var names []string
	for i, layer := range tab.Drawing().Layers {
		name := layer.Name
		if layer.Hidden {
			name = "(" + name + ")"
		}
		if i == tab.Layer() {
			name += "*"
		}
		names = append(names, name)
	}
	if got := strings.Join(names, " "); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestCommandsAndUndoKeepTheRightLayerActive(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	wantLayers(t, tab, "Background Ground* Foreground")
	e.Do("layers.add", "layers.up")
	wantLayers(t, tab, "Background Ground Foreground Layer*")
	e.Paint(image.Rect(0, 0, 5, 5), 0)
	e.Do("layers.below", "layers.below", "edit.undo")
	wantLayers(t, tab, "Background Ground Foreground Layer*")
	e.Do("layers.delete")
	wantLayers(t, tab, "Background Ground Foreground*")
	e.Do("edit.undo")
	wantLayers(t, tab, "Background Ground Foreground Layer*")
	e.Do("layers.hide", "layers.below", "layers.alone")
	wantLayers(t, tab, "(Background) (Ground) Foreground* (Layer)")
	e.Do("layers.alone", "layers.merge")
	wantLayers(t, tab, "Background Ground* (Layer)")
}

func TestARefusalOffersTheWayOut(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	paint := func() error {
		return tab.Doc().Edit("Paint", func(tx *document.Tx) error {
			return tx.Paint(tab.Layer(), chunk.RectRegion(image.Rect(0, 0, 5, 5)), chunk.Ink(0))
		})
	}
	e.Do("layers.lock")
	tab.Fail(paint())
	e.WaitForText("“Ground” is locked")
	e.Click("Unlock")
	e.WaitFor("the notice to go", func() bool { return !e.Shows("is locked") })
	e.Must(paint())
}

func TestTheCanvasShowsOnlyTheTopPixelOfVisibleLayers(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(levelio.NewLevel(palette.Palette{
		{Color: palette.Color{R: 255, A: 255}, Solid: true}, {Color: palette.Color{B: 255, A: 128}},
	}))
	shown := func(x int) [4]uint8 {
		scene, dst := tab.Canvas.Scene(), image.NewRGBA(image.Rect(x, 10, x+1, 11))
		scene.Backdrop = render.Backdrop{}
		e.Must(scene.Render(dst, render.Actual))
		return [4]uint8(dst.Pix)
	}
	e.Paint(image.Rect(0, 0, 20, 20), 0)
	e.Do("layers.above")
	e.Paint(image.Rect(10, 0, 30, 20), 1)
	if shown(15) != shown(25) || shown(15) == shown(5) {
		t.Errorf("a see-through pixel over the floor is %v, and alone %v", shown(15), shown(25))
	}
	tab.Scene.SetByRole(true)
	if shown(15) != shown(5) || shown(15) == shown(25) {
		t.Error("coloured by role, scenery hides the floor")
	}
	e.Do("layers.hide")
	if shown(15) != shown(5) || shown(25) != [4]uint8{} {
		t.Error("the hidden layer shows")
	}
}

func TestSplitAndSave(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-zip-rle.level")
	tab := e.Open(path)
	scenery := slices.IndexFunc(tab.Drawing().Palette, palette.Swatch.IsScenery)
	e.Paint(image.Rect(5000, 0, 5010, 10), scenery)
	before := len(featuretest.PixelsOf(t, tab.Drawing()))
	e.Do("layers.split", "file.save")
	saved := featuretest.ReadDrawing(t, path)
	moved, err := chunk.PixelAt(saved.Layers[0].Pixels, image.Pt(5000, 0))
	if err != nil || moved.Index() != scenery || len(featuretest.PixelsOf(t, saved)) != before || e.Enabled("layers.split") {
		t.Errorf("Background has %v there, and %v", moved, err)
	}
}
