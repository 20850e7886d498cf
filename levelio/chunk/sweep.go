package chunk

import (
	"context"
	"errors"
	"image"

	"doodlepad/internal/progress"
)

// Sweep visits each chunk with pixels in area, row by row, and reports progress.
// It stops at the first error, which a damaged chunk is.
func Sweep(ctx context.Context, src Source, area image.Rectangle, visit func(Coord, Blob) error) error {
	coords := src.Coords(area)
	for i, at := range coords {
		err := progress.Step(ctx, i, len(coords))
		if err != nil {
			return err
		}
		blob, err := src.Blob(at)
		if err == nil && blob != Erased {
			err = visit(at, blob)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// AllBlobs reads every chunk into memory, damaged ones too.
func AllBlobs(src Source) (map[Coord]Blob, error) {
	blobs := map[Coord]Blob{}
	for _, at := range src.Coords(World) {
		blob, err := src.Blob(at)
		if err != nil && !IsDamage(err) {
			return nil, err
		}
		blobs[at] = blob
	}
	return blobs, nil
}

// Extent returns the area of the chunks that may have pixels. It decodes none.
func Extent(src Source) image.Rectangle { return extent(src.Coords(World), src.Size()) }

func extent(coords []Coord, size int) (area image.Rectangle) {
	for _, at := range coords {
		area = area.Union(at.Rect(size))
	}
	return area
}

// Bounds returns the smallest rectangle around the drawn pixels; a damaged chunk
// counts whole. It decodes only chunks that could widen the result, outermost first.
func Bounds(src Source) (bounds image.Rectangle, err error) {
	coords, size := src.Coords(World), src.Size()
	inner := extent(coords, size).Inset(size)
	for _, inside := range []bool{false, true} {
		for _, at := range coords {
			rect := at.Rect(size)
			if rect.In(inner) != inside || rect.In(bounds) {
				continue
			}
			blob, err := src.Blob(at)
			if IsDamage(err) {
				bounds = bounds.Union(rect)
			} else if err != nil {
				return bounds, err
			}
			for run := range blob.Spans(rect) {
				bounds = bounds.Union(run.Rect())
			}
		}
	}
	return bounds, nil
}

// IsDamage reports whether err is about a damaged chunk.
func IsDamage(err error) bool {
	_, is := errors.AsType[*DamagedError](err)
	return is
}

// Resize returns the same pixels in chunks of another size.
func Resize(ctx context.Context, src Source, size int) (*Snapshot, error) {
	resized := NewPatch(&Snapshot{ChunkSize: size})
	quiet := progress.Silent(ctx)
	var runs []Run
	err := Sweep(ctx, src, World, func(at Coord, blob Blob) error {
		runs = runs[:0]
		for run := range blob.Spans(at.Rect(src.Size())) {
			if len(runs) > 0 && FloorDiv(run.Y, size) != FloorDiv(runs[0].Y, size) { // a large chunk has millions
				err := resized.Stamp(quiet, runs)
				if err != nil {
					return err
				}
				runs = runs[:0]
			}
			runs = append(runs, run)
		}
		return resized.Stamp(quiet, runs)
	})
	return &Snapshot{ChunkSize: size, Staged: resized.After}, err
}

// PixelAt returns one pixel.
func PixelAt(src Source, at image.Point) (Pixel, error) {
	coord := CoordOf(at, src.Size())
	blob, err := src.Blob(coord)
	if err != nil {
		return Empty, err
	}
	c := blob.Expand(coord.Rect(src.Size()))
	defer c.Recycle()
	return c.At(at.X, at.Y), nil
}
