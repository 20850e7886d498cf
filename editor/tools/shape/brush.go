// Package shape turns brushes, lines, ellipses and polygons into regions of pixels.
package shape

import (
	"cmp"
	"image"
	"math"

	"doodlepad/levelio/chunk"
)

// Brush is a round or square nib.
type Brush struct {
	Size   int
	Square bool
	Rough  bool // its Path looks drawn by hand
}

// Bounds returns the square that the brush takes up at a point.
func (b Brush) Bounds(at image.Point) image.Rectangle {
	corner := at.Sub(image.Pt(b.Size/2, b.Size/2))
	return image.Rectangle{corner, corner.Add(image.Pt(b.Size, b.Size))}
}

// Dab returns the pixels that the brush covers at a point.
func (b Brush) Dab(at image.Point) chunk.Region {
	if b.Square {
		return chunk.RectRegion(b.Bounds(at))
	}
	return Ellipse(b.Bounds(at))
}

// Path returns the pixels that the brush covers on straight lines from each point to the next.
func (b Brush) Path(points ...image.Point) chunk.Region {
	if b.Rough {
		return b.roughPath(points)
	}
	dab := b.Dab(image.Point{})
	var spans []chunk.Span
	for {
		line, used := oneWay(points)
		spans = append(spans, sweep(dab, line)...)
		if used == len(points) {
			return chunk.NewRegion(spans)
		}
		points = points[used-1:]
	}
}

// oneWay returns the thin line through the first points, as far as it goes only down or only up.
// So a curve of many short sides costs no more than one long one.
func oneWay(points []image.Point) (line chunk.Region, used int) {
	direction := 0
	for used = 1; used < len(points); used++ {
		step := cmp.Compare(points[used].Y, points[used-1].Y)
		if step*direction < 0 {
			break
		}
		direction = cmp.Or(direction, step)
	}
	top := min(points[0].Y, points[used-1].Y)
	line = emptyRows(top, max(points[0].Y, points[used-1].Y)-top+1)
	for i, to := range points[:used] {
		for _, s := range thinLine(points[max(i-1, 0)], to) {
			row := &line[s.Y-top]
			row.X0, row.X1 = min(row.X0, s.X0), max(row.X1, s.X1)
		}
	}
	return line, used
}

// emptyRows returns spans that any other widens.
func emptyRows(top, count int) []chunk.Span {
	rows := make([]chunk.Span, count)
	for i := range rows {
		rows[i] = chunk.Span{Y: top + i, X0: math.MaxInt, X1: math.MinInt}
	}
	return rows
}

// sweep drags a dab along a line. Both have one span a row, and so has the result.
func sweep(dab, line chunk.Region) []chunk.Span {
	rows := emptyRows(line[0].Y+dab[0].Y, len(line)+len(dab)-1)
	for i, on := range line {
		reached := rows[i:][:len(dab)]
		for j, s := range dab {
			row := &reached[j]
			row.X0, row.X1 = min(row.X0, on.X0+s.X0), max(row.X1, on.X1-1+s.X1)
		}
	}
	return rows
}

// thinLine returns a line of one pixel's width, which is the same from either end.
func thinLine(a, b image.Point) chunk.Region {
	if a.Y > b.Y {
		a, b = b, a
	}
	dx, dy := max(b.X-a.X, a.X-b.X), b.Y-a.Y
	line := make(chunk.Region, dy+1)
	for i := range line {
		from, to := 0, dx+1 // how far along x the row reaches
		if dx <= dy {
			from = (2*i*dx + dy) / max(2*dy, 1)
			to = from + 1
		} else if dy > 0 {
			start := func(row int) int { return ((2*row-1)*dx + 2*dy - 1) / (2 * dy) }
			from, to = max(start(i), 0), min(start(i+1), to)
		}
		line[i] = (chunk.Span{Y: a.Y + i, X0: a.X + from, X1: a.X + to})
		if b.X < a.X {
			line[i].X0, line[i].X1 = a.X+1-to, a.X+1-from
		}
	}
	return line
}
