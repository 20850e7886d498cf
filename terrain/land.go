package terrain

import (
	"math"

	"doodlepad/internal/noise"
	"doodlepad/levelio/chunk"
)

// land is the shape of a landscape, as smooth fields over the plane.
type land struct {
	Settings
	scale                            float64
	broad, bends, halls, rough, seam noise.Gradient
}

func newLand(s Settings) land {
	n := noise.Gradient(s.Seed)
	return land{s, float64(min(max(s.Scale, MinScale), MaxScale)), n.Layer(0), n.Layer(1), n.Layer(2), n.Layer(3), n.Layer(4)}
}

// sky is a y above which nothing is drawn.
func (l *land) sky() int {
	if l.Style == Hills {
		return l.Waterline - int(1.5*l.scale) - 4*step // noise stays within ±2
	}
	return chunk.World.Min.Y
}

// depth is about how many pixels a place lies within the ground. In the open it is negative.
func (l *land) depth(x, y float64) float64 {
	switch l.Style {
	case Caves:
		return l.caves(x, y) + l.roughness(x, y)
	case Islands:
		return l.islands(x, y)
	}
	return l.hills(x, y)
}

func (l *land) roughness(x, y float64) float64 { return 7 * l.rough.At(x/70, y/70) }

// hills keeps most slopes gentle enough to walk.
func (l *land) hills(x, y float64) float64 {
	u := x / l.scale
	height := l.scale * (0.14 + 0.42*l.broad.At(u/2.6, 0) + 0.17*l.bends.At(u, 0) + 0.035*l.halls.At(u*3.1, 0))
	return y - float64(l.Waterline) + height + l.roughness(x, y)/2
}

// caves digs where a noise crosses zero. Such lines never end, so the tunnels of two noises make a network.
func (l *land) caves(x, y float64) float64 {
	u, v := x/l.scale, y/l.scale
	tunnel := math.Abs(l.broad.At(u/1.9, v/0.9)) - 0.135
	passage := math.Abs(l.bends.At(u/2.9, v/1.5)) - 0.07
	hall := 0.66 - l.halls.At(u/1.8, v/1.2)
	return l.scale * min(0.55*tunnel, 0.9*passage, 0.6*hall)
}

// islands floats at most one in each cell of a staggered grid, whose rows are about a jump apart.
func (l *land) islands(x, y float64) float64 {
	const open = -40 // the depth at a cell's border, where its neighbour takes over
	cellHeight := 0.36 * l.scale
	down := (y - float64(l.Waterline)) / cellHeight
	row := math.Floor(down + 0.35) // the lowest row stands in the water
	if row > 0 {
		return max(open, cellHeight*(down-1.1+0.35*l.bends.At(x/l.scale*1.5, 0))) // the sea bed
	}
	across := x/l.scale + 0.5*row + 0.3*l.broad.Chance(0, int(row))
	column := math.Floor(across)
	chance := func(i int) float64 { return l.halls.Layer(i).Chance(int(column), int(row)) }
	if chance(0) < 0.12 {
		return open
	}
	half := 0.2 + 0.22*chance(1)
	u := (across - column - 0.5 - (chance(2)-0.5)*(0.88-2*half)) / half // -1 to 1 over the island
	top := 0.1 + 0.22*chance(3) + 0.05*u*u + 0.045*l.bends.At(x/l.scale*4, row)
	taper := (1 - u*u) * (1 - 0.45*min(math.Abs(u), 1))
	bottom := top + 0.04 + (0.15+half)*taper*(0.85+0.3*l.rough.At(x/l.scale*13, row))
	v := down + 0.35 - row
	return max(open, cellHeight*min(v-top, bottom-v, 0.97-v))
}

// node is the fields at one place.
type node struct {
	depth float64
	above float64 // the depth a step higher up
	vein  float64
}

const (
	soilDepth = 34
	veinLevel = 0.3
)

// node leaves above to its caller, who has it at hand.
func (l *land) node(x, y int) node {
	n := node{depth: l.depth(float64(x), float64(y))}
	if n.depth > 0 {
		n.vein = l.seam.At(float64(x+y/2)/230, float64(y)/75)
	}
	return n
}

func (n node) material() Material {
	switch {
	case n.depth <= 0:
		return air
	case n.above <= 2 && n.depth-n.above > 1.5:
		return Surface
	case n.soil() > 0:
		return Soil
	case n.vein > veinLevel:
		return Vein
	}
	return Rock
}

// soil is positive in the layer under the open, which is thick below a floor and thin in a ceiling.
func (n node) soil() float64 { return soilDepth*(0.6+0.07*(n.depth-n.above)+0.3*n.vein) - n.depth }

func (l *land) ink(m Material, y int) chunk.Pixel {
	switch {
	case y < l.Waterline || l.Inks[Water] == chunk.Empty:
		if m == air {
			return chunk.Empty
		}
	case m == air:
		m = Water
	case m == Surface:
		m = Soil // no grass grows under water
	}
	return l.Inks[m]
}
