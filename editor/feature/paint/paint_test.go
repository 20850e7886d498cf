package paint

import (
	"image"
	"maps"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestEachToolPaintsOneStep(t *testing.T) {
	e := featuretest.Start(t, Install)
	for _, id := range []string{"pencil", "line", "rectangle", "ellipse", "polygon", "curve", "fill"} {
		tab := e.Show(levelio.NewDoodad(image.Pt(64, 64), palette.Default()))
		e.Do("tool." + id)
		e.Drag(image.Pt(5, 5), image.Pt(40, 30))
		e.Do("tool.finish")
		if _, done := tab.Doc().Steps(); done != 1 || len(featuretest.PixelsOf(t, tab.Drawing())) == 0 {
			t.Errorf("the %s made %d steps", id, done)
		}
	}
}

func TestTheEraserAndTheEyedropper(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	e.Paint(image.Rect(0, 0, 2, 2), 2)
	e.Do("tool.eyedropper")
	e.Drag(image.Pt(1, 1))
	e.Do("tool.eraser", "tool.larger")
	e.Drag(image.Pt(1, 1))
	if left := featuretest.PixelsOf(t, tab.Drawing()); tab.Ink() != chunk.Ink(2) || len(left) > 0 {
		t.Errorf("the ink is %d, and %v is left", tab.Ink(), left)
	}
}

func TestTheSizeKeysFollowTheTool(t *testing.T) {
	e := featuretest.Start(t, Install, func(w *drawtab.Window) { w.AddTools(drawtab.Tool{ID: "text", Title: "Text"}) })
	settings := e.NewLevel().Tools.Settings()
	e.Do("tool.smaller", "tool.text", "tool.larger", "tool.pencil")
	if settings.BrushSize != 3 || settings.TextSize != 40 {
		t.Errorf("the brush is %d px and the text %d", settings.BrushSize, settings.TextSize)
	}
}

func TestEachTabHasItsOwnMirror(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(levelio.NewDoodad(image.Pt(200, 200), palette.Default()))
	tab.Tools.Settings().BrushSize = 1
	e.Do("tool.mirrorAcross", "tool.mirrorDown")
	e.Drag(image.Pt(60, 70))
	want := map[image.Point]chunk.Pixel{{60, 70}: 1, {139, 70}: 1, {60, 129}: 1, {139, 129}: 1}
	if got := featuretest.PixelsOf(t, tab.Drawing()); !maps.Equal(got, want) {
		t.Errorf("painted %v", got)
	}
	other := e.NewLevel()
	other.Tools.Settings().BrushSize = 1
	e.Drag(image.Pt(60, 70))
	if got := featuretest.PixelsOf(t, other.Drawing()); len(got) != 1 {
		t.Errorf("in another tab it painted %v", got)
	}
}

func TestRoughAndCloseGapsAreUsedAndRemembered(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(levelio.NewDoodad(image.Pt(200, 100), palette.Default()))
	e.Do("tool.line", "tool.rough")
	e.Drag(image.Pt(100, 8), image.Pt(100, 120))
	if box, _ := chunk.Bounds(tab.Pixels()); box.Dx() <= 4 {
		t.Errorf("a rough line lies in %v", box)
	}
	e.Do("tool.fill")
	e.Fill("Close gaps", "10")
	e.Drag(image.Pt(20, 50))
	got := featuretest.PixelsOf(t, tab.Drawing())
	if got[image.Pt(0, 0)] == chunk.Empty || got[image.Pt(150, 50)] != chunk.Empty {
		t.Error("the fill did not stop at the gap")
	}
	if settings := e.Restart(Install).Window.Prefs.Tools; !settings.Rough || settings.Gap != 10 {
		t.Errorf("after a restart the options are %+v", settings)
	}
}

func TestAFillThatWouldMakeAHugeFileAsksFirst(t *testing.T) {
	e := featuretest.Start(t, Install)
	level := levelio.NewLevel(palette.Default())
	level.PageSize = image.Pt(20_000, 20_000)
	tab := e.Show(level)
	e.Do("tool.fill")
	for _, c := range []struct {
		answer   string
		encoding chunk.Encoding
		filled   bool
	}{{"Cancel", chunk.Points, false}, {"Do It Anyway", chunk.Points, true}, {"Use Compact", chunk.RLE, true}} {
		e.Drag(image.Pt(5, 5))
		e.WaitForText("That would make a huge file")
		e.Click(c.answer)
		corner, err := chunk.PixelAt(tab.Pixels(), image.Pt(19_999, 19_999))
		e.Must(err)
		if got := tab.Drawing().Encoding; got != c.encoding || c.filled != (corner != chunk.Empty) {
			t.Errorf("after %s the storage is %v, and the corner %d", c.answer, got, corner)
		}
		tab.Doc().Undo()
		if tab.Doc().Modified() {
			t.Errorf("%s made more than one step", c.answer)
		}
	}
}
