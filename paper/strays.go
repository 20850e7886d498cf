package paper

import (
	"image"
	"math"
	"slices"
)

// mark is a connected piece of ink, as it lies towards the sheet's edge. Lengths are in mm.
type mark struct {
	*blob
	nearest, furthest float64 // from what is outside the sheet
	side              int     // the nearest
	along, depth      float64 // of its middle, on that side
	colour            chroma
}

// inMargin reports whether a mark lies wholly near the edge, or comes in from outside and does not get far.
func (k *mark) inMargin() bool {
	return k.furthest < marginWidth || k.nearest <= touchWidth && k.furthest < edgeDepth
}

// margins is the marks on a sheet, and what the drawing inside the margins is like.
type margins struct {
	*marks
	found    ink
	all      []*mark
	inner    plane    // 1 on the marks that are not in the margin
	colours  []chroma // a sample of the drawing's
	sureness float64  // of the drawing's usual line
}

// dropStrays removes the marks that no pen made: leftovers of printed lines and, near the sheet's edge, that edge,
// shadows, creases, punched holes and a spiral. It returns the samples that are left.
func (m *marks) dropStrays(found ink, samples []sample) []sample {
	g := m.surveyMargins(found, samples)
	var strays []*mark
	var compact [4][]*mark
	for _, k := range g.all {
		if k.furthest <= touchWidth || g.isForeign(k) || g.isLeftover(k) || g.isStain(k) {
			strays = append(strays, k)
		}
		if g.couldBeHole(k) {
			compact[k.side] = append(compact[k.side], k)
		}
	}
	for side, row := range compact {
		strays = append(strays, g.holes(row)...)
		strays = append(strays, g.spiral(row, side)...)
	}
	for _, k := range strays {
		for _, r := range k.runs {
			found.sureness.fill(r.rect().Inset(-strayFringe), 0)
		}
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return found.sureness.at(int(s.x), int(s.y)) == 0 })
}

func (m *marks) surveyMargins(found ink, samples []sample) *margins {
	g, cell := &margins{marks: m, found: found, inner: newPlane(m.strength.w, m.strength.h)}, m.coarseCell()
	distances := distancesFrom(m.unseen.coarse(cell, 1, 1))
	fromOutside := func(x, y int) float64 { return float64(distances.at(x/cell, y/cell)) * float64(cell) / m.mm(1) }
	start, follow := found.thresholds(0)
	var sure []sample
	var sureness []float64
	for i := 0; i < len(samples); i += len(samples)/marginSamples + 1 {
		here := found.sureness.at(int(samples[i].x), int(samples[i].y))
		if here >= start {
			sure, sureness = append(sure, samples[i]), append(sureness, float64(here))
		}
	}
	g.sureness = median(sureness)
	for _, b := range found.sureness.atLeast(follow).blobs() {
		if b.value == 0 || !found.hasSurePixels(&b, start, 1) {
			continue
		}
		k := &mark{blob: &b, nearest: math.Inf(1)}
		for x, y := range b.pixels() {
			k.nearest, k.furthest = min(k.nearest, fromOutside(x, y)), max(k.furthest, fromOutside(x, y))
		}
		middle := b.box.Min.Add(b.box.Max).Div(2)
		depths := []int{middle.Y, m.strength.w - middle.X, m.strength.h - middle.Y, middle.X}
		k.side = slices.Index(depths, slices.Min(depths))
		k.depth, k.along = float64(depths[k.side])/m.mm(1), float64([2]int{middle.X, middle.Y}[k.side%2])/m.mm(1)
		k.colour = m.medianChroma(&b, found.core)
		if !k.inMargin() && !g.isLeftover(k) {
			g.inner.paint(&b, 1)
		}
		g.all = append(g.all, k)
	}
	for _, s := range sure {
		if g.inner.at(int(s.x), int(s.y)) != 0 {
			g.colours = append(g.colours, s.chroma)
		}
	}
	g.inner = g.inner.coarse(cell, 1, 1).spread(largest, besideDrawing)
	return g
}

// medianChroma returns the colour of most of a blob's core.
func (m *marks) medianChroma(b *blob, core plane) chroma {
	var xs, ys []float64
	for i := 0; i < len(b.runs); i += len(b.runs)/markSamples + 1 {
		x, y := int(b.runs[i].x0+b.runs[i].x1)/2, int(b.runs[i].y)
		if core.at(x, y) != 0 {
			c := chromaOf(m.colourAt(x, y))
			xs, ys = append(xs, c.X), append(ys, c.Y)
		}
	}
	return chroma{Point{median(xs), median(ys)}}
}

// isLeftover reports whether a mark is a piece of a printed line: it has their colour and is no bolder, though the
// drawing is.
func (g *margins) isLeftover(k *mark) bool {
	bolder := leftoverSureness * g.rules.peak()
	if bolder == 0 || g.sureness < bolder || k.colour.minus(chromaOf(g.rules.total())).length() > ruleChroma {
		return false
	}
	return !g.found.hasSurePixels(k.blob, uint8(bolder), k.area/foreignParts+1)
}

// isForeign reports whether a mark in the margin, or one that comes in from outside, is unlike the drawing: much
// fainter, or of a dull, warm colour that the drawing does not have.
func (g *margins) isForeign(k *mark) bool {
	couldBeFringe := k.furthest <= 2*touchWidth // a lens colours the sheet's edge
	couldBeDesk := k.nearest <= touchWidth && k.colour.isSkinOrWood()
	if !k.inMargin() || k.colour.length() > dullChroma && !couldBeFringe && !couldBeDesk {
		return false
	}
	middle, isLine := k.runs[len(k.runs)/2], g.isPenLine(k)
	if g.isColoured(int(middle.x0+middle.x1)/2, int(middle.y)) || isLine && k.nearest > bendDepth {
		return false
	}
	alike, tolerance := 0, foreignChroma
	if isLine { // a thin line's colour is less exact
		tolerance = samePenChroma
	}
	for _, c := range g.colours {
		if c.minus(k.colour).length() < tolerance {
			alike++
		}
	}
	isUnlike := (k.colour.isNatural() || couldBeDesk) && float64(alike) < foreignShare*float64(len(g.colours))
	return isUnlike || g.isFaint(k) && !g.isBesideDrawing(k)
}

// isPenLine reports whether a mark is longer than a hole, sharper than a shadow or a crease, and bolder than a rule.
func (g *margins) isPenLine(k *mark) bool {
	own, nearby := 0, 0
	for x, y := range k.pixels() {
		if g.found.core.at(x, y) != 0 {
			own, nearby = own+int(g.found.strength.at(x, y)), nearby+int(g.nearby.at(x, y))
		}
	}
	isBold := g.found.hasSurePixels(k.blob, toByte(ruleVariation*g.rules.peak()), k.area/foreignParts+1)
	return float64(k.length()) > g.mm(largestHole) && 100*nearby < linePercent*own && isBold
}

// isStain reports whether a mark is small, faint and dull, or a sliver at the very edge, with nothing drawn near it.
func (g *margins) isStain(k *mark) bool {
	length := float64(k.length()) / g.mm(1)
	isSliver := length < sliverLength && k.furthest <= 2*touchWidth
	return (isSliver || length < stainLength && k.colour.length() < dullChroma && g.isFaint(k)) && g.isAlone(k)
}

func (g *margins) isFaint(k *mark) bool {
	return !g.found.hasSurePixels(k.blob, uint8(foreignSureness*g.sureness), k.area/foreignParts+1)
}

// isAlone reports whether there is nothing near a mark but smaller specks.
func (g *margins) isAlone(k *mark) bool {
	room := k.box.Inset(-int(g.mm(holeRoom)))
	return !slices.ContainsFunc(g.all, func(other *mark) bool {
		return other.overlaps(room) && (other.area > k.area || !other.box.In(room))
	})
}

func (g *margins) isBesideDrawing(k *mark) bool {
	cell := g.coarseCell()
	return slices.ContainsFunc(k.runs, func(r run) bool { return g.inner.at(int(r.x0)/cell, int(r.y)/cell) != 0 })
}

// couldBeHole reports whether a mark has the size and place of a hole. A coloured ring was drawn.
func (g *margins) couldBeHole(k *mark) bool {
	length, width := float64(k.length()), float64(min(k.box.Dx(), k.box.Dy()))
	isRing := !k.colour.isNatural() && 2*float64(k.area) < length*width
	fits := length > g.mm(leastHole) && length < g.mm(largestHole) && length < holeAspect*width
	return fits && k.furthest < marginWidth && !isRing
}

// holes returns those of a side's marks that are discs or stand alone, in line with another that does.
func (g *margins) holes(row []*mark) (holes []*mark) {
	alone := slices.DeleteFunc(slices.Clone(row), func(k *mark) bool {
		isDisc := float64(k.area) > discFill*float64(k.length()*k.length())
		return !isDisc && !g.isAlone(k)
	})
	for _, k := range alone {
		inLine := func(other *mark) bool {
			apart := math.Abs(other.along - k.along)
			return apart > holeSpacing && math.Abs(other.depth-k.depth) < holeSlack+holeSlant*apart
		}
		if slices.ContainsFunc(alone, inLine) {
			holes = append(holes, g.within(k.box.Inset(-int(g.mm(holeRoom))))...)
		}
	}
	return holes
}

func (g *margins) within(area image.Rectangle) []*mark {
	return slices.DeleteFunc(slices.Clone(g.all), func(k *mark) bool { return !k.box.In(area) })
}

// spiral returns all that lies along a side, if a row of evenly spaced marks runs most of its length.
func (g *margins) spiral(row []*mark, side int) []*mark {
	var places, reaches, gaps []float64
	for _, k := range row {
		if k.furthest < spiralDepth {
			places, reaches = append(places, k.along), append(reaches, k.furthest)
		}
	}
	slices.Sort(places)
	for i := 1; i < len(places); i++ {
		gaps = append(gaps, places[i]-places[i-1])
	}
	pitch := median(gaps)
	even := slices.DeleteFunc(gaps, func(gap float64) bool { return math.Abs(gap-pitch) > spiralSlack*pitch })
	length := float64(sideView(g.strength.w, g.strength.h, side).length) / g.mm(1)
	if len(even) < spiralTurns || 2*len(even) < len(places) || places[len(places)-1]-places[0] < length/2 {
		return nil
	}
	deepest := slices.Max(reaches) + touchWidth
	return slices.DeleteFunc(slices.Clone(g.all), func(k *mark) bool { return k.side != side || k.furthest > deepest })
}
