// Package piece is a part of a drawing that has been lifted out of it, to be moved, turned, scaled or pasted.
// A piece shares the blobs of the chunks that it covers, and turning it changes none: its pixels are
// worked out chunk by chunk when it is drawn.
package piece

import (
	"context"
	"errors"
	"image"
	"slices"

	"doodlepad/levelio/chunk"
)

const (
	// MaxSide is the largest width or height that a piece can be turned at, or scaled from or to.
	MaxSide = 1 << 20
	// MaxChunks is how many chunks one edit may paint: four screens at the furthest zoom.
	MaxChunks = 2 << 20
	// maxShapeSpans bounds the outline of a scaled piece, at about 400 MB.
	maxShapeSpans = 16 << 20
)

// ErrTooLarge is returned for work past MaxSide or MaxChunks.
var ErrTooLarge = errors.New("that is past the limit of two million chunks at once, or a million pixels a side: take a smaller part")

// Piece is pixels and actors. It is never changed in place.
type Piece struct {
	pixels *chunk.Snapshot
	area   image.Rectangle // where it lies in pixels
	drawn  image.Rectangle // the part of that with anything on it
	actors []Actor         // in the order of their ids, and at their places in pixels

	turn  Turn
	shape chunk.Region                    // what was selected, turned, with its top left at the origin
	inks  *[chunk.PixelValues]chunk.Pixel // or nil to keep the colours
}

// OfActors returns a piece without pixels, of actors that lie in a box.
func OfActors(actors []Actor, box image.Rectangle) *Piece {
	return &Piece{pixels: &chunk.Snapshot{ChunkSize: chunk.DefaultSize}, area: box, actors: actors}
}

// Read returns the pixels of a region, with some actors.
func Read(ctx context.Context, src chunk.Source, region chunk.Region, actors []Actor) (*Piece, error) {
	coords := touched(src, region)
	inside := make([]chunk.Blob, len(coords))
	err := chunk.ReadEach(ctx, src, coords, func(i int, blob chunk.Blob) {
		inside[i], _ = split(blob, coords[i].Rect(src.Size()), region)
	})
	if err != nil {
		return nil, err
	}
	return newPiece(src.Size(), coords, inside, region, actors)
}

// Cut is Read, and empties the region. Unlike painting it with Empty, it visits only chunks that have pixels.
func Cut(ctx context.Context, patch *chunk.Patch, region chunk.Region, actors []Actor) (*Piece, error) {
	coords := touched(patch, region)
	inside := make([]chunk.Blob, len(coords))
	_, err := patch.Rewrite(ctx, coords, func(i int, blob chunk.Blob) (outside chunk.Blob) {
		inside[i], outside = split(blob, coords[i].Rect(patch.Size()), region)
		return outside
	})
	if err != nil {
		return nil, err
	}
	return newPiece(patch.Size(), coords, inside, region, actors)
}

func newPiece(size int, coords []chunk.Coord, blobs []chunk.Blob, region chunk.Region, actors []Actor) (*Piece, error) {
	pixels := &chunk.Snapshot{ChunkSize: size, Staged: make(map[chunk.Coord]chunk.Blob, len(coords))}
	for i, blob := range blobs {
		if blob != chunk.Erased {
			pixels.Staged[coords[i]] = blob
		}
	}
	area := region.Bounds()
	drawn, err := chunk.Bounds(pixels)
	return &Piece{pixels: pixels, area: area, drawn: drawn, actors: actors, shape: region.Add(image.Point{}.Sub(area.Min))}, err
}

// touched lists only the chunks that a region touches, so that a damaged one beside it does no harm.
func touched(src chunk.Source, region chunk.Region) []chunk.Coord {
	cells := region.Cells(src.Size())
	return slices.DeleteFunc(src.Coords(region.Bounds()), func(at chunk.Coord) bool { return !cells.Contains(image.Point(at)) })
}

// split parts the chunk that covers rect into what lies in a region and what does not.
func split(blob chunk.Blob, rect image.Rectangle, region chunk.Region) (inside, outside chunk.Blob) {
	if region.Covers(rect) {
		return blob, chunk.Erased
	}
	in, out := chunk.New(rect), blob.Expand(rect)
	defer in.Recycle()
	defer out.Recycle()
	for s := range region.Within(rect) {
		taken := out.Row(s.Y)[s.X0-rect.Min.X : s.X1-rect.Min.X]
		copy(in.Row(s.Y)[s.X0-rect.Min.X:], taken)
		clear(taken)
	}
	return in.Blob(), out.Blob()
}

// Size returns the piece's width and height, as it is turned.
func (p *Piece) Size() image.Point { return p.turn.size(p.area.Size()) }

// HasPixels reports whether anything is drawn on the piece.
func (p *Piece) HasPixels() bool { return len(p.pixels.Staged) > 0 }

// IsOnlyActors reports whether the piece is one of OfActors.
func (p *Piece) IsOnlyActors() bool { return len(p.shape) == 0 }

// Chunks returns how many chunks have pixels.
func (p *Piece) Chunks() int { return len(p.pixels.Staged) }

// Inks returns which pixel values the piece has.
func (p *Piece) Inks() (used [chunk.PixelValues]bool) {
	for _, blob := range p.pixels.Staged {
		for pixel := range blob.Runs() {
			used[p.ink(pixel)] = true
		}
	}
	used[chunk.Empty] = false
	return used
}

func (p *Piece) ink(pixel chunk.Pixel) chunk.Pixel {
	if p.inks == nil {
		return pixel
	}
	return p.inks[pixel]
}

// Recoloured returns the piece with each pixel value replaced by its entry in table.
func (p *Piece) Recoloured(table *[chunk.PixelValues]chunk.Pixel) *Piece {
	next := *p
	next.inks = new([chunk.PixelValues]chunk.Pixel)
	for pixel := chunk.Ink(0); pixel < chunk.PixelValues; pixel++ {
		next.inks[pixel] = table[p.ink(pixel)]
	}
	return &next
}
