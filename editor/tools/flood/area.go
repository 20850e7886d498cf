package flood

import (
	"context"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
)

// Area is what a flood has found. The zero one is empty.
type Area struct {
	size  int
	whole []chunk.Coord
	parts []chunk.Region // each within one chunk
}

func (a *Area) addPart(c *cell) {
	part := c.spans[:0]
	for i, span := range c.spans {
		if c.taken[i] {
			part = append(part, span)
		}
	}
	if len(part) > 0 {
		a.parts = append(a.parts, part)
	}
}

// Paint sets the area to one pixel value.
func (a *Area) Paint(ctx context.Context, patch *chunk.Patch, ink chunk.Pixel) error {
	if a.size == 0 {
		return nil
	}
	plain, total, quiet := chunk.Plain(a.size, ink), len(a.whole)+len(a.parts), progress.Silent(ctx)
	for i := range total {
		err := progress.Step(ctx, i, total)
		switch {
		case err != nil:
		case i < len(a.whole):
			err = patch.Set(a.whole[i], plain)
		default:
			err = patch.Paint(quiet, a.parts[i-len(a.whole)], ink)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Region returns the area's pixels.
func (a *Area) Region() chunk.Region {
	return chunk.NewRegion(append(slices.Concat(a.parts...), Chunks(a.whole, a.size)...))
}

// Chunks returns the pixels of whole chunks.
func Chunks(coords []chunk.Coord, size int) chunk.Region {
	cells := make([]chunk.Span, len(coords))
	for i, at := range coords {
		cells[i] = chunk.Span{Y: at.Y, X0: at.X, X1: at.X + 1}
	}
	var spans []chunk.Span
	for _, s := range chunk.NewRegion(cells) {
		for y := range size {
			spans = append(spans, chunk.Span{Y: s.Y*size + y, X0: s.X0 * size, X1: s.X1 * size})
		}
	}
	return chunk.NewRegion(spans)
}
