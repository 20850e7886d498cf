// Package layerstest makes a level for timing work with layers.
package layerstest

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Painted returns a level of 4,000×1,500 px with eight layers: a sky that covers it, three ranges of hills,
// a solid Ground, and three layers of blots in front.
func Painted() *levelio.Drawing {
	const width, height, ground, blots = 4000, 1500, 4, 300
	swatches := palette.Palette{{Name: "earth", Solid: true}, {Name: "rock", Solid: true}}
	for i := range 16 {
		swatches = append(swatches, palette.Swatch{Name: fmt.Sprint("paint ", i)})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range swatches {
		swatches[i].Color = palette.Color{R: uint8(random.Int()), G: uint8(random.Int()), B: uint8(random.Int()), A: 255}
		swatches[i].Pattern = []string{"", "noise.png"}[i%2]
	}
	level := levelio.NewLevel(swatches)
	level.PageSize, level.Layers = image.Pt(width, height), nil
	for i := range 8 {
		patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: chunk.DefaultSize})
		paint := func(region chunk.Region, swatch int) {
			_ = patch.Paint(context.Background(), region.Clip(level.Page()), chunk.Ink(swatch)) // all in memory
		}
		name, swatch := fmt.Sprint("Layer ", i), 2+2*i
		if i == ground {
			name, swatch = levelio.GroundName, 0
		}
		if i <= ground {
			paint(hills(width, height, i*250-100, i), swatch)
		}
		for range blots {
			paint(disc(image.Pt(random.IntN(width), i*150+random.IntN(height-i*150)), 5+random.IntN(30)), swatch+1)
		}
		pixels := &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: patch.After}
		level.Layers = append(level.Layers, levelio.Layer{Name: name, Pixels: pixels})
	}
	level.NumberLayers()
	return level
}

func hills(width, height, top, phase int) chunk.Region {
	const rise, length = 90, 170
	spans := chunk.RectRegion(image.Rect(0, top+rise, width, height))
	for x := range width {
		for y := top + int(rise*math.Sin(float64(x)/length+float64(phase))); y < top+rise; y++ {
			spans = append(spans, chunk.Span{Y: y, X0: x, X1: x + 1})
		}
	}
	return chunk.NewRegion(spans)
}

func disc(centre image.Point, radius int) (region chunk.Region) {
	for dy := -radius; dy <= radius; dy++ {
		half := int(math.Sqrt(float64(radius*radius - dy*dy)))
		region = append(region, chunk.Span{Y: centre.Y + dy, X0: centre.X - half, X1: centre.X + half + 1})
	}
	return region
}
