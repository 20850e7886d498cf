package render

import (
	"image"
	"slices"

	"doodlepad/levelio/chunk"
)

// Reduce fills grid, whose every cell stands for den×den world pixels, straight from the
// chunks' runs. Any ink wins over empty, and in a chunk the rarer ink wins, so that thin
// lines stay visible. A chunk that cannot be read is Hatched, and the first such error is returned.
func Reduce(grid *chunk.Chunk, src chunk.Source, den int) (firstErr error) {
	clear(grid.Pix)
	world := times(grid.Rect, den)
	var rarity [inkCount]int32
	for _, at := range src.Coords(world) {
		rect := at.Rect(src.Size())
		blob, err := src.Blob(at)
		if err != nil {
			if firstErr == nil {
				firstErr = err
			}
			fillCells(grid, chunk.Cover(rect, den), Hatched)
			continue
		}
		clear(rarity[:])
		kinds, only := 0, chunk.Empty
		for pixel, count := range blob.Runs() {
			if rarity[pixel] == 0 {
				kinds, only = kinds+1, pixel
			}
			rarity[pixel] += int32(count)
		}
		if kinds == 1 {
			fillCells(grid, chunk.Cover(rect, den), only)
			continue
		}
		rarity[chunk.Empty] = 1 << 30
		reduceRuns(grid, blob, rect, den, &rarity)
	}
	return firstErr
}

func reduceRuns(grid *chunk.Chunk, blob chunk.Blob, rect image.Rectangle, den int, rarity *[inkCount]int32) {
	world := times(grid.Rect, den)
	var row []chunk.Pixel
	rowEnd := world.Min.Y
	for run := range blob.Spans(rect) {
		x0, x1 := max(run.X0, world.Min.X)-world.Min.X, min(run.X1, world.Max.X)-world.Min.X
		if run.Y >= world.Max.Y {
			return
		} else if run.Y < world.Min.Y || x0 >= x1 {
			continue
		}
		if run.Y >= rowEnd {
			y := chunk.FloorDiv(run.Y, den)
			row, rowEnd = grid.Row(y), (y+1)*den
		}
		cells := row[x0/den : (x1-1)/den+1]
		if den == 1 {
			chunk.Fill(cells, run.Pixel)
			continue
		}
		mine := rarity[run.Pixel]
		for i, old := range cells {
			if rarity[old] > mine {
				cells[i] = run.Pixel
			}
		}
	}
}

func fillCells(grid *chunk.Chunk, cells image.Rectangle, pixel chunk.Pixel) {
	cells = cells.Intersect(grid.Rect)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		chunk.Fill(grid.Row(y)[cells.Min.X-grid.Rect.Min.X:][:cells.Dx()], pixel)
	}
}

// reshape makes grid cover cells, on its own buffer if that is large enough. The content is undefined.
func reshape(grid *chunk.Chunk, cells image.Rectangle) {
	count := cells.Dx() * cells.Dy()
	grid.Rect, grid.Pix = cells, slices.Grow(grid.Pix[:0], count)[:count]
}
