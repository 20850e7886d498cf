package actortools

import (
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

var (
	selectionColor = color.NRGBA{0x1a, 0x8c, 0xff, 0xff}
	hoverColor     = color.NRGBA{0x1a, 0x8c, 0xff, 0x30}
	linkColor      = color.NRGBA{0x10, 0x60, 0xd0, 0xff}
	farLinkColor   = color.NRGBA{0x10, 0x60, 0xd0, 0x90}
	haloColor      = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
)

// Links says which links to show.
type Links int

// The choices of links. Focused ones are those of selected actors, and those that FocusLinks names.
const (
	NoLinks Links = iota
	FocusedLinks
	AllLinks
)

// Draw shows links, and the selection.
func (e *Editor) Draw(p *render.Painter, links Links) {
	near, c := p.Near(), e.drag
	var offset image.Point
	if c != nil {
		offset = c.offset
		for actor, rect := range c.placed.In(near.Sub(offset)) {
			p.Actor(actor.Filename, e.sprites.Picture(actor.Filename), rect.Min.Add(offset))
		}
	}
	for i := 0; links != NoLinks && i < len(e.links); i++ {
		ends := e.links[i].ends
		for end := 0; c != nil && end < len(ends); end++ {
			if c.moves[i][end] {
				ends[end] = ends[end].Add(offset)
			}
		}
		if crosses(ends[0], ends[1], near) &&
			(links == AllLinks || e.focus.holds(&e.links[i], e.all()) || e.links[i].touches(e.selected, e.all())) {
			drawLink(p, ends[0], ends[1])
		}
	}
	near = near.Sub(offset)
	for _, frame := range e.frames {
		if geom.Overlap(frame, near) {
			drawFrame(p, frame.Add(offset), selectionColor)
		}
	}
}

// drawFrame outlines a rectangle so that it shows on any wallpaper.
func drawFrame(p *render.Painter, rect image.Rectangle, c color.Color) {
	bold := *p
	if p.Scale.Den <= 2 {
		bold.Unit = 3 * p.Unit
		bold.Frame(rect, haloColor)
		bold.Unit = 2 * p.Unit
	}
	bold.Frame(rect, c)
}

// hover is the actor under the pointer, and the part of the world that a tool has drawn on.
type hover struct {
	*Editor
	under *levelio.Actor
	shown image.Rectangle
}

// redraw has the tool drawn again, now over area and the actor under the pointer.
func (h *hover) redraw(under *levelio.Actor, area image.Rectangle) {
	if under != nil {
		area = area.Union(h.Rect(under))
	}
	h.invalidate(h.shown, area)
	h.under, h.shown = under, area
}

// current reports whether an actor is still in the level as it was.
func (e *Editor) current(actor *levelio.Actor) bool {
	return actor != nil && e.all().Find(actor.ID) == actor
}
