package paper

import (
	"image"
	"math"
	"slices"

	"doodlepad/picture"
)

// tint is the share of the paper's red, green and blue that a pixel lacks, in 255ths. Light and the paper's
// own colour have no part in it, and a line's fringe has the same proportions as its middle.
type tint [3]int16

// strength is how dark a tint looks. A strong colour counts though it is light, as yellow is.
func (t tint) strength() uint8 {
	r, g, b := int(t[0]), int(t[1]), int(t[2])
	return uint8(min(max((5*r+9*g+2*b)>>4, max(r, g, b)*11>>4, 0), 255))
}

func (t tint) chroma() chroma {
	return chromaOf([3]float64{float64(t[0]), float64(t[1]), float64(t[2])})
}

// unlit takes off what is lighter than the paper, which would cancel a line nearby, and keeps the colour.
func (t tint) unlit() tint {
	excess := min((t[0]+t[1]+t[2])/3, 0)
	return tint{t[0] - excess, t[1] - excess, t[2] - excess}
}

// marks is what lies on a sheet's paper.
type marks struct {
	tints          []tint
	strength       plane
	withRules      plane  // the strength before printed lines were taken off
	tintsWithRules []tint // likewise, or nil on plain paper
	nearby         plane  // the strength, blurred
	ruled          plane  // 1 where a printed line was
	unseen         plane  // 1 where there is no paper: outside the photo, on the desk, in a hole
	colouring      plane  // 1 in the coarse cells of colouring that runs off the sheet
	paper          shade
	rules          profile // of the printed lines, if there are any
}

// mm returns a length in pixels, on a sheet taken to be A4.
func (m *marks) mm(length float64) float64 {
	return length * float64(max(m.strength.w, m.strength.h)) / sheetLength
}

func (m *marks) hide(i int) { m.tints[i], m.strength.pix[i], m.unseen.pix[i] = tint{}, 0, 1 }

// liftMarks divides a straightened sheet by what it would look like blank.
func liftMarks(sheet *image.RGBA) *marks {
	w, h := sheet.Rect.Dx(), sheet.Rect.Dy()
	cell := max((max(w, h)+smallSide/2)/smallSide, 1)
	blank, paper := blankPaper(planesOf(picture.Reduce(sheet, cell)))
	m := &marks{tints: make([]tint, w*h), paper: paper}
	m.strength, m.ruled, m.unseen = newPlane(w, h), newPlane(w, h), newPlane(w, h)
	lit := litAtShadows(sheet, blank[1], cell)
	var reciprocal [256]int
	for v := range reciprocal {
		reciprocal[v] = 255 << 12 / max(v, darkestPaper)
	}
	inBands(h, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			cellY := min(y/cell, blank[0].h-1)
			reds, greens, blues := blank[0].row(cellY), blank[1].row(cellY), blank[2].row(cellY)
			for x := range w {
				i, cellX := y*w+x, min(int(uint32(x)/uint32(cell)), len(reds)-1)
				pixel := [4]uint8(sheet.Pix[4*i:])
				if pixel[3] == 0 {
					m.hide(i)
					continue
				}
				whites := [3]uint8{reds[cellX], greens[cellX], blues[cellX]}
				for c, white := range whites {
					if lit.pix[i] > whites[1] {
						white = uint8(min(int(white)*int(lit.pix[i])/max(int(whites[1]), 1), 255))
					}
					m.tints[i][c] = int16(max((int(white)-int(pixel[c]))*reciprocal[white]>>12, -255))
				}
				m.strength.pix[i] = m.tints[i].strength()
			}
		}
	})
	return m
}

// litAtShadows returns the paper's green at the edges of hard shadows, and 0 elsewhere. The small picture of the blank
// sheet is too dark there, so that a faint line would have a gap.
func litAtShadows(sheet *image.RGBA, blank plane, cell int) plane {
	lit := newPlane(sheet.Rect.Dx(), sheet.Rect.Dy())
	for i := range lit.pix {
		lit.pix[i] = sheet.Pix[4*i+1]
	}
	lit = lit.filter(blended, 1).closed(shadowLineRadius)
	brightest := blank.spread(largest, shadowEdgeReach)
	inBands(lit.h, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			lows, highs, row := blank.row(min(y/cell, blank.h-1)), brightest.row(min(y/cell, blank.h-1)), lit.row(y)
			for x, v := range row {
				cellX := min(int(uint32(x)/uint32(cell)), len(lows)-1)
				row[x] = 0
				if 100*int(highs[cellX]) > shadowEdgePercent*int(lows[cellX]) {
					row[x] = uint8(int(min(v, highs[cellX])) * litPercent / 100)
				}
			}
		}
	})
	return lit
}

// blankPaper returns a small picture of a sheet as it would be with nothing on it, shadows and all, and the paper's
// shade.
func blankPaper(small rgb) (rgb, shade) {
	closed := small.each(func(channel plane) plane { return channel.closed(strokeRadius) })
	known, paper := barePaper(closed)
	blank := closed.each(func(channel plane) plane {
		// Erring to the dark side keeps the edge of a hard shadow from becoming a line.
		return inpaint(channel, known).filter(smallest, 1)
	})
	return fitToPaper(blank, small, known, paper), paper
}

// fitToPaper corrects an estimate of the blank sheet by its errors where the paper is bare. Closing takes the
// brightest of the noise, and a line's colour is read wrongly from paper that is only a little off.
func fitToPaper(blank, small rgb, known plane, paper shade) rgb {
	// Errors and casts are kept in bytes, about a middle value.
	const none, perLevel, perLog = 128, 4, 250
	var errors rgb
	var counts [256]int
	for c := range errors {
		errors[c] = newPlane(known.w, known.h)
		for i, v := range blank[c].pix {
			errors[c].pix[i] = uint8(min(max(none+perLevel*(int(v)-int(small[c].pix[i])), 0), 255))
			counts[errors[c].pix[i]] += int(known.pix[i])
		}
	}
	usual := none + slices.Index(counts[none:], slices.Max(counts[none:none+64]))
	bare := plane{known.w, known.h, slices.Clone(known.pix)}
	for c := range errors {
		for i, v := range errors[c].pix {
			off := int(v) - usual
			if max(off, -off) > bareError+int(blank[1].pix[i])/bareError {
				bare.pix[i] = 0
			}
		}
	}
	if !slices.Contains(bare.pix, 1) {
		return blank
	}
	smooth := func(p plane) []uint8 { return inpaint(p, bare).filter(blended, 1).filter(blended, 2).pix }
	green := blank[1].pix
	for i, v := range smooth(errors[1]) {
		green[i] = toByte(float64(green[i]) - float64(int(v)-none)/perLevel)
	}
	// Red and blue follow green, in the proportions of the bare paper nearby.
	for _, c := range []int{0, 2} {
		casts := newPlane(known.w, known.h)
		for i := range casts.pix {
			here := small.shadeAt(i).minus(paper)
			casts.pix[i] = toByte(none + perLog*(here[c]-here[1]))
		}
		var ratios [256]float64
		for v := range ratios {
			ratios[v] = math.Exp(float64(v-none)/perLog + paper[c] - paper[1])
		}
		for i, v := range smooth(casts) {
			blank[c].pix[i] = toByte((float64(green[i])+noiseFloor)*ratios[v] - noiseFloor)
		}
	}
	return blank
}

func toByte(v float64) uint8 { return uint8(min(max(int(v+.5), 0), 255)) }

// barePaper marks what is paper, lit or in shadow, and not a filled area. It is given the sheet without thin lines.
func barePaper(closed rgb) (known plane, paper shade) {
	w, h := closed[0].w, closed[0].h
	known = newPlane(w, h)
	areas := smoothAreas(closed, fillStep)
	if len(areas) == 0 {
		return known, paper
	}
	paper = takeBrightest(&areas, known)
	for range 2 {
		expected := closed.each(func(channel plane) plane { return inpaint(channel, known) })
		areas = slices.DeleteFunc(areas, func(a area) bool {
			asBright, difference := 0, shade{}
			for x, y := range a.pixels() {
				here := closed.shadeAt(y*w + x).minus(expected.shadeAt(y*w + x))
				if here.darkest() > -asBrightDepth {
					asBright++
				}
				for c, v := range here {
					difference[c] += v / float64(a.area)
				}
			}
			isPaper := asBright > int(asBrightShare*float64(a.area)) || a.atBorder && difference.couldBeShadow()
			if isPaper {
				known.paint(&a.blob, 1)
			}
			return isPaper
		})
	}
	// What lies between the areas is paper if it is no darker than the paper around it.
	floor := closed.each(func(channel plane) plane {
		onlyPaper := plane{w, h, slices.Clone(channel.pix)}
		for i, isKnown := range known.pix {
			if isKnown == 0 {
				onlyPaper.pix[i] = 255
			}
		}
		return onlyPaper.spread(smallest, betweenReach)
	})
	for i := range known.pix {
		here := closed.shadeAt(i)
		if here.minus(floor.shadeAt(i)).darkest() > -betweenDepth {
			known.pix[i] = 1
		}
		if here.minus(paper).cast() > colouringCast { // colouring that fades in has no edge
			known.pix[i] = 0
		}
	}
	return known, paper
}

// takeBrightest moves the large, bright area that is surely paper from the list to the plane, and returns its shade.
func takeBrightest(areas *[]area, known plane) shade {
	best, most := 0, 0.0
	for i, a := range *areas {
		brightness := a.mean[0] + a.mean[1] + a.mean[2] - 3*logarithms[0]
		weight := float64(a.area)
		for range brightnessBias {
			weight *= brightness
		}
		if weight > most {
			best, most = i, weight
		}
	}
	paper := (*areas)[best]
	known.paint(&paper.blob, 1)
	*areas = slices.Delete(*areas, best, best+1)
	return paper.mean
}

// inpaint fills what is not known from the known pixels around it, by way of ever smaller copies.
func inpaint(p, known plane) plane {
	if !slices.Contains(known.pix, 0) || p.w*p.h == 1 || !slices.Contains(known.pix, 1) {
		return p
	}
	half, halfKnown := newPlane((p.w+1)/2, (p.h+1)/2), newPlane((p.w+1)/2, (p.h+1)/2)
	for y := range half.h {
		for x := range half.w {
			sum, count := 0, 0
			for corner := range 4 {
				if fromX, fromY := 2*x+corner&1, 2*y+corner>>1; known.at(fromX, fromY) != 0 {
					sum += int(p.at(fromX, fromY))
					count++
				}
			}
			if count > 0 {
				half.row(y)[x], halfKnown.row(y)[x] = uint8((sum+count/2)/count), 1
			}
		}
	}
	half = inpaint(half, halfKnown).filter(blended, 1)
	filled := plane{p.w, p.h, slices.Clone(p.pix)}
	for y := range p.h {
		for x, isKnown := range known.row(y) {
			if isKnown == 0 {
				filled.row(y)[x] = half.row(y / 2)[x/2]
			}
		}
	}
	return filled
}
