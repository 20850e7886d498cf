package tools

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/flood"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// quickChunks is how many chunks an edit may touch between two frames. A larger one goes to the background.
const quickChunks = 160

var (
	errChanged = errors.New("the drawing changed meanwhile, so nothing was done")
	erasedTint = color.NRGBA{0xff, 0x60, 0x80, 0x90}
)

// paint is what a gesture puts down, and where it may. It is fixed when the gesture starts.
type paint struct {
	ink, under chunk.Pixel
	onlyUnder  bool
	layer      chunk.Source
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
	if region = region.Clip(f.canvas); f.selection != nil {
		return region.Intersect(f.selection)
	}
	return region
}

// newPaint returns the chosen paint, or tells the user that the options allow none.
func newPaint(host Host, settings *Settings, erase bool) (p paint, ok bool) {
	p, objection := chosenPaint(host, settings, erase)
	return p, !remark(host, objection)
}

func chosenPaint(host Host, settings *Settings, erase bool) (p paint, objection string) {
	swatches := host.Doc().Drawing().Palette
	p = paint{layer: pixelsOf(host), fence: fence{canvasOf(host), host.Selection().Region()}}
	if !erase {
		if p.ink = host.Ink(); p.ink == chunk.Empty || p.ink.Index() >= len(swatches) {
			return p, "There is no swatch to paint with. Add one to the palette."
		}
	}
	switch settings.Over {
	case OverEmpty:
		p.onlyUnder = !erase
	case OverSwatch:
		index := slices.IndexFunc(swatches, func(s palette.Swatch) bool { return s.Name == settings.OverSwatch })
		if index < 0 {
			return p, fmt.Sprintf("The tool is set to paint only over “%s”, which this drawing does not have.", settings.OverSwatch)
		}
		p.under, p.onlyUnder = chunk.Ink(index), true
	}
	return p, ""
}

func (p paint) apply(ctx context.Context, patch *chunk.Patch, region chunk.Region) error {
	if region = p.clip(region); p.onlyUnder {
		return patch.PaintOver(ctx, region, p.ink, p.under)
	}
	return patch.Paint(ctx, region, p.ink)
}

// commit paints a region, which lies in bounds, as one step of undo. A large one is worked out in the background.
func (p paint) commit(host Host, name string, bounds image.Rectangle, pixels func() chunk.Region) {
	var miss string
	edit(host, name, isSmall(host, bounds), func(ctx context.Context, patch *chunk.Patch) error {
		region := pixels()
		miss = p.miss(region)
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
	visible := region.Clip(chunk.Cover(on.World(), den))
	for i, s := range visible {
		visible[i] = chunk.Span{Y: s.Y * den, X0: s.X0 * den, X1: s.X1 * den}
	}
	if visible = p.clip(visible); p.onlyUnder && on.Scale.Den == 1 { // further out, the chunks are not in memory
		visible = p.overUnder(visible)
	}
	if p.ink == chunk.Empty {
		on.Tint(visible, erasedTint)
	} else {
		on.InkRegion(visible, p.ink)
	}
}

// overUnder returns the part of a region that lies over what may be painted over. It is for previews, which report no errors.
func (p paint) overUnder(region chunk.Region) chunk.Region {
	drawn, _ := flood.Everywhere(context.Background(), p.layer, region.Bounds(), p.under)
	if p.under == chunk.Empty {
		return region.Subtract(drawn)
	}
	return region.Intersect(drawn)
}

// isQuick reports whether a region touches so few chunks that it can be painted at once.
func isQuick(host Host, region chunk.Region) bool {
	size, count := pixelsOf(host).Size(), 0
	for len(region) > 0 && count <= quickChunks {
		top := chunk.FloorDiv(region[0].Y, size) * size
		band := region.Rows(top, top+size)
		count += chunk.Cover(band.Bounds(), size).Dx()
		region = region[len(band):]
	}
	return count <= quickChunks
}

// isSmall is isQuick for a rectangle.
func isSmall(host Host, area image.Rectangle) bool {
	cells := chunk.Cover(area, pixelsOf(host).Size())
	return cells.Dx() <= quickChunks/max(cells.Dy(), 1)
}

func pixelsOf(host Host) *chunk.Chunker { return host.Doc().Layer(host.Layer()) }

// perform is Host.Run, but does quick work on the spot.
func perform(host Host, title string, quick bool, work func(context.Context) (then func() error, err error)) {
	if !quick {
		host.Run(title, work)
		return
	}
	then, err := work(context.Background())
	if err == nil {
		err = then()
	}
	host.Fail(err)
}

// edit changes the layer's pixels as one step of undo. more adds to that step once they are in place.
func edit(host Host, name string, quick bool, change func(context.Context, *chunk.Patch) error, more func(*document.Tx) error) {
	doc, layer := host.Doc(), host.Layer()
	if doc.Drawing().Locked {
		host.Fail(document.ErrLocked)
		return
	}
	patch, revision := chunk.NewPatch(doc.Layer(layer)), doc.Revision()
	perform(host, name, quick, func(ctx context.Context) (func() error, error) {
		return func() error {
			if doc.Revision() != revision {
				return errChanged
			}
			return doc.Edit(name, func(tx *document.Tx) error {
				tx.Apply(layer, patch)
				return more(tx)
			})
		}, change(ctx, patch)
	})
}

// pixelAt returns one pixel of a layer.
func pixelAt(src chunk.Source, at image.Point) (chunk.Pixel, error) {
	coord := chunk.CoordOf(at, src.Size())
	blob, err := src.Blob(coord)
	if err != nil {
		return chunk.Empty, err
	}
	c := blob.Expand(coord.Rect(src.Size()))
	defer c.Recycle()
	return c.At(at.X, at.Y), nil
}

// pick chooses the swatch of the pixel at a point.
func pick(host Host, at image.Point) {
	pixel, err := pixelAt(pixelsOf(host), at)
	switch {
	case err != nil:
		host.Fail(err)
	case pixel == chunk.Empty || pixel.Index() >= len(host.Doc().Drawing().Palette):
		host.Say("There is no colour to pick there.")
	default:
		host.SetInk(pixel)
		host.Say("Picked “" + host.Doc().Drawing().Palette[pixel.Index()].Name + "”.")
	}
}
