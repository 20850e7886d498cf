// Package space inserts space into a level at a straight cut, or removes it.
package space

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/editor/tools/piece"
	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
)

// Cut is a line right across a level, and how far it has been dragged.
type Cut struct {
	// Horizontal is for a cut between two rows, which moves what is below it. Otherwise what is to its right moves.
	Horizontal bool
	// At is the first column or row that moves.
	At int
	// By is how far it moves. A gap is bridged with copies of that first column. A negative By removes what it passes.
	By int
}

// Along returns a point's coordinate in the direction of the move.
func (c Cut) Along(p image.Point) int {
	if c.Horizontal {
		return p.Y
	}
	return p.X
}

// Offset returns the move as a vector.
func (c Cut) Offset() image.Point {
	if c.Horizontal {
		return image.Pt(0, c.By)
	}
	return image.Pt(c.By, 0)
}

// Between returns the part of the world between two columns, or rows.
func (c Cut) Between(from, to int) image.Rectangle {
	return c.with(chunk.World, min(from, to), max(from, to))
}

// with returns a rectangle with other ends in the direction of the move.
func (c Cut) with(r image.Rectangle, from, to int) image.Rectangle {
	if c.Horizontal {
		r.Min.Y, r.Max.Y = from, to
	} else {
		r.Min.X, r.Max.X = from, to
	}
	return r
}

// seam is the first column that changes.
func (c Cut) seam() int { return min(c.At, c.At+c.By) }

// changing returns the part of the world that changes.
func (c Cut) changing() image.Rectangle { return c.Between(c.seam(), c.Along(chunk.World.Max)) }

// edge returns where the boundary before a column comes to lie.
func (c Cut) edge(at int) int {
	if at <= c.seam() {
		return at
	}
	return max(at+c.By, c.seam())
}

// source returns the old column that a new one shows.
func (c Cut) source(at int) int {
	if at < c.seam() {
		return at
	}
	return max(at-c.By, c.At)
}

// stretched returns where a rectangle's pixels come to lie. It is empty if all are removed.
func (c Cut) stretched(r image.Rectangle) image.Rectangle {
	return c.with(r, c.edge(c.Along(r.Min)), c.edge(c.Along(r.Max)))
}

// sourceOf returns the old pixels that a rectangle shows.
func (c Cut) sourceOf(r image.Rectangle) image.Rectangle {
	return c.with(r, c.source(c.Along(r.Min)), c.source(c.Along(r.Max)-1)+1)
}

// movePixels changes a layer's chunks that touch an area.
func (c Cut) movePixels(ctx context.Context, patch *chunk.Patch, area image.Rectangle) error {
	size := patch.Size()
	whole := chunk.Cover(area, size)
	area = image.Rectangle{Min: whole.Min.Mul(size), Max: whole.Max.Mul(size)}
	sources := patch.Coords(c.sourceOf(area).Intersect(c.changing()))
	if chunk.World.In(area) {
		sources = patch.Coords(c.changing()) // those that are pushed out of the world too
	}
	targets, err := c.targets(sources, patch.Coords(area.Intersect(c.changing())), whole, size)
	if err != nil {
		return err
	}
	// Each chunk is needed several times, so it is read once beforehand.
	blobs := make([]chunk.Blob, len(sources))
	err = chunk.ReadEach(progress.Silent(ctx), patch, sources, func(i int, blob chunk.Blob) { blobs[i] = blob })
	if err != nil {
		return err
	}
	_, err = patch.Rewrite(ctx, targets, func(i int, old chunk.Blob) chunk.Blob {
		made := chunk.New(targets[i].Rect(size))
		defer made.Recycle()
		if !made.Rect.In(c.changing()) {
			c.draw(made, old, made.Rect)
		}
		for _, at := range chunk.RectRegion(chunk.Cover(c.sourceOf(made.Rect), size)).Coords() {
			from, found := slices.BinarySearchFunc(sources, at, chunk.Coord.Compare)
			if found {
				c.draw(made, blobs[from], at.Rect(size))
			}
		}
		return made.Blob()
	})
	return err
}

// targets lists the chunks among some cells that are left, or that others come to lie on.
func (c Cut) targets(moving, left []chunk.Coord, cells image.Rectangle, size int) ([]chunk.Coord, error) {
	var spans []chunk.Span
	for _, at := range left {
		spans = append(spans, chunk.Span{Y: at.Y, X0: at.X, X1: at.X + 1})
	}
	for _, at := range moving {
		lands := c.stretched(at.Rect(size))
		if c.By > 0 && c.Along(lands.Max) > c.Along(chunk.World.Max) {
			return nil, fmt.Errorf("the drawing would be %w", chunk.ErrTooFar)
		}
		covered := chunk.Cover(lands, size).Intersect(cells)
		if len(spans)+covered.Dy() > 4*piece.MaxChunks {
			return nil, piece.ErrTooLarge
		}
		spans = append(spans, chunk.RectRegion(covered)...)
	}
	region := chunk.NewRegion(spans)
	if region.Count() > piece.MaxChunks {
		return nil, piece.ErrTooLarge
	}
	return region.Coords(), nil
}

// draw paints onto a chunk what comes to lie there of a blob that covered rect.
func (c Cut) draw(onto *chunk.Chunk, blob chunk.Blob, rect image.Rectangle) {
	left := onto.Rect.Min.X
	for run := range blob.Spans(rect) {
		block := c.stretched(run.Rect()).Intersect(onto.Rect)
		for y := block.Min.Y; y < block.Max.Y; y++ {
			chunk.Fill(onto.Row(y)[block.Min.X-left:block.Max.X-left], run.Pixel)
		}
	}
}
