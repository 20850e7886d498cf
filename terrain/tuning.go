package terrain

import "doodlepad/internal/noise"

// wave is one noise's part in a shape. Its lengths are in units of the landscape's scale, unless a use says otherwise.
type wave struct {
	long, tall float64 // the size of the noise's features, across and down
	strength   float64
}

// The shape of hills. Longer or weaker waves give gentler slopes; with these, most can be walked.
const hillsAboveWater = 0.14 // their mean height

var (
	hillRanges = wave{long: 2.6, strength: 0.42}
	hillTops   = wave{long: 1, strength: 0.17}
	hillBumps  = wave{long: 1 / 3.1, strength: 0.035}
	// roughEdge is in pixels, so that the ground's edge looks hand-drawn at every scale.
	roughEdge = wave{long: 70, tall: 70, strength: 7}
)

// The shape of caves. A wave's strength is how fast depth grows with its noise, and so how sharp its walls are.
const (
	tunnelWidth  = 0.135 // how far from zero the noise may be where it digs
	passageWidth = 0.07
	hallRarity   = 0.66 // the noise above which there is a hall
)

var (
	tunnels  = wave{long: 1.9, tall: 0.9, strength: 0.55}
	passages = wave{long: 2.9, tall: 1.5, strength: 0.9}
	halls    = wave{long: 1.8, tall: 1.2, strength: 0.6}
)

// The shape of islands, each in its cell of a grid. Widths are parts of a cell's width, and heights of its height.
const (
	rowHeight   = 0.36 // in units of the scale: about a jump
	rowsSunk    = 0.35 // how much of the lowest row lies below the waterline
	rowStagger  = 0.5  // how far each row is shifted against the last
	rowJitter   = 0.3  // and how much more, at random
	emptyCells  = 0.12 // the chance that a cell has no island
	cellFilled  = 0.88 // the part of a cell's width within which its island lies
	cellFloor   = 0.97 // no island reaches below this
	seaBedDepth = 1.1

	leastHalfWidth, halfWidthSpread = 0.2, 0.22
	highestTop, topSpread           = 0.1, 0.22
	topDome                         = 0.05 // how much lower the top is at its ends
	rimThickness                    = 0.04
	keelDepth                       = 0.15 // beside the half width: a wider island hangs deeper
	keelPoint                       = 0.45 // 0 makes the underside round, and more makes it pointed
	keelBody                        = 0.85 // the part of it that is there without any noise

	// openDepth is the depth at a cell's border, where its neighbour takes over, in pixels.
	openDepth = -40
)

var (
	seaBed     = wave{long: 1 / 1.5, strength: 0.35}
	islandTop  = wave{long: 1.0 / 4, strength: 0.045}
	islandKeel = wave{long: 1.0 / 13, strength: 0.3}
)

// What the ground is made of.
const (
	veinLong, veinTall = 230, 75 // the size of the veins' noise, in pixels
	veinLevel          = 0.3     // the noise above which rock is a vein

	grassReach = 2   // grass grows where the depth a step higher up is at most this
	grassSlope = 1.5 // and is less by more than this, so that the ground faces up

	soilDepth   = 34 // in pixels, times the sum of the next three parts
	soilOnWalls = 0.6
	soilBySlope = 0.07 // more on a floor, and less in a ceiling
	soilByVein  = 0.3  // makes its border uneven
)

// along returns the wave on a line through a noise.
func (w wave) along(n noise.Gradient, u, line float64) float64 {
	return w.strength * n.At(u/w.long, line)
}

// at returns a noise at the wave's size, without its strength.
func (w wave) at(n noise.Gradient, u, v float64) float64 { return n.At(u/w.long, v/w.tall) }
