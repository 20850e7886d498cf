package noise

import "math"

// Gradient is seeded gradient noise over the whole plane. It has no table, so it never repeats.
type Gradient uint64

func (n Gradient) hash(x, y int) uint64 {
	h := uint64(n) + uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

// Layer returns a noise that has nothing to do with this one.
func (n Gradient) Layer(i int) Gradient { return Gradient(n.hash(i, -1)) }

// Chance is an even random value in [0, 1) for a cell.
func (n Gradient) Chance(x, y int) float64 { return float64(n.hash(x, y)>>11) / (1 << 53) }

// slope is the rise over dx, dy of the random gradient at a lattice point.
func (n Gradient) slope(x, y int, dx, dy float64) float64 {
	h := n.hash(x, y)
	return (float64(int16(h))*dx + float64(int16(h>>16))*dy) / (1 << 15)
}

// At is smooth, about -1 to 1, and has features one unit across.
func (n Gradient) At(x, y float64) float64 {
	// Gradient noise is zero at its lattice points. The shift keeps those of different layers apart.
	x, y = x+float64(uint8(n))/256, y+float64(uint8(n>>8))/256
	left, top := math.Floor(x), math.Floor(y)
	i, j, dx, dy := int(left), int(top), x-left, y-top
	across := ease(dx)
	upper := Lerp(n.slope(i, j, dx, dy), n.slope(i+1, j, dx-1, dy), across)
	lower := Lerp(n.slope(i, j+1, dx, dy-1), n.slope(i+1, j+1, dx-1, dy-1), across)
	return 2 * Lerp(upper, lower, ease(dy))
}
