package tools

import (
	"context"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/flood"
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
	search := newSearch(host, settings.Tolerance)
	search.Selection, search.Gap = paint.selection, settings.Gap
	src := searched(host, settings)
	edit(host, "Fill", false, func(ctx context.Context, patch *chunk.Patch) error {
		for _, r := range paint.mirror.reflections() {
			seed := r.point(p.At)
			target, err := chunk.PixelAt(patch, seed)
			filled := target == paint.ink && search.Tolerance == 0 && src == paint.layer
			if err != nil {
				return err
			}
			if filled || !seed.In(search.Canvas) {
				continue
			}
			area, err := search.Touching(ctx, src, seed)
			if err == nil {
				err = area.Paint(ctx, patch, paint.ink)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}, func(*document.Tx) error {
		remark(host, search.Remark)
		return nil
	})
}

func newSearch(host Host, tolerance int) *flood.Search {
	view, _ := host.View()
	d := host.Doc().Drawing()
	return &flood.Search{Canvas: canvasOf(host), Page: d.Page(), View: view, Swatches: d.Palette, Tolerance: tolerance}
}
