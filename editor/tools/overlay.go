package tools

import (
	"fmt"
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// overlay is what all tools have: a host, the pointer, and the part of the world that they have drawn on.
type overlay struct {
	host     Host
	pointer  Pointer
	hovering bool
	shown    image.Rectangle
}

func (o *overlay) track(p Pointer) { o.pointer, o.hovering = p, true }

// redraw has the tool drawn again, now over area.
func (o *overlay) redraw(area image.Rectangle) {
	for _, r := range []image.Rectangle{o.shown, area} {
		if !r.Empty() {
			o.invalidate(r)
		}
	}
	o.shown = area
}

// invalidate redraws an area, and its reflections in the mirror.
func (o *overlay) invalidate(area image.Rectangle) {
	for _, r := range o.host.Mirror().reflections() {
		o.host.Invalidate(r.rect(area))
	}
}

// Leave hides the cursor.
func (o *overlay) Leave() {
	o.hovering = false
	o.redraw(o.shown)
}

// den returns how many world pixels share a pixel of the screen, along one axis.
func (o *overlay) den() int {
	_, scale := o.host.View()
	return scale.Den
}

// OnScreen converts a distance on the screen, whatever its density, to one in the world.
func OnScreen(host Host, distance int) int {
	_, scale := host.View()
	return distance * host.Unit() * scale.Den / scale.Num
}

// reach is how near on the screen the pointer must be to a handle or a corner.
const reach = 8

// clickSlack is how far on the screen the pointer may move in a click.
const clickSlack = 2

func isNear(host Host, a, b image.Point) bool {
	return max(abs(a.X-b.X), abs(a.Y-b.Y)) <= OnScreen(host, reach)
}

func (o *overlay) snaps() bool { return o.host.Snap(image.Pt(1, 1)) != image.Pt(1, 1) }

// boxBetween returns the box that two points span: with both pixels, or between two crossings of the grid.
func (o *overlay) boxBetween(a, b image.Point) image.Rectangle {
	box := geom.Box(a, b)
	if o.snaps() {
		box.Max = image.Pt(max(box.Max.X-1, box.Min.X+1), max(box.Max.Y-1, box.Min.Y+1))
	}
	return box
}

func sizeOf(box image.Rectangle) string { return fmt.Sprintf("%d × %d", box.Dx(), box.Dy()) }

// drawBrush outlines the pixels that a brush would cover, also in the mirror.
func (o *overlay) drawBrush(p *render.Painter, at image.Point, brush shape.Brush) {
	for _, r := range o.host.Mirror().reflections() {
		if bounds := r.rect(brush.Bounds(at)); bounds.Overlaps(p.Near()) {
			p.Outline(brush.Dab(at), bounds.Min.Sub(brush.Bounds(at).Min))
		}
	}
}

// drawPath joins points by a thin line that shows on anything.
func drawPath(p *render.Painter, points ...image.Point) {
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], 3, color.White)
	}
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], 1, color.Black)
	}
}

// shrink returns points in a world that is den times smaller. A preview worked
// out there costs no more than the screen has pixels, however far the view is zoomed out.
func shrink(points []image.Point, den int) []image.Point {
	small := make([]image.Point, len(points))
	for i, p := range points {
		small[i] = image.Point(chunk.CoordOf(p, den))
	}
	return small
}

func shrinkBrush(brush shape.Brush, den int) shape.Brush {
	brush.Size = (brush.Size + den - 1) / den
	brush.Rough = brush.Rough && den == 1 // there it would look far rougher than it is
	return brush
}
