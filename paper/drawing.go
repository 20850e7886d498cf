package paper

import (
	"cmp"
	"math"
	"slices"
)

// Drawing is what was drawn on a sheet: a pen or none for each pixel.
type Drawing struct {
	// Pens are those that have pixels.
	Pens []Pen

	sheet  *Sheet
	pixels plane // a pen's label, or 0
}

// newDrawing lists the pens that have pixels, and gives them their roles. The main pen is the one that draws most of
// the lines. It is solid, and so is the dark one.
func (s *Sheet) newDrawing(pixels plane) *Drawing {
	// A pen's lines are measured by their outline, so that colouring in counts for little.
	var lengths, areas [256]float64
	for x, y := range pixels.marked(0, pixels.h) {
		label := pixels.at(x, y)
		areas[label]++
		if pixels.at(x-1, y) != label || pixels.at(x, y-1) != label {
			lengths[label]++
		}
	}
	d := &Drawing{sheet: s, pixels: pixels}
	for _, pen := range s.pens {
		if lengths[pen.label] > 0 {
			pen.Role = cmp.Or(usualRoles[pen.Name], Decoration)
			d.Pens = append(d.Pens, pen)
		}
	}
	if len(d.Pens) == 0 {
		return d
	}
	if d.Pens[0].Name == darkPen {
		lengths[d.Pens[0].label] *= darkPenLead
	}
	main := &d.Pens[0]
	for i := range d.Pens {
		if lengths[d.Pens[i].label] > lengths[main.label] {
			main = &d.Pens[i]
		}
	}
	main.Role = Solid
	d.supportOutline(&areas)
	return d
}

// supportOutline makes the largest decoration solid if a picture is nearly all colouring. Crayon covers parts of a
// pencil outline, which alone would be a few scraps to stand on.
func (d *Drawing) supportOutline(areas *[256]float64) {
	var largest *Pen
	solid := 0.0
	for i, pen := range d.Pens {
		if pen.Role == Solid {
			solid += areas[pen.label]
		} else if pen.Role == Decoration && (largest == nil || areas[pen.label] > areas[largest.label]) {
			largest = &d.Pens[i]
		}
	}
	if largest != nil && areas[largest.label] > colouringLead*solid {
		largest.Role = Solid
	}
}

var usualRoles = map[string]Role{darkPen: Solid, redPen: Fire, bluePen: Water}

// Rub is a stretch of an eraser's stroke. It is in the photo's pixels, so it stays in place when the corners move.
type Rub struct {
	From, To Point
	Radius   float64
}

// RubAt returns the rub between two points of the page. Those are in shares of its width and height, and the radius
// is a share of its width.
func (d *Drawing) RubAt(from, to Point, radius float64) Rub {
	toPhoto := d.sheet.Corners.projection()
	rub := Rub{From: toPhoto.apply(from.X, from.Y), To: toPhoto.apply(to.X, to.Y)}
	rub.Radius = toPhoto.apply(to.X+radius, to.Y).minus(rub.To).length()
	return rub
}

// Without returns the drawing with some of it rubbed out.
func (d *Drawing) Without(rubs []Rub) *Drawing {
	if len(rubs) == 0 {
		return d
	}
	pixels := plane{d.pixels.w, d.pixels.h, slices.Clone(d.pixels.pix)}
	toSheet := d.sheet.Corners.projection().inverse()
	onSheet := func(p Point) Point {
		p = toSheet.apply(p.X, p.Y)
		return Point{p.X * float64(pixels.w), p.Y * float64(pixels.h)}
	}
	for _, rub := range rubs {
		from, to := onSheet(rub.From), onSheet(rub.To)
		radius := onSheet(Point{rub.To.X + rub.Radius, rub.To.Y}).minus(to).length()
		way := to.minus(from)
		top := math.Max(min(from.Y, to.Y)-radius, 0)
		bottom := math.Min(max(from.Y, to.Y)+radius+1, float64(pixels.h))
		if !(top < bottom) { // it is off the sheet, or at its horizon
			continue
		}
		for x, y := range pixels.marked(int(top), int(bottom)) {
			p := Point{float64(x), float64(y)}.minus(from)
			along := min(max(p.dot(way)/max(way.dot(way), 1), 0), 1)
			if p.minus(Point{along * way.X, along * way.Y}).length() <= radius {
				pixels.row(y)[x] = 0
			}
		}
	}
	return d.sheet.newDrawing(pixels)
}

// Within returns a rough copy of the drawing as it would be between other corners. It is quick, for while one is
// dragged.
func (d *Drawing) Within(corners Corners) *Drawing {
	const coarser = 2
	size := d.sheet.photo.SheetSize(corners).Div(coarser)
	moved := &Drawing{Pens: d.Pens, sheet: d.sheet, pixels: newPlane(size.X, size.Y)}
	toPhoto, toSheet := d.sheet.Corners.projection(), corners.projection().inverse()
	for y := range d.pixels.h {
		for x, pen := range d.pixels.row(y) {
			if pen == 0 {
				continue
			}
			at := toPhoto.apply((float64(x)+.5)/float64(d.pixels.w), (float64(y)+.5)/float64(d.pixels.h))
			at = toSheet.apply(at.X, at.Y)
			if at.X >= 0 && at.X < 1 && at.Y >= 0 && at.Y < 1 {
				moved.pixels.row(int(at.Y * float64(size.Y)))[int(at.X*float64(size.X))] = pen
			}
		}
	}
	return moved
}
