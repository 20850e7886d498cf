package actortools

import (
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/levelio"
)

var (
	selectionColor = color.NRGBA{0x1a, 0x8c, 0xff, 0xff}
	hoverColor     = color.NRGBA{0x1a, 0x8c, 0xff, 0x30}
	linkColor      = color.NRGBA{0xd9, 0x1f, 0xb5, 0xff}
	haloColor      = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
)

// Draw shows the links, if they are wanted, and the selection.
func (e *Editor) Draw(p *render.Painter, withLinks bool) {
	near, c := p.Near(), e.drag
	var offset image.Point
	if c != nil {
		offset = c.offset
		for actor, rect := range c.placed.In(near.Sub(offset)) {
			p.Actor(actor.Filename, e.sprites.Picture(actor.Filename), rect.Min.Add(offset))
		}
	}
	for i := 0; withLinks && i < len(e.links); i++ {
		ends := e.links[i].ends
		for end := 0; c != nil && end < len(ends); end++ {
			if c.moves[i][end] {
				ends[end] = ends[end].Add(offset)
			}
		}
		if crosses(ends[0], ends[1], near) {
			drawLink(p, ends[0], ends[1])
		}
	}
	near = near.Sub(offset)
	for _, frame := range e.frames {
		if frame.Overlaps(near) {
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
