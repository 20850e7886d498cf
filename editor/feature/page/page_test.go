package page

import (
	"cmp"
	"image"
	"maps"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/space"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var flagAt = image.Pt(40, 50)

func addTools(w *drawtab.Window) {
	w.AddTools(
		drawtab.Tool{ID: "select", Title: "Select", Selects: true, New: drawtab.WithSettings(tools.NewRectangleSelect)},
		drawtab.Tool{ID: "line", Title: "Line", New: drawtab.WithSettings(tools.NewLine)},
	)
}

func mouseAt(tab *drawtab.Tab, world image.Point) *desktop.MouseEvent {
	at := tab.Canvas.DevicePixel(world)
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(float32(at.X), float32(at.Y))},
		Button: desktop.MouseButtonPrimary}
}

// drag goes through the canvas, which decides between the handles and the tool.
func drag(e *featuretest.Editor, from, to image.Point) {
	tab := e.Window.Drawing()
	tab.Canvas.MouseDown(mouseAt(tab, from))
	tab.Canvas.MouseUp(mouseAt(tab, to))
	e.Idle()
}

func start(t *testing.T, pageType levelio.PageType) (*featuretest.Editor, *drawtab.Tab) {
	e, level := featuretest.Start(t, addTools, Install), levelio.NewLevel(palette.Default())
	level.PageType, level.PageSize = pageType, image.Pt(400, 300)
	level.Actors = levelio.Actors{actors.New(nil, levelio.StartFlag, flagAt)}
	tab := e.Show(level)
	e.WaitFor("the view", func() bool { return !tab.Canvas.World().Empty() })
	e.Paint(image.Rect(-5, 120, 140, 135), 0)
	tab.Canvas.CentreOn(image.Pt(200, 150))
	tab.Refresh()
	return e, tab
}

func TestEverySideResizesAndTheDrawingStaysPutOnTheScreen(t *testing.T) {
	for name, c := range map[string]struct {
		pageType              levelio.PageType
		from, to, size, shift image.Point
	}{
		"right":  {from: image.Pt(412, 148), to: image.Pt(512, 90), size: image.Pt(500, 300)},
		"bottom": {from: image.Pt(200, 310), to: image.Pt(0, 110), size: image.Pt(400, 100)},
		"left": {from: image.Pt(-10, 150), to: image.Pt(-87, 10), size: image.Pt(477, 300),
			shift: image.Pt(77, 0)},
		"top, inwards": {from: image.Pt(200, -13), to: image.Pt(200, 117), size: image.Pt(400, 170),
			shift: image.Pt(0, -130)},
		"corner": {from: image.Pt(410, -10), to: image.Pt(420, -60), size: image.Pt(410, 350),
			shift: image.Pt(0, 50)},
		"past the rest": {from: image.Pt(-10, 150), to: image.Pt(500, 150), size: image.Pt(space.LeastPage, 300),
			shift: image.Pt(space.LeastPage-400, 0)},
		"half endless": {levelio.NoNegativeSpace, image.Pt(-10, -10), image.Pt(-19, -40), image.Pt(400, 300),
			image.Pt(9, 30)},
	} {
		t.Run(name, func(t *testing.T) {
			e, tab := start(t, cmp.Or(c.pageType, levelio.Bounded))
			pixels, view := featuretest.PixelsOf(t, tab.Drawing()), tab.Canvas.World()
			expect := func(size, shift image.Point) {
				t.Helper()
				level, want := tab.Drawing(), map[image.Point]chunk.Pixel{}
				for at, pixel := range pixels {
					want[at.Add(shift)] = pixel
				}
				if level.PageSize != size || level.Actors[0].Point != flagAt.Add(shift) ||
					tab.Canvas.World() != view.Add(shift) {
					t.Errorf("the page is %v, the flag at %v, the view %v", level.PageSize, level.Actors[0].Point,
						tab.Canvas.World())
				}
				if !maps.Equal(featuretest.PixelsOf(t, level), want) {
					t.Errorf("the pixels have not moved by %v", shift)
				}
			}
			drag(e, c.from, c.to)
			expect(c.size, c.shift)
			e.Do("edit.undo")
			expect(image.Pt(400, 300), image.Point{})
			e.Do("edit.redo")
			expect(c.size, c.shift)
			e.Do("edit.undo")
			e.Paint(image.Rect(0, 120, 1, 121), 1) // this step takes the other's place
			e.Do("edit.undo")
			expect(image.Pt(400, 300), image.Point{})
		})
	}
}

func TestOnlyADragOfAHandleResizes(t *testing.T) {
	e, tab := start(t, levelio.Bounded)
	tab.Window.Prefs.Snap, tab.Window.Prefs.GridSize = true, 64
	drag(e, image.Pt(410, 150), image.Pt(410, 150))
	tab.Canvas.MouseDown(mouseAt(tab, image.Pt(-10, 150)))
	tab.Canvas.MouseMoved(mouseAt(tab, image.Pt(-80, 150)))
	e.WaitForText("464 × 300 px, and everything moves by 64, 0")
	e.Do("tool.cancel")
	tab.Canvas.MouseUp(mouseAt(tab, image.Pt(-80, 150)))
	if steps, _ := tab.Doc().Steps(); steps != 1 {
		t.Errorf("there are %d steps", steps)
	}
}

func TestAPaintingToolKeepsItsClicks(t *testing.T) {
	e, tab := start(t, levelio.Bounded)
	e.Do("tool.line")
	drag(e, image.Pt(410, 150), image.Pt(450, 150))
	pixel, _ := tab.Pixels().At(image.Pt(430, 150))
	if pixel == chunk.Empty || tab.Drawing().PageSize != image.Pt(400, 300) {
		t.Error("a line from where a handle was has not been drawn")
	}
}

func TestASideInViewHasItsHandleThere(t *testing.T) {
	e, tab := start(t, levelio.Bounded)
	e.Must(tab.Doc().Update("Page", func(d *levelio.Drawing) { d.PageSize.Y = 90000 }))
	tab.Canvas.CentreOn(image.Pt(200, 7000))
	tab.Refresh()
	drag(e, image.Pt(410, 7000), image.Pt(440, 7000))
	if size := tab.Drawing().PageSize; size != image.Pt(430, 90000) {
		t.Errorf("the page is %v", size)
	}
}

func TestAnActorIsNotPushedOutOfTheWorld(t *testing.T) {
	e, tab := start(t, levelio.Bounded)
	e.Must(tab.Doc().Update("Place", func(d *levelio.Drawing) {
		d.Actors = actors.Move(d.Actors, actors.IDs(d.Actors), image.Pt(chunk.MaxCoordinate-50, 0))
	}))
	drag(e, image.Pt(-10, 150), image.Pt(-110, 150))
	e.WaitForText("An actor would be")
	if size := tab.Drawing().PageSize; size != image.Pt(400, 300) {
		t.Errorf("the page is %v", size)
	}
}

func TestASidesHandleKeepsAwayFromTheCorner(t *testing.T) {
	e := featuretest.Start(t, addTools)
	tab := e.NewLevel()
	e.WaitFor("the view", func() bool { return !tab.Canvas.World().Empty() })
	tab.Canvas.CentreOn(image.Point{})
	h := &handles{t: tab, view: tab.Canvas, clicksTaken: func() bool { return false }}
	h.place()
	if min(h.along.X, h.along.Y) < 4*gap || !h.along.In(tab.Canvas.World()) {
		t.Errorf("the sides' handles are at %v", h.along)
	}
}
