package paper

import (
	"cmp"
	"slices"
)

// A sheet is searched for long lines in strips that cross them. Each strip has columns of a few pixels.
const (
	columnWidth  = 4
	stripColumns = 16
	stripWidth   = columnWidth * stripColumns
)

// crest is the middle of a thin line, where it crosses a column or a strip.
type crest struct {
	along    float64 // from the middle of the strip
	depth    float64
	strength float64
}

// findCrests returns the crests of each strip's columns.
func findCrests(strength plane, v view) [][]crest {
	columns := make([][]crest, v.length/stripWidth)
	inBands(len(columns), func(from, to int) {
		for s := from; s < to; s++ {
			columns[s] = columnCrests(strength, v, s)
		}
	})
	return columns
}

func columnCrests(strength plane, v view, strip int) (crests []crest) {
	const reach, leastRise, filled = 3, 5 * columnWidth, 50 * columnWidth
	sums := make([]int, v.depth)
	for column := range stripColumns {
		for depth := range sums {
			i, sum := v.index(strip*stripWidth+column*columnWidth, depth), 0
			for k := range columnWidth {
				sum += int(strength.pix[i+k*v.perAlong])
			}
			sums[depth] = sum
		}
		for d := reach; d < v.depth-reach; d++ {
			before, here, after := sums[d-1], sums[d], sums[d+1]
			if here > before && here >= after && here-max(sums[d-reach], sums[d+reach]) >= leastRise && min(sums[d-reach], sums[d+reach]) < filled {
				crests = append(crests, crest{
					along:    (float64(column)+.5)*columnWidth - stripWidth/2,
					depth:    float64(d) + float64(after-before)/float64(2*(2*here-before-after)),
					strength: float64(before+here+after) / columnWidth,
				})
			}
		}
	}
	return crests
}

// commonSlope returns the slope at each depth at which the crests line up best.
func commonSlope(strips [][]crest, depth int) linear {
	const bands, steps, perStep, spare = 6, 30, .01, stripWidth
	var sharpness [bands][2*steps + 1]float64
	counts := make([]float32, depth+2*spare)
	for s := 0; s < len(strips); s += 3 {
		for step := range 2*steps + 1 {
			clear(counts)
			for _, c := range strips[s] {
				at := c.depth - c.along*float64(step-steps)*perStep + spare
				share := float32(at - float64(int(at)))
				counts[int(at)] += 1 - share
				counts[int(at)+1] += share
			}
			for d, n := range counts[spare : spare+depth] {
				sharpness[d*bands/depth][step] += float64(n * n)
			}
		}
	}
	var best []Point
	for band, values := range sharpness {
		step := slices.Index(values[:], slices.Max(values[:]))
		if values[step] > 1.15*median(slices.Clone(values[:])) {
			best = append(best, Point{(float64(band) + .5) * float64(depth) / bands, float64(step-steps) * perStep})
		}
	}
	if best == nil {
		return linear{}
	}
	return fitLinear(best)
}

// stripCrests gathers the crests of each strip's columns into those that run through at least half of it.
func stripCrests(columns [][]crest, slope linear, depth int) [][]crest {
	strips := make([][]crest, len(columns))
	inBands(len(columns), func(from, to int) {
		for s := from; s < to; s++ {
			strips[s] = gather(slices.Clone(columns[s]), slope, depth)
		}
	})
	return strips
}

func gather(crests []crest, slope linear, depth int) (gathered []crest) {
	const window = 2.2
	for i, c := range crests {
		crests[i].depth -= c.along * slope.at(c.depth)
	}
	slices.SortFunc(crests, func(a, b crest) int { return cmp.Compare(a.depth, b.depth) })
	endOf := func(i int) int {
		end := i
		for end < len(crests) && crests[end].depth-crests[i].depth < window {
			end++
		}
		return end
	}
	for i := 0; i < len(crests); i++ {
		if endOf(i)-i < stripColumns/2 {
			continue
		}
		for i+1 < len(crests) && endOf(i+1) > endOf(i) && crests[i+1].depth-crests[i].depth < window/2 {
			i++
		}
		group := crests[i:endOf(i)]
		strengths, sum := make([]float64, len(group)), 0.0
		for k, c := range group {
			strengths[k] = c.strength
			sum += c.depth
		}
		gathered = append(gathered, crest{depth: min(max(sum/float64(len(group)), 0), float64(depth)), strength: median(strengths)})
		i += len(group) - 1
	}
	return gathered
}
