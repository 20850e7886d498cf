package clip

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

const (
	// unchanged is the transparent index, for a pixel that is as in the frame before.
	unchanged = 0
	// Colours that agree in their top binBits are one to the clip.
	binBits = 5
	bins    = 1 << (3 * binBits)
)

func binOf(pixel []uint8) int {
	const dropped = 8 - binBits
	return int(pixel[0]>>dropped)<<(2*binBits) | int(pixel[1]>>dropped)<<binBits | int(pixel[2]>>dropped)
}

// colours is a clip's one palette.
type colours struct {
	palette color.Palette
	indexes [bins]uint8 // unchanged for a bin that has not been met
}

// newColours takes the commonest colours of some pictures, and a coarse cube for whatever those do not show.
func newColours(samples []*image.RGBA) *colours {
	type tally struct{ r, g, b, pixels int }
	tallies := make([]tally, bins)
	for _, sample := range samples {
		for pixel := range slices.Chunk(sample.Pix, 4) {
			t := &tallies[binOf(pixel)]
			*t = tally{t.r + int(pixel[0]), t.g + int(pixel[1]), t.b + int(pixel[2]), t.pixels + 1}
		}
	}
	tallies = slices.DeleteFunc(tallies, func(t tally) bool { return t.pixels == 0 })
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(b.pixels, a.pixels) })

	c := &colours{palette: color.Palette{unchanged: color.Transparent}}
	for i := range uint8(4 * 4 * 4) {
		c.palette = append(c.palette, color.RGBA{i / 16 * 0x55, i / 4 % 4 * 0x55, i % 4 * 0x55, 0xff})
	}
	for _, t := range tallies[:min(len(tallies), 256-len(c.palette))] {
		mean := color.RGBA{uint8(t.r / t.pixels), uint8(t.g / t.pixels), uint8(t.b / t.pixels), 0xff}
		c.palette = append(c.palette, mean)
	}
	return c
}

// reduce fills indexes with the nearest colour to each pixel.
func (c *colours) reduce(picture *image.RGBA, indexes []uint8) {
	for i := range indexes {
		pixel := picture.Pix[4*i : 4*i+3]
		bin := binOf(pixel)
		if c.indexes[bin] == unchanged {
			c.indexes[bin] = uint8(1 + c.palette[1:].Index(color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}))
		}
		indexes[i] = c.indexes[bin]
	}
}
