package tools

import (
	"context"
	"image"
	"math"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// pencil paints or erases freehand.
type pencil struct {
	overlay
	settings *Settings
	erases   bool
	stroke   *stroke
	last     *image.Point // where the last stroke ended, for Shift+click
}

// stroke is a line being drawn: a curve through the places where the pen has been seen.
type stroke struct {
	paint
	name    string
	brush   shape.Brush
	tx      *document.Tx
	samples []image.Point
	x, y    float64 // of the pen, which trails the pointer when smoothing

	// underLast is what the last stretch covers. That is painted again once the next sample shows how it bends.
	underLast piece.Blobs

	// A stroke that outruns what a frame can paint is only previewed from there on, and painted at its end.
	ahead    chunk.Region
	aheadDen int
}

// stretch returns the pixels of the curve up to a sample from the one before.
func (s *stroke) stretch(to int) chunk.Region {
	at := func(i int) image.Point { return s.samples[min(max(i, 0), len(s.samples)-1)] }
	return s.brush.Path(shape.Arc(at(to-2), at(to-1), at(to), at(to+1))...)
}

// repaint takes the last stretch back, and paints one for good and the next for now.
func (s *stroke) repaint(settled, last chunk.Region) (*chunk.Patch, error) {
	patch := chunk.NewPatch(s.layer)
	err := s.underLast.SetIn(patch)
	if err == nil {
		err = s.apply(context.Background(), patch, settled)
	}
	if err == nil {
		s.underLast, err = s.applyForNow(patch, last)
	}
	return patch, err
}

// NewPencil returns the tool that draws freehand.
func NewPencil(host Host, settings *Settings) Tool {
	return &pencil{overlay: overlay{host: host}, settings: settings}
}

// NewEraser returns the tool that erases freehand.
func NewEraser(host Host, settings *Settings) Tool {
	return &pencil{overlay: overlay{host: host}, settings: settings, erases: true}
}

func (t *pencil) Press(p Pointer) {
	t.Finish()
	t.track(p)
	if p.Alt {
		pick(t.host, p.At)
		return
	}
	paint, ok := newMirroredPaint(t.host, t.settings, t.erases || p.Secondary)
	if !ok {
		return
	}
	s := &stroke{paint: paint, name: "Pencil", brush: t.settings.brush(), x: float64(p.At.X), y: float64(p.At.Y)}
	if s.ink == chunk.Empty {
		s.name = "Erase"
	}
	var err error
	s.tx, err = t.host.Doc().Begin(s.name)
	if err != nil {
		t.host.Fail(err)
		return
	}
	t.stroke = s
	remark(t.host, s.miss(s.mirror.reflected(s.brush.Dab(p.At))))
	if t.joins() {
		s.samples = []image.Point{*t.last}
		t.extend(p.At) // twice, which makes a corner: the line stays straight
	}
	if t.stroke != nil {
		t.extend(p.At)
	}
	t.refresh()
}

// joins reports whether a click would draw a line from the last stroke, whose end must be in sight or near it.
func (t *pencil) joins() bool {
	view, _ := t.host.View()
	return t.pointer.Shift && t.last != nil && t.last.In(view.Inset(-4*max(view.Dx(), view.Dy())))
}

func (t *pencil) Move(p Pointer) {
	travelled := p.At.Sub(t.pointer.At)
	t.track(p)
	if t.stroke != nil {
		t.follow(t.pull(travelled))
	}
	t.refresh()
}

// pull returns how much of its way to the pointer the pen goes. It depends on the
// distance travelled and not on the number of events, so every mouse is smoothed alike.
func (t *pencil) pull(travelled image.Point) float64 {
	const lag = 16 // on the screen
	if !t.settings.Smooth {
		return 1
	}
	_, scale := t.host.View()
	zoom := scale.Float() / float64(t.host.Unit())
	return 1 - math.Exp(-math.Hypot(float64(travelled.X), float64(travelled.Y))*zoom/lag)
}

func (t *pencil) follow(pull float64) {
	s, to := t.stroke, t.pointer.At
	s.x, s.y = s.x+pull*(float64(to.X)-s.x), s.y+pull*(float64(to.Y)-s.y)
	pen := image.Pt(int(math.Round(s.x)), int(math.Round(s.y)))
	if pen != s.samples[len(s.samples)-1] {
		t.extend(pen)
	}
}

func (t *pencil) extend(to image.Point) {
	s := t.stroke
	s.samples = append(s.samples, to)
	last := len(s.samples) - 1
	if s.ahead == nil && t.paintUpTo(last) {
		return
	}
	if s.ahead == nil {
		s.aheadDen = t.den()
	}
	segment := s.samples[max(last-1, 0):]
	s.ahead = s.ahead.Union(shrinkBrush(s.brush, s.aheadDen).Path(shrink(segment, s.aheadDen)...))
	t.invalidate(geom.Box(segment...).Inset(-s.brush.Reach()))
}

// paintUpTo paints the stroke up to its last sample, or reports that this would take too long.
func (t *pencil) paintUpTo(last int) (done bool) {
	s := t.stroke
	settled, next := s.stretch(last-1), s.stretch(last)
	if !isQuick(t.host, next) {
		return false
	}
	patch, err := s.repaint(settled, next)
	if err == nil {
		err = s.tx.Apply(t.host.Layer(), patch)
	}
	if err != nil {
		t.Cancel()
		t.host.Fail(err)
	}
	return true
}

func (t *pencil) Release(p Pointer) {
	t.Move(p)
	if t.stroke != nil {
		t.follow(1)
	}
	t.Finish()
}

func (t *pencil) Finish() {
	s := t.stroke
	if s == nil {
		return
	}
	t.last = &s.samples[len(s.samples)-1]
	if s.ahead == nil {
		t.stroke = nil
		s.tx.Commit()
		t.refresh()
		return
	}
	t.Cancel()
	s.commit(t.host, s.name, chunk.World, func() chunk.Region { return s.brush.Path(shape.Curve(s.samples...)...) })
}

func (t *pencil) Cancel() bool {
	s := t.stroke
	if s == nil {
		return false
	}
	t.stroke = nil
	s.tx.Rollback()
	t.invalidate(geom.Box(s.samples...).Inset(-s.brush.Reach()))
	t.refresh()
	return true
}

func (t *pencil) refresh() {
	area := t.settings.brush().Bounds(t.pointer.At)
	if t.stroke == nil && t.joins() {
		area = area.Union(geom.Box(*t.last))
	}
	t.redraw(area)
}

func (t *pencil) Draw(p *render.Painter) {
	if s := t.stroke; s != nil && s.ahead != nil {
		s.show(p, s.ahead, s.aheadDen)
	}
	if !t.hovering {
		return
	}
	if t.stroke == nil && t.joins() {
		drawPath(p, *t.last, t.pointer.At)
	}
	t.drawBrush(p, t.pointer.At, t.settings.brush())
}
