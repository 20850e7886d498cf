package shape

import (
	"image"
	"math"

	"doodlepad/internal/noise"
	"doodlepad/levelio/chunk"
)

// The unsteadiness of a rough line belongs to the place, so a stroke that is painted bit by bit joins up,
// and a shape does not shiver while it is dragged out.
var (
	sway     = noise.Gradient(0x51a7)
	tremor   = noise.Gradient(0x7e30)
	pressure = noise.Gradient(0x9d41)
	grain    = noise.Gradient(0xc2f5)
)

// Reach returns how far from its line the brush may paint.
func (b Brush) Reach() int {
	if b.Rough {
		return b.Size + 6
	}
	return b.Size
}

// roughPath is Path for a line that wanders a little, and swells and thins.
func (b Brush) roughPath(points []image.Point) chunk.Region {
	var spans, growing []chunk.Span
	size, steps := float64(b.Size), stepsAlong(points, 2+b.Size/16)
	last := wander(steps[0], size)
	for _, at := range steps {
		x, y := float64(at.X), float64(at.Y)
		slow, quick := 14+2*size, 3+size/4
		swell := 0.22*size*pressure.At(x/slow, y/slow) + (0.6+0.11*size)*grain.At(x/quick, y/quick)
		nib := Brush{Size: max(int(math.Round(size+swell)), (b.Size+1)/2), Square: b.Square}
		next := wander(at, size)
		rows := sweep(nib.Dab(image.Point{}), thinLine(last, next))
		// Each step covers most of the one before. Joining them here leaves far less to sort.
		for _, old := range growing {
			i := old.Y - rows[0].Y
			if i >= 0 && i < len(rows) && old.X0 <= rows[i].X1 && rows[i].X0 <= old.X1 {
				rows[i].X0, rows[i].X1 = min(rows[i].X0, old.X0), max(rows[i].X1, old.X1)
			} else {
				spans = append(spans, old)
			}
		}
		growing, last = rows, next
	}
	return chunk.NewRegion(append(spans, growing...))
}

// RoughPolygon is Polygon with an edge that wanders a little.
func RoughPolygon(corners ...image.Point) chunk.Region {
	outline := stepsAlong(append(corners[:len(corners):len(corners)], corners[0]), 2)
	for i, at := range outline {
		outline[i] = wander(at, 0).Add(nearest(1.1 * drift(grain, at, 6)))
	}
	return Polygon(outline...)
}

// wander returns where a hand with a nib of that size goes when it aims at a point.
func wander(at image.Point, size float64) image.Point {
	return at.Add(nearest(complex(2.2+size/20, 0)*drift(sway, at, 70+2*size) + 0.8*drift(tremor, at, 17+size)))
}

// drift is a smooth field of offsets of up to about 1, which changes over a distance.
func drift(field noise.Gradient, at image.Point, distance float64) complex128 {
	x, y := float64(at.X)/distance, float64(at.Y)/distance
	return complex(field.At(x, y), field.Layer(1).At(x, y))
}

// stepsAlong returns points on a line, about step pixels apart, with both its ends and the ends of its long sides.
func stepsAlong(corners []image.Point, step int) []image.Point {
	steps := []image.Point{corners[0]}
	for i, to := range corners[1:] {
		from := steps[len(steps)-1]
		way := to.Sub(from)
		count := max(way.X, -way.X, way.Y, -way.Y) / step
		if i == len(corners)-2 {
			count = max(count, 1)
		}
		for n := 1; n <= count; n++ {
			steps = append(steps, from.Add(way.Mul(n).Div(count)))
		}
	}
	return steps
}

// Corners returns the corner pixels of a box, in order.
func Corners(box image.Rectangle) []image.Point {
	last := box.Max.Sub(image.Pt(1, 1))
	return []image.Point{box.Min, {last.X, box.Min.Y}, last, {box.Min.X, last.Y}}
}

// EllipseCorners returns points round the ellipse in a box, so many that it does not look like a polygon.
func EllipseCorners(box image.Rectangle) []image.Point {
	a, b := float64(box.Dx()-1)/2, float64(box.Dy()-1)/2
	corners := make([]image.Point, 8+int(8*math.Sqrt(max(a, b))))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = box.Min.Add(nearest(complex(a+a*cos, b+b*sin)))
	}
	return corners
}
