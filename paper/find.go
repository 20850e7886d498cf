package paper

import (
	"math"
	"slices"

	"doodlepad/levelio/picture"
)

// FindSheet returns the corners of the sheet, or the photo's Frame if no edge of a sheet shows.
func (p *Photo) FindSheet() Corners {
	const side = 500
	factor := max(max(p.Image.Rect.Dx(), p.Image.Rect.Dy())/side, 1)
	small := planesOf(picture.Reduce(p.Image, factor))
	blank := small.each(func(channel plane) plane { return channel.closed(3) })
	best, mostEdges := p.Frame(), 0
	for _, step := range []float64{.1, .04} { // the lower one is for a pale desk
		corners, edges := outline(sheetMask(small, blank, step))
		for i, corner := range corners {
			corners[i] = Point{corner.X * float64(factor), corner.Y * float64(factor)}
		}
		if edges > mostEdges && corners.Valid() {
			best, mostEdges = corners, edges
		}
		if mostEdges == 4 {
			break
		}
	}
	return best
}

// sheetMask marks the sheet in a small photo. blank is the same photo without its thin lines.
func sheetMask(photo, blank rgb, step float64) plane {
	w, h := photo[0].w, photo[0].h
	mask := newPlane(w, h)
	areas := slices.DeleteFunc(smoothAreas(blank, step), func(a area) bool { return a.area < w*h/500 })
	if len(areas) == 0 {
		return mask
	}
	// The sheet is bright, near the middle, and has marks on it.
	marked, likeness := make([]float64, len(areas)), make([]float64, len(areas))
	for i, a := range areas {
		for x, y := range a.pixels() {
			off := Point{float64(x)/float64(w) - .5, float64(y)/float64(h) - .5}
			weight := .55 - off.dot(off)
			if photo.shadeAt(y*w+x).minus(blank.shadeAt(y*w+x)).darkest() < -.15 {
				marked[i] += 1 / float64(a.area)
			}
			likeness[i] += weight * weight
		}
		likeness[i] *= math.Exp(a.mean[0]+a.mean[1]) * (1 + 30*min(marked[i], .03))
	}
	first := slices.Index(likeness, slices.Max(likeness))
	main := &areas[first]
	mask.paint(&main.blob, 1)
	touching, near := mask.spread(largest, 7), mask.spread(largest, w/12)
	for i, a := range areas {
		difference := a.mean.minus(main.mean)
		beyondInk := difference.cast() < .08 && difference.darkest() > -.3 && !a.meets(touching) && a.meets(near)
		drawnOn := marked[i] > max(marked[first]/4, .004)
		inShadow := difference.couldBeShadow() && a.meets(near) && !a.surrounds(main) && (drawnOn || !a.atBorder)
		inLight := main.mean.minus(a.mean).couldBeShadow() && a.meets(near) && !a.surrounds(main) && (drawnOn || !a.atBorder)
		if beyondInk || inShadow || inLight {
			mask.paint(&a.blob, 1)
		}
	}
	return mask
}

func (a *area) meets(mask plane) bool {
	for x, y := range a.pixels() {
		if mask.at(x, y) != 0 {
			return true
		}
	}
	return false
}

// surrounds reports whether an area lies on opposite sides of another's middle, as a desk does.
func (a *area) surrounds(other *area) bool {
	middle := other.box.Min.Add(other.box.Max).Div(2)
	var left, right, above, below bool
	for _, r := range a.runs {
		if int(r.y) == middle.Y {
			left, right = left || int(r.x1) < middle.X, right || int(r.x0) > middle.X
		}
		if int(r.x0) <= middle.X && middle.X < int(r.x1) {
			above, below = above || int(r.y) < middle.Y, below || int(r.y) > middle.Y
		}
	}
	return left && right || above && below
}

// edge is a side of the sheet: the points p with outward·p = offset.
type edge struct {
	outward Point
	offset  float64
	support int // how many points of the mask's rim lie on it; 0 for one that is guessed
}

var outwards = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// outline returns the corners round a mask, and how many of their edges it shows.
func outline(mask plane) (corners Corners, shown int) {
	var edges [4]edge
	var rims [4][]Point
	for side := range rims {
		rims[side] = rim(mask, side)
	}
	all := slices.Concat(rims[:]...)
	for side := range edges {
		inFrame := slices.DeleteFunc(rims[side], func(p Point) bool {
			return min(p.X, p.Y, float64(mask.w)-p.X, float64(mask.h)-p.Y) < 2
		})
		edges[side] = fitEdge(inFrame, all, outwards[side], max(mask.w, mask.h))
	}
	turn, shown := agreeOnTurn(&edges)
	if shown == 0 {
		return corners, 0
	}
	for side := range edges {
		e := &edges[side]
		if e.support > 0 {
			continue
		}
		sin, cos := math.Sincos(turn + float64(side-1)*math.Pi/2)
		e.outward, e.offset = Point{cos, sin}, math.Inf(-1)
		for _, p := range all {
			e.offset = max(e.offset, e.outward.dot(p))
		}
	}
	for side, b := range edges {
		a := edges[(side+3)%4]
		across := a.outward.cross(b.outward)
		corners[side] = Point{(a.offset*b.outward.Y - b.offset*a.outward.Y) / across, (b.offset*a.outward.X - a.offset*b.outward.X) / across}
	}
	return corners, shown
}

// agreeOnTurn returns how far the sheet is turned, once it has dropped the edges that no sheet would have:
// those far from square with the others, and a lone slanting one, which is more likely a shadow's.
func agreeOnTurn(edges *[4]edge) (turn float64, shown int) {
	turnOf := func(side int) float64 {
		return math.Atan2(outwards[side].cross(edges[side].outward), outwards[side].dot(edges[side].outward))
	}
	for {
		var turns []float64
		sum, weight := 0.0, 0.0
		for side, e := range edges {
			if e.support > 0 {
				turns = append(turns, turnOf(side))
				sum += turnOf(side) * float64(e.support)
				weight += float64(e.support)
			}
		}
		if len(turns) == 0 || len(turns) == 1 && math.Abs(turns[0]) > .2 {
			return 0, 0
		}
		turn = sum / weight
		worst, widest := -1, .13*float64(len(turns))
		for side, e := range edges {
			if gap := math.Abs(turnOf(side) - turn); e.support > 0 && gap > widest {
				worst, widest = side, gap
			}
		}
		if worst < 0 {
			return turn, len(turns)
		}
		edges[worst].support = 0
	}
}

// rim returns the first point of the mask in each row or column, as seen from one side.
func rim(mask plane, side int) (points []Point) {
	v := sideView(mask.w, mask.h, side)
	for along := range v.length {
		for depth := range v.depth {
			if i := v.index(along, depth); mask.pix[i] != 0 {
				out := outwards[side]
				points = append(points, Point{float64(i%mask.w) + .5 + out.X/2, float64(i/mask.w) + .5 + out.Y/2})
				break
			}
		}
	}
	return points
}

// fitEdge finds the line that most points of a rim lie on, with all of the mask on its inner side.
func fitEdge(rim, all []Point, outward Point, size int) (best edge) {
	const tolerance, lostToEdge = 1.5, 2 // an area stops short of the step that ends it
	stride := max(len(rim)/24, 1)
	var on []Point
	for i := 0; i < len(rim); i += stride {
		for j := i + 4*stride; j < len(rim); j += stride {
			e := edgeThrough(rim[i], rim[j], outward)
			if e.outward.dot(outward) < math.Sqrt2/2 {
				continue
			}
			near := slices.DeleteFunc(slices.Clone(rim), func(p Point) bool { return math.Abs(e.outward.dot(p)-e.offset) > tolerance })
			if len(near) > max(len(on), size/6) && !slices.ContainsFunc(all, func(p Point) bool { return e.outward.dot(p) > e.offset+float64(size)/40 }) {
				on = near
			}
		}
	}
	if on == nil {
		return best
	}
	best = edgeThrough(centre(on[:len(on)/2]), centre(on[len(on)/2:]), outward)
	best.offset += lostToEdge
	best.support = len(on)
	return best
}

func edgeThrough(a, b, outward Point) edge {
	along := b.minus(a)
	scale := math.Copysign(1/along.length(), along.cross(outward))
	normal := Point{-along.Y * scale, along.X * scale}
	return edge{outward: normal, offset: normal.dot(a)}
}

func centre(points []Point) (mean Point) {
	for _, p := range points {
		mean.X += p.X / float64(len(points))
		mean.Y += p.Y / float64(len(points))
	}
	return mean
}

// view addresses a plane from one of its sides, so that one piece of code serves rows and columns.
type view struct {
	length, depth             int
	origin, perAlong, perDeep int
}

// sideView looks in from the top, right, bottom or left.
func sideView(w, h, side int) view {
	return [4]view{{w, h, 0, 1, w}, {h, w, w - 1, w, -1}, {w, h, w * (h - 1), 1, -w}, {h, w, 0, w, 1}}[side]
}

func (v view) index(along, depth int) int { return v.origin + along*v.perAlong + depth*v.perDeep }
