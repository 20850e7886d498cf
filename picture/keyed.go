package picture

import (
	"image"
	"image/draw"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// jpegTolerance is how far, in each channel, compression moves a flat colour.
const jpegTolerance = 24

// faintest is the least opacity that is drawn. Below it lie glows and fringes, which would show as a pale rim.
const faintest = 0x40

// keyed is a picture, and what its pixels become.
type keyed struct {
	Picture
	key     palette.Color
	opaque  bool
	given   map[palette.Color]bool // the colours of the swatches to start from
	numbers []chunk.Pixel          // by index, if it was exported with those swatches
	byIndex [256]mark              // if it is indexed
}

// mark is what a pixel becomes: a swatch that is known by its number, the swatch of a colour, or nothing.
type mark struct {
	ink     chunk.Pixel
	colour  palette.Color
	isEmpty bool
}

// newKeyed takes white for the paper only in a picture that has no other way to say so:
// in a sprite on a transparent ground, white is a colour like any other.
func newKeyed(p Picture, options ImportOptions, numbers []chunk.Pixel) *keyed {
	k := &keyed{Picture: p, opaque: isOpaque(p.Image), given: map[palette.Color]bool{}, numbers: numbers}
	for _, swatch := range options.Palette {
		k.given[swatch.Color] = true
	}
	if options.Key != nil {
		k.key = *options.Key
	} else if k.opaque && !p.onClearGround {
		k.key = White
	}
	for i := range k.byIndex {
		k.byIndex[i].isEmpty = true
	}
	for i, c := range tableOf(p.Image) {
		k.byIndex[i] = k.markOf(c)
		isChosenKey := options.Key != nil && c == k.key
		if numbers != nil && numbers[i] != chunk.Empty && !isChosenKey {
			k.byIndex[i] = mark{ink: numbers[i]}
		}
	}
	return k
}

func isOpaque(img image.Image) bool {
	asked, ok := img.(interface{ Opaque() bool })
	return !ok || asked.Opaque()
}

func (k *keyed) isEmpty(c palette.Color) bool {
	if c.A == 0 || c == k.key {
		return true
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= jpegTolerance }
	return k.Lossy && k.key.A != 0 && near(c.R, k.key.R) && near(c.G, k.key.G) && near(c.B, k.key.B)
}

// markOf lays a see-through colour on white, unless a given swatch has it: the game draws every swatch opaque.
func (k *keyed) markOf(c palette.Color) mark {
	switch {
	case k.isEmpty(c):
		return mark{colour: c, isEmpty: true}
	case c.A == 0xff || k.given[c]:
		return mark{colour: c}
	}
	return mark{colour: onWhite(c), isEmpty: c.A < faintest}
}

// eachRun visits the runs of one colour in rows from top up to bottom.
func (k *keyed) eachRun(top, bottom int, visit func(chunk.Span, mark)) {
	area := k.Bounds()
	area.Min.Y, area.Max.Y = max(area.Min.Y, top), min(area.Max.Y, bottom)
	found := func(y, x0, x1 int, m mark) { visit(chunk.Span{Y: y, X0: area.Min.X + x0, X1: area.Min.X + x1}, m) }
	if img, ok := k.Image.(*image.Paletted); ok {
		k.indexedRuns(img, area, found)
		return
	}
	read := k.rowReader()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := read(y)[:4*area.Dx()]
		for x, end := 0, 4; x < len(row); x, end = end, end+4 {
			p := [4]byte(row[x:])
			for end < len(row) && [4]byte(row[end:]) == p {
				end += 4
			}
			found(y, x/4, end/4, k.markOf(palette.Color{R: p[0], G: p[1], B: p[2], A: p[3]}))
		}
	}
}

func (k *keyed) indexedRuns(img *image.Paletted, area image.Rectangle, found func(y, x0, x1 int, m mark)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := img.Pix[img.PixOffset(area.Min.X, y):][:area.Dx()]
		for x, end := 0, 1; x < len(row); x, end = end, end+1 {
			p := row[x]
			block := [8]byte{p, p, p, p, p, p, p, p} // a long run is compared a word at a time
			for end+8 <= len(row) && [8]byte(row[end:]) == block {
				end += 8
			}
			for end < len(row) && row[end] == p {
				end++
			}
			found(y, x, end, k.byIndex[p])
		}
	}
}

// rowReader returns a function that gives a row's bytes as image.NRGBA has them.
func (k *keyed) rowReader() func(y int) []byte {
	area := k.Bounds()
	if img, ok := k.Image.(*image.NRGBA); ok {
		return func(y int) []byte { return img.Pix[img.PixOffset(area.Min.X, y):] }
	}
	line := image.Rect(0, 0, area.Dx(), 1)
	straight := image.NewNRGBA(line)
	var dst draw.Image = straight
	if k.opaque {
		// Then its bytes are the same as RGBA, which draw is quick at.
		dst = (*image.RGBA)(straight)
	}
	return func(y int) []byte {
		draw.Draw(dst, line, k.Image, image.Pt(area.Min.X, y), draw.Src)
		return straight.Pix
	}
}
