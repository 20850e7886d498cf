package render

import (
	"image"
	"image/draw"
	"sync"
)

// Picture is an image that is drawn at many scales, such as a sprite or a wallpaper.
type Picture struct {
	*image.RGBA // at the origin, and not changed

	drawn image.Rectangle // where a sprite has pixels

	mu        sync.Mutex
	shrunk    map[int]*image.RGBA
	quartered map[int]*image.RGBA // a wallpaper, with each quadrant shrunk on its own

	// redraw, if set, draws the picture finer, and enlarged is the last that it drew.
	redraw   func(zoom int) *image.RGBA
	enlarged *image.RGBA
}

// NewPicture returns a Picture of img, which it shares if it can.
func NewPicture(img image.Image) *Picture {
	rgba, ok := img.(*image.RGBA)
	if bounds := img.Bounds(); !ok || bounds.Min != (image.Point{}) {
		rgba = image.NewRGBA(image.Rectangle{Max: bounds.Size()})
		draw.Draw(rgba, rgba.Rect, img, bounds.Min, draw.Src)
	}
	return &Picture{RGBA: rgba, drawn: rgba.Rect,
		shrunk: map[int]*image.RGBA{1: rgba}, quartered: map[int]*image.RGBA{1: rgba}}
}

// at returns the picture for a scale, and how many device pixels each of its pixels is wide.
func (p *Picture) at(scale Scale) (img *image.RGBA, repeat int) {
	const finest = 8
	if p.redraw == nil || scale.Num == 1 {
		return p.shrink(scale.Den), scale.Num
	}
	zoom := min(scale.Num, finest)
	for scale.Num%zoom != 0 {
		zoom--
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.enlarged == nil || p.enlarged.Rect != times(p.Rect, zoom) {
		p.enlarged = p.redraw(zoom)
	}
	return p.enlarged, scale.Num / zoom
}

// shrink returns the picture with each den×den block averaged to one pixel.
func (p *Picture) shrink(den int) *image.RGBA {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shrunk[den] == nil {
		p.shrunk[den] = averageBlocks(p.RGBA, den)
	}
	return p.shrunk[den]
}

// shrinkQuadrants is shrink for a wallpaper. No block mixes two quadrants, or a margin would repeat with the tiles.
func (p *Picture) shrinkQuadrants(den int) *image.RGBA {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.quartered[den] != nil {
		return p.quartered[den]
	}
	quadrant := image.Rectangle{Max: p.Rect.Size().Div(2)}
	small := Scale{1, den}.DeviceRect(quadrant)
	all := image.NewRGBA(times(small, 2))
	for _, at := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		first := p.PixOffset(at.X*quadrant.Dx(), at.Y*quadrant.Dy())
		part := &image.RGBA{Pix: p.Pix[first:], Stride: p.Stride, Rect: quadrant}
		to := small.Add(image.Pt(at.X*small.Dx(), at.Y*small.Dy()))
		draw.Draw(all, to, averageBlocks(part, den), image.Point{}, draw.Src)
	}
	p.quartered[den] = all
	return all
}

func averageBlocks(src *image.RGBA, den int) *image.RGBA {
	dst := image.NewRGBA(Scale{1, den}.DeviceRect(src.Rect))
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			block := times(image.Rect(x, y, x+1, y+1), den).Intersect(src.Rect)
			var sums [4]int
			for row := block.Min.Y; row < block.Max.Y; row++ {
				for i, channel := range src.Pix[src.PixOffset(block.Min.X, row):][:4*block.Dx()] {
					sums[i&3] += int(channel)
				}
			}
			for i, sum := range sums {
				dst.Pix[dst.PixOffset(x, y)+i] = uint8(sum / (block.Dx() * block.Dy()))
			}
		}
	}
	return dst
}
