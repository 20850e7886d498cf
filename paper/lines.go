package paper

import (
	"cmp"
	"math"
	"slices"

	"doodlepad/internal/noise"
)

// line is a nearly straight line that runs along a view.
type line struct {
	depth   float64 // in the middle strip
	crests  []crest // by strip; of no strength where it was not seen
	seen    int
	weakest float64
	// How far it is from where the other lines would put it, and how fast that grows, as far as it has been followed.
	drift, veer float64
	path        []float64 // its depth in each strip
}

// linear is a + b·x.
type linear struct{ a, b float64 }

func (l linear) at(x float64) float64 { return l.a + l.b*x }

// fitLinear goes through the medians of the first and the last third of points in the order of X, so strays don't move it.
func fitLinear(points []Point) linear {
	middle := func(part []Point, of func(Point) float64) float64 {
		values := make([]float64, len(part))
		for i, p := range part {
			values[i] = of(p)
		}
		return median(values)
	}
	x, y := func(p Point) float64 { return p.X }, func(p Point) float64 { return p.Y }
	third := (len(points) + 2) / 3
	first, last := points[:third], points[len(points)-third:]
	slope := (middle(last, y) - middle(first, y)) / max(middle(last, x)-middle(first, x), 100)
	return linear{middle(points, func(p Point) float64 { return p.Y - slope*p.X }), slope}
}

// findLines returns the thin lines that run a good part of a view's length, in the order of their depth.
// They may slant, converge and bend, so long as they do it together, as printed ones do.
func findLines(columns [][]crest, depth int) []*line {
	if len(columns) < 3 {
		return nil
	}
	slope := commonSlope(columns, depth)
	strips := stripCrests(columns, slope, depth)
	lines, places := joinCrests(strips, slope)
	lines = slices.DeleteFunc(lines, func(l *line) bool { return l.seen < max(len(strips)/4, 3) })
	var distinct []*line
	for _, l := range lines {
		l.smoothPath(places)
		last := len(distinct) - 1
		switch {
		case last < 0 || l.depth-distinct[last].depth > 3:
			distinct = append(distinct, l)
		case l.seen > distinct[last].seen:
			distinct[last] = l
		}
	}
	return distinct
}

// findStraightLines returns the lines of about a slope that are straight by themselves, and show in most strips.
func findStraightLines(columns [][]crest, depth int, slope float64) (lines []*line) {
	strips := stripCrests(columns, linear{slope, 0}, depth)
	half := len(strips) / 2
	if len(slices.Concat(strips...)) > 40*len(strips) { // dense hatching, in which no line stands alone
		return nil
	}
	for s := 0; s < half; s += 2 {
		for _, from := range strips[s] {
			for _, to := range strips[s+half] {
				step := (to.depth - from.depth) / float64(half)
				middle := from.depth + step*float64(half-s)
				if math.Abs(step/stripWidth-slope) > .1 {
					continue
				}
				l, places := followStraight(strips, middle, step)
				same := slices.IndexFunc(lines, func(other *line) bool { return math.Abs(other.depth-middle) < 4 })
				if 3*l.seen <= 2*len(strips) || same >= 0 && lines[same].seen >= l.seen {
					continue
				}
				l.smoothPath(places)
				if same < 0 {
					lines = append(lines, l)
				} else {
					lines[same] = l
				}
			}
		}
	}
	return lines
}

func followStraight(strips [][]crest, middle, step float64) (*line, []linear) {
	l, places := &line{depth: middle, crests: make([]crest, len(strips))}, make([]linear, len(strips))
	for s, crests := range strips {
		places[s] = linear{step * float64(s-len(strips)/2), 1}
		least := 3.5
		for _, c := range crests {
			if miss := math.Abs(c.depth - places[s].at(middle)); miss < least {
				l.crests[s], least = c, miss
			}
		}
		if l.crests[s].strength > 0 {
			l.seen++
		}
	}
	return l, places
}

// joinCrests follows all lines at once from the middle strip outwards, so that no drawn line can lead one astray.
// places says for each strip where a depth of the middle strip has got to.
func joinCrests(strips [][]crest, slope linear) (lines []*line, places []linear) {
	middle := len(strips) / 2
	places = make([]linear, len(strips))
	places[middle] = linear{0, 1}
	for _, way := range []int{1, -1} {
		step := linear{float64(way) * stripWidth * slope.a, float64(way) * stripWidth * slope.b}
		for _, l := range lines {
			l.drift, l.veer = 0, 0
		}
		for s := middle + min(way, 0); s >= 0 && s < len(strips); s += way {
			place := &places[s]
			if s != middle {
				for _, l := range lines {
					l.drift += l.veer
					l.veer *= .85
				}
				last := places[s-way]
				*place = linear{last.a + step.a, last.b + step.b}
				miss := commonMiss(lines, strips[s], *place)
				*place = linear{place.a + miss.a, place.b + miss.b}
				step = linear{step.a + miss.a/2, step.b + miss.b/2}
			}
			var begun []*line
			for _, c := range strips[s] {
				l, miss := nearestLine(lines, c, *place)
				if math.Abs(miss) > 2 {
					l, miss = &line{depth: (c.depth - place.a) / place.b, crests: make([]crest, len(strips)), weakest: c.strength}, 0
					begun = append(begun, l)
				}
				if c.strength < 1.5*l.weakest {
					l.drift += miss * .6
					l.veer += miss * .2
				}
				l.crests[s], l.weakest = c, min(l.weakest, c.strength)
				l.seen++
			}
			lines = append(lines, begun...)
			slices.SortFunc(lines, func(a, b *line) int { return cmp.Compare(a.depth, b.depth) })
		}
	}
	return lines, places
}

// nearestLine returns the line that a crest most likely belongs to, and how far it lies from where that was expected.
func nearestLine(lines []*line, c crest, place linear) (nearest *line, miss float64) {
	after, _ := slices.BinarySearchFunc(lines, c.depth, func(l *line, depth float64) int { return cmp.Compare(place.at(l.depth), depth) })
	miss, least := math.Inf(1), math.Inf(1)
	for _, l := range lines[max(after-2, 0):min(after+2, len(lines))] {
		gap := c.depth - place.at(l.depth) - l.drift
		if cost := math.Abs(gap) + 1/float64(l.seen); cost < least {
			nearest, miss, least = l, gap, cost
		}
	}
	return nearest, miss
}

func commonMiss(lines []*line, crests []crest, place linear) linear {
	var misses []Point
	for _, c := range crests {
		if l, miss := nearestLine(lines, c, place); math.Abs(miss) < 6 {
			misses = append(misses, Point{l.depth, miss})
		}
	}
	if len(misses) < 4 {
		return linear{}
	}
	return fitLinear(misses)
}

// strength is the line's own, where nothing is drawn over it.
func (l *line) strength() float64 {
	var seen []float64
	for _, c := range l.crests {
		if c.strength > 0 {
			seen = append(seen, c.strength)
		}
	}
	return quantile(seen, .35)
}

func (l *line) slope() float64 {
	return (l.path[len(l.path)-1] - l.path[0]) / float64((len(l.path)-1)*stripWidth)
}

// towards returns a line like l, that was not seen, a share of the way to another.
func (l *line) towards(other *line, share float64) *line {
	moved := &line{depth: noise.Lerp(l.depth, other.depth, share), crests: l.crests}
	for s := range l.path {
		moved.path = append(moved.path, noise.Lerp(l.path[s], other.path[s], share))
	}
	return moved
}

// smoothPath lays the line through the strips where it shows alone, and with its neighbours through the others.
func (l *line) smoothPath(places []linear) {
	own := l.strength()
	l.path = make([]float64, len(places))
	for s := range l.path {
		var offsets []float64
		for reach := 0; len(offsets) < 3 && reach < len(places); reach++ {
			for _, near := range slices.Compact([]int{s - reach, s + reach}) {
				if near >= 0 && near < len(places) && l.crests[near].strength > 0 && l.crests[near].strength < 1.4*own {
					offsets = append(offsets, l.crests[near].depth-places[near].at(l.depth))
				}
			}
		}
		l.path[s] = places[s].at(l.depth) + median(offsets)
	}
}

// between interpolates values given for the middle of each strip, and carries on straight past the ends.
func between(values []float64, along int) float64 {
	at := (float64(along)+.5)/stripWidth - .5
	s := min(max(int(at), 0), len(values)-2)
	return values[s] + (values[s+1]-values[s])*(at-float64(s))
}
