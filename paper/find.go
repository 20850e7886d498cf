package paper

import (
	"math"
	"slices"

	"doodlepad/picture"
)

// FindSheet returns the corners of the sheet, or the photo's Frame if no edge of a sheet shows.
func (p *Photo) FindSheet() Corners {
	factor := max(max(p.Image.Rect.Dx(), p.Image.Rect.Dy())/smallSide, 1)
	small := planesOf(picture.Reduce(p.Image, factor))
	blank := small.each(func(channel plane) plane { return channel.closed(lineRadius) })
	best, mostEdges := p.Frame(), 0
	for _, step := range []float64{deskStep, paleDeskStep} {
		corners, edges := outline(sheetMask(small, blank, step), blank)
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
	leastArea := int(leastAreaShare * float64(w*h))
	areas := slices.DeleteFunc(smoothAreas(blank, step), func(a area) bool { return a.area < leastArea })
	if len(areas) == 0 {
		return mask
	}
	// The sheet is bright, near the middle, and has marks on it.
	marked, score := make([]float64, len(areas)), make([]float64, len(areas))
	for i, a := range areas {
		for x, y := range a.pixels() {
			off := Point{float64(x)/float64(w) - .5, float64(y)/float64(h) - .5}
			weight := middleWeight - off.dot(off)
			if photo.shadeAt(y*w+x).minus(blank.shadeAt(y*w+x)).darkest() < -markDepth {
				marked[i] += 1 / float64(a.area)
			}
			score[i] += weight * weight
		}
		score[i] *= math.Exp(a.mean[0]+a.mean[1]) * (1 + markedWeight*min(marked[i], fullyMarked))
	}
	first := slices.Index(score, slices.Max(score))
	main := &areas[first]
	mask.paint(&main.blob, 1)
	touching, near := mask.spread(largest, touchingReach), mask.spread(largest, w/nearReach)
	for i, a := range areas {
		if !a.meets(near) {
			continue
		}
		difference := a.mean.minus(main.mean)
		beyondInk := difference.cast() < shadowCast && difference.darkest() > -samePaperDepth && !a.meets(touching)
		otherLight := difference.couldBeShadow() || main.mean.minus(a.mean).couldBeShadow()
		drawnOn := marked[i] > max(marked[first]*markedLikeMain, leastMarked)
		if beyondInk || otherLight && !a.surrounds(main) && (drawnOn || !a.atBorder) {
			mask.paint(&a.blob, 1)
		}
	}
	addColouring(mask, photo, main)
	return mask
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
