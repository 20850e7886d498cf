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
func (in *input) beyond() image.Point {
	if in.button == 0 || in.panning {
		return image.Point{}
	}
	last := in.view.size.Sub(image.Pt(1, 1))
	return in.pointer.Sub(image.Pt(min(max(in.pointer.X, 0), last.X), min(max(in.pointer.Y, 0), last.Y)))
}

func (in *input) startEdgeScroll() {
	if !in.edge.running && in.beyond() != (image.Point{}) {
		in.edge = edgeScroll{running: true}
		in.view.Animate(in.scrollAtEdge)
	}
}

func (in *input) scrollAtEdge(now time.Time) (more bool) {
	const longestStep = 250 * time.Millisecond // after a stall the view does not leap
	e, beyond := &in.edge, in.beyond()
	if !e.last.IsZero() {
		seconds := min(now.Sub(e.last), longestStep).Seconds()
		e.x += edgeSpeed(beyond.X, in.view.unit) * seconds
		e.y += edgeSpeed(beyond.Y, in.view.unit) * seconds
		step := image.Pt(int(e.x), int(e.y))
		e.x, e.y = e.x-float64(step.X), e.y-float64(step.Y)
		in.view.moveTo(in.view.origin.Add(step))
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
