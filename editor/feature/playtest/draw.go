package playtest

import (
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/play/route"
)

// Every line has a white halo, and every shading pale stripes, so that all show on any level.
var (
	haloColor  = color.NRGBA{0xff, 0xff, 0xff, 0xe0}
	routeColor = color.NRGBA{0x50, 0x30, 0xe0, 0xff}
	lostColor  = color.NRGBA{0x80, 0x80, 0x80, 0xff}
	trapColor  = color.NRGBA{0xe0, 0x00, 0x70, 0xff}
	flawColor  = color.NRGBA{0xe8, 0x70, 0x00, 0xff}

	reachedShading = shading{color.NRGBA{0x50, 0x30, 0xe0, 0x40}, color.NRGBA{0xd8, 0xd0, 0xff, 0x40}}
	trapShading    = shading{color.NRGBA{0xe0, 0x00, 0x70, 0x80}, color.NRGBA{0xff, 0xd0, 0xe8, 0x60}}
)

func colorOf(kind route.Kind) color.NRGBA {
	if kind.IsTrap() {
		return trapColor
	}
	return flawColor
}

// drawPath leaves out the leaps through warp doors.
func drawPath(on *render.Painter, path []image.Point, width int, c color.Color) {
	const longestMove = 40
	near := on.Near().Inset(-longestMove)
	for i := 1; i < len(path); i++ {
		move := path[i].Sub(path[i-1])
		if path[i].In(near) && max(move.X, -move.X, move.Y, -move.Y) <= longestMove {
			on.Line(path[i-1], path[i], width, c)
		}
	}
}

func drawRing(on *render.Painter, place image.Rectangle, width int, c color.Color) {
	on.Ring(place, width+2, haloColor)
	on.Ring(place, width, c)
}

// showsReached is for as long as no way is known, and while a place is to be picked.
func (p *tester) showsReached() bool {
	return p.reached != nil && (p.isPicking || p.won == nil || p.isBroken())
}

func (p *tester) drawOnMap(on *render.Painter) { p.drawWith(on, 1) }

// draw keeps to the traps during a run, which is what the user then looks at.
func (p *tester) draw(on *render.Painter) {
	if p.tab.Playing() {
		p.drawTraps(on)
		return
	}
	p.drawWith(on, 2)
	if !p.chosen.Empty() && p.tab.Sidebar.Shows(panelID) {
		drawRing(on, p.chosen.Inset(-8), 3, routeColor)
	}
}

func (p *tester) drawWith(on *render.Painter, width int) {
	if p.showsReached() {
		p.reached.draw(on, reachedShading)
	}
	p.drawTraps(on)
	p.drawRoute(on, width)
	for _, missed := range p.result.Missed {
		drawRing(on, missed.Place, width, flawColor)
	}
	for i := range p.findings {
		f := &p.findings[i]
		if !f.isDismissed && f.Kind != route.Pit {
			drawRing(on, f.Place, width, colorOf(f.Kind))
		}
	}
}

func (p *tester) drawTraps(on *render.Painter) {
	for i := range p.findings {
		f := &p.findings[i]
		switch {
		case f.isDismissed:
		case f.Place == p.chosen:
			f.whole.draw(on, trapShading)
		default:
			f.near.draw(on, trapShading)
		}
	}
}

func (p *tester) drawRoute(on *render.Painter, width int) {
	if p.won == nil {
		return
	}
	drawPath(on, p.won.Path, width+2, haloColor)
	if !p.isBroken() {
		drawPath(on, p.won.Path, width, routeColor)
		return
	}
	tick, place := p.parting()
	drawPath(on, p.won.Path[tick:], width, lostColor)
	drawPath(on, p.won.Path[:tick+1], width, routeColor)
	drawRing(on, place, width, trapColor)
}
