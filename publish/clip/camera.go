package clip

import (
	"image"

	"doodlepad/internal/geom"
)

const (
	// longestPan is half a second, in frames.
	longestPan = 10
	// leastMargin is how near the edge of the view, in world pixels, the player may come during a pan.
	leastMargin = 80
)

// camera is where the view stands still, and for which frames.
type camera struct {
	focus []image.Point // in each frame
	size  image.Point
	page  image.Rectangle
	shots []shot
}

type shot struct {
	first int // its frame
	view  image.Rectangle
}

// planShots makes each shot last for as long as the player stays within the middle of one view.
func planShots(focus []image.Point, size image.Point, page image.Rectangle) *camera {
	c, middle := &camera{focus: focus, size: size, page: page}, size.Mul(3).Div(5)
	for first := 0; first < len(focus); {
		covered, end := geom.Box(focus[first]), first
		for ; end < len(focus); end++ {
			grown := covered.Union(geom.Box(focus[end]))
			if grown.Dx() > middle.X || grown.Dy() > middle.Y {
				break
			}
			covered = grown
		}
		view := c.onPage(geom.Centred(covered, size))
		if len(c.shots) == 0 || c.shots[len(c.shots)-1].view != view {
			c.shots = append(c.shots, shot{first, view})
		}
		first = end
	}
	return c
}

// onPage keeps a view on the page. A page that is smaller than the view is in its middle.
func (c *camera) onPage(view image.Rectangle) image.Rectangle {
	spare := c.size.Sub(c.page.Size()).Div(2)
	return geom.Within(view, c.page).Sub(image.Pt(max(spare.X, 0), max(spare.Y, 0)))
}

// views returns the top left of the view in each frame. It moves in about so many of them.
func (c *camera) views(moving int) []image.Point {
	views := make([]image.Point, len(c.focus))
	for i, s := range c.shots {
		for frame := s.first; frame < c.end(i); frame++ {
			views[frame] = s.view.Min
		}
	}
	pan := min(moving/len(c.shots), longestPan)
	for i := 1; i < len(c.shots); i++ {
		from, to := c.shots[i-1], c.shots[i]
		warped := !c.focus[to.first].In(from.view)
		if warped {
			continue
		}
		// A pan takes at most half of either shot.
		start := max(to.first-pan/2, (from.first+to.first+1)/2)
		end := min(to.first+pan/2, (to.first+c.end(i)+1)/2)
		for frame := start; frame < end; frame++ {
			view := from.view.Add(eased(to.view.Min.Sub(from.view.Min), frame-start+1, end-start+1))
			views[frame] = c.holding(view, c.focus[frame]).Min
		}
	}
	return views
}

// end returns the frame after a shot.
func (c *camera) end(shot int) int {
	if shot+1 < len(c.shots) {
		return c.shots[shot+1].first
	}
	return len(c.focus)
}

// holding moves a view as little as it takes to show a point.
func (c *camera) holding(view image.Rectangle, point image.Point) image.Rectangle {
	around := geom.Box(point).Inset(-leastMargin)
	return c.onPage(view.Add(around.Min.Sub(geom.Within(around, view).Min)))
}

// eased returns how much of a move is done after some of its steps, if it starts and ends gently.
func eased(move image.Point, step, steps int) image.Point {
	t := float64(step) / float64(steps)
	done := t * t * (3 - 2*t)
	return image.Pt(int(float64(move.X)*done), int(float64(move.Y)*done))
}
