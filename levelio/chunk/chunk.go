// Package chunk stores an endless plane of pixels as square chunks: their
// encodings, the Chunker that reads them on demand, and patches that change them.
package chunk

import (
	"cmp"
	"image"
	"sync"
)

const (
	// DefaultSize is the side of a level's chunks.
	DefaultSize = 128
	// MaxSize is the largest side that the game can store.
	MaxSize = 255
	// MaxCoordinate is the furthest that a pixel can lie from the origin, on either axis.
	MaxCoordinate = 2_100_000_000
)

// World holds every pixel that a drawing can have.
var World = image.Rect(-MaxCoordinate, -MaxCoordinate, MaxCoordinate+1, MaxCoordinate+1)

// Pixel is Empty, or a palette index made by Ink.
type Pixel uint16

const (
	// Empty is the pixel where nothing is drawn.
	Empty Pixel = 0
	// PixelValues counts the values of a Pixel, for tables that it indexes.
	PixelValues = 257
)

// Ink returns the pixel for a palette index from 0 to 255.
func Ink(index int) Pixel { return Pixel(index + 1) }

// Index returns the pixel's palette index, or -1 for Empty.
func (p Pixel) Index() int { return int(p) - 1 }

// Coord is a chunk's place in the grid of chunks.
type Coord struct{ X, Y int }

// CoordOf returns the chunk that holds a pixel.
func CoordOf(p image.Point, size int) Coord { return Coord{FloorDiv(p.X, size), FloorDiv(p.Y, size)} }

// Rect returns the pixels that the chunk covers.
func (c Coord) Rect(size int) image.Rectangle {
	corner := image.Pt(c.X*size, c.Y*size)
	return image.Rectangle{corner, corner.Add(image.Pt(size, size))}
}

// Compare orders coordinates row by row.
func (c Coord) Compare(other Coord) int {
	if c.Y != other.Y {
		return cmp.Compare(c.Y, other.Y)
	}
	return cmp.Compare(c.X, other.X)
}

// FloorDiv divides, rounding down also below zero. The divisor is positive.
func FloorDiv(a, b int) int {
	if a < 0 {
		return -((b - 1 - a) / b)
	}
	return a / b
}

// Cover returns the cells of a grid of that size which area touches.
func Cover(area image.Rectangle, size int) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(FloorDiv(area.Min.X, size), FloorDiv(area.Min.Y, size),
		FloorDiv(area.Max.X-1, size)+1, FloorDiv(area.Max.Y-1, size)+1)
}

// Chunk is a decoded square of pixels.
type Chunk struct {
	Rect image.Rectangle // in world coordinates
	Pix  []Pixel         // row by row
}

// Row returns the pixels of world row y, from Rect.Min.X on.
func (c *Chunk) Row(y int) []Pixel {
	size := c.Rect.Dx()
	return c.Pix[(y-c.Rect.Min.Y)*size:][:size]
}

// At returns the pixel at a world position inside Rect.
func (c *Chunk) At(x, y int) Pixel { return c.Row(y)[x-c.Rect.Min.X] }

var recycled = sync.Pool{New: func() any { return new(Chunk) }}

// New returns an empty chunk that covers rect, on a recycled buffer where there is one.
func New(rect image.Rectangle) *Chunk {
	c := recycled.Get().(*Chunk)
	count := rect.Dx() * rect.Dy()
	if cap(c.Pix) < count {
		c.Pix = make([]Pixel, count)
	}
	c.Rect, c.Pix = rect, c.Pix[:count]
	clear(c.Pix)
	return c
}

// Recycle hands the chunk's buffer to a later New. The chunk is not used again.
func (c *Chunk) Recycle() { recycled.Put(c) }

// Fill sets every pixel of a row to p.
func Fill(row []Pixel, p Pixel) {
	const byHand = 16
	for i := range row[:min(len(row), byHand)] {
		row[i] = p
	}
	for done := byHand; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// RunLength counts the pixels at the start of row that equal the first.
func RunLength(row []Pixel) int {
	p, n := row[0], 1
	if len(row) > 1 && row[1] == p {
		// Comparing arrays is one vector loop. A block that equals itself a pixel further on is all of one value.
		const wide = 32
		for n+wide <= len(row) && row[n+wide-1] == p && *(*[wide]Pixel)(row[n:]) == *(*[wide]Pixel)(row[n-1:]) {
			n += wide
		}
		for block := [4]Pixel{p, p, p, p}; n+4 <= len(row) && [4]Pixel(row[n:]) == block; {
			n += 4
		}
	}
	for n < len(row) && row[n] == p {
		n++
	}
	return n
}
