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
	"doodlepad/palette"
)

// clicker is a tool that acts on the one pixel under the pointer.
type clicker struct {
	overlay
	act     func(Host, Pointer)
	repeats bool // while the pointer is dragged
	pressed bool
}

// NewFill returns the tool that floods an area of one colour, or of empty space.
func NewFill(host Host, settings *Settings) Tool {
	return &clicker{overlay: overlay{host: host}, act: func(host Host, p Pointer) { fill(host, settings, p) }}
}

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

func fill(host Host, settings *Settings, p Pointer) {
	if p.Alt {
		pick(host, p.At)
		return
	}
	paint, ok := newMirroredPaint(host, &Settings{}, p.Secondary)
	if !ok || remark(host, paint.miss(chunk.RectRegion(geom.Box(p.At)))) {
		return
	}
	search := newFloodSearch(host, settings.Tolerance)
	search.selection, search.gap = paint.selection, settings.Gap
	edit(host, "Fill", false, func(ctx context.Context, patch *chunk.Patch) error {
		for _, r := range paint.mirror.reflections() {
			seed := r.point(p.At)
			target, err := pixelAt(patch, seed)
			if err != nil {
				return err
			}
			if target == paint.ink && search.tolerance == 0 || !seed.In(search.canvas) {
				continue
			}
			area, err := search.touching(ctx, paint.layer, seed)
			if err == nil {
				err = area.Paint(ctx, patch, paint.ink)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}, func(*document.Tx) error {
		remark(host, search.remark)
		return nil
	})
}

// floodSearch finds the pixels that are like one, within the limits that the drawing and the view give it.
type floodSearch struct {
	canvas, page, view image.Rectangle
	swatches           palette.Palette
	tolerance, gap     int
	selection          chunk.Region
	remark             string
}

func newFloodSearch(host Host, tolerance int) *floodSearch {
	view, _ := host.View()
	d := host.Doc().Drawing()
	return &floodSearch{canvas: canvasOf(host), page: d.Page(), view: view, swatches: d.Palette, tolerance: tolerance}
}

// touching returns those that are joined to the seed.
func (s *floodSearch) touching(ctx context.Context, src chunk.Source, seed image.Point) (*flood.Area, error) {
	target, err := pixelAt(src, seed)
	if err != nil {
		return nil, err
	}
	src = withTolerance(src, s.swatches, target, s.tolerance)
	limits := flood.Limits{Rect: s.page, Region: s.selection}
	unfenced := target == chunk.Empty && s.selection == nil
	switch offPage := !seed.In(s.page); {
	case offPage && unfenced:
		s.remark = "That is off the page."
		return &flood.Area{}, nil
	case offPage:
		limits.Rect = s.canvas
	case unfenced && s.page.Max == chunk.World.Max:
		limits.Outside = flood.Beyond(src, s.page)
	}
	gap := s.gap
	if target != chunk.Empty { // a line that is being recoloured has thin places, not gaps
		gap = 0
	}
	area, err := flood.FindClosed(ctx, src, seed, target, limits, gap)
	if errors.Is(err, flood.ErrOpen) {
		s.remark = "That area is open and the page has no end, so it stops at the edge of the view."
		return flood.FindClosed(ctx, src, seed, target, flood.Limits{Rect: s.view.Intersect(s.page)}, gap)
	}
	return area, err
}

// everywhere returns all of them. Empty ones are those on the page, or in view if that is endless.
func (s *floodSearch) everywhere(ctx context.Context, src chunk.Source, seed image.Point) (chunk.Region, error) {
	target, err := pixelAt(src, seed)
	if err != nil {
		return nil, err
	}
	if target != chunk.Empty {
		return flood.Everywhere(ctx, withTolerance(src, s.swatches, target, s.tolerance), s.canvas, target)
	}
	area := s.page
	if area.Dy() > piece.MaxSide {
		area = area.Intersect(s.view)
	}
	drawn, err := flood.Everywhere(ctx, src, area, chunk.Empty)
	return chunk.RectRegion(area).Subtract(drawn), err
}
