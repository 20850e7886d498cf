package lettering

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// What counts against a font that stands in for another, beside one for each unit of weight between them.
const (
	slantedCost = 1000
	ornateCost  = 50 // for not being a plain sans serif
)

// chooser finds a font for each letter of one text. It is a shaping.Fontmap.
type chooser struct {
	fonts   *Fonts
	mayWait bool
	weight  font.Weight
	chain   []*font.Face // the chosen face, and those that have stood in for it
	chosen  map[rune]*font.Face

	pending, faceMissing bool
}

func newChooser(fonts *Fonts, faceName string, mayWait bool) *chooser {
	c := &chooser{fonts: fonts, mayWait: mayWait, weight: font.WeightNormal, chosen: map[rune]*font.Face{}}
	if strings.Contains(faceName, "Bold") {
		c.weight = font.WeightBold
	}
	wanted := named(builtIn, faceName)
	if wanted == nil {
		wanted = named(c.system(), faceName)
	}
	face := c.open(wanted)
	if face != nil {
		c.chain = append(c.chain, face)
	}
	c.faceMissing = face == nil && !c.pending
	c.chain = append(c.chain, c.open(builtIn[0]))
	return c
}

func (c *chooser) system() []*typeface {
	if !c.mayWait && !c.fonts.scanned.Load() {
		c.pending = true
		return nil
	}
	return c.fonts.system()
}

// open returns a typeface to shape with, or nil.
func (c *chooser) open(t *typeface) *font.Face {
	switch {
	case t == nil:
		return nil
	case !c.mayWait && !t.inMemory.Load():
		c.pending = true
		return nil
	case t.font() == nil:
		return nil
	}
	return font.NewFace(t.font())
}

// ResolveFace returns the font for a letter: the chosen one if none has it.
func (c *chooser) ResolveFace(letter rune) *font.Face {
	if c.chosen[letter] == nil {
		c.chosen[letter] = cmp.Or(c.find(letter), c.chain[0])
	}
	return c.chosen[letter]
}

func (c *chooser) find(letter rune) *font.Face {
	for _, face := range c.chain {
		if draws(face, letter) {
			return face
		}
	}
	var candidates []*typeface
	for _, t := range c.system() {
		if t.footprint.Runes.Contains(letter) {
			candidates = append(candidates, t)
		}
	}
	slices.SortStableFunc(candidates, func(a, b *typeface) int { return cmp.Compare(c.cost(a), c.cost(b)) })
	for _, t := range candidates {
		face := c.open(t)
		if face != nil && draws(face, letter) {
			c.chain = append(c.chain, face)
			return face
		}
	}
	return nil
}

func (c *chooser) cost(t *typeface) float64 {
	cost := math.Abs(float64(t.footprint.Aspect.Weight - c.weight))
	if t.footprint.Aspect.Style == font.StyleItalic {
		cost += slantedCost
	}
	if !strings.Contains(t.name, "Sans") || strings.Contains(t.name, "Mono") {
		cost += ornateCost
	}
	return cost
}

// draws reports whether a font has an outline for a letter. Coloured emoji are pictures, and have none.
func draws(face *font.Face, letter rune) bool {
	id, has := face.NominalGlyph(letter)
	if !has {
		return false
	}
	return !unicode.In(letter, unicode.L, unicode.S) || len(outlineOf(face, id)) > 0
}

func outlineOf(face *font.Face, id font.GID) []font.Segment {
	switch data := face.GlyphData(id).(type) {
	case font.GlyphOutline:
		return data.Segments
	case font.GlyphSVG:
		return data.Outline.Segments
	case font.GlyphBitmap:
		if data.Outline != nil {
			return data.Outline.Segments
		}
	}
	return nil
}
