package paper

import (
	"image"
	"math"
	"slices"
)

// dropDesk hides what shows of the desk where the sheet's edge is bent or torn.
func (m *marks) dropDesk(corners, frame Corners) {
	for side, from := range corners {
		middle := centre([]Point{from, corners[(side+1)%4]})
		if min(middle.X, middle.Y, frame[2].X-middle.X, frame[2].Y-middle.Y) < frameWidth {
			continue // the photo ends here, and the sheet goes on
		}
		v := sideView(m.strength.w, m.strength.h, side)
		deepest := min(int(m.mm(bendDepth)), v.depth-bendFringe)
		for along := range v.length {
			// Where no paper comes within reach, something is drawn right up to the edge.
			bare, start := 0, 0
			for depth := 0; depth < deepest && bare < barePixels; depth++ {
				bare++
				i := v.index(along, depth)
				if m.strength.pix[i] >= clearly || m.unseen.pix[i] != 0 {
					bare, start = 0, depth+bendFringe
				}
			}
			for depth := 0; bare == barePixels && depth < start; depth++ {
				m.hide(v.index(along, depth))
			}
		}
	}
}

// dropIntruders hides what is thick and comes in from outside the sheet, such as desk, a finger or a binding.
// What reaches far in was drawn, and colouring stays.
func (m *marks) dropIntruders(photo *Photo, corners Corners) {
	cell := m.coarseCell()
	outside := m.unseen.coarse(cell, 1, 1)
	distances := distancesFrom(outside)
	thick := m.strength.coarse(cell, clearly, cell*cell*thickPercent/100)
	for i, isOutside := range outside.pix {
		thick.pix[i] |= isOutside
	}
	thick = thick.spread(smallest, thickRadius).spread(largest, thickRadius)
	for i, isOutside := range outside.pix {
		thick.pix[i] &^= isOutside
	}
	m.colouring = m.findColouring(thick, distances, photo, corners)
	for i, isColouring := range m.colouring.pix {
		thick.pix[i] &^= isColouring
	}
	thick = thick.spread(largest, intruderFringe)
	for _, b := range thick.blobs() {
		if b.value == 0 {
			continue
		}
		contact, deep := 0, 0
		for x, y := range b.pixels() {
			if distances.at(x, y) == 1 {
				contact++
			}
			across, down := float64(min(x, thick.w-x))/float64(thick.w), float64(min(y, thick.h-y))/float64(thick.h)
			if min(across, down) > intruderDepth {
				deep++
			}
		}
		comesIn := contact >= max(b.length()/contactParts, leastContact) && deep <= b.area/deepParts
		if !comesIn {
			continue
		}
		for _, r := range b.runs {
			m.hideRect(image.Rectangle{r.rect().Min.Mul(cell), r.rect().Max.Mul(cell)})
		}
	}
	for side := range 4 {
		m.joinHidden(sideView(m.strength.w, m.strength.h, side))
	}
}

// joinHidden hides the gaps in a strip of desk along one side, where glare has made it as bright as the paper.
func (m *marks) joinHidden(v view) {
	depths := make([]int, v.length)
	for along := range depths {
		for depths[along] < v.depth && m.unseen.pix[v.index(along, depths[along])] != 0 {
			depths[along]++
		}
	}
	strip := slices.Sorted(slices.Values(depths))[v.length*(100-stripPercent)/100]
	first := slices.IndexFunc(depths, func(depth int) bool { return depth >= strip })
	last := v.length - 1
	for depths[last] < strip {
		last--
	}
	for along := first; along < last; along++ {
		for depth := depths[along]; depth < strip; depth++ {
			m.hideUnlessColoured(v.index(along, depth))
		}
	}
}

func (m *marks) hideRect(r image.Rectangle) {
	r = r.Intersect(m.strength.inner(0))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			m.hideUnlessColoured(y*m.strength.w + x)
		}
	}
}

func (m *marks) hideUnlessColoured(i int) {
	if !m.isColoured(i%m.strength.w, i/m.strength.w) {
		m.hide(i)
	}
}

func (m *marks) isColoured(x, y int) bool {
	return m.colouring.at(x/m.coarseCell(), y/m.coarseCell()) != 0
}

// coarseCell is about a millimetre.
func (m *marks) coarseCell() int { return max(int(math.Round(m.mm(1))), 1) }

// distancesFrom returns how many steps each pixel is from a marked one or from beyond the plane.
func distancesFrom(marked plane) plane {
	distances := newPlane(marked.w, marked.h)
	for i, v := range marked.pix {
		if v == 0 {
			distances.pix[i] = math.MaxUint8 - 1
		}
	}
	step := func(i, way int) {
		x, y := i%marked.w, i/marked.w
		distances.pix[i] = min(distances.pix[i], distances.at(x-way, y)+1, distances.at(x, y-way)+1)
	}
	for i := range distances.pix {
		step(i, 1)
	}
	for i := len(distances.pix) - 1; i >= 0; i-- {
		step(i, -1)
	}
	return distances
}
