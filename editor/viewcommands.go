package editor

import (
	"context"
	"image"
	"strconv"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func viewCommands() []*command {
	rows := []*command{
		{ID: "view.zoomIn", Title: "Zoom In", Group: 10, Keys: "+ = Ctrl+=", Icon: icons.ZoomIn, Run: onDrawing(func(t *drawingTab) { t.view.ZoomBy(1) })},
		{ID: "view.zoomOut", Title: "Zoom Out", Group: 10, Keys: "- Ctrl+-", Icon: icons.ZoomOut, Run: onDrawing(func(t *drawingTab) { t.view.ZoomBy(-1) })},
		{ID: "view.actualSize", Title: "Actual Size", Group: 10, Keys: "1", Run: onDrawing(func(t *drawingTab) { t.view.SetZoom(1) })},
		{ID: "view.fit", Title: "Fit in Window", Group: 10, Keys: "Ctrl+0 2", Icon: icons.Fit, Run: onDrawing((*drawingTab).fit)},
		{ID: "view.origin", Title: "Go to Origin", Group: 20, Keys: "0", Run: onDrawing(func(t *drawingTab) { t.view.ScrollTo(image.Point{}) })},
		{ID: "view.goTo", Title: "Go to Coordinate…", Group: 20, Keys: "Ctrl+G", Run: onDrawing((*drawingTab).askCoordinate)},
		prefSwitch(command{ID: "view.grid", Title: "Grid", Group: 30, Keys: "Ctrl+'", Icon: icons.Grid}, func(p *prefs) *bool { return &p.Grid }),
		prefSwitch(command{ID: "view.snap", Title: "Snap to Grid", Group: 30, Keys: "Ctrl+;"}, func(p *prefs) *bool { return &p.Snap }),
		{ID: "view.gridSize", Title: "Grid Size…", Group: 30, Run: onDrawing((*drawingTab).askGridSize)},
		{ID: "view.roles", Title: "Colour Pixels by What They Do", Group: 40, Keys: "Ctrl+B", Icon: icons.Solid,
			Checked: whenDrawing(func(t *drawingTab) bool { return t.byRole }), Run: onDrawing((*drawingTab).toggleRoles)},
		prefSwitch(command{ID: "view.noMinimap", Title: "Hide Minimap", Group: 50}, func(p *prefs) *bool { return &p.NoMinimap }),
	}
	for _, row := range rows {
		row.Menu = "View"
	}
	const step = 64
	for _, arrow := range []struct {
		key    string
		dx, dy int
	}{{"Left", -step, 0}, {"Right", step, 0}, {"Up", 0, -step}, {"Down", 0, step}} {
		rows = append(rows, &command{ID: "view.pan" + arrow.key, Title: "Pan " + arrow.key, Keys: arrow.key,
			Run: onDrawing(func(t *drawingTab) { t.view.Pan(arrow.dx, arrow.dy) })})
	}
	for _, row := range rows {
		row.Enabled, row.Light = hasDrawing, true
	}
	for _, theme := range []struct {
		name       string
		appearance ui.Appearance
	}{{"System", ui.System}, {"Light", ui.Light}, {"Dark", ui.Dark}} {
		rows = append(rows, &command{ID: "view.theme" + theme.name, Title: theme.name + " Theme", Menu: "View/Theme", Group: 50, Light: true,
			Checked: func(w *Window) bool { return w.prefs.Appearance == theme.appearance }, Run: func(w *Window) { w.setAppearance(theme.appearance) }})
	}
	return rows
}

// prefSwitch completes a command that turns a preference on and off, and redraws the canvas.
func prefSwitch(c command, pref func(*prefs) *bool) *command {
	c.Checked = func(w *Window) bool { return *pref(w.prefs) }
	c.Run = onDrawing(func(t *drawingTab) {
		*pref(t.w.prefs) = !*pref(t.w.prefs)
		t.w.prefs.changed()
		t.view.InvalidateAll()
	})
	return &c
}

// fit shows all that is drawn, or the page if nothing is.
func (t *drawingTab) fit() {
	drawing, pixels := t.doc.Drawing(), t.pixels()
	if t.is(levelio.Doodad) {
		t.view.Fit(drawing.Page().Inset(-4))
		return
	}
	t.Run("Measuring the level", func(context.Context) (func() error, error) {
		bounds, err := chunk.Bounds(pixels)
		return func() error {
			for _, rect := range t.cast.In(chunk.World) {
				bounds = bounds.Union(rect)
			}
			if bounds.Empty() {
				bounds = image.Rectangle{Max: drawing.PageSize}
			}
			t.view.Fit(bounds)
			return nil
		}, err
	})
}

func (t *drawingTab) askCoordinate() {
	world := t.view.World()
	middle := geom.Middle(world)
	entry := ui.NewEntry(strconv.Itoa(middle.X) + ", " + strconv.Itoa(middle.Y))
	t.w.form("Go to Coordinate", 340, fields(field{"x, y", entry}), "Go", func() error {
		point, err := parseTypedPoint(entry.Text)
		if err == nil {
			t.view.CentreOn(point)
		}
		return err
	}).focus(entry)
}

// parseTypedPoint reads two numbers with a comma or a space between.
func parseTypedPoint(text string) (image.Point, error) {
	return chunk.ParsePoint(strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), ","))
}

func (t *drawingTab) askGridSize() {
	p := t.w.prefs
	entry := ui.NewEntry(strconv.Itoa(p.GridSize))
	t.w.form("Grid Size", 340, fields(field{"Pixels", entry}), "OK", func() error {
		size, err := entry.Int("the size", 1, 4096)
		if err == nil {
			p.GridSize, p.Grid = size, true
			p.changed()
			t.view.InvalidateAll()
		}
		return err
	}).focus(entry)
}

func (t *drawingTab) toggleRoles() {
	t.byRole = !t.byRole
	t.showScene()
	t.notices.hide("roles")
	if t.byRole {
		t.notices.show("roles", render.RoleLegend, choice{Label: "Back to Colours", Do: func() { t.w.do("view.roles") }})
	}
}
