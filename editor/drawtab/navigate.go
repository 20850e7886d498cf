package drawtab

import (
	"context"
	"image"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// GoTo brings a part of the world to the middle of the view.
func (t *Tab) GoTo(area image.Rectangle) { t.Canvas.CentreOn(geom.Middle(area)) }

// ShowActor selects an actor, and brings it into view.
func (t *Tab) ShowActor(id string) {
	t.Tools.Choose(ActorTool)
	t.Actors.SetPlacing("")
	t.Actors.Select(id)
	if area := t.Actors.Bounds(); !area.In(t.Canvas.World()) {
		t.GoTo(area)
	}
}

// Fit shows all that is drawn, or the page if nothing is.
func (t *Tab) Fit() {
	drawing, pixels := t.Drawing(), t.Pixels()
	if t.Is(levelio.Doodad) {
		t.Canvas.Fit(drawing.Page().Inset(-4))
		return
	}
	t.Run("Measuring the level", func(context.Context) (func() error, error) {
		bounds, err := chunk.Bounds(pixels)
		return func() error {
			for _, rect := range t.Cast().In(chunk.World) {
				bounds = bounds.Union(rect)
			}
			if bounds.Empty() {
				bounds = image.Rectangle{Max: drawing.PageSize}
			}
			t.Canvas.Fit(bounds)
			return nil
		}, err
	})
}
