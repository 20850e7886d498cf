package testrun

import (
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/editor/playback"
)

// crossReach is how far the cross of a death reaches from the feet.
const crossReach = 20

var (
	haloColor  = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
	trailColor = color.NRGBA{0xff, 0x6a, 0x00, 0xff}
	deathColor = color.NRGBA{0x90, 0x00, 0x00, 0xff}
)

// drawTrail shows a trail, with a cross wherever the player died.
func drawTrail(p *render.Painter, trail *playback.Trail) {
	for segment := range trail.In(p.Near().Inset(-crossReach)) {
		polyline(p, segment.Points, image.Point{}, trailColor)
		if segment.Fatal {
			end := segment.Points[len(segment.Points)-1]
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
