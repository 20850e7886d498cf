package paper

import (
	"math"
	"slices"

	"doodlepad/palette"
)

// Role is what a pen's lines do in the game.
type Role string

// The roles.
const (
	Solid      Role = "solid"
	Semisolid  Role = "semisolid"
	Slippery   Role = "slippery"
	Fire       Role = "fire"
	Water      Role = "water"
	Decoration Role = "decoration"
	LeftOut    Role = "none"
)

// Roles lists them all.
var Roles = []Role{Solid, Semisolid, Slippery, Fire, Water, Decoration, LeftOut}

func (r Role) isFloor() bool { return r == Solid || r == Semisolid || r == Slippery }

// Pen is one of those that a drawing was made with.
type Pen struct {
	Name   string // one of PenNames
	Colour palette.Color
	Role   Role // unless the user chooses another

	label              uint8    // its value in a plane of pens
	chromas            []chroma // as its thick and its thin lines show
	pixels             float64  // about how many have the first of them
	strength, sureness float64  // of its usual line
}

const (
	darkPen  = "dark"
	redPen   = "red"
	bluePen  = "blue"
	greenPen = "green"
	brownPen = "brown"
	maxPens  = 15 // no fewer than there are names
)

// PenNames lists what a pen can be called.
var PenNames = []string{darkPen, redPen, bluePen, greenPen, "orange", brownPen, "yellow", "purple", "pink"}

// distance says how unlike the pen a colour is. A coloured pen's lines can be paler or purer than its usual.
func (p *Pen) distance(c chroma) float64 {
	least := math.Inf(1)
	for _, own := range p.chromas {
		if p.Name != darkPen {
			own = own.scaled(max(c.dot(own.Point)/own.dot(own.Point), palestOfPen))
		}
		gap := c.minus(own)
		least = min(least, gap.dot(gap.Point))
	}
	if p.Name == redPen { // in doubt, a line had better not kill
		least *= fireDoubt
	}
	return math.Sqrt(least)
}

func nearestPen(pens []Pen, c chroma) (nearest int) {
	least := math.Inf(1)
	for i := range pens {
		distance := pens[i].distance(c)
		if distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// firstPen is the label of the dark pen or, without one, of the pen that has most ink. Walls are likely to be its.
const firstPen = 1

// findPens returns a pen for each colour that the strokes gather around. There is at least one.
func (m *marks) findPens(found ink, samples []sample) (pens []Pen) {
	peaks := m.peakPens(found, samples)
	for _, pen := range peaks {
		own := pen.chromas[0]
		pen.Name = m.nameOf(pen, peaks)
		i := slices.IndexFunc(pens, pen.isSameAs)
		switch {
		case i < 0:
			if len(pens) == 0 || m.standsOut(pen, pens[0], found.usual) {
				pens = append(pens, pen)
			}
		case pen.Name != redPen || own.length() > dullRed*pens[i].chromas[0].length(): // where red meets black
			pens[i].chromas = append(pens[i].chromas, own)
		}
	}
	if len(pens) == 0 { // for lines too faint to have been counted
		pens = append(pens, Pen{Name: darkPen, chromas: []chroma{{}}})
	}
	// A little thin green makes no peak of its own beside much black.
	unlike := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool {
		return slices.ContainsFunc(pens, func(p Pen) bool { return p.distance(s.chroma) < unlikeChroma })
	})
	for _, pen := range m.peakPens(found, unlike) {
		if pen.Name == greenPen && m.standsOut(pen, pens[0], found.usual) && !slices.ContainsFunc(pens, pen.isSameAs) {
			pens = append(pens, pen)
		}
	}
	for _, pen := range m.colouringPens(found, samples) {
		if !slices.ContainsFunc(pens, pen.couldBeShadeOf) {
			pens = append(pens, pen)
		}
	}
	for i := range pens {
		// So little may be a fringe, unless it is as bold as the main pen.
		if pens[i].pixels < fringeArea*m.mm(1)*m.mm(1) {
			pens[i].sureness = max(pens[i].sureness, pens[0].sureness)
		}
	}
	first := pens[max(slices.IndexFunc(pens, func(p Pen) bool { return p.Name == darkPen }), 0)].Name
	rank := func(p Pen) int {
		if p.Name == first {
			return -1
		}
		return slices.Index(PenNames, p.Name)
	}
	slices.SortFunc(pens, func(a, b Pen) int { return rank(a) - rank(b) })
	for i := range pens {
		pens[i].label, pens[i].Colour = uint8(firstPen+i), pens[i].fullColour()
	}
	return pens
}

// standsOut reports whether a peak is a pen beside the fullest one, and not specks, stains or leftovers of print.
// The less there is of it, the more its colour must differ.
func (m *marks) standsOut(p, fullest Pen, threshold float64) bool {
	share, apart := p.pixels/fullest.pixels, p.chromas[0].minus(fullest.chromas[0]).length()
	if share > majorPenShare {
		return true
	}
	leastArea := float64(vividPenArea)
	if p.Name == bluePen {
		leastArea = vividBlueArea
	}
	isVivid := p.Name != darkPen && apart > minorPenChroma && p.pixels > leastArea*m.mm(1)*m.mm(1)
	return p.pixels > leastPenPixels && p.sureness > minorPenSureness*threshold && (isVivid || share > minorPenShare)
}

// nameOf names one of the peaks.
func (m *marks) nameOf(pen Pen, peaks []Pen) string {
	own := pen.chromas[0]
	if own.isGrey() {
		return darkPen
	}
	hasGrey := slices.ContainsFunc(peaks, func(p Pen) bool {
		return p.pixels > majorPenShare*pen.pixels && p.chromas[0].isGrey()
	})
	if hasGrey || m.paper[1]-m.paper[2] < yellowPaper {
		return pen.Name
	}
	// On yellow paper pencil comes out bluish, and cold light can hide by how much.
	hasRealBlue := slices.ContainsFunc(peaks, func(p Pen) bool {
		return p.Name == bluePen && p.chromas[0].length() > 2*own.length() && p.pixels > minorPenShare*pen.pixels
	})
	if m.isGraphite(own, pen.strength) || pen.Name == bluePen && own.length() < dullChroma && hasRealBlue {
		return darkPen
	}
	return pen.Name
}

// peakPens returns a pen, named by its hue, for each peak among the colours of sure samples. The fullest comes first.
func (m *marks) peakPens(found ink, samples []sample) (pens []Pen) {
	var counted histogram
	for _, s := range samples {
		i := int(s.y)*found.core.w + int(s.x)
		sureness := float64(found.sureness.pix[i])
		if sureness >= found.usual {
			cell := cellOf(s.chroma)
			counted.counts[cell]++
			counted.sureness[cell] += sureness
			counted.strengths[cell] += float64(slices.Max(m.tints[i][:])) / 255
		}
	}
	h := counted.smoothed()
	for _, cell := range h.peaks(m.mm(1) * m.mm(1)) {
		c, pixels := chromaOfCell(cell), h.counts[cell]
		strength := h.strengths[cell] / pixels
		pens = append(pens, Pen{Name: hueName(c, strength), chromas: []chroma{c},
			pixels: pixels, strength: strength, sureness: h.sureness[cell] / pixels})
	}
	return pens
}

// colouringPens returns a pen for each hue that areas are coloured in with. Crayon is mixed with paper and pencil in
// all proportions, which smears its peak, but a wide area's hue is exact.
func (m *marks) colouringPens(found ink, samples []sample) (pens []Pen) {
	filled := found.strength.spread(smallest, colouringRadius)
	var wide, hues []sample
	for _, s := range samples {
		if filled.at(int(s.x), int(s.y)) >= leastFill && !s.chroma.isNatural() {
			wide, hues = append(wide, s), append(hues, sample{s.x, s.y, s.chroma.scaled(1 / s.chroma.length())})
		}
	}
	for _, pen := range m.peakPens(found, hues) {
		var lengths []float64
		for _, s := range wide {
			if s.chroma.hasHueOf(pen.chromas[0]) {
				lengths = append(lengths, s.chroma.length())
			}
		}
		pen.chromas[0] = pen.chromas[0].scaled(median(lengths))
		pen.Name, pen.pixels = hueName(pen.chromas[0], pen.strength), float64(len(lengths))
		if pen.pixels > colouringArea*m.mm(1)*m.mm(1) && !m.isGraphite(pen.chromas[0], pen.strength) {
			pens = append(pens, pen)
		}
	}
	return pens
}

// couldBeShadeOf reports whether some colouring may be another pen's. Black ink can have a sheen of any colour but
// green.
func (p *Pen) couldBeShadeOf(other Pen) bool {
	own := p.chromas[0]
	if other.Name == darkPen {
		return p.Name != greenPen && other.distance(own) < unlikeChroma
	}
	return p.Name == other.Name || slices.ContainsFunc(other.chromas, own.hasHueOf)
}

// isSameAs reports whether two peaks are one pen's: they have one name, nearly one colour, or one hue on either side
// of where the name changes.
func (p *Pen) isSameAs(other Pen) bool {
	a, b := p.chromas[0], other.chromas[0]
	goesByHue := func(name string) bool { return name != darkPen && name != brownPen }
	sameHue := goesByHue(p.Name) && goesByHue(other.Name) && a.hasHueOf(b)
	return p.Name == other.Name || sameHue || a.minus(b).length() < samePenChroma
}

// isGraphite reports whether a colour is pencil's on this paper: it hides the paper's colour, where a dye would keep
// it.
func (m *marks) isGraphite(c chroma, strength float64) bool {
	var graphite [3]float64
	for i, v := range m.paper {
		graphite[i] = 255 * (1 - min(graphiteShine, 1-strength)*math.Exp(slices.Max(m.paper[:])-v))
	}
	grey := chromaOf(graphite)
	if grey.length() == 0 {
		return false
	}
	grey = grey.scaled(min(max(c.dot(grey.Point)/grey.dot(grey.Point), 0), graphiteCast))
	return c.minus(grey).length() < greyChroma
}

// hueName names a colour that is not grey.
func hueName(c chroma, strength float64) string {
	hue, isDull := c.hue(), c.length() < dullChroma
	switch {
	case hue >= brownHue && hue < yellowHue && isDull && (strength > brownStrength || hue < orangeHue):
		return brownPen
	case hue < orangeHue || hue >= redHue || hue >= roseHue && c.length() > roseChroma:
		return redPen
	case hue < yellowHue:
		return "orange"
	case hue < greenHue:
		return "yellow"
	case hue < blueHue:
		return greenPen
	case hue < violetHue || hue < purpleHue && isDull:
		return bluePen
	case hue < pinkHue:
		return "purple"
	}
	return "pink"
}

// fullColour is the one that the pen would have on white paper, pressed hard.
func (p *Pen) fullColour() palette.Color {
	c := p.chromas[0]
	if p.Name == darkPen {
		c = chroma{}
	}
	kept := [3]float64{c.X, -c.X/2 + c.Y*math.Sqrt(3)/2, -c.X/2 - c.Y*math.Sqrt(3)/2}
	var rgb [3]uint8
	for i, v := range kept {
		lacking := max(p.strength, fullStrength) * (1 - (v-slices.Min(kept[:]))*2/3)
		rgb[i] = uint8(255 * min(max(1-lacking, 0), lightestChannel))
	}
	return palette.Color{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
}
