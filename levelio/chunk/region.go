package chunk

import (
	"cmp"
	"image"
	"iter"
	"slices"
	"sort"
)

// Span is the pixels of row Y from X0 up to, but without, X1.
type Span struct{ Y, X0, X1 int }

// Rect returns the span as a rectangle.
func (s Span) Rect() image.Rectangle {
	return image.Rectangle{image.Pt(s.X0, s.Y), image.Pt(s.X1, s.Y+1)}
}

// Compare orders spans row by row, by their start.
func (s Span) Compare(other Span) int {
	if s.Y != other.Y {
		return cmp.Compare(s.Y, other.Y)
	}
	return cmp.Compare(s.X0, other.X0)
}

// Run is a span of one pixel value.
type Run struct {
	Span
	Pixel Pixel
}

// Region is a set of pixels: spans in order that neither overlap nor touch.
// It is never changed in place.
type Region []Span

// NewRegion makes a region of spans in any order, which it uses up.
func NewRegion(spans []Span) Region {
	slices.SortFunc(spans, Span.Compare)
	merged := spans[:0]
	for _, s := range spans {
		last := len(merged) - 1
		switch {
		case s.X0 >= s.X1:
		case last >= 0 && merged[last].Y == s.Y && merged[last].X1 >= s.X0:
			merged[last].X1 = max(merged[last].X1, s.X1)
		default:
			merged = append(merged, s)
		}
	}
	return merged
}

// RectRegion returns the pixels of a rectangle.
func RectRegion(r image.Rectangle) Region {
	if r.Empty() {
		return nil
	}
	region := make(Region, r.Dy())
	for i := range region {
		region[i] = Span{r.Min.Y + i, r.Min.X, r.Max.X}
	}
	return region
}

// Rows returns the part of the region from row y0 up to, but without, y1.
func (r Region) Rows(y0, y1 int) Region {
	r = r[sort.Search(len(r), func(i int) bool { return r[i].Y >= y0 }):]
	return r[:sort.Search(len(r), func(i int) bool { return r[i].Y >= y1 })]
}

// Contains reports whether p is in the region.
func (r Region) Contains(p image.Point) bool {
	r = r.from(p)
	return len(r) > 0 && r[0].Y == p.Y && r[0].X0 <= p.X
}

// Bounds returns the smallest rectangle around the region.
func (r Region) Bounds() (bounds image.Rectangle) {
	for _, s := range r {
		bounds = bounds.Union(s.Rect())
	}
	return bounds
}

// Add returns the region moved by offset.
func (r Region) Add(offset image.Point) Region {
	moved := make(Region, len(r))
	for i, s := range r {
		moved[i] = Span{s.Y + offset.Y, s.X0 + offset.X, s.X1 + offset.X}
	}
	return moved
}

// Clip returns the part of the region inside a rectangle.
func (r Region) Clip(to image.Rectangle) (clipped Region) {
	return slices.AppendSeq(clipped, r.Within(to))
}

// Within yields the part of the region inside a rectangle. It leaps over what lies beside that.
func (r Region) Within(area image.Rectangle) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		if area.Empty() {
			return
		}
		for rest := r.Rows(area.Min.Y, area.Max.Y); len(rest) > 0; {
			s := rest[0]
			switch {
			case s.X1 <= area.Min.X:
				rest = rest.from(image.Pt(area.Min.X, s.Y))
			case s.X0 >= area.Max.X:
				rest = rest.from(image.Pt(area.Min.X, s.Y+1))
			case !yield(Span{s.Y, max(s.X0, area.Min.X), min(s.X1, area.Max.X)}):
				return
			default:
				rest = rest[1:]
			}
		}
	}
}

// from returns the spans that end after p. It is quickest if the first of them is near.
func (r Region) from(p image.Point) Region {
	endsAfter := func(i int) bool { return r[i].Y > p.Y || r[i].Y == p.Y && r[i].X1 > p.X }
	limit := 1
	for limit < len(r) && !endsAfter(limit) {
		limit *= 2
	}
	return r[sort.Search(min(limit, len(r)), endsAfter):]
}

// Covers reports whether every pixel of a rectangle is in the region.
func (r Region) Covers(area image.Rectangle) bool {
	rows := 0
	for s := range r.Within(area) {
		if s.X1-s.X0 < area.Dx() {
			return false
		}
		rows++
	}
	return rows == area.Dy()
}

// Count returns the number of pixels.
func (r Region) Count() (pixels int) {
	for _, s := range r {
		pixels += s.X1 - s.X0
	}
	return pixels
}

// Union returns the pixels that are in either region.
func (r Region) Union(other Region) Region { return NewRegion(slices.Concat(r, other)) }

// Intersect returns the pixels that are in both regions.
func (r Region) Intersect(other Region) Region { return r.Subtract(r.Subtract(other)) }

// Subtract returns the pixels of r that are not in other.
func (r Region) Subtract(other Region) (rest Region) {
	if len(r) > 0 {
		other = other.Rows(r[0].Y, r[len(r)-1].Y+1)
	}
	for _, s := range r {
		for len(other) > 0 && (other[0].Y < s.Y || other[0].Y == s.Y && other[0].X1 <= s.X0) {
			other = other[1:]
		}
		for _, hole := range other {
			if hole.Y != s.Y || hole.X0 >= s.X1 {
				break
			}
			if hole.X0 > s.X0 {
				rest = append(rest, Span{s.Y, s.X0, hole.X0})
			}
			s.X0 = hole.X1
		}
		if s.X0 < s.X1 {
			rest = append(rest, s)
		}
	}
	return rest
}

// Cells returns the chunks of that size which a region touches, as a region with one pixel for each.
func (r Region) Cells(size int) Region {
	var cells []Span
	for _, s := range r {
		cover := Cover(s.Rect(), size)
		cell := Span{cover.Min.Y, cover.Min.X, cover.Max.X}
		if len(cells) == 0 || cells[len(cells)-1] != cell {
			cells = append(cells, cell)
		}
	}
	return NewRegion(cells)
}

// Coords lists the chunks of a region that Cells gave.
func (r Region) Coords() []Coord {
	coords := slices.Grow([]Coord(nil), r.Count())
	for _, s := range r {
		for x := s.X0; x < s.X1; x++ {
			coords = append(coords, Coord{x, s.Y})
		}
	}
	return coords
}
