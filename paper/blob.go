package paper

import (
	"image"
	"iter"
	"slices"
)

// run is the pixels of row y from x0 up to x1.
type run struct{ y, x0, x1 int32 }

func (r run) rect() image.Rectangle { return image.Rect(int(r.x0), int(r.y), int(r.x1), int(r.y)+1) }

// blob is pixels of one value that hang together.
type blob struct {
	value uint8
	runs  []run
	area  int
	box   image.Rectangle
}

// runEnd returns where the run that starts at x ends.
func runEnd(row []uint8, x int) int {
	v := row[x]
	for block := [8]uint8{v, v, v, v, v, v, v, v}; x+8 <= len(row) && [8]uint8(row[x:]) == block; {
		x += 8
	}
	for x < len(row) && row[x] == v {
		x++
	}
	return x
}

// blobs cuts the whole plane into blobs. Those of zeros don't join across corners, and all others do.
func (p plane) blobs() []blob {
	var runs []run
	var parent []int32
	root := func(i int32) int32 {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	above := 0
	for y := range p.h {
		row, first := p.row(y), len(runs)
		for x := 0; x < p.w; {
			r, index := run{int32(y), int32(x), int32(runEnd(row, x))}, int32(len(runs))
			runs, parent = append(runs, r), append(parent, index)
			corner := int32(min(row[x], 1))
			for above < first && runs[above].x1 < r.x0 {
				above++
			}
			for i := above; i < first && runs[i].x0 < r.x1+corner; i++ {
				if runs[i].x1+corner > r.x0 && p.row(y - 1)[runs[i].x0] == row[x] {
					a, b := root(int32(i)), root(index)
					parent[max(a, b)] = min(a, b)
				}
			}
			x = int(r.x1)
		}
		above = first
	}
	var blobs []blob
	place := make([]int32, len(runs))
	for i, r := range runs {
		first := root(int32(i))
		if first == int32(i) {
			place[i] = int32(len(blobs))
			blobs = append(blobs, blob{value: p.row(int(r.y))[r.x0]})
		}
		b := &blobs[place[first]]
		b.runs = append(b.runs, r)
		b.area += int(r.x1 - r.x0)
		b.box = b.box.Union(r.rect())
	}
	return blobs
}

// pixels yields the x and y of each pixel.
func (b *blob) pixels() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for _, r := range b.runs {
			for x := r.x0; x < r.x1; x++ {
				if !yield(int(x), int(r.y)) {
					return
				}
			}
		}
	}
}

func (b *blob) length() int { return max(b.box.Dx(), b.box.Dy()) }

func (b *blob) overlaps(area image.Rectangle) bool {
	return b.box.Overlaps(area) && slices.ContainsFunc(b.runs, func(r run) bool { return r.rect().Overlaps(area) })
}

func (b *blob) meets(mask plane) bool {
	for x, y := range b.pixels() {
		if mask.at(x, y) != 0 {
			return true
		}
	}
	return false
}

func (p plane) paint(b *blob, value uint8) {
	for x, y := range b.pixels() {
		p.pix[y*p.w+x] = value
	}
}

// marked yields the x and y of the pixels that are not 0, in the rows from top up to bottom.
func (p plane) marked(top, bottom int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := top; y < bottom; y++ {
			row := p.row(y)
			for x := 0; x < len(row); x++ {
				if row[x] == 0 {
					x = runEnd(row, x) - 1
				} else if !yield(x, y) {
					return
				}
			}
		}
	}
}

var neighbours = [8][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// contacts counts how often a blob's pixels have each other value beside them, apart from 0.
func (p plane) contacts(b *blob) (counts [maxPens + 1]int) {
	for x, y := range b.pixels() {
		for _, d := range neighbours[:4] {
			if other := p.at(x+d[0], y+d[1]); other != 0 && other != b.value {
				counts[other]++
			}
		}
	}
	return counts
}

// mostAround returns the value that a blob touches most, and 0 only if it touches no other.
func (p plane) mostAround(b *blob) uint8 {
	counts := p.contacts(b)
	return uint8(slices.Index(counts[:], slices.Max(counts[:])))
}

// inner is the plane's rectangle without a rim.
func (p plane) inner(rim int) image.Rectangle { return image.Rect(0, 0, p.w, p.h).Inset(rim) }
