// Package lettering turns text into pixels, in the Go fonts or the system's. A letter that the chosen
// typeface lacks is taken from a font that has it.
package lettering

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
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

// Spec is what to write, and how.
type Spec struct {
	Words, Face string
	Size        int
}

// Block is text that has been set, with the top left of its first line at the origin.
type Block struct {
	Pixels chunk.Region
	Box    image.Rectangle // around all lines and pixels
	// Carets has the place before each rune of the text, and the one after the last: the top of a line of LineHeight.
	Carets     []image.Point
	LineHeight int
	Missing    []rune // letters that no font has, which are left out
	// FaceMissing says that the machine lacks the typeface, so that the first built-in one was used.
	FaceMissing bool
	// Pending says that it needs a font which has not been read yet.
	Pending bool
}

// Set lays text out in lines. It waits for the disk if it needs a font that has not been read yet.
func (f *Fonts) Set(spec Spec) Block { return set(spec, newChooser(f, spec.Face, true)) }

// TrySet is Set with only the fonts that have been read. It never waits.
func (f *Fonts) TrySet(spec Spec) Block { return set(spec, newChooser(f, spec.Face, false)) }

type glyph struct {
	face *font.Face
	id   font.GID
}

// setter is a Block being made.
type setter struct {
	Block
	fonts        *chooser
	size, ascent int
	segmenter    shaping.Segmenter
	shaper       shaping.HarfbuzzShaper
	traced       map[glyph]chunk.Region
	spans        []chunk.Span
}

func set(spec Spec, fonts *chooser) Block {
	s := setter{fonts: fonts, size: min(max(spec.Size, MinSize), MaxSize), traced: map[glyph]chunk.Region{}}
	extents, _ := fonts.chain[0].FontHExtents()
	scale := float64(s.size) / float64(fonts.chain[0].Upem())
	s.ascent = int(math.Ceil(float64(extents.Ascender) * scale))
	s.LineHeight = max(int(math.Ceil(float64(extents.Ascender-extents.Descender+extents.LineGap)*scale)), s.size)
	for i, line := range strings.Split(spec.Words, "\n") {
		s.setLine([]rune(line), i*s.LineHeight)
	}
	s.Pixels = chunk.NewRegion(s.spans)
	s.Box = s.Pixels.Bounds()
	for _, caret := range s.Carets {
		s.Box = s.Box.Union(image.Rect(0, 0, caret.X+1, caret.Y+s.LineHeight))
	}
	s.FaceMissing, s.Pending = fonts.faceMissing, fonts.pending
	return s.Block
}

func (s *setter) setLine(letters []rune, top int) {
	carets := slices.Repeat([]image.Point{{0, top}}, len(letters)+1)
	pen := image.Pt(0, top+s.ascent)
	for _, run := range s.runsOf(letters) {
		left := pen.X
		for glyphs := s.shaper.Shape(run).Glyphs; len(glyphs) > 0; {
			cluster := glyphs[:max(glyphs[0].GlyphCount, 1)]
			glyphs = glyphs[len(cluster):]
			from, first, count := pen.X, cluster[0].ClusterIndex, cluster[0].RuneCount
			for _, g := range cluster {
				pen.X += s.put(run, g, pen)
			}
			to := pen.X
			if isRightToLeft(run) {
				from, to = to, from
			}
			for i := range count {
				carets[first+i].X = from + (to-from)*i/count
			}
		}
		if run.RunEnd == len(letters) {
			carets[run.RunEnd].X = pen.X
			if isRightToLeft(run) {
				carets[run.RunEnd].X = left
			}
		}
	}
	s.Carets = append(s.Carets, carets...)
}

func isRightToLeft(run shaping.Input) bool { return run.Direction == di.DirectionRTL }

// runsOf splits a line where its font, script or direction changes, and returns the runs from left to right.
func (s *setter) runsOf(letters []rune) []shaping.Input {
	if len(letters) == 0 {
		return nil
	}
	runs := s.segmenter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(s.size)}, s.fonts)
	lineRunsLeft := isRightToLeft(runs[0])
	if lineRunsLeft {
		slices.Reverse(runs)
	}
	start := 0 // of the runs that go against the line's direction
	for i := range len(runs) + 1 {
		if i == len(runs) || isRightToLeft(runs[i]) == lineRunsLeft {
			slices.Reverse(runs[start:i])
			start = i + 1
		}
	}
	return runs
}

// put draws a glyph, and returns how far the pen moves on. That is whole pixels, so that equal letters look equal.
func (s *setter) put(run shaping.Input, g shaping.Glyph, pen image.Point) (advance int) {
	if g.GlyphID == 0 {
		s.Missing = append(s.Missing, run.Text[g.ClusterIndex])
		return 0
	}
	key := glyph{run.Face, g.GlyphID}
	if s.traced[key] == nil {
		s.traced[key] = trace(run.Face, g.GlyphID, s.size)
	}
	s.spans = append(s.spans, s.traced[key].Add(pen.Add(image.Pt(g.XOffset.Round(), -g.YOffset.Round())))...)
	return g.XAdvance.Round()
}

// Clean returns typed or pasted text as Set wants it: accents joined to their letters, tabs as spaces, and
// no other controls but those that join letters or keep them apart.
func Clean(text string) string {
	return strings.Map(func(letter rune) rune {
		if letter != '\n' && unicode.In(letter, unicode.Cc, unicode.Cf) && !unicode.Is(unicode.Join_Control, letter) {
			return -1
		}
		return letter
	}, norm.NFC.String(strings.ReplaceAll(text, "\t", "    ")))
}
