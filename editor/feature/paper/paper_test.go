package paper

import (
	"image"
	"image/color"
	"os"
	"slices"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/paper/papertest"
)

var photo = sync.OnceValue(func() []byte {
	return papertest.Take(papertest.Setup{
		Width: 900, Quality: 90, Paper: papertest.White, Desk: papertest.Wood, Light: papertest.Daylight, View: papertest.OnDesk,
	}).JPEG
})

func start(t *testing.T) *featuretest.Editor {
	e := featuretest.Start(t, func(w *drawtab.Window) { Install(w) })
	e.Must(os.WriteFile(e.Path("Cave.jpg"), photo(), 0o600))
	return e
}

func openDialog(e *featuretest.Editor) {
	e.WillChoose(e.Path("Cave.jpg"))
	e.Do("file.importPaper")
	e.WaitForText("It can be won")
}

// inDialog returns the dialog's first widget of a type.
func inDialog[T fyne.Widget](e *featuretest.Editor) (found T) {
	for _, object := range test.LaidOutObjects(e.Window.Shell.Canvas().Overlays().Top()) {
		if wanted, ok := object.(T); ok {
			return wanted
		}
	}
	return found
}

func TestAPhotoBecomesAnUnsavedLevelWithNothingSet(t *testing.T) {
	e := start(t)
	openDialog(e)
	e.Click("Import")
	tab := e.Window.Drawing()
	level := tab.Drawing()
	if level.Title != "Cave" || len(level.Palette) != 4 || !level.Palette[0].Solid ||
		len(level.Actors) != 2 || level.Actors[0].Filename != levelio.StartFlag || !doodads.IsExit(level.Actors[1]) {
		t.Errorf("the level is %+v", level.Header)
	}
	e.Do("file.close")
	if !slices.Contains(e.Window.Drawings(), tab) {
		t.Error("closing did not ask first")
	}
}

func TestWidthRolesAndStartAreTheUsers(t *testing.T) {
	e := start(t)
	openDialog(e)
	e.Fill("Width", "12")
	e.Click("Import")
	e.WaitForText("The width")
	e.Fill("Width", "1600")
	e.WaitForText("1600 ×")
	e.Click("Solid", "Decoration")
	e.WaitForText("Nothing is solid")
	e.Click("Water", "Slippery", "Fire", "Leave out")
	view := inDialog[*levelView](e)
	e.WaitForText("It can be won")
	drag(view, badge(t, view, startColour), fyne.NewPos(view.Size().Width*.6, 0))
	e.Click("Import")

	level := e.Window.Drawing().Drawing()
	if p := level.Palette; level.PageSize.X != 1600 || len(p) != 3 || p[0].Solid || !p[1].Slippery {
		t.Errorf("the page is %v, and the palette %+v", level.PageSize, p)
	}
	if at := level.Actors[0].Point; at.X < 800 || at.Y > 200 {
		t.Errorf("the flag is at %v, not on the blue line at the top", at)
	}
}

func drag(view *levelView, from, to fyne.Position) {
	view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	view.DragEnd()
}

// onPage returns the position in the view of a point given in shares of the page.
func onPage(view *levelView, x, y float32) fyne.Position {
	page := view.pageSize()
	return fyne.NewPos(view.Size().Width/2+(x-.5)*page.Width, view.Size().Height/2+(y-.5)*page.Height)
}

// badge returns where a flag is shown.
func badge(t *testing.T, view *levelView, colour color.Color) fyne.Position {
	flags := view.overlay.Image.(*image.RGBA)
	w, h := flags.Rect.Dx(), flags.Rect.Dy()
	for i := range w * h {
		if flags.At(i%w, i/w) == color.RGBAModel.Convert(colour) {
			return onPage(view, float32(i%w)/float32(w), float32(i/w+badgeRadius)/float32(h))
		}
	}
	t.Fatal("the flag is not shown")
	return fyne.Position{}
}

func TestAnExitDraggedOutOfReachIsSaidToBe(t *testing.T) {
	e := start(t)
	openDialog(e)
	view := inDialog[*levelView](e)
	began := badge(t, view, startColour)
	overlay := view.overlay.Image.(*image.RGBA)
	isTinted := func(x, y int) bool { return overlay.RGBAAt(overlay.Rect.Dx()*x/100, overlay.Rect.Dy()*y/100).A > 0 }
	if !isTinted(20, 79) || isTinted(3, 50) {
		t.Error("the reached area should cover the room's floor, and not what is outside")
	}
	drag(view, badge(t, view, exitColour), onPage(view, .5, 0)) // onto the roof of the closed room
	e.WaitForText("does not get to the exit")
	if badge(t, view, startColour) != began {
		t.Error("the start moved")
	}
	e.Click("Choose for Me")
	e.WaitForText("It can be won")
}

func TestTheBrushRubsOutAndUndoBringsBack(t *testing.T) {
	e := start(t)
	openDialog(e)
	view := inDialog[*levelView](e)
	rubGrass := func() {
		drag(view, onPage(view, .2, .8), onPage(view, .95, .8))
		e.WaitFor("the green pen to go", func() bool { return !e.Shows("Green") })
	}
	e.Click("Rub out")
	rubGrass()
	e.Click("Undo Rub")
	e.WaitForText("Green")
	rubGrass()
	e.Click("Turn", "Import")
	if p := e.Window.Drawing().Drawing().Palette; len(p) != 3 {
		t.Errorf("the palette is %+v", p)
	}
}

func TestCornersCropAndTurnTheSheet(t *testing.T) {
	e := start(t)
	openDialog(e)
	view := inDialog[*photoView](e)
	drag := func(corner int, to fyne.Position) {
		from := view.position(view.corners[corner])
		view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
		e.Idle()
		view.DragEnd()
	}
	found := view.corners
	drag(0, view.position(found[2]).AddXY(5, 5))
	if view.corners != found {
		t.Error("a corner crossed the opposite one")
	}
	// The left fifth of the sheet has no grass.
	for corner, neighbour := range map[int]int{1: 0, 2: 3} {
		from, to := view.position(found[corner]), view.position(found[neighbour])
		drag(corner, fyne.NewPos(.2*from.X+.8*to.X, .2*from.Y+.8*to.Y))
	}
	e.WaitFor("the green pen to go", func() bool { return !e.Shows("Green") })
	e.Click("Turn", "Import")
	if page := e.Window.Drawing().Drawing().PageSize; page.Y > page.X*3/8 {
		t.Errorf("a narrow strip, turned, gave a page of %v", page)
	}
}

func TestTheSliderKeepsFewerLines(t *testing.T) {
	e := start(t)
	var counts []int
	for _, faintLines := range []float64{0, -1} {
		openDialog(e)
		e.Fill("Width", "2400")
		inDialog[*ui.Slider](e).SetValue(faintLines)
		e.Click("Import")
		counts = append(counts, len(featuretest.PixelsOf(t, e.Window.Drawing().Doc().Snapshot())))
	}
	if counts[1] >= counts[0] {
		t.Errorf("the pixels were %v", counts)
	}
}

func TestPasteIsOneStep(t *testing.T) {
	e := start(t)
	tab := e.NewLevel()
	swatches := len(tab.Drawing().Palette)
	openDialog(e)
	e.Click(string(asLevel), string(asPaste), "Import")
	if len(e.Window.Tabs()) != 1 || len(featuretest.PixelsOf(t, tab.Doc().Snapshot())) < 10_000 || len(tab.Drawing().Palette) != swatches+4 {
		t.Fatal("the drawing was not pasted with its four pens")
	}
	e.Do("edit.undo")
	if len(featuretest.PixelsOf(t, tab.Doc().Snapshot())) != 0 || len(tab.Drawing().Palette) != swatches {
		t.Error("one undo did not take it back")
	}
}

func TestATracingPictureIsSavedAsAGuide(t *testing.T) {
	e := start(t)
	openDialog(e)
	e.Fill("Width", "2400")
	e.Click(string(asLevel), string(asTracingLevel), "Import")
	tab := e.Window.Drawing()
	isShown := func() bool {
		return slices.ContainsFunc(tab.Canvas.Scene().Layers, func(l render.Layer) bool { return l.Tracing != nil })
	}
	e.WaitFor("the picture", isShown)
	e.WillChoose(e.Path("traced.level"))
	e.Do("file.save")
	saved := featuretest.ReadDrawing(t, e.Path("traced.level"))
	if guide := saved.Layers[1]; !guide.Guide || guide.Picture == nil || len(featuretest.PixelsOf(t, saved)) != 0 {
		t.Fatalf("the saved layers are %+v", saved.Layers)
	}
	e.Do("edit.undo")
	if isShown() {
		t.Error("it was not removed")
	}
}

func TestAFileThatIsNoPictureIsNamed(t *testing.T) {
	e := start(t)
	e.WillChoose(e.CopyIn("go.mod"))
	e.Do("file.importPaper")
	e.WaitForText("go.mod: it is not a picture")
}
