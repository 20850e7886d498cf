package paper

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/internal/geom"
)

// tracing is a tab's picture to trace.
type tracing struct {
	tab     *drawtab.Tab
	picture *render.Tracing // or nil
	shown   bool
}

func newTracing(tab *drawtab.Tab) *tracing {
	t := &tracing{tab: tab}
	tab.AddHooks(drawtab.Hooks{Compose: t.compose, Shifted: func(by image.Point) {
		if t.picture != nil {
			t.picture = &render.Tracing{Picture: t.picture.Picture, Area: t.picture.Area.Add(by)}
			t.show(t.shown)
		}
	}})
	return t
}

func installTracing(w *drawtab.Window) *drawtab.PerTab[*tracing] {
	tracings := drawtab.NewPerTab(w, newTracing)
	w.Commands.Add(command.Under("View/Tracing Picture", tracings.When(func(t *tracing) bool { return t.picture != nil }), []*command.Command{
		{ID: "view.tracing", Title: "Show the Tracing Picture", Group: 40, Light: true,
			Checked: tracings.When(func(t *tracing) bool { return t.shown }), Run: tracings.On(func(t *tracing) { t.show(!t.shown) })},
		{ID: "view.moveTracing", Title: "Centre the Tracing Picture in the View", Group: 40, Run: tracings.On((*tracing).centre)},
		{ID: "view.removeTracing", Title: "Remove the Tracing Picture", Group: 40, Run: tracings.On(func(t *tracing) { t.set(nil) })},
	})...)
	return tracings
}

func (t *tracing) set(picture *render.Tracing) {
	t.picture = picture
	t.show(picture != nil)
}

func (t *tracing) show(shown bool) {
	t.shown = shown
	t.tab.Scene.Show()
}

func (t *tracing) compose(scene *render.Scene) {
	if t.shown {
		scene.Backdrop.Tracing = t.picture
	}
}

func (t *tracing) centre() {
	t.set(&render.Tracing{Picture: t.picture.Picture, Area: geom.Centred(t.tab.Canvas.World(), t.picture.Area.Size())})
}
