package paper

import (
	"cmp"
	"math"
	"slices"
)

// chromaCells is the side of the histogram of chromas, which covers chromaSpan around grey.
const chromaCells, chromaSpan = 63, 2.5

func cellOf(c chroma) int {
	of := func(v float64) int { return min(max(int((v+chromaSpan/2)/chromaSpan*chromaCells), 0), chromaCells-1) }
	return of(c.Y)*chromaCells + of(c.X)
}

func chromaOfCell(cell int) chroma {
	of := func(i int) float64 { return (float64(i)+.5)*chromaSpan/chromaCells - chromaSpan/2 }
	return chroma{Point{of(cell % chromaCells), of(cell / chromaCells)}}
}

// histogram counts the cores of strokes by their chroma.
type histogram struct {
	counts, strengths, sureness [chromaCells * chromaCells]float64
}

// smoothed spreads each cell over those around it.
func (h *histogram) smoothed() *histogram {
	const reach = 4
	smooth := new(histogram)
	for cell, count := range h.counts {
		for i := 0; count > 0 && i < (2*reach+1)*(2*reach+1); i++ {
			dx, dy := i%(2*reach+1)-reach, i/(2*reach+1)-reach
			if x, y := cell%chromaCells+dx, cell/chromaCells+dy; min(x, y) >= 0 && max(x, y) < chromaCells {
				weight := math.Exp(-float64(dx*dx+dy*dy) / peakBlur)
				smooth.counts[y*chromaCells+x] += weight * count
				smooth.strengths[y*chromaCells+x] += weight * h.strengths[cell]
				smooth.sureness[y*chromaCells+x] += weight * h.sureness[cell]
			}
		}
	}
	return smooth
}

// peaks returns the local maxima with at least some pixels, the fullest first. One that is near a fuller peak,
// with no deep valley between them, is left out.
func (h *histogram) peaks(least float64) (peaks []int) {
	var cells []int
	for cell, count := range h.counts {
		isTop := count >= least
		for i := 0; isTop && i < 9; i++ {
			near := cell + i%3 - 1 + (i/3-1)*chromaCells
			isTop = near < 0 || near >= len(h.counts) || h.counts[near] <= count
		}
		if isTop {
			cells = append(cells, cell)
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(h.counts[b], h.counts[a]) })
	for _, cell := range cells {
		joined := slices.ContainsFunc(peaks, func(fuller int) bool {
			from, way := chromaOfCell(cell), chromaOfCell(fuller).minus(chromaOfCell(cell))
			for step := range 32 {
				if h.counts[cellOf(from.minus(way.scaled(-float64(step)/32)))] < valleyDepth*h.counts[cell] {
					return false
				}
			}
			return way.length() < peakSpacing
		})
		if !joined {
			peaks = append(peaks, cell)
		}
	}
	return peaks
}
