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

// inBatches hands the chunks' indexes to work on every core, a few hundred at a time, and reports progress. It stops at the first error.
func inBatches(ctx context.Context, count int, work func(from, to int) error) error {
	const batch = 256
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for from := 0; from < count && progress.Step(stopped, from, count) == nil; from += batch {
		group.Go(func() error { return work(from, min(from+batch, count)) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Rewrite replaces some chunks, on every core. rewrite gets each as it is, and may read the patch, which stays as it is until the end.
// A damaged chunk gives a *DamagedError.
func (p *Patch) Rewrite(ctx context.Context, coords []Coord, rewrite func(at Coord, old Blob) (Blob, error)) error {
	old, made := make([]Blob, len(coords)), make([]Blob, len(coords))
	err := inBatches(ctx, len(coords), func(from, to int) (err error) {
		for i := from; i < to && err == nil; i++ {
			old[i], err = p.Blob(coords[i])
			if err == nil {
				made[i], err = rewrite(coords[i], old[i])
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	if len(p.After) == 0 {
		p.Before, p.After = make(map[Coord]Blob, len(coords)), make(map[Coord]Blob, len(coords))
	}
	for i, at := range coords {
		p.record(at, old[i], made[i])
	}
	return nil
}

// Remap replaces every pixel of the layer by its entry in table. Empty stays empty.
func (p *Patch) Remap(ctx context.Context, table *[PixelValues]Pixel) error {
	return p.Rewrite(ctx, p.Coords(World), func(_ Coord, old Blob) (Blob, error) {
		runs := newBuilder()
		for pixel, count := range old.Runs() {
			if pixel != Empty {
				pixel = table[pixel]
			}
			runs.add(pixel, count)
		}
		return runs.blob(), nil
	})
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
	// Each chunk is needed up to five times, so it is read once beforehand.
	blobs := make([]Blob, len(drawn))
	err := inBatches(progress.Silent(ctx), len(drawn), func(from, to int) (err error) {
		for i := from; i < to && err == nil; i++ {
			blobs[i], err = p.Blob(drawn[i])
		}
		return err
	})
	if err != nil {
		return err
	}
	return p.Rewrite(ctx, slices.Compact(touched), func(at Coord, _ Blob) (Blob, error) {
		made := New(at.Rect(size))
		defer made.Recycle()
		for from := range cellsOf(made.Rect.Sub(by), size) {
			if i, found := slices.BinarySearchFunc(drawn, from, Coord.Compare); found {
				made.PaintBlob(blobs[i], from.Rect(size).Add(by))
			}
		}
		return made.Blob(), nil
	})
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
	err = inBatches(ctx, len(coords), func(from, to int) error {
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
