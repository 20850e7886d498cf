package route

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
	"doodlepad/play/route"
)

var (
	reachedColor = color.NRGBA{0x00, 0xb0, 0x70, 0x48}
	routeColor   = color.NRGBA{0x00, 0x94, 0x5c, 0xff}
	lostColor    = color.NRGBA{0x90, 0x90, 0x90, 0xff}
	missedColor  = color.NRGBA{0xf0, 0x30, 0x30, 0xff}
	haloColor    = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
)

// blockSide is that of the groups in which reached squares are kept, so that a tile looks only at those near it.
const blockSide = 32 * route.PlaceSize

// reachedArea is the squares that the player has reached. The search adds to it, and the UI thread takes those in.
type reachedArea struct {
	blocks map[chunk.Coord][]image.Rectangle

	mu    sync.Mutex
	added []image.Rectangle
}

func newReachedArea() *reachedArea { return &reachedArea{blocks: map[chunk.Coord][]image.Rectangle{}} }

func (r *reachedArea) add(square image.Rectangle) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.added = append(r.added, square)
}

func (r *reachedArea) takeIn() (grown image.Rectangle) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, square := range r.added {
		at := chunk.CoordOf(square.Min, blockSide)
		r.blocks[at], grown = append(r.blocks[at], square), grown.Union(square)
	}
	r.added = nil
	return grown
}

// draw goes through a mask, since squares that share a pixel when zoomed out would tint it twice.
func (r *reachedArea) draw(p *render.Painter) {
	var mask *image.Alpha
	world := p.World()
	for at, squares := range r.blocks {
		if !at.Rect(blockSide).Overlaps(world) {
			continue
		}
		if mask == nil {
			mask = image.NewAlpha(p.Dst.Rect)
		}
		for _, square := range squares {
			shown := p.Scale.DeviceRect(square).Intersect(mask.Rect)
			for y := shown.Min.Y; y < shown.Max.Y; y++ {
				row := mask.Pix[mask.PixOffset(shown.Min.X, y):][:shown.Dx()]
				for x := range row {
					row[x] = 0xff
				}
			}
		}
	}
	if mask != nil {
		draw.DrawMask(p.Dst, p.Dst.Rect, image.NewUniform(reachedColor), image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}

// drawPath leaves out the leaps through warp doors.
func drawPath(p *render.Painter, path []image.Point, width int, c color.Color) {
	const longestMove = 40
	near := p.Near().Inset(-longestMove)
	for i := 1; i < len(path); i++ {
		if move := path[i].Sub(path[i-1]); path[i].In(near) && max(move.X, -move.X, move.Y, -move.Y) <= longestMove {
			p.Line(path[i-1], path[i], width, c)
		}
	}
}

func (f *finder) drawOnMap(p *render.Painter) { f.drawWith(p, 1) }

// draw keeps to a thin line during a run, which is what the user then looks at.
func (f *finder) draw(p *render.Painter) {
	if f.tab.Playing() {
		f.drawRoute(p, 1)
		return
	}
	if f.found != nil {
		drawPath(p, f.found.Path, 5, haloColor)
	}
	f.drawWith(p, 3)
	if !f.chosen.Empty() && f.tab.Sidebar.Shows(panelID) {
		p.Ring(f.chosen.Inset(-6), 3, routeColor)
	}
}

func (f *finder) drawWith(p *render.Painter, width int) {
	if f.reached != nil {
		f.reached.draw(p)
	}
	if f.failure != nil {
		for _, missed := range f.failure.Missed {
			p.Ring(missed.Place, width, missedColor)
		}
	}
	f.drawRoute(p, width)
}

func (f *finder) drawRoute(p *render.Painter, width int) {
	switch {
	case f.broken != nil:
		tick, place := f.parting()
		drawPath(p, f.found.Path[tick:], width, lostColor)
		drawPath(p, f.found.Path[:tick+1], width, routeColor)
		p.Ring(place, width, missedColor)
	case f.found != nil:
		drawPath(p, f.found.Path, width, routeColor)
	}
}
