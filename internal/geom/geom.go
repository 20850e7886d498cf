// Package geom adds to the image package's rectangles.
package geom

import "image"

// Within moves r as little as it takes to lie in bounds. One that is too large keeps to their top left.
func Within(r, bounds image.Rectangle) image.Rectangle {
	r = r.Add(image.Pt(min(0, bounds.Max.X-r.Max.X), min(0, bounds.Max.Y-r.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}

// Middle returns the point in the middle of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// Box returns the smallest rectangle that holds the given pixels.
func Box(points ...image.Point) (box image.Rectangle) {
	for _, p := range points {
		box = box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	return box
}

// Centred returns a rectangle of some size in the middle of r. Going back to r's size gives r again.
func Centred(r image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2)))
}

// Foot returns the middle of r's lower edge.
func Foot(r image.Rectangle) image.Point { return image.Pt(Middle(r).X, r.Max.Y) }

// Standing is the reverse of Foot: it returns the rectangle of some size that has its foot at a point.
func Standing(foot, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(foot.Sub(image.Pt(size.X/2, size.Y)))
}

// Overlap is image.Rectangle.Overlaps for two that are not empty. It has no branch
// to mispredict, which matters in a scan of thousands of scattered rectangles.
func Overlap(a, b image.Rectangle) bool {
	return (a.Min.X-b.Max.X)&(b.Min.X-a.Max.X)&(a.Min.Y-b.Max.Y)&(b.Min.Y-a.Max.Y) < 0
}

// Around returns the four strips of outer that lie around inner.
func Around(outer, inner image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}
