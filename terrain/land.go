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
	scale := float64(min(max(s.Scale, MinScale), MaxScale))
	return land{s, scale, n.Layer(0), n.Layer(1), n.Layer(2), n.Layer(3), n.Layer(4)}
}

// sky is a y above which nothing is drawn.
func (l *land) sky() int {
	const highestHill = 1.5 // noise stays within ±2
	if l.Style == Hills {
		return l.Waterline - int(highestHill*l.scale) - 4*step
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

func (l *land) roughness(x, y float64) float64 {
	return roughEdge.strength * roughEdge.at(l.rough, x, y)
}

func (l *land) hills(x, y float64) float64 {
	u := x / l.scale
	height := hillsAboveWater + hillRanges.along(l.broad, u, 0)
	height += hillTops.along(l.bends, u, 0)
	height += hillBumps.along(l.halls, u, 0)
	return y - float64(l.Waterline) + l.scale*height + l.roughness(x, y)/2
}

// caves digs where a noise crosses zero. Such lines never end, so the tunnels of two noises make a network.
func (l *land) caves(x, y float64) float64 {
	u, v := x/l.scale, y/l.scale
	tunnel := math.Abs(tunnels.at(l.broad, u, v)) - tunnelWidth
	passage := math.Abs(passages.at(l.bends, u, v)) - passageWidth
	hall := hallRarity - halls.at(l.halls, u, v)
	return l.scale * min(tunnels.strength*tunnel, passages.strength*passage, halls.strength*hall)
}

// islands floats at most one in each cell of a staggered grid.
func (l *land) islands(x, y float64) float64 {
	cellHeight := rowHeight * l.scale
	across, down := x/l.scale, (y-float64(l.Waterline))/cellHeight
	row := math.Floor(down + rowsSunk)
	if row > 0 {
		return max(openDepth, cellHeight*(down-seaBedDepth+seaBed.along(l.bends, across, 0)))
	}
	staggered := across + rowStagger*row + rowJitter*l.broad.Chance(0, int(row))
	column := math.Floor(staggered)
	chance := func(i int) float64 { return l.halls.Layer(i).Chance(int(column), int(row)) }
	if chance(0) < emptyCells {
		return openDepth
	}
	half := leastHalfWidth + halfWidthSpread*chance(1)
	offCentre := (chance(2) - 0.5) * (cellFilled - 2*half)
	u := (staggered - column - 0.5 - offCentre) / half // -1 to 1 over the island
	top := highestTop + topSpread*chance(3) + topDome*u*u + islandTop.along(l.bends, across, row)
	taper := (1 - u*u) * (1 - keelPoint*min(math.Abs(u), 1))
	keel := (keelDepth + half) * taper * (keelBody + islandKeel.along(l.rough, across, row))
	bottom := top + rimThickness + keel
	v := down + rowsSunk - row // 0 to 1 over the cell
	return max(openDepth, cellHeight*min(v-top, bottom-v, cellFloor-v))
}

// node is the fields at one place.
type node struct {
	depth float64
	above float64 // the depth a step higher up
	vein  float64
}

// node returns the fields at a place, except for above, which the caller has at hand.
func (l *land) node(x, y int) node {
	n := node{depth: l.depth(float64(x), float64(y))}
	if n.depth > 0 {
		n.vein = l.seam.At(float64(x+y/2)/veinLong, float64(y)/veinTall)
	}
	return n
}

func (n node) material() Material {
	switch {
	case n.depth <= 0:
		return air
	case n.above <= grassReach && n.depth-n.above > grassSlope:
		return Surface
	case n.soil() > 0:
		return Soil
	case n.vein > veinLevel:
		return Vein
	}
	return Rock
}

// soil is positive in the layer under the open, which is thick below a floor and thin in a ceiling.
func (n node) soil() float64 {
	return soilDepth*(soilOnWalls+soilBySlope*(n.depth-n.above)+soilByVein*n.vein) - n.depth
}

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
