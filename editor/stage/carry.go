package stage

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/levelio/actors"
)

// carried is the selection during a drag. The document changes only at its end, so a move costs the same in any level.
type carried struct {
	offset  image.Point
	copying bool
	cast    *render.Cast
	// moves says, beside the stage's links, which ends go along. still is around those that are tied to one that does.
	moves       [][2]bool
	area, still image.Rectangle
}

// pickUp lifts the selection, or copies of it, off the canvas.
func (s *Stage) pickUp(copying bool) {
	s.putDown()
	c := &carried{copying: copying, cast: render.NewCast(s.selected, s.sprites.Picture), moves: make([][2]bool, len(s.links)), area: s.Bounds()}
	s.carried = c
	if copying {
		return
	}
	for i := range s.links {
		l := &s.links[i]
		for end, at := range l.actors {
			c.moves[i][end] = s.selected.Find(s.all()[at].ID) != nil
		}
		if c.moves[i][0] != c.moves[i][1] {
			c.still = c.still.Union(l.bounds())
		}
	}
	s.host.ShowCast(render.NewCast(actors.Delete(s.all(), s.IDs()), s.sprites.Picture))
}

func (c *carried) shown() image.Rectangle { return c.area.Add(c.offset).Union(c.still) }

func (s *Stage) carryTo(offset image.Point) {
	if c := s.carried; offset != c.offset {
		s.invalidate(c.shown())
		c.offset = offset
		s.invalidate(c.shown())
	}
}

// putDown ends a drag, with the actors where the document has them.
func (s *Stage) putDown() {
	if c := s.carried; c != nil {
		s.carried = nil
		s.invalidate(c.shown(), c.area)
		s.host.ShowCast(s.cast)
	}
}
