package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"

	"doodlepad/palette"
)

// SmallPNG encodes an opaque picture in at most so many colours, and at most 256.
// It does not dither: flat areas and tiled patterns then deflate to almost nothing.
func SmallPNG(img *image.RGBA, colours int) []byte {
	cells, tallies := tallyCells(img)
	stream := Stream{Size: img.Rect.Size(), Opaque: true}
	for _, reduced := range medianCut(slices.Clone(tallies), colours) {
		stream.Colours = append(stream.Colours, color.NRGBA(reduced.mean()))
	}
	var indexes [opaqueCells]uint8
	for i, cell := range cells {
		indexes[cell] = nearestColour(stream.Colours, tallies[i].mean())
	}
	stream.Rows = func(_ context.Context, emit func([]byte) error) error {
		row := make([]byte, stream.Size.X)
		for y := range stream.Size.Y {
			pixels := img.Pix[y*img.Stride:]
			for x := range row {
				row[x] = indexes[opaqueCell(binary.LittleEndian.Uint32(pixels[4*x:]))]
			}
			_ = emit(row) // a bytes.Buffer does not fail
		}
		return nil
	}
	var out bytes.Buffer
	deflater := thoroughDeflaters.Get().(*zlib.Writer)
	defer thoroughDeflaters.Put(deflater)
	_ = writePNG(context.Background(), &out, stream, deflater)
	return out.Bytes()
}

// A new one takes a megabyte, and a pack has four pictures for each level.
var thoroughDeflaters = sync.Pool{New: func() any {
	deflater, _ := zlib.NewWriterLevel(nil, 7) // a valid level
	return deflater
}}

const opaqueCells = 1 << 15

// opaqueCell keeps five bits of each colour of a pixel.
func opaqueCell(pixel uint32) uint32 { return pixel>>3&0x1f | pixel>>6&0x3e0 | pixel>>9&0x7c00 }

// tallyCells returns the cells that have pixels, and beside them those pixels.
func tallyCells(img *image.RGBA) (cells []uint32, tallies []tally) {
	var places [opaqueCells]uint16 // in tallies, from 1
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
		for len(row) > 0 {
			pixel, run := binary.LittleEndian.Uint32(row), 1
			for 4*run < len(row) && binary.LittleEndian.Uint32(row[4*run:]) == pixel {
				run++
			}
			cell := opaqueCell(pixel)
			if places[cell] == 0 {
				cells, tallies = append(cells, cell), append(tallies, tally{})
				places[cell] = uint16(len(tallies))
			}
			t := &tallies[places[cell]-1]
			t.sum[0] += int(row[0]) * run
			t.sum[1] += int(row[1]) * run
			t.sum[2] += int(row[2]) * run
			t.sum[3] += 0xff * run
			t.pixels += run
			row = row[4*run:]
		}
	}
	return cells, tallies
}

func nearestColour(colours []color.NRGBA, to palette.Color) (nearest uint8) {
	least := 1 << 30
	for i, c := range colours {
		r, g, b := int(c.R)-int(to.R), int(c.G)-int(to.G), int(c.B)-int(to.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = uint8(i), distance
		}
	}
	return nearest
}
