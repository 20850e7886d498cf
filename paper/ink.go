package paper

import "math"

// ink says of each pixel how surely it was drawn.
type ink struct {
	// sureness is high for what is dark, sharp or colourful. What shows through from the back is none of those.
	sureness plane
	// strength is that of the marks, without their grain.
	strength plane
	// core marks the middle of each stroke, whose colour can be trusted.
	core plane
	// ruled marks where a printed line was, of which a trace may be left.
	ruled plane
	// usual is the sureness that makes a line count when the user has set nothing.
	usual float64
}

func (m *marks) findInk() ink {
	w, h := m.strength.w, m.strength.h
	smooth := m.strength.filter(blended, 1)
	wide := smooth.filter(blended, 2).filter(blended, 3)
	m.nearby = wide
	peak := smooth.spread(largest, 3)
	broad := wide.spread(smallest, 3).filter(largest, 2) // the strength of a filled area, without the lines on it
	found := ink{strength: smooth, ruled: m.ruled, sureness: newPlane(w, h), core: newPlane(w, h)}
	inBands(h, func(top, bottom int) {
		for i := top * w; i < bottom*w; i++ {
			m.tints[i] = m.tints[i].unlit()
			here, highest := int(smooth.pix[i]), int(peak.pix[i])
			filled, nearby := int(broad.pix[i]), int(wide.pix[i])
			if filled >= leastFill && 100*here >= fringePercent*filled && 100*filled > fillPercent*nearby {
				found.sureness.pix[i] = uint8(filled)
			}
			// A stroke ends at its fringe, but a faint line may run right up to a strong one.
			isFringe := 100*here < fringePercent*highest && besidePercent*nearby < 100*highest
			if here < leastInk || isFringe && !isRidge(smooth, i%w, i/w) {
				continue
			}
			t := m.tints[i]
			colourful := min(int(max(t[0], t[1], t[2])-min(t[0], t[1], t[2])), here)
			sharp := max(here-nearby, 0)
			score := darkPercent*here/100 + sharpPercent*sharp/100 + colourPercent*colourful/100
			found.sureness.pix[i] = max(found.sureness.pix[i], uint8(min(score, 255)))
			if 100*here >= corePercent*highest {
				found.core.pix[i] = 1
			}
		}
	})
	found.usual = usualThreshold(found)
	return found
}

// isRidge reports whether a pixel is clearly stronger than those on two opposite sides of it.
func isRidge(p plane, x, y int) bool {
	here := int(p.at(x, y))
	for _, d := range [...][2]int{{3, 0}, {0, 3}, {2, 2}, {2, -2}} {
		if 2*int(max(p.at(x+d[0], y+d[1]), p.at(x-d[0], y-d[1]))) < here {
			return true
		}
	}
	return false
}

// usualThreshold is lower for a drawing that is faint all over.
func usualThreshold(found ink) float64 {
	var counts [256]int
	total := 0
	for i, isCore := range found.core.pix {
		if v := found.sureness.pix[i]; isCore != 0 && v >= lowestThreshold {
			counts[v]++
			total++
		}
	}
	strong := 255
	for seen := 0; strong > 0 && seen <= total/boldShare; strong-- {
		seen += counts[strong]
	}
	return min(max(thresholdOfBold*float64(strong), lowestThreshold), topThreshold)
}

// thresholds returns the sureness that a stroke must reach somewhere, and that down to which it is followed.
func (k ink) thresholds(faintLines float64) (start, follow uint8) {
	threshold := k.usual * math.Pow(faintRange, -min(max(faintLines, -1), 1))
	return uint8(threshold), uint8(max(followShare*threshold, leastFollow))
}
