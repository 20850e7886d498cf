package view

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/ui"
	"doodlepad/internal/geom"
)

func TestFitShowsThePageAndWhatLiesOutsideItAboveAnyNotice(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	outside := image.Rect(-300, 100, -290, 110)
	e.Paint(outside, 0)
	e.Do("view.roles", "view.fit")
	shown := tab.Canvas.World()
	shown.Max.Y -= int(float64(tab.Notices.Height()) / tab.Canvas.Zoom())
	if whole := tab.Drawing().Page().Union(outside); tab.Notices.Height() == 0 || !whole.In(shown) ||
		shown.Dy() > 2*whole.Dy() {
		t.Errorf("%v is shown of %v", shown, whole)
	}
	e.Click("Back to Colours")
	if tab.Scene.ByRole() {
		t.Error("pixels are still coloured by what they do")
	}
}

func TestZoomingPanningAndGoingToACoordinate(t *testing.T) {
	e := featuretest.Start(t, Install)
	view := e.NewLevel().Canvas
	e.Do("view.zoomIn", "view.zoomIn", "view.zoomOut")
	zoomed := view.Zoom()
	e.Do("view.actualSize", "view.origin", "view.panRight", "view.panDown", "view.panDown", "view.panUp",
		"view.panLeft", "view.panLeft")
	if zoomed != 2 || view.World().Min != image.Pt(-64, 64) {
		t.Errorf("the zoom was %v, and the view is at %v", zoomed, view.World())
	}
	e.Do("view.goTo")
	e.Fill("x, y", " -5000  70 ")
	e.Click("Go")
	if middle := geom.Middle(view.World()); middle != image.Pt(-5000, 70) {
		t.Errorf("the view is around %v", middle)
	}
}

func TestTheGridAndTheThemeAreRemembered(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.NewLevel()
	e.Do("view.snap", "view.noMinimap", "view.themeDark", "view.gridSize")
	e.Fill("Pixels", "10")
	e.Click("OK")

	e = e.Restart(Install)
	tab, preferences := e.NewLevel(), e.Window.Prefs
	if tab.Snap(image.Pt(14, -16)) != image.Pt(10, -20) || !preferences.Grid || tab.Canvas.Minimap().Visible() ||
		preferences.Appearance != string(ui.Dark) {
		t.Errorf("the preferences are %+v", preferences)
	}
	e.Do("view.grid", "view.themeSystem")
	if preferences.Grid || preferences.Appearance != string(ui.System) {
		t.Errorf("the preferences are %+v", preferences)
	}
}
