// Package view is the commands that zoom, pan and change how the canvas and the window look.
package view

import (
	"image"
	"strconv"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/geom"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.Commands.Add(canvasCommands(w)...)
	w.OfferButtons(
		drawtab.Button{Command: "view.grid", Bar: drawtab.TopRight, Order: 10},
		drawtab.Button{Command: "view.zoomOut", Bar: drawtab.StatusBar, Order: drawtab.ZoomOrder - 1},
		drawtab.Button{Command: "view.zoomIn", Bar: drawtab.StatusBar, Order: drawtab.ZoomOrder + 1},
		drawtab.Button{Command: "view.fit", Bar: drawtab.StatusBar, Order: drawtab.ZoomOrder + 2},
	)
	for _, choice := range []struct {
		name       string
		appearance ui.Appearance
	}{{"System", ui.System}, {"Light", ui.Light}, {"Dark", ui.Dark}} {
		w.Commands.Add(&command.Command{ID: "view.theme" + choice.name, Title: choice.name + " Theme",
			Menu: "View/Theme", Group: 50, Light: true,
			Checked: func() bool { return w.Prefs.Appearance == string(choice.appearance) },
			Run:     func() { w.SetAppearance(choice.appearance) }})
	}
}

func canvasCommands(w *drawtab.Window) []*command.Command {
	rows := command.Under("View", nil, []*command.Command{
		{ID: "view.zoomIn", Title: "Zoom In", Group: 10, Keys: "+ = Ctrl+=", Icon: icons.ZoomIn,
			Run: w.On(func(t *drawtab.Tab) { t.Canvas.ZoomBy(1) })},
		{ID: "view.zoomOut", Title: "Zoom Out", Group: 10, Keys: "- Ctrl+-", Icon: icons.ZoomOut,
			Run: w.On(func(t *drawtab.Tab) { t.Canvas.ZoomBy(-1) })},
		{ID: "view.actualSize", Title: "Actual Size", Group: 10, Keys: "1",
			Run: w.On(func(t *drawtab.Tab) { t.Canvas.SetZoom(1) })},
		{ID: "view.fit", Title: "Fit in Window", Group: 10, Keys: "Ctrl+0 2", Icon: icons.Fit, Run: w.On(fit)},
		{ID: "view.origin", Title: "Go to Origin", Group: 20, Keys: "0",
			Run: w.On(func(t *drawtab.Tab) { t.Canvas.ScrollTo(image.Point{}) })},
		{ID: "view.goTo", Title: "Go to Coordinate…", Group: 20, Keys: "Ctrl+G", Run: w.On(askCoordinate)},
		w.Switch(command.Command{ID: "view.grid", Title: "Grid", Menu: "View/Grid", Group: 40, Keys: "Ctrl+'",
			Icon: icons.Grid}, &w.Prefs.Grid),
		w.Switch(command.Command{ID: "view.snap", Title: "Snap to Grid", Menu: "View/Grid", Group: 40, Keys: "Ctrl+;"},
			&w.Prefs.Snap),
		{ID: "view.gridSize", Title: "Grid Size…", Menu: "View/Grid", Group: 40, Run: w.On(askGridSize)},
		{ID: "view.roles", Title: "Colour Pixels by What They Do", Group: 40, Keys: "Ctrl+B", Icon: icons.Solid,
			Checked: w.When(func(t *drawtab.Tab) bool { return t.Scene.ByRole() }), Run: w.On(toggleRoles)},
		w.Switch(command.Command{ID: "view.noMinimap", Title: "Hide Minimap", Group: 30}, &w.Prefs.NoMinimap),
	})
	const step = 64
	for _, arrow := range []struct {
		key    string
		dx, dy int
	}{{"Left", -step, 0}, {"Right", step, 0}, {"Up", 0, -step}, {"Down", 0, step}} {
		rows = append(rows, &command.Command{ID: "view.pan" + arrow.key, Title: "Pan " + arrow.key, Keys: arrow.key,
			Run: w.On(func(t *drawtab.Tab) { t.Canvas.Pan(arrow.dx, arrow.dy) })})
	}
	for _, row := range rows {
		row.Enabled, row.Light = w.HasDrawing, true
	}
	return rows
}

func askCoordinate(t *drawtab.Tab) {
	world := t.Canvas.World()
	middle := geom.Middle(world)
	entry := ui.NewEntry(strconv.Itoa(middle.X) + ", " + strconv.Itoa(middle.Y))
	t.Shell.Form("Go to Coordinate", 340, ui.Fields(ui.Row("x, y", entry)), "Go", func() error {
		point, err := words.ParsePoint(entry.Text)
		if err == nil {
			t.Canvas.CentreOn(point)
		}
		return err
	}).Focus(entry)
}

func askGridSize(t *drawtab.Tab) {
	p := t.Window.Prefs
	entry := ui.NewEntry(strconv.Itoa(p.GridSize))
	t.Shell.Form("Grid Size", 340, ui.Fields(ui.Row("Pixels", entry)), "OK", func() error {
		size, err := entry.Int("the size", 1, 4096)
		if err == nil {
			p.GridSize, p.Grid = size, true
			p.Changed()
			t.Canvas.InvalidateAll()
		}
		return err
	}).Focus(entry)
}

func toggleRoles(t *drawtab.Tab) {
	t.Scene.SetByRole(!t.Scene.ByRole())
	t.Notices.Hide("roles")
	if t.Scene.ByRole() {
		t.Notices.Show("roles", render.RoleLegend,
			shell.Choice{Label: "Back to Colours", Do: func() { t.Window.Commands.Do("view.roles") }})
	}
}
