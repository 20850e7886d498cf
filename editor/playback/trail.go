package playback

import (
	"image"
	"iter"

	"doodlepad/internal/geom"
	"doodlepad/play/host"
)

const (
	segmentTicks = 64
	// mostSegments is about ten minutes on the move. The oldest go first.
	mostSegments = 600
	// LongestStride is the furthest that feet go in a tick, unless they warp or return to a checkpoint.
	LongestStride = 48
)

// Trail is where the player's feet have been.
type Trail struct{ segments []Segment }

// Segment is a short piece of the trail, so that most of a long one is skipped by its bounds.
type Segment struct {
	Points []image.Point
	// Fatal says that the player died at the last point.
	Fatal bool

	ticks  []int // beside Points
	bounds image.Rectangle
}

func (t *Trail) add(s *host.Status) {
	if len(t.segments) == 0 {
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
	case len(last.Points) == segmentTicks:
		t.begin(end, s.Tick)
	}
	last = t.last()
	last.Points, last.ticks = append(last.Points, s.Feet), append(last.ticks, s.Tick)
	last.bounds, last.Fatal = last.bounds.Union(geom.Box(s.Feet)), s.Death != ""
}

func (t *Trail) begin(at image.Point, tick int) {
	t.segments = t.segments[max(len(t.segments)+1-mostSegments, 0):]
	t.segments = append(t.segments, Segment{Points: []image.Point{at}, ticks: []int{tick}, bounds: geom.Box(at)})
}

func (t *Trail) last() *Segment { return &t.segments[len(t.segments)-1] }

// cut removes what came after a tick.
func (t *Trail) cut(tick int) {
	for len(t.segments) > 0 {
		last := t.last()
		count := len(last.ticks) - 1
		if last.ticks[count] <= tick {
			return
		}
		last.Points, last.ticks, last.Fatal = last.Points[:count], last.ticks[:count], false
		if count == 0 {
			t.segments = t.segments[:len(t.segments)-1]
		}
	}
}

// Bounds returns an area that holds all of it.
func (t *Trail) Bounds() (bounds image.Rectangle) {
	for i := range t.segments {
		bounds = bounds.Union(t.segments[i].bounds)
	}
	return bounds
}

// In yields the segments that may pass through an area.
func (t *Trail) In(area image.Rectangle) iter.Seq[*Segment] {
	return func(yield func(*Segment) bool) {
		for i := range t.segments {
			if t.segments[i].bounds.Overlaps(area) && !yield(&t.segments[i]) {
				return
			}
		}
	}
}
