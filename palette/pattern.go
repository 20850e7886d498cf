package palette

import (
	"image"
	"image/color"
	"math"
	"sync"

	"doodlepad/internal/noise"
)

// pattern is our own drawing of one of the game's grey tiles.
type pattern struct {
	name, label string
	tile        func() *image.NRGBA
}

const (
	patternSize = 24
	bubblesSize = 64
)

var patterns = []pattern{
	{"noise.png", "Noise", textured(0xa0, func(x, y int) float64 {
		return 20*noise.Grain(x, y, 1) + 9*noise.Clouds(x, y, patternSize, 12, 2)
	})},
	{"marker.png", "Marker", textured(0xb8, func(x, y int) float64 {
		// Each diagonal has its own weight, which wavers along the stroke.
		return 16*noise.Clouds(x+y, 0, patternSize, 12, 7) + 8*noise.Clouds(x+y, y, patternSize, 6, 4) +
			3*noise.Grain(x, y, 5)
	})},
	{"ink.png", "Ink", textured(0xc6, func(x, y int) float64 {
		return 7*noise.Clouds(x, y, patternSize, 6, 6) + 3*noise.Grain(x, y, 7)
	})},
	{"perlin-noise.png", "Clouds", textured(0xc5, func(x, y int) float64 {
		return 18*noise.Clouds(x, y, patternSize, 4, 8) + 11*noise.Clouds(x+1, y+2, patternSize, 8, 9)
	})},
	{"bubbles.png", "Bubbles", drawn(bubblesSize, bubbles)},
	{"circles.png", "Circles", drawn(patternSize, func(x, y int) color.NRGBA {
		return grey(0xff, 5-math.Hypot(float64(x%12)-5.5, float64(y%12)-5.5))
	})},
	{"grid.png", "Grid", stencil(func(x, y int) bool { return x%8 < 2 || y%8 < 2 })},
	{"bars.png", "Bars", drawn(patternSize, func(x, _ int) color.NRGBA { return grey(0xff-float64(x/6)*0x22, 1) })},
}

// PatternNames lists the patterns that a swatch can name, in menu order.
func PatternNames() []string {
	names := make([]string, len(patterns))
	for i, p := range patterns {
		names[i] = p.name
	}
	return names
}

// PatternLabel gives a pattern's name for people: "Plain" for none, and an unknown one as it is.
func PatternLabel(name string) string {
	p := findPattern(name)
	if p != nil {
		return p.label
	}
	if name == "" {
		return "Plain"
	}
	return name
}

// Tile returns a new image of the swatch's ink, to be repeated from the world's origin:
// its pattern multiplied into its colour, or one pixel if the pattern is plain or unknown.
func (s Swatch) Tile() *image.RGBA {
	p := findPattern(s.Pattern)
	if p == nil {
		tile := image.NewRGBA(image.Rect(0, 0, 1, 1))
		tile.Set(0, 0, s.Color)
		return tile
	}
	shades := p.tile()
	tile := image.NewRGBA(shades.Rect)
	for i := 0; i < len(tile.Pix); i += 4 {
		shade, alpha := shades.Pix[i], multiply(shades.Pix[i+3], s.Color.A)
		tile.Pix[i] = multiply(multiply(s.Color.R, shade), alpha)
		tile.Pix[i+1] = multiply(multiply(s.Color.G, shade), alpha)
		tile.Pix[i+2] = multiply(multiply(s.Color.B, shade), alpha)
		tile.Pix[i+3] = alpha
	}
	return tile
}

func multiply(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }

func findPattern(name string) *pattern {
	for i := range patterns {
		if patterns[i].name == name {
			return &patterns[i]
		}
	}
	return nil
}

// drawn makes a square tile on first use.
func drawn(size int, at func(x, y int) color.NRGBA) func() *image.NRGBA {
	return sync.OnceValue(func() *image.NRGBA {
		tile := image.NewNRGBA(image.Rect(0, 0, size, size))
		for i := range size * size {
			tile.SetNRGBA(i%size, i/size, at(i%size, i/size))
		}
		return tile
	})
}

// textured is an opaque tile whose relief is centred on a mean grey.
func textured(mean float64, relief func(x, y int) float64) func() *image.NRGBA {
	bias := sync.OnceValue(func() (sum float64) {
		for i := range patternSize * patternSize {
			sum += relief(i%patternSize, i/patternSize)
		}
		return sum / (patternSize * patternSize)
	})
	return drawn(patternSize, func(x, y int) color.NRGBA { return grey(mean+relief(x, y)-bias(), 1) })
}

// stencil is white where inked, and see-through elsewhere.
func stencil(inked func(x, y int) bool) func() *image.NRGBA {
	return drawn(patternSize, func(x, y int) color.NRGBA {
		if inked(x, y) {
			return grey(0xff, 1)
		}
		return color.NRGBA{}
	})
}

func bubbles(x, y int) color.NRGBA {
	nearest := math.Inf(1)
	for _, ring := range [...]struct{ x, y, radius float64 }{
		{13, 14, 6.5}, {41, 7, 3}, {50, 31, 5}, {27, 35, 2.5}, {8, 46, 3.5}, {34, 54, 4.5}, {58, 57, 2},
	} {
		nearest = min(nearest, math.Abs(math.Hypot(float64(x)-ring.x, float64(y)-ring.y)-ring.radius))
	}
	return grey(0xc6, nearest-0.15)
}

func grey(level, opacity float64) color.NRGBA {
	v := uint8(math.Round(level))
	return color.NRGBA{R: v, G: v, B: v, A: uint8(math.Round(255 * min(max(opacity, 0), 1)))}
}
