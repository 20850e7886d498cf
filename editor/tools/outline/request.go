package outline

import (
	"context"
	"image"

	"doodlepad/editor/tools/flood"
	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
)

// Inks is a set of pixel values.
type Inks = [chunk.PixelValues]bool

// Request is an outline of a drawing's selection, or of the area of some swatches.
type Request struct {
	Style
	// Swatches has the swatches whose area is outlined. It is nil for the selection.
	Swatches *Inks
	// Spared has the swatches that an outline outside such an area leaves alone, such as a wall on the ground.
	Spared    Inks
	Layers    []chunk.Source // in which both are looked for
	Selection chunk.Region   // or nil; the outline of swatches stays inside it
}

// Within returns the part of the outline that lies in an area. It may run on any goroutine.
func (r Request) Within(ctx context.Context, area image.Rectangle) (chunk.Region, error) {
	if r.Swatches == nil {
		band, err := r.Of(ctx, r.Selection.Clip(area.Inset(-r.Width-1)))
		return band.Clip(area), err
	}
	if r.Selection != nil {
		area = area.Intersect(r.Selection.Bounds())
	}
	found, err := r.find(ctx, area.Inset(-r.Width-1), r.Swatches)
	if err != nil {
		return nil, err
	}
	band, err := r.Of(ctx, found)
	if err != nil {
		return nil, err
	}
	band = band.Clip(area)
	if r.Selection != nil {
		band = band.Intersect(r.Selection)
	}
	if r.Inside {
		return band, nil
	}
	spared, err := r.find(ctx, band.Bounds(), &r.Spared)
	return band.Subtract(spared), err
}

// find returns the pixels that have one of the inks on any layer, in the chunks that touch an area.
func (r Request) find(ctx context.Context, area image.Rectangle, inks *Inks) (found chunk.Region, err error) {
	for _, layer := range r.Layers {
		pixels, err := flood.OfInks(progress.Silent(ctx), layer, area, inks)
		if err != nil {
			return nil, err
		}
		found = found.Union(pixels)
	}
	return found, nil
}
