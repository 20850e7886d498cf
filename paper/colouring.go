package paper

import (
	"image"
	"math"
	"slices"
)

// Colouring that runs off the sheet looks much like a coloured desk. But it is rough, where the sheet's edge is
// smooth, and it ends at that edge, where a desk or a finger goes on.

// isCrayon reports whether a colour is too vivid for a shadow, skin or wood.
func (c chroma) isCrayon() bool {
	if c.isSkinOrWood() {
		return c.hue() > yellowHue && c.length() > crayonYellow
	}
	return !c.isNatural() && c.length() > crayonChroma
}

// roughness returns how much paper shows in the notches and holes of some colouring, for each pixel of its outline.
// Only those that are narrower than twice the radius count. colouring has its strength, and is 0 elsewhere.
func roughness(colouring, strength plane, radius int) float64 {
	closed := colouring.closed(radius)
	inner := closed.filter(smallest, 1)
	bare, outline := 0, 0
	for i, v := range closed.pix {
		if strength.pix[i] < v/2 {
			bare++
		}
		if v != 0 && inner.pix[i] == 0 {
			outline++
		}
	}
	return float64(bare) / float64(max(outline, 1))
}

// addColouring adds to the mask of a sheet the colouring that covers one of its sides, such as grass or sky.
// photo is the small one that the sheet was found in.
func addColouring(mask plane, photo rgb, sheet *area) {
	strength, crayon := newPlane(mask.w, mask.h), newPlane(mask.w, mask.h)
	for i := range crayon.pix {
		difference := photo.shadeAt(i).minus(sheet.mean)
		var t tint
		for c, v := range difference {
			t[c] = int16(-255 * math.Expm1(v))
		}
		strength.pix[i] = t.strength()
		if mask.pix[i] != 0 || strength.pix[i] < clearly {
			continue
		}
		colour := t.chroma()
		if colour.isCrayon() || difference.cast() > colouringCast && !colour.isNatural() && !colour.isSkinOrWood() {
			crayon.pix[i] = 1
		}
	}
	touching := mask.spread(largest, touchingReach)
	for _, b := range crayon.closed(lineRadius).blobs() {
		if b.value == 0 || !liesAlong(b.box, sheet.box) || !b.meets(touching) {
			continue
		}
		own := newPlane(mask.w, mask.h)
		for x, y := range b.pixels() {
			own.row(y)[x] = crayon.at(x, y) * strength.at(x, y)
		}
		endsInView := b.box.In(mask.inner(borderWidth)) && float64(b.length()) > wholeSpan*float64(min(sheet.box.Dx(), sheet.box.Dy()))
		if endsInView || roughness(own, strength, notchRadius) > roughBand {
			mask.paint(&b, 1)
		}
	}
}

// liesAlong reports whether a band is most of a sheet's width or height, and hardly more. A desk goes round it.
func liesAlong(band, sheet image.Rectangle) bool {
	room := sheet.Inset(-sheet.Dx() / nearReach)
	across := band.Min.X >= room.Min.X && band.Max.X <= room.Max.X && 2*band.Dx() > sheet.Dx()
	down := band.Min.Y >= room.Min.Y && band.Max.Y <= room.Max.Y && 2*band.Dy() > sheet.Dy()
	return across != down
}

// findColouring marks the colouring among the thick coarse cells that come in from outside the sheet.
func (m *marks) findColouring(thick, fromOutside plane, photo *Photo, corners Corners) plane {
	crayon, colouring, cell := newPlane(thick.w, thick.h), newPlane(thick.w, thick.h), m.coarseCell()
	for x, y := range thick.marked(0, thick.h) {
		if chromaOf(m.colourAt(min(x*cell+cell/2, m.strength.w-1), min(y*cell+cell/2, m.strength.h-1))).isCrayon() {
			crayon.row(y)[x] = 1
		}
	}
	for _, b := range crayon.closed(thickRadius).blobs() {
		nearest, deepest := uint8(math.MaxUint8), uint8(0)
		for x, y := range b.pixels() {
			nearest, deepest = min(nearest, fromOutside.at(x, y)), max(deepest, fromOutside.at(x, y))
		}
		if b.value == 0 || nearest > touchWidth || deepest < bendDepth || b.area < colouringArea {
			continue
		}
		ends, goesOn := m.crossings(&b, photo, corners)
		isDrawn := ends > endingLead*goesOn
		if ends+goesOn < leastContact { // the photo ends here too
			isStrip := b.length() > stripAspect*int(deepest)
			isDrawn = m.roughnessOf(&b) > roughColouring || !isStrip && m.isUsedInside(&b, fromOutside)
		}
		if isDrawn {
			colouring.paint(&b, 1)
		}
	}
	return colouring.spread(largest, thickRadius)
}

// roughnessOf returns that of a blob of coarse cells, in mm.
func (m *marks) roughnessOf(b *blob) float64 {
	cell, box := m.coarseCell(), b.box.Inset(-notchDepth)
	box = image.Rectangle{box.Min.Mul(cell), box.Max.Mul(cell)}.Intersect(m.strength.inner(0))
	colouring, strength := newPlane(box.Dx(), box.Dy()), newPlane(box.Dx(), box.Dy())
	for i := range strength.pix {
		at := (box.Min.Y+i/strength.w)*m.strength.w + box.Min.X + i%strength.w
		strength.pix[i] = m.strength.pix[at]
		if strength.pix[i] >= clearly && m.tints[at].chroma().isCrayon() {
			colouring.pix[i] = strength.pix[i]
		}
	}
	// Opening leaves out the rules and lines that end on it.
	colouring = colouring.spread(smallest, 2).spread(largest, 2)
	return roughness(colouring, strength, notchDepth*cell) / m.mm(1)
}

// crossings counts the cells of a blob on the sheet's edge where the photo's colour ends, and those where it goes on.
func (m *marks) crossings(b *blob, photo *Photo, corners Corners) (ends, goesOn int) {
	cell, toPhoto := float64(m.coarseCell()), corners.projection()
	w, h := float64(m.strength.w), float64(m.strength.h)
	shadeAt := func(p, way Point, distance float64) (shade, bool) {
		at := toPhoto.apply((p.X+distance*way.X)/w, (p.Y+distance*way.Y)/h).rounded()
		c := photo.Image.RGBAAt(at.X, at.Y)
		return shade{logarithms[c.R], logarithms[c.G], logarithms[c.B]}, at.In(photo.Image.Rect)
	}
	for x, y := range b.pixels() {
		p := Point{(float64(x) + .5) * cell, (float64(y) + .5) * cell}
		side := slices.IndexFunc([]float64{p.Y, w - p.X, h - p.Y, p.X}, func(depth float64) bool { return depth <= 2*cell })
		if side < 0 {
			continue
		}
		inside, _ := shadeAt(p, outwards[side], -m.mm(crossingReach))
		beyond, inView := shadeAt(p, outwards[side], m.mm(crossingReach))
		if inView && inside.minus(beyond).cast() > crossingCast {
			ends++
		} else if inView {
			goesOn++
		}
	}
	return ends, goesOn
}

// isUsedInside reports whether a blob of coarse cells has a vivid colour that is also used well inside the sheet.
func (m *marks) isUsedInside(b *blob, fromOutside plane) bool {
	cell := m.coarseCell()
	var sum [3]float64
	for x, y := range b.pixels() {
		here := m.tints[min(y*cell, m.strength.h-1)*m.strength.w+min(x*cell, m.strength.w-1)]
		sum = [3]float64{sum[0] + float64(here[0]), sum[1] + float64(here[1]), sum[2] + float64(here[2])}
	}
	colour, alike := chromaOf(sum), 0
	if colour.length() < dullChroma {
		return false
	}
	for x, y := range m.strength.atLeast(2*clearly).marked(0, m.strength.h) {
		at := image.Pt(x, y).Div(cell)
		isInside := fromOutside.at(at.X, at.Y) > marginWidth && !at.In(b.box)
		if isInside && chromaOf(m.colourAt(x, y)).minus(colour).length() < usedChroma {
			alike++
		}
	}
	return alike > usedArea*cell*cell
}
