package paper

import (
	"math"
	"slices"
)

// chroma is a tint's colour whatever its strength: grey at the origin, red along X, and 1 for the purest.
type chroma struct{ Point }

func chromaOf(t [3]float64) chroma {
	t = [3]float64{max(t[0], 0), max(t[1], 0), max(t[2], 0)}
	scale := 1 / max(t[0], t[1], t[2], 8)
	return chroma{Point{((t[1]+t[2])/2 - t[0]) * scale, (t[2] - t[1]) * math.Sqrt(3) / 2 * scale}}
}

func (c chroma) minus(other chroma) chroma { return chroma{c.Point.minus(other.Point)} }

func (c chroma) scaled(by float64) chroma { return chroma{Point{c.X * by, c.Y * by}} }

// hue is in degrees: 0 is red, 120 green and 240 blue.
func (c chroma) hue() float64 { return math.Mod(math.Atan2(c.Y, c.X)*180/math.Pi+360, 360) }

func (c chroma) hasHueOf(other chroma) bool {
	return c.dot(other.Point) > sameHueCosine*c.length()*other.length()
}

func (c chroma) isGrey() bool {
	return c.minus(chroma{Point{greyRedness, greyYellowness}}).length() < greyChroma
}

// isNatural reports whether a colour is grey or a dull, warm one, as shadows, skin and most desks are.
func (c chroma) isNatural() bool {
	return c.isGrey() || c.isWarm() && c.length() < dullChroma
}

func (c chroma) isWarm() bool { return c.hue() > warmFromHue || c.hue() < greenHue }

func (c chroma) isSkinOrWood() bool { return c.hue() > brownHue && c.hue() < greenHue }

// colourAt averages the tints around a pixel. A JPEG smears a thin line's colour far wider than the line,
// so one that has the paper to itself takes in more.
func (m *marks) colourAt(x, y int) [3]float64 {
	mean := m.meanTint(m.tints, x, y)
	if m.tintsWithRules == nil || m.ruled.at(x, y) == 0 {
		return mean
	}
	// Graphite hides a blue rule, and turns orange for losing what it never had. So it gets back what makes it grey.
	with := m.meanTint(m.tintsWithRules, x, y)
	own := chromaOf(mean)
	way := chromaOf(with).minus(own)
	share := min(max(-own.dot(way.Point)/max(way.dot(way.Point), 1e-9), 0), 1)
	if !own.isWarm() || !own.minus(way.scaled(-share)).isGrey() {
		return mean
	}
	for c := range mean {
		mean[c] += share * (with[c] - mean[c])
	}
	return mean
}

func (m *marks) meanTint(tints []tint, x, y int) [3]float64 {
	reach, own := 1, int(m.strength.at(x, y))
	if own < paleStroke {
		reach = 2
	}
	if own < lonelyPeak && 9*int(m.nearby.at(x, y)) < 4*own {
		reach = 4
	}
	var sum [3]int
	for row := max(y-reach, 0); row <= min(y+reach, m.strength.h-1); row++ {
		for _, t := range tints[row*m.strength.w:][max(x-reach, 0):min(x+reach+1, m.strength.w)] {
			sum = [3]int{sum[0] + int(t[0]), sum[1] + int(t[1]), sum[2] + int(t[2])}
		}
	}
	share := 1 / float64((2*reach+1)*(2*reach+1))
	return [3]float64{float64(sum[0]) * share, float64(sum[1]) * share, float64(sum[2]) * share}
}

// sample is the colour of a pixel in the core of a stroke.
type sample struct {
	x, y   int32
	chroma chroma
}

// sampleColours reads the colour of each stroke's core. A thin line's is noisy, so it is evened out along the line:
// it takes the mean of the like colours near it.
func (m *marks) sampleColours(found ink) []sample {
	const cell, reach = evenCell, evenReach
	_, least := found.thresholds(0)
	rows := make([][]sample, found.core.h)
	inBands(found.core.h, func(top, bottom int) {
		for x, y := range found.core.marked(top, bottom) {
			if found.sureness.at(x, y) >= least {
				rows[y] = append(rows[y], sample{int32(x), int32(y), chromaOf(m.colourAt(x, y))})
			}
		}
	})
	samples := slices.Concat(rows...)
	isThin := func(s sample) bool { return m.nearby.at(int(s.x), int(s.y)) < thinNearby }
	type mean struct {
		chroma
		count float64
	}
	join := func(a, b mean) mean {
		share := b.count / (a.count + b.count)
		return mean{a.minus(a.minus(b.chroma).scaled(share)), a.count + b.count}
	}
	columns := found.core.w/cell + 1 + 2*reach
	cellAt := func(s sample) int { return (int(s.y)/cell+reach)*columns + int(s.x)/cell + reach }
	cells := make([]mean, columns*(found.core.h/cell+1+2*reach))
	for _, s := range samples {
		if isThin(s) {
			cells[cellAt(s)] = join(cells[cellAt(s)], mean{s.chroma, 1})
		}
	}
	for range 2 {
		evened := slices.Clone(cells)
		for i, own := range cells {
			for k := 0; own.count > 0 && k < (2*reach+1)*(2*reach+1); k++ {
				other := cells[i+(k/(2*reach+1)-reach)*columns+k%(2*reach+1)-reach]
				if other.count > 0 && other.minus(own.chroma).length() < likeChroma {
					evened[i] = join(evened[i], other)
				}
			}
			evened[i].count = own.count
		}
		cells = evened
	}
	for i, s := range samples {
		if evened := cells[cellAt(s)].chroma; isThin(s) && evened.minus(s.chroma).length() < likeChroma {
			samples[i].chroma = evened
		}
	}
	return samples
}
