package paper

import (
	"image"
	"runtime"
	"slices"
	"sync"
)

// plane is a byte for each pixel.
type plane struct {
	w, h int
	pix  []uint8
}

func newPlane(w, h int) plane { return plane{w, h, make([]uint8, w*h)} }

func (p plane) row(y int) []uint8 { return p.pix[y*p.w : (y+1)*p.w] }

func (p plane) has(x, y int) bool { return uint(x) < uint(p.w) && uint(y) < uint(p.h) }

// at is 0 outside the plane.
func (p plane) at(x, y int) uint8 {
	if !p.has(x, y) {
		return 0
	}
	return p.pix[y*p.w+x]
}

// atLeast marks the pixels that reach a value with 1.
func (p plane) atLeast(value uint8) plane {
	marks := newPlane(p.w, p.h)
	for i, v := range p.pix {
		if v >= value {
			marks.pix[i] = 1
		}
	}
	return marks
}

// coarse marks the squares of a side in which some count of pixels reach a value.
func (p plane) coarse(side int, value uint8, count int) plane {
	out := newPlane((p.w+side-1)/side, (p.h+side-1)/side)
	counts := make([]int, out.w)
	for row := range out.h {
		clear(counts)
		for y := row * side; y < (row+1)*side; y++ { // the last row and column repeat outwards
			from := p.row(min(y, p.h-1))
			for column := range counts {
				for x := column * side; x < (column+1)*side; x++ {
					if from[min(x, p.w-1)] >= value {
						counts[column]++
					}
				}
			}
		}
		for column, n := range counts {
			if n >= max(count, 1) {
				out.row(row)[column] = 1
			}
		}
	}
	return out
}

func (p plane) fill(r image.Rectangle, value uint8) {
	r = r.Intersect(p.inner(0))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p.row(y)[x] = value
		}
	}
}

// inBands shares rows out among the cores.
func inBands(rows int, work func(top, bottom int)) {
	var group sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for i := range bands {
		group.Go(func() { work(rows*i/bands, rows*(i+1)/bands) })
	}
	group.Wait()
}

// mixer writes to out what it makes of three rows of the same length.
type mixer func(out, before, middle, after []uint8)

func largest(out, before, middle, after []uint8) {
	before, middle, after = before[:len(out)], middle[:len(out)], after[:len(out)]
	for i := range out {
		out[i] = uint8(max(int(before[i]), int(middle[i]), int(after[i])))
	}
}

func smallest(out, before, middle, after []uint8) {
	before, middle, after = before[:len(out)], middle[:len(out)], after[:len(out)]
	for i := range out {
		out[i] = uint8(min(int(before[i]), int(middle[i]), int(after[i])))
	}
}

func blended(out, before, middle, after []uint8) {
	before, middle, after = before[:len(out)], middle[:len(out)], after[:len(out)]
	for i := range out {
		out[i] = uint8((int(before[i]) + 2*int(middle[i]) + int(after[i]) + 2) >> 2)
	}
}

// filter mixes each pixel with those at a distance from it, down and across. The edge pixels repeat outwards.
func (p plane) filter(mix mixer, distance int) plane {
	out := newPlane(p.w, p.h)
	inBands(p.h, func(top, bottom int) {
		padded := make([]uint8, p.w+2*distance)
		line := padded[distance : distance+p.w]
		for y := top; y < bottom; y++ {
			mix(line, p.row(max(y-distance, 0)), p.row(y), p.row(min(y+distance, p.h-1)))
			for i := range distance {
				padded[i], padded[len(padded)-1-i] = line[0], line[p.w-1]
			}
			mix(out.row(y), padded, line, padded[2*distance:])
		}
	})
	return out
}

// spread gives each pixel the largest or smallest value in the square of a radius around it.
func (p plane) spread(mix mixer, radius int) plane {
	for done := 0; done < radius; {
		step := min(done+1, radius-done)
		p = p.filter(mix, step)
		done += step
	}
	return p
}

// closed wipes out dark marks narrower than twice the radius, and leaves the edges of larger areas where they are.
func (p plane) closed(radius int) plane { return p.spread(largest, radius).spread(smallest, radius) }

// rgb is a picture as three planes.
type rgb [3]plane

func planesOf(img *image.RGBA) (planes rgb) {
	for c := range planes {
		planes[c] = newPlane(img.Rect.Dx(), img.Rect.Dy())
		for i := range planes[c].pix {
			planes[c].pix[i] = img.Pix[4*i+c]
		}
	}
	return planes
}

func (p rgb) each(change func(plane) plane) rgb { return rgb{change(p[0]), change(p[1]), change(p[2])} }

// quantile returns the value that a share of the values lie below, or 0 of none. It sorts them.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1)+.5)]
}

func median(values []float64) float64 { return quantile(values, .5) }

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
