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
