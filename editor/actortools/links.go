package actortools

import (
	"image"
	"math"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// link is the line between the middles of two actors.
type link struct {
	ends   [2]image.Point
	actors [2]int // places in the level's list
}

func (l *link) bounds() image.Rectangle { return geom.Box(l.ends[0], l.ends[1]) }

// findLinks lists each link once, also one that only one end lists.
func findLinks(all levelio.Actors, placed *render.Actors) (links []link) {
	index := make(map[string]int, len(all)) // quicker than a search for each of thousands of links
	for i, actor := range all {
		index[actor.ID] = i
	}
	for i, actor := range all {
		for _, id := range actor.Links {
			if j, exists := index[id]; exists && (i < j || !slices.Contains(all[j].Links, actor.ID)) {
				ends := [2]image.Point{geom.Middle(placed.Drawn(i)), geom.Middle(placed.Drawn(j))}
				links = append(links, link{ends, [2]int{i, j}})
			}
		}
	}
	return links
}

// moveLinks brings the ends of links to where their actors are now, and returns the area in which they have changed.
func moveLinks(links []link, placed *render.Actors) (changed image.Rectangle) {
	for i := range links {
		l := &links[i]
		ends := [2]image.Point{geom.Middle(placed.Drawn(l.actors[0])), geom.Middle(placed.Drawn(l.actors[1]))}
		if ends != l.ends {
			changed = changed.Union(geom.Box(l.ends[0], l.ends[1], ends[0], ends[1]))
			l.ends = ends
		}
	}
	return changed
}

// linkDifferences returns the areas of the parts of two lists that differ.
func linkDifferences(old, now []link) (before, after image.Rectangle) {
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	return linkBounds(old), linkBounds(now)
}

func linkBounds(links []link) (all image.Rectangle) {
	for i := range links {
		all = all.Union(links[i].bounds())
	}
	return all
}

// crosses reports whether the line from a to b comes near an area.
func crosses(a, b image.Point, area image.Rectangle) bool {
	beside := max(a.X, b.X) < area.Min.X || min(a.X, b.X) >= area.Max.X
	aboveOrBelow := max(a.Y, b.Y) < area.Min.Y || min(a.Y, b.Y) >= area.Max.Y
	if beside || aboveOrBelow {
		return false
	}
	along, to := b.Sub(a), geom.Middle(area).Sub(a)
	dx, dy := float64(along.X), float64(along.Y)
	// Both are measured across the line, and scaled by its length.
	distance := math.Abs(dx*float64(to.Y) - dy*float64(to.X))
	breadth := math.Abs(dx)*float64(area.Dy()+2) + math.Abs(dy)*float64(area.Dx()+2)
	return distance <= breadth/2
}

// drawLink draws a thin line in dashes that keep their size on the screen, as no ink does.
// Where the view is so far out that they would hide the actors, it is a faint plain one.
func drawLink(p *render.Painter, from, to image.Point) {
	if p.Scale.Den > 2 {
		p.Line(from, to, 1, farLinkColor)
		return
	}
	const period, dash = 9.0, 5.0
	screen := &render.Painter{Dst: p.Dst, Scale: render.Actual, Unit: p.Unit}
	start, end := p.Scale.ToDevice(from), p.Scale.ToDevice(to)
	way, toTile := end.Sub(start), geom.Middle(p.Dst.Rect).Sub(start)
	length, unit := max(math.Hypot(float64(way.X), float64(way.Y)), 1), float64(p.Unit)
	dx, dy := float64(way.X)/length, float64(way.Y)/length
	at := func(along float64) image.Point {
		return start.Add(image.Pt(int(math.Round(along*dx)), int(math.Round(along*dy))))
	}
	nearest, reach := float64(toTile.X)*dx+float64(toTile.Y)*dy, float64(p.Dst.Rect.Dx()+p.Dst.Rect.Dy())/2+period*unit
	for n := max(math.Floor((nearest-reach)/period/unit), 0); n*period*unit < min(nearest+reach, length); n++ {
		a, b := at(n*period*unit), at(min((n*period+dash)*unit, length))
		screen.Line(a, b, 3, haloColor)
		screen.Line(a, b, 1, linkColor)
	}
	for _, point := range []image.Point{start, end} {
		knob := image.Rectangle{point, point.Add(image.Pt(p.Unit, p.Unit))}
		screen.Fill(knob.Inset(-3*p.Unit), haloColor)
		screen.Fill(knob.Inset(-2*p.Unit), linkColor)
	}
}

// linkFocus is what has its links shown while a tool that is not for actors is in hand.
type linkFocus struct {
	under    *levelio.Actor // the pointer
	selected chunk.Region
}

func (f linkFocus) same(other linkFocus) bool {
	return f.under == other.under && len(f.selected) == len(other.selected) &&
		(len(f.selected) == 0 || &f.selected[0] == &other.selected[0])
}

// FocusLinks has Draw show the links of one actor, which may be nil, and of those in a region.
func (e *Editor) FocusLinks(under *levelio.Actor, selected chunk.Region) {
	next := linkFocus{under, selected}
	if e.focus.same(next) {
		return
	}
	var changed image.Rectangle
	for i := range e.links {
		if l := &e.links[i]; e.focus.holds(l, e.all()) != next.holds(l, e.all()) {
			changed = changed.Union(l.bounds())
		}
	}
	e.focus = next
	e.invalidate(changed)
}

func (f linkFocus) holds(l *link, all levelio.Actors) bool {
	for end, at := range l.actors {
		if f.under != nil && all[at].ID == f.under.ID || f.selected.Contains(l.ends[end]) {
			return true
		}
	}
	return false
}

func (l *link) touches(selected, all levelio.Actors) bool {
	return selected.Find(all[l.actors[0]].ID) != nil || selected.Find(all[l.actors[1]].ID) != nil
}
