package render

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"sync"

	"doodlepad/canvas/render/wallpaper"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Backdrop is what lies behind the pixels. The zero Backdrop is see-through.
type Backdrop struct {
	Wallpaper *Picture
	Page      image.Rectangle
	Desk      color.Color // around the page; if nil, the wallpaper goes on there
}

// LoadWallpaper returns a level's wallpaper, or for a doodad a chequerboard. A custom one
// takes time to decode. If it is missing or unreadable, the default comes with the error.
func LoadWallpaper(d *levelio.Drawing) (*Picture, error) {
	if d.Kind == levelio.Doodad {
		return chequerboard(), nil
	}
	err := fmt.Errorf("the wallpaper %q is neither built in nor attached", d.Wallpaper)
	if name, data := d.Files.Wallpaper(d.Wallpaper); data != nil {
		var custom image.Image
		custom, err = levelio.DecodeWallpaper(data)
		if err == nil {
			return NewPicture(onWhite(custom)), nil
		}
		err = fmt.Errorf("%s: %w", name, err)
	} else if builtin, ok := wallpaper.Builtin(d.Wallpaper); ok {
		return NewPicture(builtin), nil
	}
	standIn, _ := wallpaper.Builtin(levelio.DefaultWallpaper)
	return NewPicture(standIn), err
}

// onWhite returns an opaque copy.
func onWhite(img image.Image) *image.RGBA {
	size := img.Bounds().Size()
	opaque := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(opaque, opaque.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, img, img.Bounds().Min, draw.Over)
	return opaque
}

var chequerboard = sync.OnceValue(func() *Picture {
	const square = 8
	board := image.NewRGBA(image.Rect(0, 0, 4*square, 4*square))
	for i := range 16 {
		cell := times(image.Rect(i%4, i/4, i%4+1, i/4+1), square)
		blendRect(board, cell, wordOf(color.Gray{Y: 0xf6 - uint8((i+i/4)%2)*0x14}))
	}
	return NewPicture(board)
})

// paint fills dst, which is the world reduced by den.
func (b *Backdrop) paint(dst *image.RGBA, den int) {
	r, paper := dst.Rect, dst.Rect
	if b.Wallpaper == nil {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			clear(wordRow(dst, y, r.Min.X, r.Max.X))
		}
		return
	}
	if b.Desk != nil {
		paper = r.Intersect(chunk.Cover(b.Page, den))
		if paper != r {
			blendRect(dst, r, wordOf(b.Desk)|0xff<<24)
		}
	}
	quadrant, source := b.Wallpaper.Rect.Size().Div(2), b.Wallpaper.shrinkQuadrants(den)
	hasEdges := b.Page != chunk.World
	// The first quadrant's worth of page shows the edge; the rest repeats the last quadrant.
	place := func(cell, side int) int {
		world := cell * den
		if hasEdges && world >= 0 && world < side {
			return cell
		}
		edgeCells := (side + den - 1) / den
		return edgeCells + floorMod(world, side)/den
	}
	var few [256]int32
	columns := few[:0]
	for x := paper.Min.X; x < paper.Max.X; x++ {
		columns = append(columns, int32(place(x, quadrant.X)))
	}
	for y := paper.Min.Y; y < paper.Max.Y; y++ {
		row := wordRow(dst, y, paper.Min.X, paper.Max.X)
		from := wordRow(source, place(y, quadrant.Y), 0, source.Rect.Dx())
		for x, column := range columns[:len(row)] {
			row[x] = from[column]
		}
	}
}

// paintEdge draws the line where the page ends.
func (b *Backdrop) paintEdge(p *Painter) {
	if b.Desk != nil {
		p.Frame(b.Page, color.NRGBA{A: 0x90})
	}
}
