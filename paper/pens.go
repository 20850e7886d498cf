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
	darkPen = "dark"
	redPen  = "red"
	bluePen = "blue"
	maxPens = 15 // no fewer than there are names
)

// PenNames lists what a pen can be called.
var PenNames = []string{darkPen, redPen, bluePen, "green", "orange", "brown", "yellow", "purple", "pink"}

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
		if distance := pens[i].distance(c); distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// findPens returns a pen for each colour that the strokes gather around, in the order of PenNames. The dark one is always there.
func (m *marks) findPens(found ink, samples []sample) (pens []Pen) {
	peaks := m.peakPens(found, samples)
	hasGrey := slices.ContainsFunc(peaks, func(p Pen) bool { return 20*p.pixels > peaks[0].pixels && m.isGrey(p.chromas[0], p.strength) })
	for _, pen := range peaks {
		own := pen.chromas[0]
		// Cold light can hide how yellow the paper is, and with that how blue its pencil comes out.
		besideRealBlue := !hasGrey && pen.Name == "blue" && own.length() < .45 &&
			slices.ContainsFunc(peaks, func(p Pen) bool { return p.Name == "blue" && p.chromas[0].length() > 2*own.length() })
		unlikeDark := slices.ContainsFunc(pens, func(p Pen) bool { return p.Name == darkPen && p.distance(own) > .35 && own.length() > .25 })
		if m.isGrey(own, pen.strength) && !unlikeDark || besideRealBlue {
			pen.Name = darkPen
		}
		i := slices.IndexFunc(pens, pen.isSameAs)
		switch {
		case i < 0:
			pens = append(pens, pen)
		case pen.Name != redPen || own.length() > .7*pens[i].chromas[0].length(): // a dull red is where red meets black
			pens[i].chromas = append(pens[i].chromas, own)
		}
	}
	// A little thin blue or green makes no peak of its own beside much black.
	unlike := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool {
		return s.chroma.length() < .3 || slices.ContainsFunc(pens, func(p Pen) bool { return p.distance(s.chroma) < .32 })
	})
	for _, pen := range m.peakPens(found, unlike) {
		if (pen.Name == "blue" || pen.Name == "green") && pen.pixels > 4*m.mm(1)*m.mm(1) && !slices.ContainsFunc(pens, pen.isSameAs) {
			pens = append(pens, pen)
		}
	}
	if !slices.ContainsFunc(pens, func(p Pen) bool { return p.Name == darkPen }) { // for lines too faint to have been counted
		pens = append(pens, Pen{Name: darkPen, chromas: []chroma{{}}})
	}
	for i := range pens {
		pen := &pens[i]
		pen.Colour = pen.fullColour()
		if pen.pixels < m.mm(4)*m.mm(4) { // so little may be a fringe, unless it is as bold as the main pen
			pen.sureness = max(pen.sureness, pens[0].sureness)
		}
	}
	slices.SortFunc(pens, func(a, b Pen) int { return slices.Index(PenNames, a.Name) - slices.Index(PenNames, b.Name) })
	for i := range pens {
		pens[i].label = uint8(i + 1)
	}
	return pens
}

// peakPens returns a pen, named by its hue, for each peak among the colours of sure samples. The fullest comes first.
func (m *marks) peakPens(found ink, samples []sample) (pens []Pen) {
	var counted histogram
	for _, s := range samples {
		i := int(s.y)*found.core.w + int(s.x)
		if sureness := float64(found.sureness.pix[i]); sureness >= found.usual {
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
		pens = append(pens, Pen{Name: hueName(c, strength), chromas: []chroma{c}, pixels: pixels, strength: strength, sureness: h.sureness[cell] / pixels})
	}
	return pens
}

// isSameAs reports whether two peaks are one pen's: they have one name, or one hue on either side of where the name changes.
func (p *Pen) isSameAs(other Pen) bool {
	a, b := p.chromas[0], other.chromas[0]
	goesByHue := func(name string) bool { return name != darkPen && name != "brown" }
	return p.Name == other.Name || goesByHue(p.Name) && goesByHue(other.Name) && a.dot(b.Point) > .975*a.length()*b.length()
}

func (m *marks) isGrey(c chroma, strength float64) bool {
	// Graphite hides the paper's colour where a dye would keep it, so on yellow paper grey comes out bluish.
	var graphite [3]float64
	for i, v := range m.paper {
		graphite[i] = 255 * (1 - min(.38, 1-strength)*math.Exp(slices.Max(m.paper[:])-v))
	}
	grey := chromaOf(graphite)
	grey = grey.scaled(min(max(c.dot(grey.Point)/(grey.dot(grey.Point)+1e-9), 0), .75))
	return c.minus(grey).length() < .18
}

func hueName(c chroma, strength float64) string {
	hue := c.hue()
	switch {
	case hue < 16 || hue >= 332:
		return redPen
	case hue < 46 && c.length() < .5 && strength > .55:
		return "brown"
	case hue < 46:
		return "orange"
	case hue < 72:
		return "yellow"
	case hue < 176:
		return "green"
	case hue < 262:
		return "blue"
	case hue < 305:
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
		lacking := max(p.strength, .82) * (1 - (v-slices.Min(kept[:]))*2/3)
		rgb[i] = uint8(255 * min(max(1-lacking, 0), .95))
	}
	return palette.Color{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
}
