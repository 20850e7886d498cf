package paper

import "math"

// unsure stands in a plane of pens for a pixel that has none yet.
const unsure = 255

// assignPens returns 1 + the index of its pen for each pixel that may be ink. Only the core of a stroke is judged by
// its colour. The fringe, where a lens and a JPEG make up colours, goes with the core beside it.
func (m *marks) assignPens(found ink, samples []sample, pens []Pen) plane {
	var penOfCell [chromaCells * chromaCells]uint8
	for cell := range penOfCell {
		penOfCell[cell] = uint8(1 + nearestPen(pens, chromaOfCell(cell)))
	}
	_, faintest := found.thresholds(1)
	assigned := found.sureness.atLeast(faintest)
	for i := range assigned.pix {
		assigned.pix[i] *= unsure
	}
	for _, s := range samples {
		assigned.row(int(s.y))[s.x] = penOfCell[cellOf(s.chroma)]
	}
	m.settle(assigned, pens)
	for range 2 {
		var doubted []blob
		for _, patch := range assigned.blobs() {
			if patch.value != 0 && m.isDoubtful(&patch, assigned, pens) {
				doubted = append(doubted, patch)
			}
		}
		for _, patch := range doubted {
			assigned.paint(&patch, unsure)
		}
		m.settle(assigned, pens)
	}
	m.joinWalls(found, assigned, pens)
	return assigned
}

// settle gives unsure pixels the nearest pen that they are joined to, and those joined to none the pen of their mean
// colour.
func (m *marks) settle(assigned plane, pens []Pen) {
	type claim struct {
		x, y int32
		pen  uint8
	}
	var front []claim
	for x, y := range assigned.marked(0, assigned.h) {
		for i := 0; i < len(neighbours) && assigned.row(y)[x] == unsure; i++ {
			pen := assigned.at(x+neighbours[i][0], y+neighbours[i][1])
			if pen != 0 && pen != unsure {
				front = append(front, claim{int32(x), int32(y), pen})
				break
			}
		}
	}
	for _, c := range front {
		assigned.row(int(c.y))[c.x] = c.pen
	}
	for i := 0; i < len(front); i++ {
		c := front[i]
		for _, d := range neighbours {
			if x, y := int(c.x)+d[0], int(c.y)+d[1]; assigned.at(x, y) == unsure {
				assigned.row(y)[x] = c.pen
				front = append(front, claim{int32(x), int32(y), c.pen})
			}
		}
	}
	for _, b := range assigned.blobs() {
		if b.value == unsure {
			assigned.paint(&b, uint8(1+nearestPen(pens, m.meanChroma(&b))))
		}
	}
}

func (m *marks) meanChroma(b *blob) chroma {
	var sum [3]float64
	for x, y := range b.pixels() {
		t := m.colourAt(x, y)
		weight := float64(m.strength.at(x, y))
		sum = [3]float64{sum[0] + weight*t[0], sum[1] + weight*t[1], sum[2] + weight*t[2]}
	}
	return chromaOf(sum)
}

// isDoubtful reports whether a patch of one pen is more likely a part of another pen's stroke that it touches:
// it is tiny, or a coloured sliver along that stroke, or small and hardly more like its own pen.
func (m *marks) isDoubtful(patch *blob, assigned plane, pens []Pen) bool {
	square := m.mm(1) * m.mm(1)
	if float64(patch.area) > surePatch*square {
		return false
	}
	contacts, total := assigned.contacts(patch), 0
	for _, count := range contacts {
		total += count
	}
	if total == 0 {
		return false
	}
	own := &pens[patch.value-1]
	if float64(patch.area) < max(square, tinyPatch) || own.label != firstPen && patch.area < 2*total {
		return true
	}
	colour := m.meanChroma(patch)
	margin := patchDoubt * math.Sqrt(2*square/float64(patch.area)) // the fewer pixels, the less their mean says
	for i, count := range contacts {
		if count > 0 && pens[i-1].distance(colour)-own.distance(colour) < margin {
			return true
		}
	}
	return false
}
