package shape

import (
	"image"
	"math"
	"slices"

	"doodlepad/levelio/chunk"
)

// Ellipse returns the filled ellipse that touches the four sides of a box.
func Ellipse(box image.Rectangle) chunk.Region {
	rows := chunk.RectRegion(box)
	a, b := float64(box.Dx())/2, float64(box.Dy())/2
	for i := range rows {
		if middle := 2*i + 1 - box.Dy(); middle >= -1 && middle <= 1 {
			continue
		}
		// Measuring a little further out makes a circle of three pixels a cross, not a square.
		y := (math.Abs(float64(i)+0.5-b) + 0.15) / b
		inset := min(int(math.Round(a-a*math.Sqrt(1-y*y))), (box.Dx()-1)/2)
		rows[i].X0, rows[i].X1 = box.Min.X+inset, box.Max.X-inset
	}
	return rows
}

// Hollow keeps the rim of a convex figure, width pixels thick. figure is Ellipse or chunk.RectRegion.
func Hollow(figure func(image.Rectangle) chunk.Region, box image.Rectangle, width int) chunk.Region {
	whole := figure(box)
	if 2*width >= min(box.Dx(), box.Dy()) {
		return whole
	}
	// The hole keeps off the figure's edge on all four sides, or water and fills would leak through the rim.
	hole := figure(box.Inset(width))
	for i := range hole {
		s := &hole[i]
		above, level, below := whole[i], whole[i+width], whole[i+2*width]
		s.X0, s.X1 = max(s.X0, above.X0, below.X0, level.X0+width), min(s.X1, above.X1, below.X1, level.X1-width)
	}
	return whole.Subtract(chunk.NewRegion(hole))
}

// Polygon returns the pixels on and inside a closed outline. A part that it circles twice is inside.
func Polygon(corners ...image.Point) chunk.Region {
	if len(corners) == 0 {
		return nil
	}
	// A crossing is where an edge meets a row: X0 is the place, X1 the direction.
	var crossings []chunk.Span
	var spans []chunk.Span
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		edge, direction := thinLine(from, to), 1
		if to.Y < from.Y {
			direction = -1
		}
		spans = append(spans, edge...)
		for _, s := range edge[1:] {
			crossings = append(crossings, chunk.Span{Y: s.Y, X0: s.X0, X1: direction})
		}
	}
	slices.SortFunc(crossings, chunk.Span.Compare)
	winding := 0
	for i, c := range crossings {
		winding += c.X1
		if winding != 0 {
			spans = append(spans, chunk.Span{Y: c.Y, X0: c.X0, X1: crossings[i+1].X0})
		}
	}
	return chunk.NewRegion(spans)
}
