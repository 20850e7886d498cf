// Package lettering turns text into pixels, in the Go fonts.
package lettering

import (
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"doodlepad/levelio/chunk"
)

// The sizes that text can have, in pixels, and the most letters at once.
const (
	MinSize    = 8
	MaxSize    = 400
	MaxLetters = 1000
)

type typeface struct {
	name string
	font func() *opentype.Font
}

var typefaces = []typeface{
	{"Sans", parsed(goregular.TTF)}, {"Bold", parsed(gobold.TTF)}, {"Italic", parsed(goitalic.TTF)},
	{"Bold Italic", parsed(gobolditalic.TTF)}, {"Small Caps", parsed(gosmallcaps.TTF)},
	{"Mono", parsed(gomono.TTF)}, {"Mono Bold", parsed(gomonobold.TTF)},
}

func parsed(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		f, _ := opentype.Parse(ttf) // it is compiled in
		return f
	})
}

// Faces lists the typefaces by name.
func Faces() (names []string) {
	for _, t := range typefaces {
		names = append(names, t.name)
	}
	return names
}

// Block is text that has been set, with the top left of its first line at the origin.
type Block struct {
	Pixels chunk.Region
	Box    image.Rectangle // around all lines and pixels
	// Carets has the place before each rune of the text, and the one after the last: the top of a line of LineHeight.
	Carets     []image.Point
	LineHeight int
	Missing    []rune // letters that the typeface lacks, which are left out
}

// Set lays text out in lines. An unknown face is the first one.
func Set(text, faceName string, size int) Block {
	chosen := typefaces[max(slices.IndexFunc(typefaces, func(t typeface) bool { return t.name == faceName }), 0)]
	face, _ := opentype.NewFace(chosen.font(), &opentype.FaceOptions{Size: float64(min(max(size, MinSize), MaxSize)), DPI: 72, Hinting: font.HintingFull})
	metrics := face.Metrics()
	block := Block{LineHeight: metrics.Height.Ceil(), Carets: []image.Point{{}}}
	glyphs := map[rune]chunk.Region{}
	var spans []chunk.Span
	var pen image.Point
	for _, letter := range text {
		advance, has := face.GlyphAdvance(letter)
		switch {
		case letter == '\n':
			pen = image.Pt(0, pen.Y+block.LineHeight)
		case !has:
			block.Missing = append(block.Missing, letter)
		default:
			if glyphs[letter] == nil {
				glyphs[letter] = trace(face, letter, size)
			}
			spans = append(spans, glyphs[letter].Add(pen.Add(image.Pt(0, metrics.Ascent.Ceil())))...)
			pen.X += advance.Round()
		}
		block.Carets = append(block.Carets, pen)
	}
	block.Pixels = chunk.NewRegion(spans)
	block.Box = block.Pixels.Bounds()
	for _, caret := range block.Carets {
		block.Box = block.Box.Union(image.Rect(0, 0, caret.X+1, caret.Y+block.LineHeight))
	}
	return block
}

// Clean returns typed or pasted text as Set wants it: accents joined to their letters, tabs as spaces, and no other controls.
func Clean(text string) string {
	return strings.Map(func(letter rune) rune {
		if letter != '\n' && unicode.In(letter, unicode.Cc, unicode.Cf) {
			return -1
		}
		return letter
	}, norm.NFC.String(strings.ReplaceAll(text, "\t", "    ")))
}

// trace returns a letter's pixels, from the pen on the baseline.
func trace(face font.Face, letter rune, size int) chunk.Region {
	threshold := uint8(128)
	if size < 20 { // or strokes thinner than a pixel would break up
		threshold = 96
	}
	area, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, letter)
	var spans []chunk.Span
	for y := range area.Dy() {
		alpha := mask.(*image.Alpha)
		for x, cover := range alpha.Pix[alpha.PixOffset(corner.X, corner.Y+y):][:area.Dx()] {
			if cover >= threshold {
				spans = append(spans, chunk.Span{Y: area.Min.Y + y, X0: area.Min.X + x, X1: area.Min.X + x + 1})
			}
		}
	}
	return chunk.NewRegion(spans)
}
