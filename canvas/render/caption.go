package render

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var captionFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(goregular.TTF) // it is compiled in
	return parsed
})

// captionFaces holds a face for each Unit. A face serves one goroutine at a time.
var captionFaces = struct {
	sync.Mutex
	byUnit map[int]font.Face
}{byUnit: map[int]font.Face{}}

// Caption writes small text inside a rectangle, broken into as many lines as fit there.
func (p *Painter) Caption(text string, area image.Rectangle, c color.Color) {
	const size, lineHeight, padding = 11, 13, 3
	box := p.Scale.DeviceRect(area).Inset(padding * p.Unit)
	if box.Dy() < lineHeight*p.Unit || box.Dx() < 2*size*p.Unit || !box.Overlaps(p.Dst.Rect) {
		return
	}
	captionFaces.Lock()
	defer captionFaces.Unlock()
	face := captionFaces.byUnit[p.Unit]
	if face == nil {
		options := &opentype.FaceOptions{Size: float64(size * p.Unit), DPI: 72, Hinting: font.HintingFull}
		face, _ = opentype.NewFace(captionFont(), options)
		captionFaces.byUnit[p.Unit] = face
	}
	// A font's coordinates have 26 bits, so draw relative to the box.
	local := *p.Dst.SubImage(box).(*image.RGBA)
	local.Rect = local.Rect.Sub(box.Min)
	pen := font.Drawer{Dst: &local, Src: image.NewUniform(c), Face: face, Dot: fixed.P(0, (size-1)*p.Unit)}
	for _, letter := range text {
		if advance, _ := face.GlyphAdvance(letter); (pen.Dot.X + advance).Ceil() > box.Dx() {
			pen.Dot = fixed.Point26_6{Y: pen.Dot.Y + fixed.I(lineHeight*p.Unit)}
		}
		if pen.Dot.Y.Ceil() > box.Dy() {
			return
		}
		pen.DrawString(string(letter))
	}
}
