package render

import (
	"image"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Focus returns a view of that size, in world pixels, in which there is something to see: where the
// level was last edited, else around its start flag, else at its first pixel. It reads at most one chunk.
func Focus(d *levelio.Drawing, size image.Point) image.Rectangle {
	view := image.Rectangle{Max: size}.Sub(d.Scroll)
	if d.Scroll != (image.Point{}) && len(d.Looks().Coords(view)) > 0 {
		return view
	}
	return opening(d, size)
}

// opening returns the view in which the level begins.
func opening(d *levelio.Drawing, size image.Point) image.Rectangle {
	around := func(p image.Point) image.Rectangle {
		return keepOnPage(image.Rectangle{Max: size}.Add(p.Sub(size.Div(2))), p, d.Page())
	}
	for _, actor := range d.Actors {
		if actor.Filename == levelio.StartFlag {
			return around(actor.Point)
		}
	}
	pixels, home := d.Looks(), image.Rectangle{Max: size}
	if len(pixels.Coords(home.Inset(min(size.X, size.Y)/8))) > 0 {
		return home
	}
	nearest, found := chunk.Coord{}, false
	distance := func(at chunk.Coord) int { return max(at.X, -at.X) + max(at.Y, -at.Y) }
	for _, at := range pixels.Coords(chunk.World) {
		if !found || distance(at) < distance(nearest) {
			nearest, found = at, true
		}
	}
	switch {
	case found:
		rect := nearest.Rect(pixels.Size())
		blob, _ := pixels.Blob(nearest) // a damaged chunk is something to see as well
		for run := range blob.Spans(rect) {
			return around(image.Pt(run.X0, run.Y))
		}
		return around(rect.Min)
	case len(d.Actors) > 0:
		return around(d.Actors[0].Point)
	}
	return home
}

// keepOnPage moves a view off the desk, if what it is to show lies on the page.
func keepOnPage(view image.Rectangle, subject image.Point, page image.Rectangle) image.Rectangle {
	if !subject.In(page) {
		return view
	}
	return geom.Within(view, page)
}
