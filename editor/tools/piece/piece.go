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
var ErrTooLarge = errors.New(
	"that is past the limit of two million chunks at once, or a million pixels a side: take a smaller part")

// Piece is pixels and actors. It is never changed in place.
type Piece struct {
	planes []plane         // one for each layer that it was taken from, the lowest first
	area   image.Rectangle // where it lies in the planes
	actors []Actor         // in the order of their ids, and at their places in the planes

	turn  Turn
	shape chunk.Region                    // what was selected, turned, with its top left at the origin
	inks  *[chunk.PixelValues]chunk.Pixel // or nil to keep the colours
}

// plane is a piece's pixels from one layer.
type plane struct {
	*chunk.Snapshot
	drawn image.Rectangle // the part with anything on it
}

// OfActors returns a piece without pixels, of actors that lie in a box.
func OfActors(actors []Actor, box image.Rectangle) *Piece { return &Piece{area: box, actors: actors} }

// Read returns the pixels of a region in some layers, with some actors.
func Read(ctx context.Context, layers []chunk.Source, region chunk.Region, actors []Actor) (*Piece, error) {
	p := newPiece(region, actors)
	for _, src := range layers {
		coords := touched(src, region)
		inside := make([]chunk.Blob, len(coords))
		err := chunk.ReadEach(ctx, src, coords, func(i int, blob chunk.Blob) {
			inside[i], _ = split(blob, coords[i].Rect(src.Size()), region)
		})
		if err == nil {
			err = p.addPlane(src.Size(), coords, inside)
		}
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Cut is Read, and empties the region. Unlike painting it with Empty, it visits only chunks that have pixels.
func Cut(ctx context.Context, layers []*chunk.Patch, region chunk.Region, actors []Actor) (*Piece, error) {
	p := newPiece(region, actors)
	for _, patch := range layers {
		coords := touched(patch, region)
		inside := make([]chunk.Blob, len(coords))
		_, err := patch.Rewrite(ctx, coords, func(i int, blob chunk.Blob) (outside chunk.Blob) {
			inside[i], outside = split(blob, coords[i].Rect(patch.Size()), region)
			return outside
		})
		if err == nil {
			err = p.addPlane(patch.Size(), coords, inside)
		}
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

func newPiece(region chunk.Region, actors []Actor) *Piece {
	area := region.Bounds()
	return &Piece{area: area, actors: actors, shape: region.Add(area.Min.Mul(-1))}
}

func (p *Piece) addPlane(size int, coords []chunk.Coord, blobs []chunk.Blob) error {
	pixels := &chunk.Snapshot{ChunkSize: size, Staged: make(map[chunk.Coord]chunk.Blob, len(coords))}
	for i, blob := range blobs {
		if blob != chunk.Erased {
			pixels.Staged[coords[i]] = blob
		}
	}
	drawn, err := chunk.Bounds(pixels)
	p.planes = append(p.planes, plane{pixels, drawn})
	return err
}

// WithoutEmptyPlanes returns the piece with only the planes that have pixels, and their old places.
func (p *Piece) WithoutEmptyPlanes() (drawn *Piece, kept []int) {
	next := *p
	next.planes = nil
	for i, plane := range p.planes {
		if len(plane.Staged) > 0 {
			next.planes = append(next.planes, plane)
			kept = append(kept, i)
		}
	}
	return &next, kept
}

// touched lists only the chunks that a region touches, so that a damaged one beside it does no harm.
func touched(src chunk.Source, region chunk.Region) []chunk.Coord {
	cells := region.Cells(src.Size())
	return slices.DeleteFunc(src.Coords(region.Bounds()), func(at chunk.Coord) bool {
		return !cells.Contains(image.Point(at))
	})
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

// IsEmpty reports whether the piece has neither pixels nor actors.
func (p *Piece) IsEmpty() bool { return p.Chunks() == 0 && len(p.actors) == 0 }

// IsOnlyActors reports whether the piece is one of OfActors.
func (p *Piece) IsOnlyActors() bool { return len(p.shape) == 0 }

// Chunks returns how many chunks have pixels, in all planes.
func (p *Piece) Chunks() (count int) {
	for _, plane := range p.planes {
		count += len(plane.Staged)
	}
	return count
}

// Inks returns which pixel values the piece has.
func (p *Piece) Inks() (used [chunk.PixelValues]bool) {
	for _, plane := range p.planes {
		for _, blob := range plane.Staged {
			for pixel := range blob.Runs() {
				used[p.ink(pixel)] = true
			}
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
