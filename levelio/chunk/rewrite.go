package chunk

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"iter"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"doodlepad/internal/progress"
)

// InBatches hands the chunks' indexes to work on every core, a few hundred at a time, and reports progress.
// It stops at the first error.
func InBatches(ctx context.Context, count int, work func(from, to int) error) error {
	const batch = 256
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for from := 0; from < count && progress.Step(stopped, from, count) == nil; from += batch {
		group.Go(func() error { return work(from, min(from+batch, count)) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// ReadEach hands visit the chunks at coords, with their places in that list, on every core.
// It stops at the first error, which a damaged chunk is.
func ReadEach(ctx context.Context, src Source, coords []Coord, visit func(i int, blob Blob)) error {
	return InBatches(ctx, len(coords), func(from, to int) error {
		for i := from; i < to; i++ {
			blob, err := src.Blob(coords[i])
			if err != nil {
				return err
			}
			visit(i, blob)
		}
		return nil
	})
}

// Rewrite gives each chunk at coords the blob that rewrite makes of it, on every core, and returns the old blobs.
// Equal results that lie near each other share their bytes. Changing a damaged chunk gives a *DamagedError.
func (p *Patch) Rewrite(ctx context.Context, coords []Coord, rewrite func(i int, old Blob) Blob) ([]Blob, error) {
	old, made := make([]Blob, len(coords)), make([]Blob, len(coords))
	err := InBatches(ctx, len(coords), func(from, to int) (err error) {
		shared := make(map[Blob]Blob, to-from)
		for i := from; i < to; i++ {
			old[i], err = p.Blob(coords[i])
			if err != nil && !IsDamage(err) {
				return err
			}
			blob := rewrite(i, old[i])
			if err != nil && blob != old[i] {
				return err
			}
			if _, known := shared[blob]; !known {
				shared[blob] = blob
			}
			made[i] = shared[blob]
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(p.After) == 0 {
		p.Before, p.After = make(map[Coord]Blob, len(coords)), make(map[Coord]Blob, len(coords))
	}
	for i, at := range coords {
		p.record(at, old[i], made[i])
	}
	return old, nil
}

// Remap replaces every pixel of the layer by its entry in table. Empty stays empty.
func (p *Patch) Remap(ctx context.Context, table *[PixelValues]Pixel) error {
	_, err := p.Rewrite(ctx, p.Coords(World), func(_ int, old Blob) Blob { return old.Remapped(table) })
	return err
}

// Shift moves every pixel of the layer.
func (p *Patch) Shift(ctx context.Context, by image.Point) error {
	size, drawn := p.Size(), p.Coords(World)
	if len(drawn) > 0 && !extent(drawn, size).Add(by).In(World) {
		return fmt.Errorf("the drawing would be %w", ErrTooFar)
	}
	touched := slices.Clone(drawn)
	for _, at := range drawn {
		for to := range cellsOf(at.Rect(size).Add(by), size) {
			touched = append(touched, to)
		}
	}
	slices.SortFunc(touched, Coord.Compare)
	touched = slices.Compact(touched)
	// Each chunk is needed up to five times, so it is read once beforehand.
	blobs := make([]Blob, len(drawn))
	err := ReadEach(progress.Silent(ctx), p, drawn, func(i int, blob Blob) { blobs[i] = blob })
	if err != nil {
		return err
	}
	_, err = p.Rewrite(ctx, touched, func(i int, _ Blob) Blob {
		made := New(touched[i].Rect(size))
		defer made.Recycle()
		for from := range cellsOf(made.Rect.Sub(by), size) {
			if i, found := slices.BinarySearchFunc(drawn, from, Coord.Compare); found {
				made.PaintBlob(blobs[i], from.Rect(size).Add(by))
			}
		}
		return made.Blob()
	})
	return err
}

// cellsOf yields the chunks under an area.
func cellsOf(area image.Rectangle, size int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		cells := Cover(area, size)
		for i := range cells.Dx() * cells.Dy() {
			if !yield(Coord{cells.Min.X + i%cells.Dx(), cells.Min.Y + i/cells.Dx()}) {
				return
			}
		}
	}
}

// PaintBlob draws the part of a blob that falls in the chunk, if that blob covers rect.
func (c *Chunk) PaintBlob(blob Blob, rect image.Rectangle) {
	for run := range blob.Spans(rect) {
		if run.Y >= c.Rect.Max.Y {
			return
		}
		x0, x1 := max(run.X0, c.Rect.Min.X), min(run.X1, c.Rect.Max.X)
		if run.Y >= c.Rect.Min.Y && x0 < x1 {
			Fill(c.Row(run.Y)[x0-c.Rect.Min.X:x1-c.Rect.Min.X], run.Pixel)
		}
	}
}

// Usage counts the drawn pixels of each value, on every core.
func Usage(ctx context.Context, src Source) (counts [PixelValues]int, err error) {
	var mu sync.Mutex
	coords := src.Coords(World)
	err = InBatches(ctx, len(coords), func(from, to int) error {
		var own [PixelValues]int
		for _, at := range coords[from:to] {
			blob, err := src.Blob(at)
			if err != nil {
				return err
			}
			for pixel, count := range blob.Runs() {
				own[pixel] += count
			}
		}
		mu.Lock()
		defer mu.Unlock()
		for pixel := Ink(0); pixel < PixelValues; pixel++ {
			counts[pixel] += own[pixel]
		}
		return nil
	})
	return counts, err
}
