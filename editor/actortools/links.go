package actortools

import (
	"image"
	"math"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
)

// link is the line between the middles of two actors.
type link struct {
	ends   [2]image.Point
	actors [2]int // places in the level's list
}

func (l *link) bounds() image.Rectangle { return geom.Box(l.ends[0], l.ends[1]) }

// findLinks lists each link once, also one that only one end lists.
func (e *Editor) findLinks() (links []link) {
	all := e.all()
	index := make(map[string]int, len(all)) // quicker than a search for each of thousands of links
	for i, actor := range all {
		index[actor.ID] = i
	}
	links = make([]link, 0, len(e.links))
	for i, actor := range all {
		for _, id := range actor.Links {
			if j, exists := index[id]; exists && (i < j || !slices.Contains(all[j].Links, actor.ID)) {
				links = append(links, link{[2]image.Point{geom.Middle(e.drawnArea(actor)), geom.Middle(e.drawnArea(all[j]))}, [2]int{i, j}})
			}
		}
	}
	return links
}

// movedLinks returns the links after a change to the actors at some places in the list, which are in order.
func (e *Editor) movedLinks(changed []int) []link {
	links := slices.Clone(e.links)
	for i := range links {
		for end, at := range links[i].actors {
			if _, moved := slices.BinarySearch(changed, at); moved {
				links[i].ends[end] = geom.Middle(e.drawnArea(e.all()[at]))
			}
		}
	}
	return links
}

// setLinks redraws the part of the list that differs.
func (e *Editor) setLinks(links []link) {
	old, now := e.links, links
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	e.links = links
	e.invalidate(linkBounds(old), linkBounds(now))
}

func linkBounds(links []link) (all image.Rectangle) {
	for i := range links {
		all = all.Union(links[i].bounds())
	}
	return all
}

// crosses reports whether the line from a to b comes near an area.
func crosses(a, b image.Point, area image.Rectangle) bool {
	if max(a.X, b.X) < area.Min.X || min(a.X, b.X) >= area.Max.X || max(a.Y, b.Y) < area.Min.Y || min(a.Y, b.Y) >= area.Max.Y {
		return false
	}
	along, to := b.Sub(a), geom.Middle(area).Sub(a)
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
