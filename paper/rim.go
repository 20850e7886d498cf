package paper

import (
	"math"
	"slices"
)

// clearly is a strength that blank paper never has.
const clearly = 36

// dropDesk hides what shows of the desk where the sheet's edge is bent or torn.
func (m *marks) dropDesk(corners, frame Corners) {
	for side, from := range corners {
		middle := centre([]Point{from, corners[(side+1)%4]})
		if min(middle.X, middle.Y, frame[2].X-middle.X, frame[2].Y-middle.Y) < 2 {
			continue // the photo ends here, and the sheet goes on
		}
		v := sideView(m.strength.w, m.strength.h, side)
		deepest := min(int(m.mm(8)), v.depth-3)
		for along := range v.length {
			// Where no paper comes within reach, something is drawn right up to the edge.
			bare, start := 0, 0
			for depth := 0; depth < deepest && bare < 4; depth++ {
				bare++
				if i := v.index(along, depth); m.strength.pix[i] >= clearly || m.unseen.pix[i] != 0 {
					bare, start = 0, depth+3
				}
			}
			for depth := 0; bare == 4 && depth < start; depth++ {
				m.hide(v.index(along, depth))
			}
		}
	}
}

// hole is a circle near an edge of the sheet.
type hole struct {
	centre Point
	radius float64
	side   int
	depth  float64 // of its centre, from that side
}

// dropHoles hides punched holes: true circles in a row along an edge. Each shows as a disc of the desk's colour or as a shadow's arc.
func (m *marks) dropHoles() {
	inked := m.strength.atLeast(clearly)
	thin := max(int(m.mm(.8)), 1)
	discs := inked.spread(smallest, thin).spread(largest, thin) // without any line that touches them
	var holes []hole
	for _, b := range inked.blobs() {
		if h, isRound := m.fitHole(&b); isRound && !m.isColourful(&b) { // a coloured ring was drawn
			holes = append(holes, h)
		}
	}
	for _, b := range discs.blobs() {
		if h, isRound := m.fitHole(&b); isRound && float64(b.area) > 2.6*h.radius*h.radius {
			holes = append(holes, h)
		}
	}
	const spread = 37 // mm: every hole of every usual punch has another so far away
	for _, h := range holes {
		inRow := slices.ContainsFunc(holes, func(other hole) bool {
			return other.side == h.side && math.Abs(other.depth-h.depth) < m.mm(3) &&
				math.Abs(other.radius-h.radius) < h.radius/4 && other.centre.minus(h.centre).length() > m.mm(spread)
		})
		if inRow {
			m.hideDisc(h.centre, h.radius*1.15+2)
		}
	}
}

// isColourful reports whether a blob has more colour than the shadow in a hole takes from the desk.
func (m *marks) isColourful(b *blob) bool {
	var sum [3]float64
	for x, y := range b.pixels() {
		for channel, value := range m.tints[y*m.strength.w+x] {
			sum[channel] += float64(value)
		}
	}
	return chromaOf(sum).length() > .45
}

func (m *marks) hideDisc(centre Point, radius float64) {
	for y := int(centre.Y - radius); y <= int(centre.Y+radius); y++ {
		for x := int(centre.X - radius); x <= int(centre.X+radius); x++ {
			if m.strength.has(x, y) && (Point{float64(x), float64(y)}).minus(centre).length() <= radius {
				m.hide(y*m.strength.w + x)
			}
		}
	}
}

// fitHole fits a circle to the ends of a blob's rows, by least squares.
func (m *marks) fitHole(b *blob) (h hole, isRound bool) {
	if size := float64(b.length()); b.value == 0 || size < m.mm(3) || size > m.mm(12) {
		return h, false
	}
	var points []Point
	for i, r := range b.runs {
		if i == 0 || b.runs[i-1].y != r.y {
			points = append(points, Point{float64(r.x0), float64(r.y)})
		}
		if i == len(b.runs)-1 || b.runs[i+1].y != r.y {
			points = append(points, Point{float64(r.x1 - 1), float64(r.y)})
		}
	}
	mean := centre(points)
	var xx, xy, yy, xr, yr float64
	for _, p := range points {
		p = p.minus(mean)
		xx, xy, yy = xx+p.X*p.X, xy+p.X*p.Y, yy+p.Y*p.Y
		xr, yr = xr+p.X*p.dot(p)/2, yr+p.Y*p.dot(p)/2
	}
	h.centre = Point{mean.X + (xr*yy-yr*xy)/(xx*yy-xy*xy), mean.Y + (yr*xx-xr*xy)/(xx*yy-xy*xy)}
	var distances []float64
	for _, p := range points {
		distances = append(distances, p.minus(h.centre).length())
	}
	h.radius = quantile(distances, .9)
	depths := []float64{h.centre.Y, float64(m.strength.w) - h.centre.X, float64(m.strength.h) - h.centre.Y, h.centre.X}
	h.depth = slices.Min(depths)
	h.side = slices.Index(depths, h.depth)
	return h, h.radius-quantile(distances, .1) < .15*h.radius+1 && h.radius > m.mm(1.5) && h.radius < m.mm(6) &&
		float64(b.length()) > 1.3*h.radius && float64(min(b.box.Dx(), b.box.Dy())) > .6*h.radius && h.depth < m.mm(21)
}
