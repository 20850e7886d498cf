package playtest

import (
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
)

const (
	legPoints = 64
	// mostLegs is about ten minutes on the move. The oldest go first.
	mostLegs = 600
)

// Trail is where the player's feet have been.
type Trail struct{ legs []leg }

// leg is a short piece of the trail, so that most of a long one is skipped by its bounds.
type leg struct {
	points []image.Point
	bounds image.Rectangle
	fatal  bool
}

func (t *Trail) begin(at image.Point) {
	t.legs = append(t.legs[max(len(t.legs)+1-mostLegs, 0):], leg{points: []image.Point{at}, bounds: geom.Box(at)})
}

func (t *Trail) last() *leg { return &t.legs[len(t.legs)-1] }

func (t *Trail) add(at image.Point) {
	if l := t.last(); at != l.points[len(l.points)-1] {
		l.points, l.bounds = append(l.points, at), l.bounds.Union(geom.Box(at))
		if len(l.points) == legPoints {
			t.begin(at)
		}
	}
}

func (t *Trail) markDeath(at image.Point) {
	l := t.last()
	l.fatal, l.bounds = true, l.bounds.Union(standingAt(at))
}

// Bounds returns the area that Draw paints on.
func (t *Trail) Bounds() (bounds image.Rectangle) {
	for _, l := range t.legs {
		bounds = bounds.Union(l.bounds)
	}
	return bounds
}

var (
	haloColor  = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
	trailColor = color.NRGBA{0xff, 0x6a, 0x00, 0xff}
	deathColor = color.NRGBA{0x90, 0x00, 0x00, 0xff}
)

// Draw shows the trail, with a cross wherever the player died.
func (t *Trail) Draw(p *render.Painter) {
	near := p.Near()
	for _, l := range t.legs {
		if !l.bounds.Overlaps(near) {
			continue
		}
		polyline(p, l.points, image.Point{}, trailColor)
		if end := l.points[len(l.points)-1]; l.fatal {
			polyline(p, []image.Point{{-8, -18}, {8, -2}}, end, deathColor)
			polyline(p, []image.Point{{8, -18}, {-8, -2}}, end, deathColor)
		}
	}
}

// polyline has a pale edge, so that it shows on any paper.
func polyline(p *render.Painter, points []image.Point, offset image.Point, c color.Color) {
	stroke := func(width int, c color.Color) {
		for i, to := range points[1:] {
			p.Line(points[i].Add(offset), to.Add(offset), width, c)
		}
	}
	stroke(5, haloColor)
	stroke(3, c)
}
