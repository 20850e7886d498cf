package chunk

import (
	"cmp"
	"image"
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
	i := sort.Search(len(r), func(i int) bool { return r[i].Y > p.Y || r[i].Y == p.Y && r[i].X1 > p.X })
	return i < len(r) && r[i].Y == p.Y && r[i].X0 <= p.X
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
	for _, s := range r.Rows(to.Min.Y, to.Max.Y) {
		s.X0, s.X1 = max(s.X0, to.Min.X), min(s.X1, to.Max.X)
		if s.X0 < s.X1 {
			clipped = append(clipped, s)
		}
	}
	return clipped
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
