package layers

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Edit is a change that has been worked out from a snapshot, for a document that has not changed since.
type Edit func(*document.Tx) error

// MergeDown works out, on any goroutine, the merging of layer i into the one below. The level then looks and plays
// as before: scenery that lay in front of a floor gets a new swatch, with its colour and the floor's attributes.
func MergeDown(ctx context.Context, level *levelio.Drawing, i int) (Edit, error) {
	lower, upper := level.Layers[i-1], level.Layers[i]
	switch {
	case upper.Protected():
		return nil, &document.LayerError{Layer: upper}
	case lower.Protected():
		return nil, &document.LayerError{Layer: lower}
	case lower.Guide != upper.Guide:
		return nil, errors.New("only one of the two layers is a guide, so merging them would change what the game gets")
	case lower.Picture != nil && upper.Picture != nil:
		return nil, errors.New("both layers have a tracing picture, and a layer can hold only one")
	}
	merged, swatches := chunk.Stack(lower.Pixels, upper.Pixels), level.Palette
	if !upper.Guide {
		flat, err := levelio.Flatten(ctx, swatches, lower.Pixels, upper.Pixels)
		if err != nil {
			return nil, err
		}
		if flat.Lost > 0 {
			return nil, errors.New("the palette has no room for the swatches that scenery in front of a floor " +
				"would need: remove or merge some swatches first")
		}
		merged, swatches = flat, flat.Palette
	}
	coords := upper.Pixels.Coords(chunk.World)
	// Flattening passes over a damaged chunk, whose bytes would then be lost.
	err := chunk.ReadEach(progress.Silent(ctx), upper.Pixels, coords, func(int, chunk.Blob) {})
	if err != nil {
		return nil, err
	}
	blobs := make([]chunk.Blob, len(coords))
	err = chunk.ReadEach(ctx, merged, coords, func(i int, blob chunk.Blob) { blobs[i] = blob })
	if err != nil {
		return nil, err
	}
	patch := chunk.NewPatch(lower.Pixels)
	_, err = patch.Rewrite(ctx, coords, func(i int, old chunk.Blob) chunk.Blob { return cmp.Or(blobs[i], old) })
	return func(tx *document.Tx) error {
		err := tx.Apply(i-1, patch)
		if err != nil {
			return err
		}
		return tx.Update(func(d *levelio.Drawing) {
			d.Layers[i-1].Text, d.Layers[i-1].Picture = nil, cmp.Or(lower.Picture, upper.Picture)
			d.Palette, d.Layers = swatches, slices.Delete(d.Layers, i, i+1)
		})
	}, err
}

// ErrNoScenery is returned by Split for a level whose every pixel has an attribute.
var ErrNoScenery = errors.New("the level has no scenery to move: all of its pixels do something in the game")

// Split works out, on any goroutine, the moving of scenery to Background, for a level without layers.
func Split(ctx context.Context, level *levelio.Drawing) (Edit, error) {
	var stays, goes [chunk.PixelValues]chunk.Pixel
	for pixel := chunk.Ink(0); pixel < chunk.PixelValues; pixel++ {
		if pixel.Index() < len(level.Palette) && level.Palette[pixel.Index()].IsScenery() {
			goes[pixel] = pixel
		} else {
			stays[pixel] = pixel
		}
	}
	ground := chunk.NewPatch(level.Ground().Pixels)
	err := ground.Remap(ctx, &stays)
	if err != nil {
		return nil, err
	}
	if len(ground.After) == 0 {
		return nil, ErrNoScenery
	}
	scenery := chunk.NewPatch(&chunk.Snapshot{ChunkSize: level.ChunkSize()})
	for at, whole := range ground.Before {
		err := cmp.Or(ctx.Err(), scenery.Set(at, whole.Remapped(&goes)))
		if err != nil {
			return nil, err
		}
	}
	return func(tx *document.Tx) error {
		err := tx.Apply(level.GroundIndex(), ground)
		if err != nil {
			return err
		}
		err = tx.Update(func(d *levelio.Drawing) {
			d.Ground().Name = levelio.GroundName
			if d.GroundIndex() == 0 {
				d.Layers = slices.Insert(d.Layers, 0, levelio.NewLayer(levelio.BackgroundName, d.ChunkSize()))
			}
		})
		if err != nil {
			return err
		}
		return tx.Apply(0, scenery)
	}, nil
}
