package actortools

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/levelio/actors"
)

// drag is the selection during a drag. The document changes only at its end, so a move costs the same in any level.
type drag struct {
	offset  image.Point
	copying bool
	placed  *render.Actors
	// moves says, beside the editor's links, which ends go along. still is around those that are tied to one that does.
	moves       [][2]bool
	area, still image.Rectangle
}

// startDrag lifts the selection, or copies of it, off the canvas.
func (e *Editor) startDrag(copying bool) {
	e.endDrag()
	c := &drag{copying: copying, placed: render.NewActors(e.selected, e.sprites.Picture),
		moves: make([][2]bool, len(e.links)), area: e.Bounds()}
	e.drag = c
	if copying {
		return
	}
	for i := range e.links {
		l := &e.links[i]
		for end, at := range l.actors {
			c.moves[i][end] = e.selected.Find(e.all()[at].ID) != nil
		}
		if c.moves[i][0] != c.moves[i][1] {
			c.still = c.still.Union(l.bounds())
		}
	}
	e.host.ShowActors(render.NewActors(actors.Delete(e.all(), e.IDs()), e.sprites.Picture))
}

func (c *drag) shown() image.Rectangle { return c.area.Add(c.offset).Union(c.still) }

func (e *Editor) dragTo(offset image.Point) {
	if c := e.drag; offset != c.offset {
		e.invalidate(c.shown())
		c.offset = offset
		e.invalidate(c.shown())
	}
}

// endDrag ends a drag, with the actors where the document has them.
func (e *Editor) endDrag() {
	if c := e.drag; c != nil {
		e.drag = nil
		e.invalidate(c.shown(), c.area)
		e.host.ShowActors(e.placed)
	}
}
