// Package noise gives the grain and clouds of our patterns and wallpapers, and the fields of our terrain.
// General noise libraries neither wrap around, as a tile must, nor go on without repeating, as a landscape must.
package noise

// Grain is an even random value in [-1, 1), always the same for a point and seed.
func Grain(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16)/(1<<31) - 1
}

// Clouds is smooth noise in [-1, 1) that repeats every period pixels, with cells
// blobs across each period. x and y must not be negative.
func Clouds(x, y, period, cells, seed int) float64 {
	left, right, across := between(x, period, cells)
	top, bottom, down := between(y, period, cells)
	upper := Lerp(Grain(left, top, seed), Grain(right, top, seed), across)
	lower := Lerp(Grain(left, bottom, seed), Grain(right, bottom, seed), across)
	return Lerp(upper, lower, down)
}

// between finds the lattice lines on either side of v, and the eased share of the way.
func between(v, period, cells int) (before, after int, share float64) {
	before = v * cells / period % cells
	t := float64(v*cells%period) / float64(period)
	return before, (before + 1) % cells, ease(t)
}

func ease(t float64) float64 { return t * t * (3 - 2*t) }

// Lerp goes a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }
