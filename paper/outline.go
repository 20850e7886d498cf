package paper

import (
	"math"
	"slices"
)

// edge is a side of the sheet: the points p with outward·p = offset.
type edge struct {
	outward Point
	offset  float64
	support int // how many points of the mask's rim lie on it; 0 for one that is guessed
}

var outwards = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// turn returns the edge's angle from where a side of the photo lies.
func (e edge) turn(side int) float64 {
	return math.Atan2(outwards[side].cross(e.outward), outwards[side].dot(e.outward))
}

// outline returns the corners round a mask, and how many of their edges it shows.
func outline(mask plane, blank rgb) (corners Corners, shown int) {
	var edges [4]edge
	var rims [4][]Point
	var lengths [4]int // of the rims that have an edge
	for side := range rims {
		rims[side] = rim(mask, side)
	}
	all, found := slices.Concat(rims[:]...), 0
	for side := range edges {
		inFrame := slices.DeleteFunc(rims[side], func(p Point) bool {
			return min(p.X, p.Y, float64(mask.w)-p.X, float64(mask.h)-p.Y) < frameWidth
		})
		e, on := fitEdge(inFrame, all, outwards[side], max(mask.w, mask.h))
		if isStep(blank, on, e.outward) {
			edges[side] = e
			lengths[side] = len(rims[side])
			found++
		}
	}
	// With only one or two sides to go by, the top of a filled hill could pass for one.
	if found < 3 {
		for side := range edges {
			if 2*edges[side].support < lengths[side] {
				edges[side].support = 0
			}
		}
	}
	turn, shown := agreeOnTurn(&edges)
	if shown == 0 {
		return corners, 0
	}
	// One or two edges do not tell perspective from a turn, so such a sheet is only cropped, or turned if they agree.
	if shown < 3 {
		agree := shown == 2
		for side := range edges {
			agree = agree && (edges[side].support == 0 || 2*math.Abs(edges[side].turn(side)-turn) < agreedSkew)
			edges[side].support = 0
		}
		if !agree {
			turn = 0
		}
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
		corners[side].X = (a.offset*b.outward.Y - b.offset*a.outward.Y) / across
		corners[side].Y = (b.offset*a.outward.X - a.offset*b.outward.X) / across
	}
	return corners, shown
}

// agreeOnTurn returns how far the sheet is turned, once it has dropped the edges that no sheet would have:
// those far from square with the others, and a lone slanting one, which is more likely a shadow's.
func agreeOnTurn(edges *[4]edge) (turn float64, shown int) {
	for {
		var turns []float64
		sum, weight := 0.0, 0.0
		for side, e := range edges {
			if e.support > 0 {
				turns = append(turns, e.turn(side))
				sum += e.turn(side) * float64(e.support)
				weight += float64(e.support)
			}
		}
		if len(turns) == 0 || len(turns) == 1 && math.Abs(turns[0]) > loneEdgeTurn {
			return 0, 0
		}
		turn = sum / weight
		worst, widest := -1, edgeSkew*float64(len(turns))
		for side, e := range edges {
			gap := math.Abs(e.turn(side) - turn)
			if e.support > 0 && gap > widest {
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
				points = append(points, Point{float64(i%mask.w) + (1+out.X)/2, float64(i/mask.w) + (1+out.Y)/2})
				break
			}
		}
	}
	return points
}

// fitEdge finds the line that most points of a rim lie on, with all of the mask on its inner side.
func fitEdge(rim, all []Point, outward Point, size int) (best edge, on []Point) {
	stride := max(len(rim)/edgeTrials, 1)
	for i := 0; i < len(rim); i += stride {
		for j := i + 4*stride; j < len(rim); j += stride {
			e := edgeThrough(rim[i], rim[j], outward)
			if e.outward.dot(outward) < math.Sqrt2/2 {
				continue
			}
			isOff := func(p Point) bool { return math.Abs(e.outward.dot(p)-e.offset) > edgeTolerance }
			overhangs := func(p Point) bool { return e.outward.dot(p) > e.offset+float64(size)/overhangShare }
			near := slices.DeleteFunc(slices.Clone(rim), isOff)
			if len(near) > max(len(on), size/leastEdgeShare) && !slices.ContainsFunc(all, overhangs) {
				on = near
			}
		}
	}
	if on == nil {
		return best, nil
	}
	best = edgeThrough(centre(on[:len(on)/2]), centre(on[len(on)/2:]), outward)
	best.offset += edgeInset
	best.support = len(on)
	return best, on
}

// isStep reports whether the colour differs on the two sides of an edge. It does not at a line that is drawn or
// printed.
func isStep(blank rgb, on []Point, outward Point) bool {
	at := func(p Point, distance float64) shade {
		x := min(max(int(p.X+distance*outward.X), 0), blank[0].w-1)
		y := min(max(int(p.Y+distance*outward.Y), 0), blank[0].h-1)
		return blank.shadeAt(y*blank[0].w + x)
	}
	var steps []float64
	for _, p := range on {
		difference := at(p, outsideProbe).minus(at(p, -insideProbe))
		steps = append(steps, max(-difference.darkest(), slices.Max(difference[:])))
	}
	return median(steps) > edgeContrast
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
