// Package piece is a part of a drawing that has been lifted out of it, to be moved, turned, scaled or pasted.
package piece

import (
	"context"
	"errors"
	"image"
	"iter"
	"slices"
	"sort"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const (
	// MaxSide is the largest width or height that a piece can be turned at, or scaled from or to.
	MaxSide = 1 << 20
	// MaxRuns is how many runs a piece or a selection may have, which is about half a gigabyte.
	MaxRuns = 16 << 20
)

// ErrTooLarge is returned for a piece past MaxSide or MaxRuns.
var ErrTooLarge = errors.New("that is past the limit of 16 million runs of colour or a million pixels a side: select a smaller part")

// Piece is pixels and actors, with its top left at the origin. It is never changed in place.
type Piece struct {
	Size   image.Point
	Shape  chunk.Region // what was selected, with the empty pixels
	Runs   []chunk.Run  // the drawn pixels, row by row
	Riders []Rider
}

// Rider is an actor that goes with a piece, and its place on it.
type Rider struct {
	Actor *levelio.Actor
	Rect  image.Rectangle
}

// Read returns the pixels of a region, and the riders, whose rectangles are given in the world.
func Read(ctx context.Context, src chunk.Source, region chunk.Region, riders []Rider) (*Piece, error) {
	box := region.Bounds()
	p := &Piece{Size: box.Size(), Shape: region.Add(image.Point{}.Sub(box.Min))}
	for _, rider := range riders {
		p.Riders = append(p.Riders, Rider{rider.Actor, rider.Rect.Sub(box.Min)})
	}
	var band []chunk.Run // of one row of chunks: joined before they count, and sorted while they are few
	var bands [][]chunk.Run
	count := 0
	endBand := func() {
		band = tidy(band)
		bands, count, band = append(bands, slices.Clone(band)), count+len(band), band[:0]
	}
	err := chunk.Sweep(ctx, within{src, region}, box, func(at chunk.Coord, blob chunk.Blob) error {
		rect := at.Rect(src.Size())
		if len(band) > 0 && band[0].Y+box.Min.Y < rect.Min.Y {
			endBand()
		}
		wanted := region.Clip(rect)
		for run := range blob.Spans(rect) {
			for len(wanted) > 0 && (wanted[0].Y < run.Y || wanted[0].Y == run.Y && wanted[0].X1 <= run.X0) {
				wanted = wanted[1:]
			}
			for _, s := range wanted {
				if s.Y != run.Y || s.X0 >= run.X1 {
					break
				}
				span := chunk.Span{Y: s.Y - box.Min.Y, X0: max(s.X0, run.X0) - box.Min.X, X1: min(s.X1, run.X1) - box.Min.X}
				band = append(band, chunk.Run{Span: span, Pixel: run.Pixel})
			}
		}
		if count+len(band) > MaxRuns {
			return ErrTooLarge
		}
		return nil
	})
	if err != nil {
		return p, err
	}
	endBand()
	p.Runs = slices.Concat(bands...)
	return p, nil
}

// Erase empties a region. Unlike painting it with Empty, it visits only chunks that have pixels.
func Erase(ctx context.Context, patch *chunk.Patch, region chunk.Region) error {
	quiet := progress.Silent(ctx)
	return chunk.Sweep(ctx, within{patch, region}, region.Bounds(), func(at chunk.Coord, _ chunk.Blob) error {
		return patch.Paint(quiet, region.Clip(at.Rect(patch.Size())), chunk.Empty)
	})
}

// within lists only the chunks that a region touches, so that a damaged one beside it does no harm.
type within struct {
	chunk.Source
	region chunk.Region
}

func (w within) Coords(area image.Rectangle) []chunk.Coord {
	return slices.DeleteFunc(w.Source.Coords(area), func(at chunk.Coord) bool {
		rect := at.Rect(w.Size())
		return !slices.ContainsFunc(w.region.Rows(rect.Min.Y, rect.Max.Y), func(s chunk.Span) bool { return s.Rect().Overlaps(rect) })
	})
}

// tidy sorts runs, and joins those that a chunk's edge has split.
func tidy(runs []chunk.Run) []chunk.Run {
	slices.SortFunc(runs, func(a, b chunk.Run) int { return a.Compare(b.Span) })
	joined := runs[:0]
	for _, run := range runs {
		if last := len(joined) - 1; last >= 0 && joined[last].Y == run.Y && joined[last].X1 == run.X0 && joined[last].Pixel == run.Pixel {
			joined[last].X1 = run.X1
		} else {
			joined = append(joined, run)
		}
	}
	return joined
}

// Recoloured returns the piece with each pixel value replaced by its entry in table.
func (p *Piece) Recoloured(table *[chunk.PixelValues]chunk.Pixel) *Piece {
	next := *p
	next.Runs = slices.Clone(p.Runs)
	for i, run := range p.Runs {
		next.Runs[i].Pixel = table[run.Pixel]
	}
	return &next
}

// Drawn returns the smallest rectangle around the drawn pixels.
func (p *Piece) Drawn() (bounds image.Rectangle) {
	for _, run := range p.Runs {
		bounds = bounds.Union(run.Rect())
	}
	return bounds
}

// RunsAt returns the runs, moved by offset and cut to an area.
func (p *Piece) RunsAt(offset image.Point, area image.Rectangle) []chunk.Run {
	runs := make([]chunk.Run, 0, len(p.Runs))
	for _, run := range p.Runs {
		if r := run.Rect().Add(offset).Intersect(area); !r.Empty() {
			runs = append(runs, chunk.Run{Span: chunk.Span{Y: r.Min.Y, X0: r.Min.X, X1: r.Max.X}, Pixel: run.Pixel})
		}
	}
	return runs
}

// Row yields the runs of row y between x0 and x1, with the piece stretched over a box.
func (p *Piece) Row(box image.Rectangle, y, x0, x1 int) iter.Seq[chunk.Run] {
	return func(yield func(chunk.Run) bool) {
		across, down := stretch{p.Size.X, box.Dx()}, stretch{p.Size.Y, box.Dy()}
		row, from := down.source(y-box.Min.Y), across.source(max(x0-box.Min.X, 0))
		first := sort.Search(len(p.Runs), func(i int) bool { return p.Runs[i].Y > row || p.Runs[i].Y == row && p.Runs[i].X1 > from })
		for _, run := range p.Runs[first:] {
			span := chunk.Span{Y: y, X0: max(box.Min.X+across.edge(run.X0), x0), X1: min(box.Min.X+across.edge(run.X1), x1)}
			if run.Y != row || span.X0 >= x1 || span.X0 < span.X1 && !yield(chunk.Run{Span: span, Pixel: run.Pixel}) {
				return
			}
		}
	}
}
