package standin

import (
	"math"
	"slices"
)

type point struct{ X, Y float64 }

func (a point) towards(b point, share float64) point {
	return point{a.X + (b.X-a.X)*share, a.Y + (b.Y-a.Y)*share}
}

// path is points joined by straight lines.
type path []point

// points makes a path of x, y pairs.
func points(xy ...float64) (s path) {
	for pair := range slices.Chunk(xy, 2) {
		s = append(s, point{X: pair[0], Y: pair[1]})
	}
	return s
}

// curve is points with the corners rounded off; its ends stay where they are.
func curve(xy ...float64) path {
	s := points(xy...)
	for range 4 {
		cut := path{s[0]}
		for i, to := range s[1:] {
			cut = append(cut, s[i].towards(to, 0.25), s[i].towards(to, 0.75))
		}
		cut = append(cut, s[len(s)-1])
		s = cut
	}
	return s
}

func rect(x, y, w, h, radius float64) (s path) {
	left, top, right, bottom := x+radius, y+radius, x+w-radius, y+h-radius
	for i, centre := range points(right, bottom, left, bottom, left, top, right, top) {
		s = append(s, arc(centre.X, centre.Y, radius, radius, float64(i)/4, float64(i+1)/4)...)
	}
	return s
}

func oval(x, y, rx, ry float64) path { return arc(x, y, rx, ry, 0, 1) }

// arc runs clockwise between two shares of a turn, counted from the right.
func arc(x, y, rx, ry, from, to float64) path {
	steps := int(math.Ceil((to - from) * min(16+4*max(rx, ry), 64)))
	return around(x, y, steps, func(i int) (turn, w, h float64) {
		return from + (to-from)*float64(i)/float64(steps), rx, ry
	})
}

func star(x, y, radius float64) path {
	return around(x, y, 9, func(i int) (turn, w, h float64) {
		r := radius * (1 - 0.52*float64(i%2))
		return float64(i)/10 - 0.25, r, r
	})
}

func spiral(x, y, rx, ry float64) path {
	const steps, turns = 120, 2.5
	return around(x, y, steps, func(i int) (turn, w, h float64) {
		share := float64(i) / steps
		return share * turns, rx * share, ry * share
	})
}

// around makes steps+1 points, each at a share of a turn on its own ellipse.
func around(x, y float64, steps int, at func(i int) (turn, rx, ry float64)) (s path) {
	for i := range steps + 1 {
		turn, rx, ry := at(i)
		sin, cos := math.Sincos(2 * math.Pi * turn)
		s = append(s, point{X: x + rx*cos, Y: y + ry*sin})
	}
	return s
}

func bolt(x, y, radius float64) path {
	return points(0.3, -1, -0.6, 0.15, -0.08, 0.15, -0.3, 1, 0.6, -0.2, 0.08, -0.2).placed(x, y, radius)
}

// placed scales a path drawn around the origin, and moves it.
func (s path) placed(x, y, scale float64) (moved path) {
	for _, at := range s {
		moved = append(moved, point{X: x + at.X*scale, Y: y + at.Y*scale})
	}
	return moved
}

func (s path) closed() path { return append(slices.Clip(s), s[0]) }
