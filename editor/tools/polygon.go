package tools

import (
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/shape"
	"doodlepad/levelio/chunk"
)

// polygon is a tool that takes a point at each click. The last of its points follows the pointer.
type polygon struct {
	sketch
	curved    bool
	secondary bool // the button that it was started with
	placing   bool // a release will set a point
}

// NewPolygon returns the tool that draws polygons.
func NewPolygon(host Host, settings *Settings) Tool {
	return &polygon{sketch: newSketch(host, settings, "Polygon", closedFigure)}
}

// NewCurve returns the tool that draws a smooth line through the points clicked.
func NewCurve(host Host, settings *Settings) Tool {
	return &polygon{sketch: newSketch(host, settings, "Curve", curvedFigure), curved: true}
}

// curvedFigure is the outline of a curve, which is a loop if it ends where it starts.
func curvedFigure(points []image.Point, brush shape.Brush, filled bool) chunk.Region {
	points = slices.Compact(slices.Clone(points))
	path := shape.Curve(points...)
	if last := len(points) - 1; last > 2 && points[last] == points[0] {
		path = shape.Loop(points[:last]...)
	}
	if filled {
		return closedFigure(path, brush, true)
	}
	return brush.Path(path...)
}

func (t *polygon) corners() []image.Point { return t.points[:len(t.points)-1] }

func (t *polygon) Press(p Pointer) {
	t.Move(p)
	switch {
	case t.points == nil:
		t.placing, t.secondary = t.begin(p), p.Secondary
		if t.placing {
			t.points = []image.Point{t.cursor(), t.cursor()}
		}
	case p.Secondary != t.secondary:
		t.points = t.corners()
		if len(t.points) == 1 {
			t.points = nil
		}
	case t.closes():
		t.commit(t.points)
	case p.Double:
		t.Finish()
	default:
		t.placing = true
	}
	t.Move(p)
}

// closes reports whether the pointer is back at the first corner.
func (t *polygon) closes() bool {
	return len(t.points) > 3 && (t.cursor() == t.points[0] || isNear(t.host, t.pointer.At, t.points[0]))
}

func (t *polygon) Move(p Pointer) {
	t.track(p)
	t.brush = t.settings.brush()
	if t.settings.Filled {
		t.brush.Size = 1
	}
	if last := len(t.points) - 1; last > 0 {
		t.points[last] = t.cursor()
		if t.closes() {
			t.points[last] = t.points[0]
		} else if p.Shift {
			t.points[last] = alongSlope(t.points[last-1], t.cursor())
		}
	}
	t.refresh()
}

func (t *polygon) Release(p Pointer) {
	t.Move(p)
	last := len(t.points) - 1
	slipped := last == 1 && isNear(t.host, t.points[1], t.points[0]) // during the first click
	if t.placing && last > 0 && !slipped && t.points[last] != t.points[last-1] {
		t.points = append(t.points, t.points[last])
		t.refresh()
	}
	t.placing = false
}

func (t *polygon) Finish() {
	if len(t.points) > 2 {
		t.commit(t.corners())
	}
	t.Cancel()
}

func (t *polygon) Draw(p *render.Painter) {
	t.sketch.Draw(p)
	if t.points == nil {
		return
	}
	marked := t.points[:1]
	if t.curved {
		marked = t.corners()
	}
	for _, at := range marked {
		p.Handle(at, color.White)
	}
}
