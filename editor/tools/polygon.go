package tools

import (
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/shape"
	"doodlepad/levelio/chunk"
)

// polygon is a tool that takes a corner at each click. The last of its points follows the pointer.
type polygon struct {
	sketch
	secondary bool // the button that it was started with
	placing   bool // a release will set a corner
}

// NewPolygon returns the tool that draws polygons.
func NewPolygon(host Host, settings *Settings) Tool {
	closed := func(corners []image.Point, brush shape.Brush, filled bool) chunk.Region {
		if filled {
			return shape.Polygon(corners...)
		}
		return brush.Path(append(slices.Clone(corners), corners[0])...)
	}
	return &polygon{sketch: sketch{overlay: overlay{host: host}, settings: settings, name: "Polygon", outline: closed}}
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
	case p.Double || t.closes():
		t.Finish()
	default:
		t.placing = true
	}
	t.Move(p)
}

// closes reports whether the pointer is back at the first corner.
func (t *polygon) closes() bool {
	return len(t.points) > 3 && (t.cursor() == t.points[0] || t.isNear(t.pointer.At, t.points[0]))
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
	slipped := last == 1 && t.isNear(t.points[1], t.points[0]) // during the first click
	if t.placing && last > 0 && !slipped && t.points[last] != t.points[last-1] {
		t.points = append(t.points, t.points[last])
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
	if t.points != nil {
		p.Handle(t.points[0], color.White)
	}
}
