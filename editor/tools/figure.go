package tools

import (
	"image"
	"math"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// outline makes the pixels of a figure through points.
type outline func(points []image.Point, brush shape.Brush, filled bool) chunk.Region

// closedFigure is the outline of a polygon.
func closedFigure(corners []image.Point, brush shape.Brush, filled bool) chunk.Region {
	switch {
	case !filled:
		return brush.Path(append(slices.Clone(corners), corners[0])...)
	case brush.Rough:
		return shape.RoughPolygon(corners...)
	}
	return shape.Polygon(corners...)
}

// sketch is a figure that is being laid out, and its preview.
type sketch struct {
	overlay
	settings *Settings
	name     string
	outline  outline

	paint      paint
	points     []image.Point // nil unless one is under way
	brush      shape.Brush
	preview    chunk.Region
	previewDen int
}

func newSketch(host Host, settings *Settings, name string, outline outline) sketch {
	return sketch{overlay: overlay{host: host}, settings: settings, name: name, outline: outline}
}

// begin starts a figure, unless the press picks a colour or there is nothing to paint with.
func (s *sketch) begin(p Pointer) (ok bool) {
	if p.Alt {
		pick(s.host, p.At)
		return false
	}
	s.paint, ok = newMirroredPaint(s.host, s.settings, p.Secondary)
	return ok
}

func (s *sketch) cursor() image.Point { return s.host.Snap(s.pointer.At) }

// refresh works out the preview, after a change of the points or the pointer.
func (s *sketch) refresh() {
	area := s.brush.Bounds(s.cursor())
	s.preview, s.previewDen = nil, s.den()
	if s.points != nil && isInReach(s.points...) {
		s.preview = s.outline(shrink(s.points, s.previewDen), shrinkBrush(s.brush, s.previewDen), s.settings.Filled)
		small := s.preview.Bounds()
		previewed := image.Rectangle{small.Min.Mul(s.previewDen), small.Max.Mul(s.previewDen)}
		area = area.Union(geom.Box(s.points...)).Union(previewed)
	}
	s.redraw(area)
}

func isInReach(points ...image.Point) bool {
	box := geom.Box(points...)
	return max(box.Dx(), box.Dy()) <= piece.MaxSide
}

func (s *sketch) commit(points []image.Point) {
	brush, filled := s.brush, s.settings.Filled
	s.Cancel()
	if !isInReach(points...) {
		s.host.Say("That is too large: a figure can be a million pixels across.")
		return
	}
	bounds := geom.Box(points...).Inset(-brush.Reach())
	s.paint.commit(s.host, s.name, bounds, func() chunk.Region { return s.outline(points, brush, filled) })
}

func (s *sketch) Cancel() bool {
	was := s.points != nil
	s.points = nil
	s.refresh()
	return was
}

func (s *sketch) Draw(p *render.Painter) {
	if s.preview != nil {
		s.paint.show(p, s.preview, s.previewDen)
	}
	if s.hovering && s.points == nil {
		s.drawBrush(p, s.cursor(), s.brush)
	}
}

// figure is a tool that drags out a line, a rectangle or an ellipse.
type figure struct {
	sketch
	boxed  bool // it fills a box, which a line does not
	square bool // its corners are, and so is its cursor
	anchor image.Point
}

// NewLine returns the tool that draws straight lines.
func NewLine(host Host, settings *Settings) Tool {
	line := func(points []image.Point, brush shape.Brush, _ bool) chunk.Region { return brush.Path(points...) }
	return &figure{sketch: newSketch(host, settings, "Line", line)}
}

// NewRectangle returns the tool that draws rectangles.
func NewRectangle(host Host, settings *Settings) Tool {
	sketch := newSketch(host, settings, "Rectangle", inBox(chunk.RectRegion, shape.Corners))
	return &figure{sketch: sketch, boxed: true, square: true}
}

// NewEllipse returns the tool that draws ellipses.
func NewEllipse(host Host, settings *Settings) Tool {
	sketch := newSketch(host, settings, "Ellipse", inBox(shape.Ellipse, shape.EllipseCorners))
	return &figure{sketch: sketch, boxed: true}
}

// inBox returns the outline of a figure whose points are opposite corners of its box.
func inBox(whole func(image.Rectangle) chunk.Region, corners func(image.Rectangle) []image.Point) outline {
	return func(ends []image.Point, brush shape.Brush, filled bool) chunk.Region {
		box := geom.Box(ends...)
		switch {
		case brush.Rough:
			return closedFigure(corners(box.Inset((min(brush.Size, box.Dx(), box.Dy())-1)/2)), brush, filled)
		case filled:
			return whole(box)
		}
		return shape.Hollow(whole, box, brush.Size)
	}
}

func (t *figure) Press(p Pointer) {
	t.track(p)
	if t.begin(p) {
		t.anchor, t.points = t.cursor(), []image.Point{}
	}
	t.Move(p)
}

func (t *figure) Move(p Pointer) {
	t.track(p)
	t.brush = t.settings.brush()
	if t.boxed {
		t.brush.Square = t.square
		if t.settings.Filled {
			t.brush.Size = 1
		}
	}
	if t.points != nil {
		t.points = t.ends(p)
	}
	t.refresh()
}

// ends returns the ends of the line or the corners of the box, and tells the user the size.
func (t *figure) ends(p Pointer) []image.Point {
	from, to := t.anchor, t.cursor()
	if !t.boxed {
		if p.Shift {
			to = alongSlope(from, to)
		}
		t.host.Say(sizeOf(geom.Box(from, to)))
		return []image.Point{from, to}
	}
	if p.Shift {
		to = alongDiagonal(from, to)
	}
	if p.Ctrl {
		from = from.Mul(2).Sub(to)
	}
	box := t.brush.Bounds(from).Union(t.brush.Bounds(to))
	if t.snaps() {
		box = t.boxBetween(from, to)
	}
	t.host.Say(sizeOf(box))
	return []image.Point{box.Min, box.Max.Sub(image.Pt(1, 1))}
}

func (t *figure) Release(p Pointer) {
	if t.points != nil {
		t.Move(p)
		t.Finish()
	}
}

func (t *figure) Finish() {
	if t.points != nil {
		t.commit(t.points)
	}
}

// alongDiagonal moves to so that it is as far from from on both axes.
func alongDiagonal(from, to image.Point) image.Point {
	d := to.Sub(from)
	side := max(abs(d.X), abs(d.Y))
	return from.Add(image.Pt(side*sign(d.X), side*sign(d.Y)))
}

// alongSlope moves to onto the nearest of the slopes that look even in pixels: level, 1:2, 1:1, 2:1 and upright.
func alongSlope(from, to image.Point) image.Point {
	d, best, longest := to.Sub(from), from, 0.0
	for _, step := range []image.Point{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}} {
		length := math.Hypot(float64(step.X), float64(step.Y))
		along := float64(abs(d.X)*step.X+abs(d.Y)*step.Y) / length
		if along > longest {
			steps := int(math.Round(along / length))
			longest, best = along, from.Add(image.Pt(step.X*sign(d.X), step.Y*sign(d.Y)).Mul(steps))
		}
	}
	return best
}

func abs(n int) int { return max(n, -n) }

// sign returns 1 for zero too.
func sign(n int) int {
	if n < 0 {
		return -1
	}
	return 1
}
