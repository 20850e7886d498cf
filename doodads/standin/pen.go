package standin

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// outline is the width of an inked edge, in the sprite's pixels.
const outline = 1.5

// pen draws one state of a doodad with a slightly unsteady hand, in the sprite's pixels.
type pen struct {
	State
	w, h    float64
	sheet   *image.RGBA
	toSheet rasterx.Matrix2D
	scanner *rasterx.ScannerGV
}

func newPen(sheet *image.RGBA, toSheet rasterx.Matrix2D, size image.Point, state State) pen {
	return pen{state, float64(size.X), float64(size.Y), sheet, toSheet, rasterx.NewScannerGV(0, 0, sheet, sheet.Rect)}
}

// quarterTurn makes what is drawn next lie clockwise on the same area.
func (p pen) quarterTurn() pen {
	p.toSheet = p.toSheet.Translate(p.w, 0).Rotate(math.Pi / 2)
	p.w, p.h = p.h, p.w
	return p
}

// swung turns what is drawn next clockwise around a hinge, by a share of a turn.
func (p pen) swung(x, y, turn float64) pen {
	p.toSheet = p.toSheet.Translate(x, y).Rotate(2*math.Pi*turn).Translate(-x, -y)
	return p
}

// moved shifts and scales what is drawn next.
func (p pen) moved(x, y, scale float64) pen {
	p.toSheet = p.toSheet.Translate(x, y).Scale(scale, scale)
	return p
}

// shape fills a closed path and inks its edge.
func (p pen) shape(fill tint, s path) {
	p.fill(fill, s)
	p.line(ink, outline, s.closed())
}

func (p pen) fill(t tint, s path) {
	traced, size := p.trace(t, s.closed(), 0)
	rasterize(rasterx.NewFiller(size.X, size.Y, p.scanner), traced)
}

func (p pen) line(t tint, width float64, s path) {
	m := p.toSheet
	width *= math.Sqrt(math.Abs(m.A*m.D - m.B*m.C))
	traced, size := p.trace(t, s, width)
	stroker := rasterx.NewStroker(size.X, size.Y, p.scanner)
	stroker.SetStroke(fixed.Int26_6(width*64), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	rasterize(stroker, traced)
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

// trace aims the scanner at the part of the sheet that a path can reach, since it visits every pixel
// that it is given. It returns the path within that part, and the part's size.
func (p pen) trace(t tint, s path, margin float64) (traced []fixed.Point26_6, size image.Point) {
	var part image.Rectangle
	for _, at := range s.wavering() {
		x, y := p.toSheet.Transform(at.X, at.Y)
		traced = append(traced, rasterx.ToFixedP(x, y))
		part = part.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	part = part.Inset(-int(margin) - 2).Intersect(p.sheet.Rect)
	for i := range traced {
		traced[i] = traced[i].Sub(fixed.P(part.Min.X, part.Min.Y))
	}
	p.scanner.Dest = p.sheet.SubImage(part).(*image.RGBA)
	p.scanner.SetColor(color.NRGBA(t))
	return traced, part.Size()
}

type rasterizer interface {
	rasterx.Adder
	Draw()
}

func rasterize(r rasterizer, traced []fixed.Point26_6) {
	last := traced[0]
	r.Start(last)
	for _, at := range traced[1:] {
		if step := at.Sub(last); max(step.X, -step.X, step.Y, -step.Y) >= 16 { // a shorter one has no sure direction
			r.Line(at)
			last = at
		}
	}
	r.Stop(false)
	r.Draw()
}

// wavering goes by position, so that a fill and its outline waver together.
func (s path) wavering() (wavy path) {
	for i, from := range s {
		to := s[min(i+1, len(s)-1)]
		steps := math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/3) + 1
		for step := 0.0; step < steps; step++ {
			at := from.towards(to, step/steps)
			acrossWave, downWave := math.Sin(at.Y*0.27+at.X*0.11), math.Sin(at.X*0.23+at.Y*0.13+1)
			wavy = append(wavy, point{at.X + 0.3*acrossWave, at.Y + 0.3*downWave})
		}
	}
	return wavy
}
