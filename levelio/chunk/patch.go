package chunk

import (
	"context"
	"fmt"
	"image"

	"doodlepad/internal/progress"
)

// Patch is changes to a Source, which it leaves as it is. It can be worked out on
// any one goroutine, and is itself a Source that shows the result. To apply it,
// stage After; to undo it, stage Before. After an error, drop it.
type Patch struct {
	Before, After map[Coord]Blob

	base Source
	last Blob // shared by equal neighbours, so that a filled area costs one blob
}

// NewPatch returns a patch that changes nothing yet.
func NewPatch(base Source) *Patch {
	return &Patch{Before: map[Coord]Blob{}, After: map[Coord]Blob{}, base: base}
}

// Size returns the side of a chunk.
func (p *Patch) Size() int { return p.base.Size() }

// Blob returns one chunk as patched; see Source.
func (p *Patch) Blob(at Coord) (Blob, error) {
	if blob, changed := p.After[at]; changed {
		return blob, blob.check(at)
	}
	return p.base.Blob(at)
}

// Coords lists the chunks in area as patched; see Source.
func (p *Patch) Coords(area image.Rectangle) []Coord {
	return overlay(p.base.Coords(area), p.After, Cover(area, p.Size()))
}

// Set replaces a whole chunk, even a damaged one.
func (p *Patch) Set(at Coord, blob Blob) error {
	old, err := p.Blob(at)
	if err != nil && !IsDamage(err) {
		return err
	}
	p.record(at, old, blob)
	return nil
}

func (p *Patch) record(at Coord, old, blob Blob) {
	if blob == old {
		return
	}
	if _, changed := p.Before[at]; !changed {
		p.Before[at] = old
	}
	if blob != p.last {
		p.last = blob
	}
	p.After[at] = p.last
}

// Change lets edit alter one chunk's pixels. A damaged chunk gives a *DamagedError.
func (p *Patch) Change(at Coord, edit func(*Chunk)) error {
	rect := at.Rect(p.Size())
	if !rect.Overlaps(World) {
		return fmt.Errorf("%d,%d is %w", rect.Min.X, rect.Min.Y, ErrTooFar)
	}
	old, err := p.Blob(at)
	if err != nil {
		return err
	}
	c := old.Expand(rect)
	defer c.Recycle()
	edit(c)
	p.record(at, old, c.Blob())
	return nil
}

// Paint sets a region to one pixel value.
func (p *Patch) Paint(ctx context.Context, region Region, ink Pixel) error {
	span := func(i int) Span { return region[i] }
	return p.eachSpan(ctx, len(region), span, func(_ int, row []Pixel) { Fill(row, ink) })
}

// Stamp paints runs, in order. It is quickest if they come row by row.
func (p *Patch) Stamp(ctx context.Context, runs []Run) error {
	span := func(i int) Span { return runs[i].Span }
	return p.eachSpan(ctx, len(runs), span, func(i int, row []Pixel) { Fill(row, runs[i].Pixel) })
}

// eachSpan hands paint the pixels of each span, decoding a chunk once for a row of chunks.
func (p *Patch) eachSpan(ctx context.Context, count int, span func(int) Span, paint func(int, []Pixel)) error {
	size := p.Size()
	for start, end := 0, 0; start < count; start = end {
		band, columns := FloorDiv(span(start).Y, size), map[int][]int{}
		for ; end < count && FloorDiv(span(end).Y, size) == band; end++ {
			cells := Cover(span(end).Rect(), size)
			for x := cells.Min.X; x < cells.Max.X; x++ {
				columns[x] = append(columns[x], end)
			}
		}
		for x, indexes := range columns {
			err := progress.Step(ctx, start, count)
			if err != nil {
				return err
			}
			err = p.Change(Coord{x, band}, func(c *Chunk) {
				for _, i := range indexes {
					s, left := span(i), c.Rect.Min.X
					paint(i, c.Row(s.Y)[max(s.X0-left, 0):min(s.X1-left, size)])
				}
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
