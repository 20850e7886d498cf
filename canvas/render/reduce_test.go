package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

func reduced(src chunk.Source, world image.Rectangle, den int) *chunk.Chunk {
	grid := &chunk.Chunk{}
	reshape(grid, chunk.Cover(world, den))
	_ = Reduce(grid, src, den)
	return grid
}

func TestATextureShowsItsMainInkAndALineAcrossAnAreaStays(t *testing.T) {
	water, ripple, line := chunk.Ink(0), chunk.Ink(1), chunk.Ink(2)
	strokes := []stroke{{image.Rect(0, 0, 512, 256), water}, {image.Rect(384, 100, 512, 102), line}}
	for y := 0; y < 256; y += 4 {
		strokes = append(strokes, stroke{image.Rect(0, y, 384, y+1), ripple})
	}
	src := painted(128, strokes...)
	for _, den := range []int{4, 8, 12, 16, 48} {
		if texture := reduced(src, image.Rect(0, 0, 384, 240), den); slices.Contains(texture.Pix, ripple) {
			t.Errorf("at 1/%d the ripples cover the water", den)
		}
	}
	for _, den := range []int{2, 4, 8, 12} {
		if row := reduced(src, image.Rect(384, 100, 504, 101), den); slices.Contains(row.Pix, water) {
			t.Errorf("at 1/%d the line is gone: %v", den, row.Pix)
		}
	}
}

// In a busy picture a cell must not depend on which chunk it falls in, or the chunks would show as a grid.
func TestABusyPictureKeepsEachCellsMajority(t *testing.T) {
	const den = 4
	random, majority := rand.New(rand.NewPCG(1, 2)), map[image.Point]chunk.Pixel{}
	var strokes []stroke
	for i := range 32 * 16 {
		cell := image.Pt(i%32, i/32)
		majority[cell] = chunk.Ink(random.IntN(20))
		box := times(geom.Box(cell), den)
		strokes = append(strokes, stroke{box, majority[cell]}, stroke{geom.Box(box.Min.Add(image.Pt(2, 3))), chunk.Ink(20 + random.IntN(20))})
	}
	grid := reduced(painted(32, strokes...), image.Rect(0, 0, 128, 64), den)
	for cell, want := range majority {
		if got := grid.Row(cell.Y)[cell.X]; got != want {
			t.Fatalf("cell %v shows %d, not %d", cell, got, want)
		}
	}
}
