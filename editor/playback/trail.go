package playback

import (
	"image"
	"iter"

	"doodlepad/internal/geom"
	"doodlepad/play/host"
)

const (
	legTicks = 64
	// mostLegs is about ten minutes on the move. The oldest go first.
	mostLegs = 600
	// LongestStride is the furthest that feet go in a tick, unless they warp or return to a checkpoint.
	LongestStride = 48
)

// Trail is where the player's feet have been.
type Trail struct{ legs []Leg }

// Leg is a short piece of the trail, so that most of a long one is skipped by its bounds.
type Leg struct {
	Points []image.Point
	// Fatal says that the player died at the last point.
	Fatal bool

	ticks  []int // beside Points
	bounds image.Rectangle
}

func (t *Trail) add(s *host.Status) {
	if len(t.legs) == 0 {
		t.begin(s.Feet, s.Tick)
	}
	last := t.last()
	end := last.Points[len(last.Points)-1]
	stride := geom.Box(end, s.Feet).Size()
	switch {
	case last.Fatal || max(stride.X, stride.Y) > LongestStride:
		t.begin(s.Feet, s.Tick)
	case s.Feet == end && s.Death == "":
		return
	case len(last.Points) == legTicks:
		t.begin(end, s.Tick)
	}
	last = t.last()
	last.Points, last.ticks = append(last.Points, s.Feet), append(last.ticks, s.Tick)
	last.bounds, last.Fatal = last.bounds.Union(geom.Box(s.Feet)), s.Death != ""
}

func (t *Trail) begin(at image.Point, tick int) {
	t.legs = t.legs[max(len(t.legs)+1-mostLegs, 0):]
	t.legs = append(t.legs, Leg{Points: []image.Point{at}, ticks: []int{tick}, bounds: geom.Box(at)})
}

func (t *Trail) last() *Leg { return &t.legs[len(t.legs)-1] }

// cut removes what came after a tick.
func (t *Trail) cut(tick int) {
	for len(t.legs) > 0 {
		last := t.last()
		count := len(last.ticks) - 1
		if last.ticks[count] <= tick {
			return
		}
		last.Points, last.ticks, last.Fatal = last.Points[:count], last.ticks[:count], false
		if count == 0 {
			t.legs = t.legs[:len(t.legs)-1]
		}
	}
}

// Bounds returns an area that holds all of it.
func (t *Trail) Bounds() (bounds image.Rectangle) {
	for i := range t.legs {
		bounds = bounds.Union(t.legs[i].bounds)
	}
	return bounds
}

// In yields the legs that may pass through an area.
func (t *Trail) In(area image.Rectangle) iter.Seq[*Leg] {
	return func(yield func(*Leg) bool) {
		for i := range t.legs {
			if t.legs[i].bounds.Overlaps(area) && !yield(&t.legs[i]) {
				return
			}
		}
	}
}
