package paper

import (
	"cmp"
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
	Role   Role // the usual one for its colour

	sureness float64  // that of its usual line
	chromas  []chroma // as its thick and its thin lines show
}

const (
	darkPen = "dark"
	maxPens = 15 // no fewer than there are names
)

// PenNames lists what a pen can be called.
var PenNames = []string{darkPen, "red", "blue", "green", "orange", "brown", "yellow", "purple", "pink"}

// distance says how unlike the pen a colour is. A coloured pen's lines can be paler or purer than its usual.
func (p *Pen) distance(c chroma) float64 {
	least := math.Inf(1)
	for _, own := range p.chromas {
		if p.Name != darkPen {
			own = own.scaled(max(c.dot(own.Point)/own.dot(own.Point), .8))
		}
		gap := c.minus(own)
		least = min(least, gap.dot(gap.Point))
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
		c, strength := chromaOfCell(cell), h.strengths[cell]/h.counts[cell]
		name := hueName(c, strength)
		unlikeDark := slices.ContainsFunc(pens, func(p Pen) bool { return p.Name == darkPen && p.distance(c) > .35 && c.length() > .25 })
		if m.isGrey(c, strength) && !unlikeDark {
			name = darkPen
		}
		i := slices.IndexFunc(pens, func(p Pen) bool {
			own := p.chromas[0]
			sameHue := p.Name != darkPen && name != darkPen && c.dot(own.Point) > .975*c.length()*own.length()
			return p.Name == name || sameHue && name != "brown" && p.Name != "brown"
		})
		if i < 0 {
			i = len(pens)
			pens = append(pens, newPen(name, c, strength))
			pens[i].sureness = h.sureness[cell] / h.counts[cell]
			if h.counts[cell] < m.mm(4)*m.mm(4) { // so little may be a fringe, unless it is as bold as the main pen
				pens[i].sureness = max(pens[i].sureness, pens[0].sureness)
			}
		}
		pens[i].chromas = append(pens[i].chromas, c)
	}
	if !slices.ContainsFunc(pens, func(p Pen) bool { return p.Name == darkPen }) { // for lines too faint to have been counted
		pens = append(pens, newPen(darkPen, chroma{}, 0))
		pens[len(pens)-1].chromas = []chroma{{}}
	}
	slices.SortFunc(pens, func(a, b Pen) int { return slices.Index(PenNames, a.Name) - slices.Index(PenNames, b.Name) })
	return pens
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
		return "red"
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

// newPen gives a pen the colour that it would have on white paper, pressed hard.
func newPen(name string, c chroma, strength float64) Pen {
	role := cmp.Or(map[string]Role{darkPen: Solid, "red": Fire, "blue": Water}[name], Decoration)
	if name == darkPen {
		c = chroma{}
	}
	kept := [3]float64{c.X, -c.X/2 + c.Y*math.Sqrt(3)/2, -c.X/2 - c.Y*math.Sqrt(3)/2}
	var rgb [3]uint8
	for i, v := range kept {
		lacking := max(strength, .82) * (1 - (v-slices.Min(kept[:]))*2/3)
		rgb[i] = uint8(255 * min(max(1-lacking, 0), .95))
	}
	return Pen{Name: name, Role: role, Colour: palette.Color{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}}
}
