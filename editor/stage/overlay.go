package stage

import (
	"image"
	"image/color"
	"math"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/actors"
	"doodlepad/levelio"
)

var (
	selectionColor = color.NRGBA{0x1a, 0x8c, 0xff, 0xff}
	hoverColor     = color.NRGBA{0x1a, 0x8c, 0xff, 0x30}
	linkColor      = color.NRGBA{0xd9, 0x1f, 0xb5, 0xff}
	haloColor      = color.NRGBA{0xff, 0xff, 0xff, 0xb0}
)

// link is the line between the middles of two actors.
type link struct {
	ends   [2]image.Point
	actors [2]int // places in the level's list
}

func (l *link) bounds() image.Rectangle { return around(l.ends[0], l.ends[1]) }

// findLinks lists each link once, also one that only one end lists.
func (s *Stage) findLinks() (links []link) {
	all := s.all()
	index := make(map[string]int, len(all)) // quicker than a search for each of thousands of links
	for i, actor := range all {
		index[actor.ID] = i
	}
	links = make([]link, 0, len(s.links))
	for i, actor := range all {
		for _, id := range actor.Links {
			if j, exists := index[id]; exists && (i < j || !slices.Contains(all[j].Links, actor.ID)) {
				links = append(links, link{[2]image.Point{centre(s.body(actor)), centre(s.body(all[j]))}, [2]int{i, j}})
			}
		}
	}
	return links
}

// movedLinks returns the links after a change to the actors at some places in the list, which are in order.
func (s *Stage) movedLinks(changed []int) []link {
	links := slices.Clone(s.links)
	for i := range links {
		for end, at := range links[i].actors {
			if _, moved := slices.BinarySearch(changed, at); moved {
				links[i].ends[end] = centre(s.body(s.all()[at]))
			}
		}
	}
	return links
}

// setLinks redraws the part of the list that differs.
func (s *Stage) setLinks(links []link) {
	old, now := s.links, links
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	s.links = links
	s.invalidate(linkBounds(old), linkBounds(now))
}

func linkBounds(links []link) (all image.Rectangle) {
	for i := range links {
		all = all.Union(links[i].bounds())
	}
	return all
}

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
	if s.carried = c; copying {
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

// Draw shows the links, if they are wanted, and the selection.
func (s *Stage) Draw(p *render.Painter, withLinks bool) {
	near, c := p.Near(), s.carried
	var offset image.Point
	if c != nil {
		offset = c.offset
		for actor, rect := range c.cast.In(near.Sub(offset)) {
			p.Actor(actor.Filename, s.sprites.Picture(actor.Filename), rect.Min.Add(offset))
		}
	}
	for i := 0; withLinks && i < len(s.links); i++ {
		ends := s.links[i].ends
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
	for _, frame := range s.frames {
		if frame.Overlaps(near) {
			drawFrame(p, frame.Add(offset), selectionColor)
		}
	}
}

// crosses reports whether the line from a to b comes near an area.
func crosses(a, b image.Point, area image.Rectangle) bool {
	if max(a.X, b.X) < area.Min.X || min(a.X, b.X) >= area.Max.X || max(a.Y, b.Y) < area.Min.Y || min(a.Y, b.Y) >= area.Max.Y {
		return false
	}
	along, to := b.Sub(a), centre(area).Sub(a)
	dx, dy := float64(along.X), float64(along.Y)
	return 2*math.Abs(dx*float64(to.Y)-dy*float64(to.X)) <= math.Abs(dx)*float64(area.Dy()+2)+math.Abs(dy)*float64(area.Dx()+2)
}

// drawLink is a plain line where the view is so far out that knobs would hide the actors.
func drawLink(p *render.Painter, from, to image.Point) {
	if p.Scale.Den > 2 {
		p.Line(from, to, 1, linkColor)
		return
	}
	p.Line(from, to, 4, haloColor)
	p.Line(from, to, 2, linkColor)
	p.Handle(from, linkColor)
	p.Handle(to, linkColor)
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
	*Stage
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
func (s *Stage) current(actor *levelio.Actor) bool {
	return actor != nil && s.all().Find(actor.ID) == actor
}
