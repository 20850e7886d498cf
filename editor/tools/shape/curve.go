package shape

import (
	"image"
	"math"
	"math/cmplx"
)

// Curve returns the corners of a line that bends smoothly through points, from the first to the last.
// A point that is given twice in a row is a sharp corner.
func Curve(points ...image.Point) []image.Point {
	last, path := len(points)-1, []image.Point{points[0]}
	for i := range last {
		path = append(path, Arc(points[max(i-1, 0)], points[i], points[i+1], points[min(i+2, last)])[1:]...)
	}
	return path
}

// Loop is Curve, and bends on from the last point to the first.
func Loop(points ...image.Point) []image.Point {
	n, path := len(points), []image.Point{points[0]}
	for i := range n {
		path = append(path, Arc(points[(i+n-1)%n], points[i], points[(i+1)%n], points[(i+2)%n])[1:]...)
	}
	return path
}

// Arc returns the part of a Curve between two of its points, with both. Points on a circle give that circle.
func Arc(before, from, to, after image.Point) []image.Point {
	chord := vector(to.Sub(from))
	if cmplx.Abs(chord) < 3 {
		return []image.Point{from, to}
	}
	start, end := handle(vector(from.Sub(before)), chord), handle(vector(after.Sub(to)), chord)
	// A loose end bends as the other one does.
	reflected := func(handle complex128) complex128 { return chord * cmplx.Conj(handle/chord) }
	if before == from {
		start = reflected(end)
	}
	if after == to {
		end = reflected(start)
	}
	bulge := max(math.Abs(imag(start/chord)), math.Abs(imag(end/chord))) * cmplx.Abs(chord)
	if bulge < 0.5 {
		return []image.Point{from, to}
	}
	path := []image.Point{from}
	steps := int(2 * (cmplx.Abs(start) + cmplx.Abs(chord-end-start) + cmplx.Abs(end)))
	for i := 1; i < steps; i++ {
		t := complex(float64(i)/float64(steps), 0)
		path = extendThin(path, from.Add(nearest(3*(1-t)*t*((1-t)*start+t*(chord-end))+t*t*t*chord)))
	}
	return extendThin(path, to)
}

// handle returns the Bézier handle at the end of a chord where a neighbouring chord joins it. All three point forwards.
func handle(neighbour, chord complex128) complex128 {
	near, own := cmplx.Abs(neighbour), cmplx.Abs(chord)
	if near == 0 {
		return 0
	}
	// The shorter chord tells the direction better, unless it is so short that whole pixels blur it.
	const blur = 64
	direction := neighbour/complex(near*near+blur, 0) + chord/complex(own*own+blur, 0)
	if cmplx.Abs(direction) < 1e-12 {
		return 0
	}
	bend, turn := math.Abs(cmplx.Phase(direction/chord)), cmplx.Phase(neighbour/chord)
	length := own / 3 / math.Pow(math.Cos(min(bend, math.Pi/4)/2), 2)
	// A turn past a right angle tightens to a point, and a short step cannot swing a long one wide.
	length = min(length, near) * min(math.Sqrt2*math.Cos(turn/2), 1)
	return cmplx.Rect(length, cmplx.Phase(direction))
}

// extendThin adds a pixel to a path, and drops the one before if that only makes an elbow in a thin line.
func extendThin(path []image.Point, to image.Point) []image.Point {
	last := len(path) - 1
	if path[last] == to {
		return path
	}
	if last > 0 {
		if step := to.Sub(path[last-1]); step.X*step.X == 1 && step.Y*step.Y == 1 {
			path = path[:last]
		}
	}
	return append(path, to)
}

func vector(p image.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }

func nearest(v complex128) image.Point {
	return image.Pt(int(math.Round(real(v))), int(math.Round(imag(v))))
}
