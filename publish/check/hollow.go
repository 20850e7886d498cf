package check

import (
	"context"
	"image"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

// blockSide is the side of the squares in which areas are hollowed, and so the least that is left of a rim.
const blockSide = 16

// insides returns the insides of the large areas of one swatch, which no player can feel.
// It leaves water, fire and semisolid areas whole, since the player can be within those.
func insides(ctx context.Context, d *levelio.Drawing) (chunk.Region, error) {
	pixels, err := d.Flatten(ctx)
	if err != nil {
		return nil, err
	}
	coords := pixels.Coords(chunk.World)
	var spans []chunk.Span
	for i, at := range coords {
		err := progress.Step(ctx, i, len(coords))
		if err != nil {
			return nil, err
		}
		rect := at.Rect(pixels.Size())
		cover := chunk.Cover(rect, blockSide)
		grid := readBlocks(pixels, cover.Inset(-1))
		for y := cover.Min.Y; y < cover.Max.Y; y++ {
			for x := cover.Min.X; x < cover.Max.X; x++ {
				swatch := grid.enclosedBy(image.Pt(x, y))
				if swatch >= 0 && swatch < len(pixels.Palette) && canBeHollow(pixels.Palette[swatch]) {
					spans = appendBlock(spans, chunk.Coord{X: x, Y: y}.Rect(blockSide))
				}
			}
		}
	}
	return chunk.NewRegion(spans), nil
}

func canBeHollow(s palette.Swatch) bool { return !s.Water && !s.Semisolid && !play.Burns(s) }

// appendBlock lengthens the last block's spans if that lies just to the left.
func appendBlock(spans []chunk.Span, block image.Rectangle) []chunk.Span {
	last := spans[max(len(spans)-blockSide, 0):]
	if len(last) == 0 || last[0].Y != block.Min.Y || last[0].X1 != block.Min.X {
		return append(spans, chunk.RectRegion(block)...)
	}
	for i := range last {
		last[i].X1 = block.Max.X
	}
	return spans
}

// blockGrid says of some squares whether each is filled with one swatch.
type blockGrid struct {
	cells  image.Rectangle
	blocks []block
}

type block struct {
	pixel chunk.Pixel // the first that was met
	count int         // of that pixel
}

// readBlocks passes over a chunk that cannot be read, so what lies around that is kept.
func readBlocks(pixels chunk.Source, cells image.Rectangle) blockGrid {
	grid := blockGrid{cells, make([]block, cells.Dx()*cells.Dy())}
	area := image.Rectangle{cells.Min.Mul(blockSide), cells.Max.Mul(blockSide)}
	for run := range runsOf(pixels, area) {
		cover := chunk.Cover(run.Rect(), blockSide)
		for x := cover.Min.X; x < cover.Max.X; x++ {
			b := grid.at(image.Pt(x, cover.Min.Y))
			if b.count == 0 {
				b.pixel = run.Pixel
			}
			if b.pixel == run.Pixel {
				b.count += min(run.X1, (x+1)*blockSide) - max(run.X0, x*blockSide)
			}
		}
	}
	return grid
}

func (g blockGrid) at(cell image.Point) *block {
	cell = cell.Sub(g.cells.Min)
	return &g.blocks[cell.Y*g.cells.Dx()+cell.X]
}

// enclosedBy returns the swatch that fills a block and the eight around it, or -1.
func (g blockGrid) enclosedBy(cell image.Point) (swatch int) {
	full := block{g.at(cell).pixel, blockSide * blockSide}
	for y := cell.Y - 1; y <= cell.Y+1; y++ {
		for x := cell.X - 1; x <= cell.X+1; x++ {
			if *g.at(image.Pt(x, y)) != full {
				return -1
			}
		}
	}
	return full.pixel.Index()
}
