package standin

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
)

// tint is a colour whose alpha is not premultiplied.
type tint color.NRGBA

var (
	ink    = tint{0x2b, 0x2d, 0x42, 0xff}
	white  = tint{0xfd, 0xfd, 0xfa, 0xff}
	silver = tint{0xc9, 0xcf, 0xda, 0xff}
	steel  = tint{0x83, 0x8d, 0xa3, 0xff}
	red    = tint{0xee, 0x4f, 0x4c, 0xff}
	orange = tint{0xf7, 0x8f, 0x2a, 0xff}
	yellow = tint{0xff, 0xd2, 0x3c, 0xff}
	green  = tint{0x47, 0xbf, 0x5c, 0xff}
	teal   = tint{0x22, 0xb3, 0xb0, 0xff}
	blue   = tint{0x3f, 0x86, 0xf2, 0xff}
	purple = tint{0x97, 0x62, 0xe0, 0xff}
	pink   = tint{0xf0, 0x6c, 0xb0, 0xff}
	wood   = tint{0xd2, 0x9a, 0x58, 0xff}
	skin   = tint{0xfb, 0xd3, 0xa8, 0xff}
)

func (t tint) light() tint { return t.halfway(white) }
func (t tint) dark() tint  { return t.halfway(t.halfway(ink)) }

func (t tint) halfway(to tint) tint {
	return tint{t.R/2 + to.R/2, t.G/2 + to.G/2, t.B/2 + to.B/2, t.A}
}

func (t tint) faded(alpha uint8) tint {
	t.A = alpha
	return t
}

const (
	oversample = 3   // drawings are made larger, then shrunk to fit
	overhang   = 6   // pixels by which a drawing may pass its size
	outline    = 1.5 // pixels
)

// pen draws with a slightly unsteady hand, in the sprite's pixels.
type pen struct {
	dc   *gg.Context
	w, h float64
}

// sketch paints on a new oversampled sheet, and tells which part of it stands for size.
func sketch(size image.Point, paint drawing) (sheet *image.RGBA, page image.Rectangle) {
	page = image.Rectangle{Max: size.Mul(oversample)}.Add(image.Pt(overhang, overhang).Mul(oversample))
	sheet = image.NewRGBA(page.Inset(-overhang * oversample))
	dc := gg.NewContextForRGBA(sheet)
	dc.Scale(oversample, oversample)
	dc.Translate(overhang, overhang)
	paint(pen{dc, float64(size.X), float64(size.Y)})
	return sheet, page
}

// quarterTurn makes what is drawn next lie clockwise on the same area.
func (p pen) quarterTurn() pen {
	p.dc.Translate(p.w, 0)
	p.dc.Rotate(math.Pi / 2)
	return pen{p.dc, p.h, p.w}
}

// shape fills a closed path and inks its edge.
func (p pen) shape(fill tint, s path) {
	p.fill(fill, s)
	p.line(ink, outline, s.closed())
}

func (p pen) fill(t tint, s path) {
	p.trace(t, s.closed())
	p.dc.Fill()
}

func (p pen) line(t tint, width float64, s path) {
	p.trace(t, s)
	p.dc.SetLineWidth(width * oversample)
	p.dc.Stroke()
}

// tube is a thick line with an inked edge.
func (p pen) tube(t tint, width float64, s path) {
	p.line(ink, width+2*outline, s)
	p.line(t, width, s)
}

func (p pen) dot(t tint, x, y, radius float64) { p.fill(t, oval(x, y, radius, radius)) }

// eye looks to the right.
func (p pen) eye(x, y, radius float64) {
	p.dot(ink, x, y, radius+0.8)
	p.dot(white, x, y, radius)
	p.dot(ink, x+radius/4, y, radius/2)
}

// trace wavers by position, so that a fill and its outline waver together.
func (p pen) trace(t tint, s path) {
	p.dc.SetColor(color.NRGBA(t))
	for i, from := range s {
		to := s[min(i+1, len(s)-1)]
		steps := math.Floor(from.Distance(to)/4) + 1
		for step := 0.0; step < steps; step++ {
			at := from.Interpolate(to, step/steps)
			p.dc.LineTo(at.X+0.3*math.Sin(at.Y*0.27+at.X*0.11), at.Y+0.3*math.Sin(at.X*0.23+at.Y*0.13+1))
		}
	}
}
