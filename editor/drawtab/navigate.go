package drawtab

import (
	"image"

	"doodlepad/internal/geom"
)

// GoTo brings a part of the world to the middle of the view.
func (t *Tab) GoTo(area image.Rectangle) { t.Canvas.CentreOn(geom.Middle(area)) }

// Cursor returns the world pixel under the pointer, or the middle of the view if that is elsewhere, as in a menu.
func (t *Tab) Cursor() image.Point {
	pointer, over := t.Canvas.Pointer()
	if over {
		return pointer.At
	}
	return geom.Middle(t.Canvas.World())
}

// ShowActor selects an actor, and brings it into view.
func (t *Tab) ShowActor(id string) {
	t.Tools.Choose(ActorTool)
	t.Actors.SetPlacing("")
	t.Actors.Select(id)
	if area := t.Actors.Bounds(); !area.In(t.Canvas.World()) {
		t.GoTo(area)
	}
}

// FollowShift moves the view and what is laid over the drawing, after all of that has moved.
func (t *Tab) FollowShift(by image.Point) {
	if by == (image.Point{}) {
		return
	}
	t.Canvas.ScrollTo(t.Canvas.World().Min.Add(by))
	t.Mirror().Shift(by)
	for _, hooks := range t.hooks {
		if hooks.Shifted != nil {
			hooks.Shifted(by)
		}
	}
}

// FitArea shows a part of the world as large as it fits above the notices.
func (t *Tab) FitArea(area image.Rectangle) { t.Canvas.Fit(area, t.Notices.Height()) }

// Fit shows the whole of a bounded page, or a doodad's canvas.
func (t *Tab) Fit() { t.FitArea(t.Drawing().Page().Inset(-4)) }
