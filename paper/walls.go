package paper

import (
	"image"
	"math"
)

// joinWalls gives back to the first pen the stretches of its thin lines that took the colour of a stroke across or
// beside them. A photo spreads colour further than darkness, and such a stretch would be a hole, or fire in a floor.
func (m *marks) joinWalls(found ink, assigned plane, pens []Pen) {
	_, follow := found.thresholds(0)
	inked, walls := newPlane(assigned.w, assigned.h), newPlane(assigned.w, assigned.h)
	for x, y := range assigned.marked(0, assigned.h) {
		if found.sureness.at(x, y) >= follow {
			inked.row(y)[x] = assigned.at(x, y)
		}
		if inked.at(x, y) == firstPen {
			walls.row(y)[x] = 1
		}
	}
	cell := m.coarseCell()
	near := walls.coarse(cell, 1, cell).spread(largest, tintedLength/2)
	inBands(inked.h, func(top, bottom int) {
		for x, y := range inked.marked(top, bottom) {
			pen, isThin := inked.at(x, y), 100*int(m.nearby.at(x, y)) < thinPercent*int(found.strength.at(x, y))
			if pen == firstPen || !isThin || near.at(x/cell, y/cell) == 0 {
				continue
			}
			length, colour := m.mm(crossedLength), chromaOf(m.colourAt(x, y))
			if pens[0].distance(colour)-pens[pen-1].distance(colour) < tintedDoubt {
				length = m.mm(tintedLength)
			}
			if liesInWall(inked, image.Pt(x, y), int(length), int(m.mm(wallRun))) {
				assigned.row(y)[x] = firstPen
			}
		}
	})
}

// liesInWall reports whether a pixel is in a straight stretch of ink, up to a length, from both ends of which the
// first pen runs on.
func liesInWall(inked plane, at image.Point, length, run int) bool {
	toWall := func(way Point) int {
		onWall := 0
		for step := 1; step-onWall <= length; step++ {
			p := at.Add(Point{float64(step) * way.X, float64(step) * way.Y}.rounded())
			switch inked.at(p.X, p.Y) {
			case 0:
				return length + 1
			case firstPen:
				onWall++
			default:
				onWall = 0
			}
			if onWall >= run {
				return step - onWall
			}
		}
		return length + 1
	}
	for i := range wallDirections {
		sin, cos := math.Sincos(math.Pi * float64(i) / wallDirections)
		ahead := toWall(Point{cos, sin})
		if ahead <= length && ahead+toWall(Point{-cos, -sin}) <= length {
			return true
		}
	}
	return false
}
