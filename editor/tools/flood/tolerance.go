package flood

import (
	"math"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// MaxTolerance is the tolerance at which all colours count as one.
const MaxTolerance = 100

// similar shows pixels with every swatch that is near enough to one target as that target.
type similar struct {
	chunk.Source
	table *[chunk.PixelValues]chunk.Pixel
}

// withTolerance returns src with the colours that differ from target's by no more than
// that percentage, in any channel, replaced by it. Empty space is like nothing else.
func withTolerance(src chunk.Source, swatches palette.Palette, target chunk.Pixel, tolerance int) chunk.Source {
	if tolerance <= 0 || target == chunk.Empty || target.Index() >= len(swatches) {
		return src
	}
	var table [chunk.PixelValues]chunk.Pixel
	for pixel := range table {
		table[pixel] = chunk.Pixel(pixel)
	}
	for i, swatch := range swatches {
		if difference(swatch.Color, swatches[target.Index()].Color)*MaxTolerance <= tolerance*math.MaxUint8 {
			table[chunk.Ink(i)] = target
		}
	}
	return similar{src, &table}
}

func difference(a, b palette.Color) int {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return int(max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)))
}

func (l similar) Blob(at chunk.Coord) (chunk.Blob, error) {
	blob, err := l.Source.Blob(at)
	if err != nil {
		return blob, err
	}
	return blob.Remapped(l.table), nil
}
