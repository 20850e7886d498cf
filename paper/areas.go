package paper

import "math"

// shade is a colour as the logarithms of its channels, so that light and shadow add to it.
type shade [3]float64

var logarithms = func() (table [256]float64) {
	for v := range table {
		table[v] = math.Log(float64(v) + noiseFloor)
	}
	return table
}()

func (p rgb) shadeAt(i int) shade {
	return shade{logarithms[p[0].pix[i]], logarithms[p[1].pix[i]], logarithms[p[2].pix[i]]}
}

func (s shade) minus(other shade) shade {
	return shade{s[0] - other[0], s[1] - other[1], s[2] - other[2]}
}

func (s shade) darkest() float64 { return min(s[0], s[1], s[2]) }

// cast is how far from grey a difference of shades is.
func (s shade) cast() float64 { return max(s[0], s[1], s[2]) - s.darkest() }

// couldBeShadow reports whether a difference from the paper is one that a shadow makes: grey, and not too deep.
func (s shade) couldBeShadow() bool {
	depth := -s.darkest()
	return depth < shadowDepth && s.cast() < shadowCast+castByDepth*depth
}

// area is a part of a picture that has no edge in it, only gradual changes.
type area struct {
	blob
	mean     shade
	atBorder bool
}

// smoothAreas cuts a picture at the steps of at least a height. A slope, as at the edge of a soft shadow, is no step.
func smoothAreas(picture rgb, step float64) (areas []area) {
	w, h := picture[0].w, picture[0].h
	smooth := picture[0].atLeast(0)
	for _, channel := range picture {
		high, low := channel.filter(largest, 1), channel.filter(smallest, 1)
		farHigh, farLow := high.filter(largest, 2), low.filter(smallest, 2)
		for i := range smooth.pix {
			near := logarithms[high.pix[i]] - logarithms[low.pix[i]]
			slope := (logarithms[farHigh.pix[i]] - logarithms[farLow.pix[i]] - near) / 2
			if near > cliffStep || near-slope > step {
				smooth.pix[i] = 0
			}
		}
	}
	for _, b := range smooth.spread(smallest, 1).blobs() {
		if b.value == 0 {
			continue
		}
		a := area{blob: b, atBorder: !b.box.In(smooth.inner(min(borderWidth, w, h)))}
		for x, y := range b.pixels() {
			for c, v := range picture.shadeAt(y*w + x) {
				a.mean[c] += v / float64(b.area)
			}
		}
		areas = append(areas, a)
	}
	return areas
}
