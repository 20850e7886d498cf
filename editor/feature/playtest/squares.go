package playtest

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
	"doodlepad/play/route"
)

// blockSide is that of the groups in which squares are kept, so that a tile looks only at those near it.
const blockSide = 32 * route.PlaceSize

// squares is an area of the search's squares.
type squares struct {
	blocks map[chunk.Coord][]image.Rectangle
}

func newSquares() *squares { return &squares{map[chunk.Coord][]image.Rectangle{}} }

func (s *squares) add(added []image.Rectangle) (grown image.Rectangle) {
	for _, square := range added {
		at := chunk.CoordOf(square.Min, blockSide)
		s.blocks[at], grown = append(s.blocks[at], square), grown.Union(square)
	}
	return grown
}

// shading is diagonal stripes of a strong colour and a pale one, so that one of them shows on whatever is drawn there.
type shading struct{ strong, pale color.NRGBA }

// draw goes through masks, since squares that share a pixel when zoomed out would tint it twice.
func (s *squares) draw(p *render.Painter, with shading) {
	const stripe = 6 // in the painter's units
	var masks [2]*image.Alpha
	world := p.World()
	for at, block := range s.blocks {
		if !at.Rect(blockSide).Overlaps(world) {
			continue
		}
		for _, square := range block {
			shown := p.Scale.DeviceRect(square).Intersect(p.Dst.Rect)
			if masks[0] == nil && !shown.Empty() {
				masks = [2]*image.Alpha{image.NewAlpha(p.Dst.Rect), image.NewAlpha(p.Dst.Rect)}
			}
			for y := shown.Min.Y; y < shown.Max.Y; y++ {
				for x := shown.Min.X; x < shown.Max.X; x++ {
					mask := masks[chunk.FloorDiv(x+y, stripe*p.Unit)&1]
					mask.Pix[mask.PixOffset(x, y)] = 0xff
				}
			}
		}
	}
	if masks[0] == nil {
		return
	}
	for i, c := range []color.NRGBA{with.strong, with.pale} {
		draw.DrawMask(p.Dst, p.Dst.Rect, image.NewUniform(c), image.Point{}, masks[i], p.Dst.Rect.Min, draw.Over)
	}
}

// arrivals carries squares from a search to the UI thread.
type arrivals struct {
	mu      sync.Mutex
	squares []image.Rectangle
}

func (a *arrivals) add(square image.Rectangle) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.squares = append(a.squares, square)
}

func (a *arrivals) take() (taken []image.Rectangle) {
	a.mu.Lock()
	defer a.mu.Unlock()
	taken, a.squares = a.squares, nil
	return taken
}
