package tools

import (
	"context"
	"errors"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/flood"
	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// clicker is a tool that acts on the one pixel under the pointer.
type clicker struct {
	overlay
	act     func(Host, Pointer)
	repeats bool // while the pointer is dragged
	pressed bool
}

// NewFill returns the tool that floods an area of one colour, or of empty space.
func NewFill(host Host, _ *Settings) Tool { return &clicker{overlay: overlay{host: host}, act: fill} }

func (t *clicker) Press(p Pointer) {
	t.pressed = true
	t.act(t.host, p)
}

func (t *clicker) Move(p Pointer) {
	t.track(p)
	if t.pressed && t.repeats {
		t.act(t.host, p)
	}
	t.redraw(geom.Box(p.At))
}

func (t *clicker) Release(Pointer) { t.Finish() }
func (t *clicker) Finish()         { t.pressed = false }
func (t *clicker) Cancel() bool    { return false }

func (t *clicker) Draw(p *render.Painter) {
	if t.hovering {
		p.DashedFrame(geom.Box(t.pointer.At))
	}
}

func fill(host Host, p Pointer) {
	if p.Alt {
		pick(host, p.At)
		return
	}
	paint, ok := newPaint(host, &Settings{}, p.Secondary)
	if !ok || remark(host, paint.miss(chunk.RectRegion(geom.Box(p.At)))) {
		return
	}
	spill := newSpill(host, p.At, paint.selection)
	edit(host, "Fill", false, func(ctx context.Context, patch *chunk.Patch) error {
		target, err := pixelAt(patch, p.At)
		if err != nil || target == paint.ink {
			return err
		}
		area, err := spill.find(ctx, patch, target)
		if err != nil {
			return err
		}
		return area.Paint(ctx, patch, paint.ink)
	}, func(*document.Tx) error {
		remark(host, spill.remark)
		return nil
	})
}

// spill is a flood from a point, with the limits that the drawing and the view give it.
type spill struct {
	seed               image.Point
	canvas, page, view image.Rectangle
	selection          chunk.Region
	remark             string
}

func newSpill(host Host, seed image.Point, selection chunk.Region) *spill {
	view, _ := host.View()
	return &spill{seed: seed, canvas: canvasOf(host), page: host.Doc().Drawing().Page(), view: view, selection: selection}
}

func (s *spill) find(ctx context.Context, src chunk.Source, target chunk.Pixel) (*flood.Area, error) {
	limits := flood.Limits{Rect: s.page, Region: s.selection}
	unfenced := target == chunk.Empty && s.selection == nil
	switch offPage := !s.seed.In(s.page); {
	case offPage && unfenced:
		s.remark = "That is off the page."
		return &flood.Area{}, nil
	case offPage:
		limits.Rect = s.canvas
	case unfenced && s.page.Max == chunk.World.Max:
		limits.Outside = flood.Beyond(src, s.page)
	}
	area, err := flood.Find(ctx, src, s.seed, target, limits)
	if errors.Is(err, flood.ErrOpen) {
		s.remark = "That area is open and the page has no end, so it stops at the edge of the view."
		return flood.Find(ctx, src, s.seed, target, flood.Limits{Rect: s.view.Intersect(s.page)})
	}
	return area, err
}

// everywhere returns all pixels of one value. Empty ones are those on the page, or in view if that is endless.
func (s *spill) everywhere(ctx context.Context, src chunk.Source, target chunk.Pixel) (chunk.Region, error) {
	if target != chunk.Empty {
		return flood.Everywhere(ctx, src, s.canvas, target)
	}
	area := s.page
	if area.Dy() > piece.MaxSide {
		area = area.Intersect(s.view)
	}
	drawn, err := flood.Everywhere(ctx, src, area, chunk.Empty)
	return chunk.RectRegion(area).Subtract(drawn), err
}
