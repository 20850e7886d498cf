package tools

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/flood"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var erasedTint = color.NRGBA{0xff, 0x60, 0x80, 0x90}

// paint is what a gesture puts down, and where it may. It is fixed when the gesture starts.
type paint struct {
	ink, under chunk.Pixel
	onlyUnder  bool
	layer      chunk.Source
	mirror     *Mirror
	fence
}

// fence is where painting is allowed.
type fence struct {
	canvas    image.Rectangle
	selection chunk.Region // or nil
}

// canvasOf returns where pixels can be: a level's may lie off its page, a doodad's not off its canvas.
func canvasOf(host Host) image.Rectangle {
	if d := host.Doc().Drawing(); d.Kind == levelio.Doodad {
		return d.Page()
	}
	return chunk.World
}

func (f fence) clip(region chunk.Region) chunk.Region {
	region = region.Clip(f.canvas)
	if f.selection != nil {
		return region.Intersect(f.selection)
	}
	return region
}

// newMirroredPaint is newPaint for the tools that follow the mirror.
func newMirroredPaint(host Host, settings *Settings, erase bool) (p paint, ok bool) {
	p, ok = newPaint(host, settings, erase)
	p.mirror = host.Mirror()
	return p, ok
}

// newPaint returns the chosen paint, or tells the user that the options allow none.
func newPaint(host Host, settings *Settings, erase bool) (p paint, ok bool) {
	refusal := canPaint(host.Doc(), host.Layer())
	if refusal != nil {
		host.Fail(refusal)
		return p, false
	}
	p, objection := chosenPaint(host, settings, erase)
	return p, !remark(host, objection)
}

func chosenPaint(host Host, settings *Settings, erase bool) (p paint, objection string) {
	swatches := host.Doc().Drawing().Palette
	p = paint{layer: pixelsOf(host), mirror: &Mirror{}, fence: fence{canvasOf(host), host.Selection().Region()}}
	if !erase {
		p.ink = host.Ink()
		if p.ink == chunk.Empty || p.ink.Index() >= len(swatches) {
			return p, "There is no swatch to paint with. Add one to the palette."
		}
	}
	switch settings.Over {
	case OverEmpty:
		p.onlyUnder = !erase
	case OverSwatch:
		index := slices.IndexFunc(swatches, func(s palette.Swatch) bool { return s.Name == settings.OverSwatch })
		if index < 0 {
			return p, fmt.Sprintf("The tool is set to paint only over “%s”, which this drawing does not have.",
				settings.OverSwatch)
		}
		p.under, p.onlyUnder = chunk.Ink(index), true
	}
	return p, ""
}

func (p paint) apply(ctx context.Context, patch *chunk.Patch, region chunk.Region) error {
	region = p.clip(p.mirror.reflected(region))
	cells := region.Cells(patch.Size())
	if cells.Count() > piece.MaxChunks {
		return piece.ErrTooLarge
	}
	coords, plain := cells.Coords(), chunk.Plain(patch.Size(), p.ink)
	_, err := patch.Rewrite(ctx, coords, func(i int, old chunk.Blob) chunk.Blob {
		rect := coords[i].Rect(patch.Size())
		if !p.onlyUnder && region.Covers(rect) {
			return plain
		}
		c := old.Expand(rect)
		defer c.Recycle()
		for s := range region.Within(rect) {
			p.paintRow(c.Row(s.Y)[s.X0-rect.Min.X : s.X1-rect.Min.X])
		}
		return c.Blob()
	})
	return err
}

// applyForNow is apply for a small region that will be taken back. It returns what that covers.
func (p paint) applyForNow(patch *chunk.Patch, region chunk.Region) (piece.Blobs, error) {
	top := chunk.NewPatch(patch)
	err := p.apply(context.Background(), top, region)
	if err != nil {
		return nil, err
	}
	return top.Before, piece.Blobs(top.After).SetIn(patch)
}

func (p paint) paintRow(row []chunk.Pixel) {
	if !p.onlyUnder {
		chunk.Fill(row, p.ink)
		return
	}
	for x := range row {
		if row[x] == p.under {
			row[x] = p.ink
		}
	}
}

// commit paints a region, which lies in bounds, as one step of undo. A large one is worked out in the background.
func (p paint) commit(host Host, name string, bounds image.Rectangle, pixels func() chunk.Region) {
	var miss string
	edit(host, name, isSmall(host, bounds), func(ctx context.Context, patch *chunk.Patch) error {
		region := pixels()
		miss = p.miss(p.mirror.reflected(region))
		return p.apply(ctx, patch, region)
	}, func(*document.Tx) error {
		remark(host, miss)
		return nil
	})
}

// miss returns why painting a region will leave no mark, or "".
func (f fence) miss(region chunk.Region) string {
	switch {
	case len(region) == 0 || len(f.clip(region)) > 0:
		return ""
	case f.selection != nil:
		return "That is outside the selection. Press Esc to paint anywhere."
	}
	return "That is outside the canvas."
}

// remark says text unless it is empty, and reports whether it did.
func remark(host Host, text string) bool {
	if text != "" {
		host.Say(text)
	}
	return text != ""
}

// show previews a region that is in the world shrunk by den, as shrink gives it.
func (p paint) show(on *render.Painter, region chunk.Region, den int) {
	var spans []chunk.Span
	for _, r := range p.mirror.reflections() {
		for s := range region.Within(chunk.Cover(r.rect(on.World()), den)) {
			spans = append(spans, r.span(chunk.Span{Y: s.Y * den, X0: s.X0 * den, X1: s.X1 * den}))
		}
	}
	visible := p.clip(chunk.NewRegion(spans))
	if p.onlyUnder && on.Scale.Den == 1 { // further out, the chunks are not in memory
		visible = p.overUnder(visible)
	}
	if p.ink == chunk.Empty {
		on.Tint(visible, erasedTint)
	} else {
		on.InkRegion(visible, p.ink)
	}
}

// overUnder returns the part of a region that lies over what may be painted over.
// It is for previews, which report no errors.
func (p paint) overUnder(region chunk.Region) chunk.Region {
	drawn, _ := flood.Everywhere(context.Background(), p.layer, region.Bounds(), p.under)
	if p.under == chunk.Empty {
		return region.Subtract(drawn)
	}
	return region.Intersect(drawn)
}

// PaintFound paints a region with the chosen swatch, also outside the selection, as one step of undo.
// The region is worked out in the background. If it is empty, the user is told ifNone.
func PaintFound(host Host, name, ifNone string, find func(context.Context) (chunk.Region, error)) {
	paint, ok := newPaint(host, &Settings{}, false)
	if !ok {
		return
	}
	paint.selection = nil
	var region chunk.Region
	edit(host, name, false, func(ctx context.Context, patch *chunk.Patch) (err error) {
		region, err = find(ctx)
		if err != nil {
			return err
		}
		return paint.apply(ctx, patch, region)
	}, func(*document.Tx) error {
		if len(region) == 0 {
			host.Say(ifNone)
		}
		return nil
	})
}
