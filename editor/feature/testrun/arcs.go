package testrun

import (
	"fmt"
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/doodads/standin"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/playback"
	"doodlepad/levelio"
	"doodlepad/play"
)

var (
	runningColor  = color.NRGBA{0x10, 0x70, 0xe0, 0xff}
	standingColor = color.NRGBA{0x10, 0x98, 0x60, 0xff}
	levelColor    = color.NRGBA{0x70, 0x80, 0x98, 0xc0}
)

// arcs shows the player at the cursor, with its running and standing jumps to either side.
type arcs struct {
	tab  *drawtab.Tab
	on   *bool        // in every tab
	feet *image.Point // where they are drawn, or nil
}

func newArcs(t *drawtab.Tab, on *bool) *arcs {
	a := &arcs{tab: t, on: on}
	t.AddHooks(drawtab.Hooks{Framed: a.follow, Draw: a.draw})
	return a
}

func (a *arcs) toggle() {
	*a.on = !*a.on
	if *a.on {
		standing, running := playback.StandingJump(), playback.RunningJump()
		a.tab.Say(fmt.Sprintf("A jump is %d px high; %d px long at a run (blue), %d from a stand (green).",
			standing.Height, running.Length, standing.Length))
	}
	a.tab.Canvas.Wake()
}

func (a *arcs) follow() {
	pointer, over := a.tab.Canvas.Pointer()
	shown := over && *a.on && a.tab.Is(levelio.Level) && !a.tab.Playing()
	if a.feet != nil && (!shown || *a.feet != pointer.At) {
		a.tab.Canvas.Invalidate(a.bounds())
		a.feet = nil
	}
	if shown && a.feet == nil {
		a.feet = &pointer.At
		a.tab.Canvas.Invalidate(a.bounds())
	}
}

func (a *arcs) bounds() image.Rectangle {
	arc := playback.RunningJump()
	end := arc.Points[len(arc.Points)-1]
	return image.Rect(-end.X, -arc.Height-play.PlayerSize().Y, end.X+1, end.Y+1).Add(*a.feet)
}

func (a *arcs) draw(p *render.Painter) {
	if a.feet == nil || !a.bounds().Overlaps(p.Near()) {
		return
	}
	feet, running := *a.feet, playback.RunningJump()
	apex := feet.Sub(image.Pt(0, playback.StandingJump().Height))
	p.Line(feet.Sub(image.Pt(running.Length, 0)), feet.Add(image.Pt(running.Length, 0)), 1, levelColor)
	p.Line(feet, apex, 1, levelColor)
	p.Line(apex.Sub(image.Pt(running.Length/2, 0)), apex.Add(image.Pt(running.Length/2, 0)), 1, levelColor)
	drawArc(p, playback.StandingJump(), feet, standingColor)
	drawArc(p, running, feet, runningColor)

	player, toCorner := a.tab.Doodads.Sprites.Get(doodads.Boy), image.Pt(-play.PlayerSize().X/2, -play.PlayerSize().Y)
	if player.Picture != nil {
		p.Picture(player.Picture, feet.Add(toCorner), 0xb0)
		p.Picture(player.Showing(standin.State{Pose: standin.Jumping}, 0), apex.Add(toCorner), 0x60)
	}
}

func drawArc(p *render.Painter, arc playback.Arc, feet image.Point, c color.Color) {
	mirrored := make([]image.Point, len(arc.Points))
	for i, at := range arc.Points {
		mirrored[i] = image.Pt(-at.X, at.Y)
	}
	polyline(p, arc.Points, feet, c)
	polyline(p, mirrored, feet, c)
	p.Handle(feet.Add(image.Pt(arc.Length, 0)), c)
	p.Handle(feet.Sub(image.Pt(arc.Length, 0)), c)
}
