package text

import (
	"image"
	"maps"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/lettering"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func withoutSystemFonts(w *drawtab.Window) {
	install(w, new(lettering.Fonts))
	w.AddTools(drawtab.Tool{ID: "pencil", Title: "Pencil", New: drawtab.WithSettings(tools.NewPencil)})
}

func write(e *featuretest.Editor, words string) {
	fyne.CurrentApp().Clipboard().SetContent(words)
	e.Do("edit.pasteText")
}

// withSign starts with a level that says Exut on a painted sky, and returns a point in that word.
func withSign(t *testing.T) (*featuretest.Editor, *drawtab.Tab, image.Point) {
	e := featuretest.Start(t, withoutSystemFonts)
	tab := e.NewLevel()
	e.Paint(image.Rect(0, 0, 300, 200), 3)
	e.Drag(image.Pt(50, 50))
	write(e, "Ex")
	write(e, "ut")
	e.Do("tool.finish")
	return e, tab, image.Pt(60, 52)
}

func signOf(t *testing.T, d *levelio.Drawing) lettering.Found {
	t.Helper()
	top := d.Layers[len(d.Layers)-1]
	if top.Text == nil {
		t.Fatalf("the top layer, %q, is no text", top.Name)
	}
	found, err := lettering.Find(t.Context(), top.Text, top.Pixels)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAWrongLetterIsMendedAfterASave(t *testing.T) {
	e, tab, inside := withSign(t)
	_, steps := tab.Doc().Steps()
	first := signOf(t, tab.Drawing())
	if steps != 2 || first.Words != "Exut" || tab.Drawing().Layers[tab.Layer()].Name != levelio.GroundName {
		t.Fatalf("%d steps wrote %q, and layer %d is active", steps, first.Words, tab.Layer())
	}
	_, err := levelio.Save(t.Context(), e.Path("a.level"), tab.Doc().Snapshot(), levelio.SaveOptions{})
	e.Must(err)

	tab = e.Open(e.Path("a.level"))
	tab.SetInk(chunk.Ink(2))
	tab.Tools.Settings().TextSize = 9
	e.Drag(inside, inside.Add(image.Pt(7, 30)))
	tool := tab.Tools.Typing()
	tool.StepToEnd(1)
	tool.Step(-1, 0)
	tool.Erase(-1)
	tool.Type("i")
	e.Do("tool.finish")
	mended := signOf(t, tab.Drawing())
	want := lettering.Spec{Words: "Exit", Face: "Sans", Size: 32}
	if mended.Spec != want || mended.Altered || mended.Ink != first.Ink || mended.At != first.At.Add(image.Pt(7, 30)) {
		t.Errorf("it is %+v at %v in swatch %d", mended.Spec, mended.At, mended.Ink)
	}
	if len(featuretest.PixelsOf(t, tab.Drawing())) != 300*200 {
		t.Error("the sky has holes")
	}
	e.Do("edit.undo")
	if signOf(t, tab.Drawing()).Words != "Exut" || tab.Doc().Modified() {
		t.Error("the change was not one step")
	}
}

func TestEscTakesAChangeBackAndAnEmptyTextGoes(t *testing.T) {
	e, tab, inside := withSign(t)
	ground := tab.Layer()
	e.Drag(inside)
	write(e, "!!")
	e.Do("tool.cancel")
	if signOf(t, tab.Drawing()).Words != "Exut" || tab.Layer() != ground {
		t.Errorf("after Esc it says %q, on layer %d", signOf(t, tab.Drawing()).Words, tab.Layer())
	}
	e.Drag(inside)
	tab.Tools.Typing().StepToEnd(1)
	for range 4 {
		tab.Tools.Typing().Erase(-1)
	}
	e.Do("tool.finish")
	if tab.Drawing().HasLayers() {
		t.Error("an empty text has a layer")
	}
}

func TestTextBeingTypedIsInTheDrawingThatACrashRecovers(t *testing.T) {
	e := featuretest.Start(t, withoutSystemFonts)
	tab := e.NewLevel()
	e.Drag(image.Pt(50, 50))
	write(e, "Half a")
	if !tab.Doc().Modified() || tab.Doc().Editing() || signOf(t, tab.Doc().Snapshot()).Words != "Half a" {
		t.Error("it is only in the tool")
	}
}

func TestATextKeepsItsLooksWithoutItsFont(t *testing.T) {
	e, tab, inside := withSign(t)
	e.Drag(inside)
	drawtab.SetOption(tab, &tab.Tools.Settings().TextFace, "Bold")
	e.Do("tool.finish")
	e.Must(tab.Doc().Update("Elsewhere", func(d *levelio.Drawing) {
		top := &d.Layers[len(d.Layers)-1]
		top.Text = new(*top.Text)
		top.Text.Face = "Nowhere Gothic"
	}))
	before := signOf(t, tab.Drawing())
	e.Drag(inside, inside.Add(image.Pt(20, 0)))
	e.WaitForText("“Nowhere Gothic” is missing")
	e.Do("tool.finish")
	moved := signOf(t, tab.Drawing())
	if moved.At != before.At.Add(image.Pt(20, 0)) || moved.Pixels.Count() != before.Pixels.Count() {
		t.Errorf("moved, it has %d pixels of %d, at %v", moved.Pixels.Count(), before.Pixels.Count(), moved.At)
	}
}

func TestPaintOnATextWaitsUntilItIsPixels(t *testing.T) {
	e, tab, inside := withSign(t)
	tab.SetLayer(len(tab.Drawing().Layers) - 1)
	before := featuretest.PixelsOf(t, tab.Drawing())
	e.Do("tool.pencil")
	e.Drag(inside, inside.Add(image.Pt(50, 50)))
	e.WaitForText("is a text, so nothing was painted")
	e.Click("Turn It into Pixels")
	e.WaitForText("The text is pixels now")
	if !maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) {
		t.Error("the pixels have changed")
	}
	e.Drag(inside, inside.Add(image.Pt(50, 50)))
	if maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) {
		t.Error("it takes no paint")
	}
}

func TestAMovedTextStaysEditableAndAFlippedOneAsks(t *testing.T) {
	e, tab, inside := withSign(t)
	tab.Tools.Settings().WithAllLayers = true
	tab.Selection().Set(chunk.RectRegion(image.Rect(40, 20, 130, 80)))
	tab.Selection().Nudge(image.Pt(0, 100))
	inside.Y += 100
	if signOf(t, tab.Drawing()).Altered {
		t.Fatal("a move altered it")
	}
	tab.Selection().FlipDown()
	tab.Selection().None()
	layers := len(tab.Drawing().Layers)
	e.Drag(inside)
	e.WaitForText("have been changed")
	e.Click("Keep Both")
	e.Do("tool.finish")
	d := tab.Drawing()
	if len(d.Layers) != layers+1 || d.Layers[layers-1].Text != nil || signOf(t, d).Words != "Exut" {
		t.Errorf("there are %d layers, and were %d", len(d.Layers), layers)
	}
}

func TestInADoodadTextIsPixelsAtOnce(t *testing.T) {
	e := featuretest.Start(t, withoutSystemFonts)
	tab := e.Show(levelio.NewDoodad(image.Pt(64, 64), palette.Default()))
	e.Paint(image.Rect(0, 0, 64, 64), 3)
	before := featuretest.PixelsOf(t, tab.Drawing())
	e.Drag(image.Pt(5, 30))
	write(e, "Hi")
	if len(tab.Drawing().Layers) != 1 || maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) {
		t.Error("the text is not on the frame")
	}
	tab.Tools.Typing().Erase(-1)
	tab.Tools.Typing().Erase(-1)
	if !maps.Equal(before, featuretest.PixelsOf(t, tab.Drawing())) {
		t.Error("what it covered has not come back")
	}
}

func TestFontsAreSearchedByTheirWords(t *testing.T) {
	e, tab, inside := withSign(t)
	e.Drag(inside)
	(&feature{new(lettering.Fonts)}).askFace(tab)
	e.WaitForText("Small Caps")
	e.Fill("Type to search", "bold MONO")
	e.Click("Choose")
	if face := signOf(t, tab.Drawing()).Face; face != "Mono Bold" {
		t.Errorf("the face is %s", face)
	}
}

func TestACutTextIsPastedAsOneThatCanBeEdited(t *testing.T) {
	_, tab, _ := withSign(t)
	tab.Tools.Settings().WithAllLayers = true
	layers := len(tab.Drawing().Layers)
	tab.Selection().Set(chunk.RectRegion(image.Rect(40, 20, 130, 80)))
	var clip *tools.Clip
	tab.Selection().Cut(func(c *tools.Clip) { clip = c })
	if len(tab.Drawing().Layers) != layers-1 {
		t.Error("the cut left an empty text behind")
	}
	tab.Selection().Paste("Paste", clip)
	pasted := tab.Drawing().Layers[tab.Layer()+1]
	found, err := lettering.Find(t.Context(), pasted.Text, pasted.Pixels)
	if err != nil || found.Altered || found.Words != "Exut" {
		t.Errorf("pasted %q, altered %v, %v", found.Words, found.Altered, err)
	}
}
