package playback

import (
	"image"

	"doodlepad/internal/geom"
)

// Camera moves only when what it follows leaves the middle of the view, and stays on the page.
type Camera struct{ Centre image.Point }

// Follow returns the top left of a view of that size. A page smaller than the view is in its middle.
func (c *Camera) Follow(target, size image.Point, page image.Rectangle) image.Point {
	slack := image.Pt(size.X/16, size.Y/6)
	c.Centre = geom.Within(image.Rectangle{c.Centre, c.Centre}, image.Rectangle{target.Sub(slack), target.Add(slack)}).Min
	view := geom.Within(image.Rectangle{Max: size}.Add(c.Centre.Sub(size.Div(2))), page)
	spare := size.Sub(page.Size()).Div(2)
	return view.Min.Sub(image.Pt(max(spare.X, 0), max(spare.Y, 0)))
}
