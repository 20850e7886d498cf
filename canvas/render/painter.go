package render

import (
	"image"
	"image/color"
	"math"

	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// Painter draws on one piece of the view, such as a tile. Positions are in the world;
// lines and text keep their size on the screen. Whatever lies outside the piece is skipped.
type Painter struct {
	Dst   *image.RGBA // its Rect is in device space
	Scale Scale
	Unit  int   // device pixels in a thin line: 2 on a HiDPI screen
	Inks  *Inks // of the top layer
}

// Margin is how many Units a line or a handle may reach beyond what it is drawn around.
const Margin = 8

// World returns the part of the world that the piece shows.
func (p *Painter) World() image.Rectangle { return p.Scale.WorldRect(p.Dst.Rect) }

// Near returns the part of the world whose lines and handles can reach the piece.
func (p *Painter) Near() image.Rectangle {
	return p.Scale.WorldRect(p.Dst.Rect.Inset(-Margin * p.Unit))
}

// Fill lays a colour over a rectangle.
func (p *Painter) Fill(area image.Rectangle, c color.Color) {
	blendRect(p.Dst, p.Scale.DeviceRect(area), wordOf(c))
}

// Frame draws a thin line just outside a rectangle.
func (p *Painter) Frame(area image.Rectangle, c color.Color) {
	for _, side := range p.sides(p.Scale.DeviceRect(area)) {
		blendRect(p.Dst, side, wordOf(c))
	}
}

// Ring draws a line of that many Units a little outside a rectangle, to point it out.
func (p *Painter) Ring(around image.Rectangle, width int, c color.Color) {
	ring := around.Inset(-8)
	corners := []image.Point{ring.Min, {ring.Max.X, ring.Min.Y}, ring.Max, {ring.Min.X, ring.Max.Y}}
	for i, from := range corners {
		p.Line(from, corners[(i+1)%len(corners)], width, c)
	}
}

// DashedFrame is Frame in black and white dashes, which show on anything.
func (p *Painter) DashedFrame(area image.Rectangle) {
	for _, side := range p.sides(p.Scale.DeviceRect(area)) {
		p.dashes(side)
	}
}

func (p *Painter) sides(in image.Rectangle) [4]image.Rectangle {
	return geom.Around(in.Inset(-p.Unit), in)
}

func (p *Painter) dashes(device image.Rectangle) {
	device = device.Intersect(p.Dst.Rect)
	for y := device.Min.Y; y < device.Max.Y; y++ {
		row := wordRow(p.Dst, y, device.Min.X, device.Max.X)
		for i := range row {
			row[i] = 0xff000000
			if chunk.FloorDiv(device.Min.X+i+y, 4*p.Unit)&1 == 0 {
				row[i] = 0xffffffff
			}
		}
	}
}

// Outline draws dashes around a region, moved by offset.
func (p *Painter) Outline(region chunk.Region, offset image.Point) {
	near := p.Near().Sub(offset)
	rows := region.Rows(near.Min.Y-1, near.Max.Y+1).Clip(near.Inset(-1))
	device := func(s chunk.Span) image.Rectangle { return p.Scale.DeviceRect(s.Rect().Add(offset)) }
	for _, s := range rows {
		sides := p.sides(device(s))
		p.dashes(sides[2])
		p.dashes(sides[3])
	}
	for side, dy := range []int{1, -1} {
		for _, s := range rows.Subtract(rows.Add(image.Pt(0, dy))) {
			r := device(s)
			edge := p.sides(r)[side]
			p.dashes(image.Rect(r.Min.X, edge.Min.Y, r.Max.X, edge.Max.Y))
		}
	}
}

// Tint lays a colour over a region.
func (p *Painter) Tint(region chunk.Region, c color.Color) {
	world := p.World()
	spans := region.Clip(world)
	if p.Scale.Den > 1 { // several rows share a device row, which must be tinted once
		for i, s := range spans {
			r := p.Scale.DeviceRect(s.Rect())
			spans[i] = chunk.Span{Y: r.Min.Y, X0: r.Min.X, X1: r.Max.X}
		}
		for _, s := range chunk.NewRegion(spans) {
			blendRect(p.Dst, s.Rect(), wordOf(c))
		}
		return
	}
	for _, s := range spans {
		p.Fill(s.Rect(), c)
	}
}

// Ink shows a span as it would look if it were painted with a pixel value.
func (p *Painter) Ink(s chunk.Span, pixel chunk.Pixel) {
	k, num := &p.Inks.table[pixel], p.Scale.Num
	device := p.Scale.DeviceRect(s.Rect()).Intersect(p.Dst.Rect)
	if pixel == chunk.Empty || device.Empty() {
		return
	}
	if num == 1 || k.tile == nil {
		for y := device.Min.Y; y < device.Max.Y; y++ {
			k.paint(wordRow(p.Dst, y, device.Min.X, device.Max.X), device.Min.X, y, p.Scale.Den > 1)
		}
		return
	}
	world := p.Scale.WorldRect(device)
	for x := world.Min.X; x < world.Max.X; x++ {
		var one [1]word
		k.paint(one[:], x, s.Y, false)
		blendRect(p.Dst, times(image.Rect(x, s.Y, x+1, s.Y+1), num), one[0])
	}
}

// InkRegion is Ink for a region.
func (p *Painter) InkRegion(region chunk.Region, pixel chunk.Pixel) {
	world := p.World()
	for _, s := range region.Rows(world.Min.Y, world.Max.Y) {
		p.Ink(s, pixel)
	}
}

// Picture draws a picture with its top left at a world position, at an alpha of 0 to 255.
func (p *Painter) Picture(picture *Picture, at image.Point, alpha uint8) {
	src, num := picture.at(p.Scale)
	corner := p.Scale.ToDevice(at)
	area := times(src.Rect, num).Add(corner).Intersect(p.Dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := wordRow(src, (y-corner.Y)/num, 0, src.Rect.Dx())
		row := wordRow(p.Dst, y, area.Min.X, area.Max.X)
		column, repeated := (area.Min.X-corner.X)/num, (area.Min.X-corner.X)%num
		for x := range row {
			if top := from[column]; top>>24 == 0xff && alpha == 0xff {
				row[x] = top
			} else if top != 0 {
				row[x] = over(fade(top, uint32(alpha)), row[x])
			}
			repeated++
			if repeated == num {
				column, repeated = column+1, 0
			}
		}
	}
}

func (p *Painter) centre(world image.Point) image.Point {
	return p.Scale.ToDevice(world).Add(image.Pt(p.Scale.Num/2, p.Scale.Num/2))
}

// Line joins the centres of two world pixels by a line of that many Units.
func (p *Painter) Line(from, to image.Point, width int, c color.Color) {
	a, b, thick, top := p.centre(from), p.centre(to), width*p.Unit, wordOf(c)
	clip := p.Dst.Rect
	if !image.Rect(a.X, a.Y, b.X, b.Y).Inset(-thick).Overlaps(clip) {
		return
	}
	steep := max(a.Y-b.Y, b.Y-a.Y) > max(a.X-b.X, b.X-a.X)
	turn := func(q image.Point) image.Point {
		if steep {
			return image.Pt(q.Y, q.X)
		}
		return q
	}
	a, b = turn(a), turn(b)
	if a.X > b.X {
		a, b = b, a
	}
	slope := float64(b.Y-a.Y) / float64(max(b.X-a.X, 1))
	for x := max(a.X, turn(clip.Min).X); x <= min(b.X, turn(clip.Max).X); x++ {
		y := a.Y + int(math.Round(slope*float64(x-a.X))) - thick/2
		blendRect(p.Dst, image.Rectangle{turn(image.Pt(x, y)), turn(image.Pt(x+1, y+thick))}, top)
	}
}

// Handle draws a small square to drag, centred on the top left corner of a world pixel.
func (p *Painter) Handle(at image.Point, c color.Color) {
	centre := p.Scale.ToDevice(at)
	square := image.Rectangle{centre, centre}
	blendRect(p.Dst, square.Inset(-4*p.Unit), 0xff000000)
	blendRect(p.Dst, square.Inset(-3*p.Unit), wordOf(c))
}

// Grid draws lines every step world pixels, unless they would be too close to tell apart.
func (p *Painter) Grid(step int, c color.Color) {
	const closest = 4
	if step*p.Scale.Num < closest*p.Unit*p.Scale.Den {
		return
	}
	r, cells := p.Dst.Rect, chunk.Cover(p.Near(), step)
	for x := cells.Min.X; x < cells.Max.X; x++ {
		left := p.Scale.ToDevice(image.Pt(x*step, 0)).X
		blendRect(p.Dst, image.Rect(left, r.Min.Y, left+p.Unit, r.Max.Y), wordOf(c))
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		top := p.Scale.ToDevice(image.Pt(0, y*step)).Y
		blendRect(p.Dst, image.Rect(r.Min.X, top, r.Max.X, top+p.Unit), wordOf(c))
	}
}
