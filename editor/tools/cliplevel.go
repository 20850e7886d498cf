package tools

import (
	"context"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// ClipOfLevel returns a clip of all that is drawn or placed in a level, without a margin. It may run on any goroutine.
func ClipOfLevel(ctx context.Context, d *levelio.Drawing, sprites render.Sprites) (*Clip, error) {
	var layers []levelio.Layer
	sources := []chunk.Source{d.Looks()}
	if d.HasLayers() {
		layers, sources = d.Layers, nil
		for _, layer := range layers {
			sources = append(sources, layer.Pixels)
		}
	}
	box, err := chunk.Bounds(chunk.Stack(sources...))
	if err != nil {
		return nil, err
	}
	var placed []piece.Actor
	for actor, drawn := range render.NewActors(d.Actors, sprites).DrawnIn(chunk.World) {
		placed, box = append(placed, piece.Actor{Actor: actor, Drawn: drawn}), box.Union(drawn)
	}
	if max(box.Dx(), box.Dy()) > piece.MaxSide {
		return nil, piece.ErrTooLarge
	}
	p, err := piece.Read(ctx, sources, chunk.RectRegion(box), placed)
	if err != nil {
		return nil, err
	}
	return newClip(p, box, layers, d.Palette, d.Files), nil
}

// Size returns the clip's width and height.
func (c *Clip) Size() image.Point { return c.box.Size() }

// Turned returns the clip flipped or turned.
func (c *Clip) Turned(turn piece.Turn) (*Clip, error) {
	p, err := c.piece.Turned(turn)
	if err != nil {
		return nil, err
	}
	next := *c
	next.piece, next.box = p, image.Rectangle{Max: p.Size()}.Add(c.box.Min)
	return &next, nil
}

// Level returns the clip as a level of its size, with only the swatches that it uses. It may run on any goroutine.
func (c *Clip) Level(ctx context.Context) (*levelio.Drawing, error) {
	var swatches palette.Palette
	var inks [chunk.PixelValues]chunk.Pixel
	for pixel, swatch := range c.usedSwatches() {
		inks[pixel] = chunk.Ink(len(swatches))
		swatches = append(swatches, swatch)
	}
	d, page := levelio.NewLevel(swatches), image.Rectangle{Max: c.Size()}
	d.PageSize, d.Actors, d.Files = page.Max, piece.Plain(c.piece.ActorsAt(page)), c.attachments
	// Links to actors that stayed behind would lead nowhere.
	d.Actors = actors.Duplicate(nil, d.Actors, image.Point{})
	if c.layers != nil {
		d.Layers = slices.Clone(c.layers)
		d.NumberLayers()
	}
	recoloured := c.piece.Recoloured(&inks)
	for plane := range c.planes {
		pixels, err := recoloured.Pixels(ctx, plane, page, chunk.DefaultSize)
		if err != nil {
			return nil, err
		}
		d.Layers[plane].Pixels = pixels
	}
	return d, nil
}
