package tools

import (
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

type selectorKind int

const (
	byRectangle selectorKind = iota
	byLasso
	byColour
	mover // selects by rectangle only while nothing is selected
)

// selector is a tool that selects, and that moves and scales what is selected.
type selector struct {
	overlay
	settings *Settings
	kind     selectorKind

	press  *Pointer // nil unless the button is down
	moved  bool     // far enough for the press not to be a click
	holds  bool     // the press was on the selection
	handle *image.Point
	path   []image.Point // of the lasso
}

// NewRectangleSelect returns the tool that selects a rectangle.
func NewRectangleSelect(host Host, settings *Settings) Tool {
	return newSelector(host, settings, byRectangle)
}

// NewLasso returns the tool that selects what is circled freehand.
func NewLasso(host Host, settings *Settings) Tool { return newSelector(host, settings, byLasso) }

// NewColourSelect returns the tool that selects the pixels of one swatch.
func NewColourSelect(host Host, settings *Settings) Tool {
	return newSelector(host, settings, byColour)
}

// NewMove returns the tool that drags the selection from anywhere.
func NewMove(host Host, settings *Settings) Tool { return newSelector(host, settings, mover) }

func newSelector(host Host, settings *Settings, kind selectorKind) Tool {
	return &selector{overlay: overlay{host: host}, settings: settings, kind: kind}
}

func (t *selector) Press(p Pointer) {
	t.Finish()
	t.Move(p)
	s := t.host.Selection()
	t.press, t.moved, t.path = &p, false, []image.Point{p.At}
	combines := p.Alt || p.Secondary || p.Shift && t.kind != mover
	t.holds = s.Active() && (t.handle != nil || !combines && (t.kind == mover || s.region.Contains(p.At)))
}

func (t *selector) Move(p Pointer) {
	t.track(p)
	if t.press == nil {
		t.hover()
		return
	}
	by := p.At.Sub(t.press.At)
	s := t.host.Selection()
	if !t.moved {
		t.moved = max(abs(by.X), abs(by.Y)) > OnScreen(t.host, clickSlack)
		if !t.moved {
			return
		}
		s.Redraw()
		if t.holds && !t.startDrag(s) {
			return
		}
	}
	switch {
	case t.holds:
		t.host.Selection().dragBy(by, p.Shift)
	case t.kind == byLasso:
		if p.At != t.path[len(t.path)-1] {
			t.path = append(t.path, p.At)
		}
		t.redraw(geom.Box(t.path...))
	case t.kind != byColour:
		t.redraw(t.rectangle())
		t.host.Say(sizeOf(t.rectangle()))
	}
}

func (t *selector) startDrag(s *Selection) (ok bool) {
	var handle image.Point
	if t.handle != nil {
		handle = *t.handle
	}
	err := s.startDrag(handle, t.press.Ctrl && t.handle == nil)
	if err != nil {
		t.press = nil
		t.host.Fail(err)
	}
	return err == nil
}

// hover lights the handle under the pointer, or else frames the pixel there.
func (t *selector) hover() {
	s, area := t.host.Selection(), geom.Box(t.cursor())
	t.handle = nil
	if handle, found := s.handleAt(t.pointer.At); found && !t.pointer.Alt {
		t.handle, area = &handle, geom.Box(handlePlace(s.box, handle))
	}
	t.redraw(area)
}

func (t *selector) cursor() image.Point {
	if t.kind == byLasso || t.kind == byColour {
		return t.pointer.At
	}
	return t.host.Snap(t.pointer.At)
}

// rectangle returns what has been dragged out. Shift makes it square, unless it was held from the start to add.
func (t *selector) rectangle() image.Rectangle {
	from, to := t.host.Snap(t.press.At), t.cursor()
	if t.pointer.Shift && (!t.press.Shift || !t.host.Selection().Active()) {
		to = alongDiagonal(from, to)
	}
	return t.boxBetween(from, to)
}

func (t *selector) Release(p Pointer) {
	t.Move(p)
	if t.press != nil {
		t.Finish()
	}
}

func (t *selector) Finish() {
	if t.press == nil {
		return
	}
	s, press := t.host.Selection(), *t.press
	path, box := t.path, t.rectangle()
	how := combine(replace)
	if press.Alt || press.Secondary {
		how = chunk.Region.Subtract
	} else if press.Shift {
		how = chunk.Region.Union
	}
	t.press = nil
	s.Redraw()
	defer t.hover()
	switch {
	case s.drag != nil:
		s.endDrag(true)
	case t.kind == byColour:
		t.selectColour(press.At, how)
	case !t.moved:
		if !press.Shift && !press.Alt && t.handle == nil && !s.region.Contains(press.At) {
			s.None()
		}
	case !isInReach(append(path, t.pointer.At)...):
		t.host.Fail(piece.ErrTooLarge)
	case t.kind == byLasso:
		quick := geom.Box(path...).Dy() < quickSpans/10
		s.find("Select", how, quick, func(context.Context) (chunk.Region, error) { return shape.Polygon(path...), nil })
	default:
		quick := box.Dy() < quickSpans
		s.find("Select", how, quick, func(context.Context) (chunk.Region, error) { return chunk.RectRegion(box), nil })
	}
}

func (t *selector) selectColour(at image.Point, how combine) {
	src, contiguous := searched(t.host, t.settings), t.settings.Contiguous
	search := newSearch(t.host, t.settings.Tolerance)
	t.host.Selection().find("Select by Colour", how, false, func(ctx context.Context) (chunk.Region, error) {
		if !contiguous {
			return search.Everywhere(ctx, src, at)
		}
		area, err := search.Touching(ctx, src, at)
		if err != nil {
			return nil, err
		}
		return area.Region(), nil
	})
}

// Cancel drops the gesture, and without one goes on to the selection itself.
func (t *selector) Cancel() bool {
	s := t.host.Selection()
	defer t.hover()
	if t.press == nil {
		return s.Escape()
	}
	s.Redraw()
	t.press = nil
	if s.drag != nil {
		s.endDrag(false)
	}
	return true
}

func (t *selector) Draw(p *render.Painter) {
	s := t.host.Selection()
	switch marking := t.press != nil && t.moved && !t.holds; {
	case marking && t.kind == byLasso:
		drawPath(p, t.path...)
		drawPath(p, t.path[len(t.path)-1], t.path[0])
	case marking && t.kind != byColour:
		p.DashedFrame(t.rectangle())
	default:
		s.drawHandles(p, t.handle)
		if t.hovering && t.press == nil && t.handle == nil && !s.region.Contains(t.pointer.At) {
			p.DashedFrame(geom.Box(t.cursor()))
		}
	}
}
