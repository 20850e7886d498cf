package canvas

import (
	"image"
	"math"
	"time"
)

// edgeScroll moves the view while a drag is past its edge. The speed goes by
// time and by how far out the pointer is, so it is the same with any mouse and on any screen.
type edgeScroll struct {
	running bool
	last    time.Time
	x, y    float64 // device pixels that are still to go
}

// beyond returns how far a drag has left the view, in device pixels.
func (v *View) beyond() image.Point {
	if v.button == 0 || v.panning {
		return image.Point{}
	}
	return v.pointer.Sub(image.Pt(min(max(v.pointer.X, 0), v.size.X-1), min(max(v.pointer.Y, 0), v.size.Y-1)))
}

func (v *View) startEdgeScroll() {
	if !v.edge.running && v.beyond() != (image.Point{}) {
		v.edge = edgeScroll{running: true}
		v.Animate(v.scrollAtEdge)
	}
}

func (v *View) scrollAtEdge(now time.Time) (more bool) {
	const longestStep = 250 * time.Millisecond // after a stall the view does not leap
	e, beyond := &v.edge, v.beyond()
	if !e.last.IsZero() {
		seconds := min(now.Sub(e.last), longestStep).Seconds()
		e.x += edgeSpeed(beyond.X, v.unit) * seconds
		e.y += edgeSpeed(beyond.Y, v.unit) * seconds
		step := image.Pt(int(e.x), int(e.y))
		e.x, e.y = e.x-float64(step.X), e.y-float64(step.Y)
		v.moveTo(v.origin.Add(step))
	}
	e.last, e.running = now, beyond != image.Point{}
	return e.running
}

// edgeSpeed returns device pixels a second. Even the narrow bars around a full window give room for a quick scroll.
func edgeSpeed(beyond, unit int) float64 {
	const slowest, perPixel, fastest = 60, 16, 2000
	if beyond == 0 {
		return 0
	}
	speed := min(slowest+perPixel*math.Abs(float64(beyond))/float64(unit), fastest)
	return math.Copysign(speed*float64(unit), float64(beyond))
}
