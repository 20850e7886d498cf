package view

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestFitFillsTheCanvasAndZoomingGoesOnFromThere(t *testing.T) {
	e := featuretest.Start(t, Install)
	for width := 3600; width < 30000; width += 2100 {
		level := levelio.NewLevel(palette.Default())
		level.PageSize = image.Pt(width, 1500)
		tab := e.Show(level)
		e.WaitFor("the view", func() bool { return !tab.Canvas.World().Empty() })
		e.Do("view.fit")
		shown, fitted := tab.Canvas.World(), tab.Canvas.Zoom()
		if !level.Page().In(shown) || width < shown.Dx()*3/4 {
			t.Errorf("a page %d wide is shown in %v", width, shown)
		}
		e.Do("view.zoomOut")
		out := tab.Canvas.Zoom()
		e.Do("view.fit", "view.zoomIn")
		if in := tab.Canvas.Zoom(); out >= fitted || in <= fitted || in > 2*out {
			t.Errorf("from a zoom of %g the steps lead to %g and %g", fitted, out, in)
		}
	}
}

func TestFitLeavesOutAStrokeThatLiesVeryFarAway(t *testing.T) {
	drawing := image.Rect(100, 100, 900, 400)
	for _, page := range []levelio.PageType{levelio.Bounded, levelio.Unbounded} {
		for _, far := range []image.Point{{40_000, 0}, {-3_000_000, 900_000}} {
			e, level := featuretest.Start(t, Install), levelio.NewLevel(palette.Default())
			level.PageType = page
			tab := e.Show(level)
			e.WaitFor("the view", func() bool { return !tab.Canvas.World().Empty() })
			e.Paint(drawing, 0)
			e.Paint(image.Rect(0, 0, 300, 4).Add(far), 0)
			e.Do("view.fit")
			if shown := tab.Canvas.World(); !drawing.In(shown) || shown.Dy() > 2*level.PageSize.Y {
				t.Errorf("page type %v, with a stroke at %v: %v is shown", page, far, shown)
			}
			e.WaitForText("too far away")
		}
	}
}
