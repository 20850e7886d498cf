package paper

import (
	"image"
	"math"
	"slices"
)

// Trace returns what is drawn on the sheet. faintLines runs from -1, for bold lines alone, to 1, for the faintest; 0
// suits most.
func (s *Sheet) Trace(faintLines float64) *Drawing {
	start, follow := s.ink.thresholds(faintLines)
	inked := s.ink.sureness.atLeast(follow)
	s.bridgeGaps(inked)
	s.dropSpurs(inked, start)
	for _, b := range inked.blobs() {
		if b.value != 0 && !s.isStroke(&b, start) {
			inked.paint(&b, 0)
		}
	}
	for x, y := range inked.marked(0, inked.h) {
		inked.row(y)[x] = s.pensAt.at(x, y)
		if s.ink.sureness.at(x, y) < follow || inked.at(x, y) == 0 {
			inked.row(y)[x] = s.penNear(x, y)
		}
	}
	for _, b := range inked.blobs() {
		// The paper that shows between the strokes of a filled area, and a dab of another colour on a line, join
		// what is around them.
		if b.value == 0 && s.isPinhole(&b) || b.value != 0 && s.isDab(&b, start) {
			b.value = inked.mostAround(&b)
			inked.paint(&b, b.value)
		}
	}
	return s.newDrawing(inked)
}

// isStroke tells a stroke from a speck, from the sheet's own edge, and from what is faint all over.
func (s *Sheet) isStroke(b *blob, start uint8) bool {
	if float64(b.length()) < max(speckLength*s.mm, speckPixels) {
		return false
	}
	inside := b.overlaps(s.pensAt.inner(int(touchWidth * s.mm)))
	return inside && s.ink.hasSurePixels(b, start, max(min(b.area/sureParts, int(sureArea*s.mm*s.mm)), speckPixels))
}

// isPinhole reports whether a piece of paper is only a flaw in a filled area: tiny, or coloured in all over, though
// more lightly.
func (s *Sheet) isPinhole(b *blob) bool {
	if float64(b.area) < pinholeArea*s.mm*s.mm {
		return true
	}
	bare := 0
	for x, y := range b.pixels() {
		if s.ink.strength.at(x, y) < bareStrength {
			bare++
		}
		if bare > min(b.area/bareParts, mostBare) {
			return false
		}
	}
	return true
}

// isDab reports whether a patch of one pen is too slight to be that pen's on purpose. A wall may be any size.
func (s *Sheet) isDab(b *blob, start uint8) bool {
	pen, least := &s.pens[b.value-1], int(max(dabArea*s.mm*s.mm, dabPixels))
	if float64(b.area) < smallPatch*s.mm*s.mm { // a small patch must be about as strong as the pen's other lines
		start = uint8(min(float64(start)*max(smallSureness*pen.sureness/s.ink.usual, 1), 255))
	}
	return b.value != firstPen && (float64(b.length()) < speckLength*s.mm || !s.ink.hasSurePixels(b, start, least))
}

// isSure reports whether a pixel reaches a sureness, or a higher one where a rule was.
func (k ink) isSure(x, y int, sureness uint8) bool {
	needed := int(sureness)
	if k.ruled.at(x, y) != 0 {
		needed = max(needed, min(needed*onRulePercent/100, onRuleSureness))
	}
	return int(k.sureness.at(x, y)) >= needed
}

func (k ink) hasSurePixels(b *blob, sureness uint8, count int) bool {
	for x, y := range b.pixels() {
		if k.isSure(x, y, sureness) {
			count--
		}
		if count <= 0 {
			return true
		}
	}
	return false
}

// penNear returns the pen for a pixel that was filled in: the first if that is near, or else the nearest.
func (s *Sheet) penNear(x, y int) uint8 {
	pen := s.pensAt.at(x, y)
	for reach := 1; reach < 2*int(s.mm+1) && (pen == 0 || reach <= hairlineGap); reach++ {
		for _, d := range neighbours {
			other := s.pensAt.at(x+reach*d[0], y+reach*d[1])
			if pen == 0 || other == firstPen {
				pen = other
			}
		}
	}
	return pen
}

// dropSpurs removes the faint leftovers of printed lines that stick out of a stroke and lead nowhere.
func (s *Sheet) dropSpurs(inked plane, start uint8) {
	faint := newPlane(inked.w, inked.h)
	firm := plane{inked.w, inked.h, slices.Clone(inked.pix)}
	for x, y := range inked.marked(0, inked.h) {
		if s.ink.ruled.at(x, y) != 0 && !s.ink.isSure(x, y, start) {
			faint.row(y)[x], firm.row(y)[x] = 1, 0
		}
	}
	firm = firm.filter(largest, 1)
	for i, isFirm := range firm.pix {
		faint.pix[i] &^= isFirm
	}
	for _, b := range faint.blobs() {
		if b.value == 0 || float64(b.length()) > spurLength*s.mm {
			continue
		}
		var root image.Rectangle
		for x, y := range b.pixels() {
			for _, d := range neighbours {
				if at := image.Pt(x+d[0], y+d[1]); firm.at(at.X, at.Y)&inked.at(at.X, at.Y) != 0 {
					root = root.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if max(root.Dx(), root.Dy()) < b.length() {
			inked.paint(&b, 0)
		}
	}
}

// bridgeGaps joins thin lines that end about a millimetre apart and point at each other, as where a ballpoint skips.
// One of the first pen that ends a hair from any other ink is joined to it too.
func (s *Sheet) bridgeGaps(inked plane) {
	gap := int(math.Round(s.mm * gapLength))
	type way struct {
		steps []image.Point
		aside image.Point
	}
	ways := make([]way, gapDirections)
	for i := range ways {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / gapDirections)
		for k := range gap + straightRun + 2 {
			ways[i].steps = append(ways[i].steps, Point{float64(k) * cos, float64(k) * sin}.rounded())
		}
		ways[i].aside = Point{-thinHalfWidth * sin, thinHalfWidth * cos}.rounded()
	}
	isInk := func(p image.Point) bool { return inked.at(p.X, p.Y) != 0 }
	runsOn := func(from image.Point, steps []image.Point, sign int) bool {
		for k := len(steps) - 1; k >= 0; k-- {
			if !isInk(from.Add(steps[k].Mul(sign))) {
				return false
			}
		}
		return true
	}
	bridges := make([][]image.Point, inked.h)
	inBands(inked.h, func(top, bottom int) {
		for x, y := range inked.marked(top, bottom) {
			if inked.at(x-1, y)&inked.at(x+1, y)&inked.at(x, y-1)&inked.at(x, y+1) != 0 {
				continue
			}
			end := image.Pt(x, y)
			for i := range ways {
				steps, aside := ways[i].steps, ways[i].aside
				if isInk(end.Add(steps[1])) || !runsOn(end, steps[:straightRun], -1) {
					continue
				}
				behind := end.Sub(steps[2])
				if isInk(behind.Add(aside)) || isInk(behind.Sub(aside)) {
					continue
				}
				across := 2
				for across <= gap && !isInk(end.Add(steps[across])) {
					across++
				}
				isWall := s.pensAt.at(x, y) == firstPen
				if isWall && across <= min(hairlineGap, gap) || runsOn(end, steps[across:across+straightRun-2], 1) {
					for _, step := range steps[1:across] {
						bridges[y] = append(bridges[y], end.Add(step))
					}
				}
			}
		}
	})
	for _, points := range bridges {
		for _, p := range points {
			inked.row(p.Y)[p.X] = 1
		}
	}
}
