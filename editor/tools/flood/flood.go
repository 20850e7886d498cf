// Package flood finds the pixels of one value that are joined to a point. It works on runs
// and on whole chunks, so a plain area costs a few steps a chunk, and it reads past the frame cache.
package flood

import (
	"context"
	"errors"
	"image"
	"sort"

	"doodlepad/editor/tools/piece"
	"doodlepad/levelio/chunk"
)

const maxSpans = 32 << 20

var (
	// ErrOpen is returned for an area that Limits.Outside shows to have no end.
	ErrOpen = errors.New("the area is open")
	// ErrTooLarge is returned for an area that would not fit in memory.
	ErrTooLarge = errors.New("that is too large an area to take at once")
)

// Limits is where a flood stops, besides at other pixels.
type Limits struct {
	Rect   image.Rectangle
	Region chunk.Region // or nil
	// Outside, unless it is nil, reports whether an empty chunk lies in the open.
	Outside func(chunk.Coord) bool
}

// cell is the pixels of one chunk that a flood could take.
type cell struct {
	spans chunk.Region
	taken []bool
}

type search struct {
	Limits
	src    chunk.Source
	target chunk.Pixel
	plain  chunk.Blob // a chunk of nothing but target
	area   *Area
	cells  map[chunk.Coord]*cell // nil for a chunk that was taken whole
	spans  int                   // in all cells
	probes []image.Rectangle     // places next to what was taken, each within one chunk
}

// Find returns the pixels that equal target and are joined to seed by their sides.
func Find(ctx context.Context, src chunk.Source, seed image.Point, target chunk.Pixel, limits Limits) (*Area, error) {
	size := src.Size()
	s := &search{
		Limits: limits, src: src, target: target, plain: chunk.Plain(size, target), area: &Area{size: size},
		cells: map[chunk.Coord]*cell{}, probes: []image.Rectangle{{seed, seed.Add(image.Pt(1, 1))}},
	}
	for len(s.probes) > 0 {
		probe := s.probes[len(s.probes)-1]
		s.probes = s.probes[:len(s.probes)-1]
		at := chunk.CoordOf(probe.Min, size)
		c, known := s.cells[at]
		if !known {
			var err error
			c, err = s.open(ctx, at)
			if err != nil {
				return nil, err
			}
			s.cells[at] = c
		}
		if c != nil {
			s.spread(c, probe, at.Rect(size))
		}
	}
	for _, c := range s.cells {
		if c != nil {
			s.area.addPart(c)
		}
	}
	return s.area, nil
}

// open reads a chunk that the flood has reached, and takes it at once if it is plain.
func (s *search) open(ctx context.Context, at chunk.Coord) (*cell, error) {
	rect := at.Rect(s.area.size)
	if !rect.Overlaps(s.Rect) {
		return &cell{}, nil
	}
	if len(s.cells) > piece.MaxChunks || s.spans > maxSpans {
		return nil, ErrTooLarge
	}
	err := ctx.Err()
	if err != nil {
		return nil, err
	}
	blob, err := s.src.Blob(at)
	if err != nil {
		return nil, err
	}
	if blob == chunk.Erased && s.Outside != nil && s.Outside(at) {
		return nil, ErrOpen
	}
	if blob != s.plain || !rect.In(s.Rect) || s.Region != nil && !s.Region.Covers(rect) {
		spans := pixelsOf(blob, rect, s.target)
		if !rect.In(s.Rect) {
			spans = spans.Clip(s.Rect)
		}
		if s.Region != nil {
			spans = spans.Intersect(s.Region.Clip(rect))
		}
		s.spans += len(spans)
		return &cell{spans, make([]bool, len(spans))}, nil
	}
	s.area.whole = append(s.area.whole, at)
	s.probes = append(s.probes,
		image.Rect(rect.Min.X-1, rect.Min.Y, rect.Min.X, rect.Max.Y),
		image.Rect(rect.Min.X, rect.Min.Y-1, rect.Max.X, rect.Min.Y),
		image.Rect(rect.Max.X, rect.Min.Y, rect.Max.X+1, rect.Max.Y),
		image.Rect(rect.Min.X, rect.Max.Y, rect.Max.X, rect.Max.Y+1))
	return nil, nil
}

// spread takes the spans that a probe touches, and probes around them.
func (s *search) spread(c *cell, probe, rect image.Rectangle) {
	first := sort.Search(len(c.spans), func(i int) bool {
		return c.spans[i].Y > probe.Min.Y || c.spans[i].Y == probe.Min.Y && c.spans[i].X1 > probe.Min.X
	})
	for i := first; i < len(c.spans); i++ {
		span := c.spans[i]
		if span.Y >= probe.Max.Y || span.Y == probe.Max.Y-1 && span.X0 >= probe.Max.X {
			return
		}
		if c.taken[i] || span.X1 <= probe.Min.X || span.X0 >= probe.Max.X {
			continue
		}
		c.taken[i] = true
		s.probes = append(s.probes, span.Rect().Add(image.Pt(0, -1)), span.Rect().Add(image.Pt(0, 1)))
		if span.X0 == rect.Min.X {
			s.probes = append(s.probes, image.Rect(span.X0-1, span.Y, span.X0, span.Y+1))
		}
		if span.X1 == rect.Max.X {
			s.probes = append(s.probes, image.Rect(span.X1, span.Y, span.X1+1, span.Y+1))
		}
	}
}

// Everywhere returns the pixels of one ink, or for Empty those of any, in the chunks that touch area.
func Everywhere(ctx context.Context, src chunk.Source, area image.Rectangle, ink chunk.Pixel) (chunk.Region, error) {
	var inks [chunk.PixelValues]bool
	for value := range inks {
		inks[value] = ink == chunk.Empty || chunk.Pixel(value) == ink
	}
	return OfInks(ctx, src, area, &inks)
}

// OfInks returns the drawn pixels that have one of some inks, in the chunks that touch area.
func OfInks(
	ctx context.Context, src chunk.Source, area image.Rectangle, inks *[chunk.PixelValues]bool,
) (chunk.Region, error) {
	var spans []chunk.Span
	err := chunk.Sweep(ctx, src, area, func(at chunk.Coord, blob chunk.Blob) error {
		for run := range blob.Spans(at.Rect(src.Size())) {
			if inks[run.Pixel] {
				spans = join(spans, run.Span)
			}
		}
		if len(spans) > maxSpans {
			return ErrTooLarge
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return chunk.NewRegion(spans), nil
}

// pixelsOf returns the pixels of one value, which may be Empty, in the chunk that covers rect.
func pixelsOf(blob chunk.Blob, rect image.Rectangle, value chunk.Pixel) chunk.Region {
	if value == chunk.Empty {
		return chunk.RectRegion(rect).Subtract(drawn(blob, rect, value))
	}
	return drawn(blob, rect, value)
}

// drawn is Everywhere for the chunk that covers rect.
func drawn(blob chunk.Blob, rect image.Rectangle, ink chunk.Pixel) (spans chunk.Region) {
	for run := range blob.Spans(rect) {
		if ink == chunk.Empty || run.Pixel == ink {
			spans = join(spans, run.Span)
		}
	}
	return spans
}

// join appends a span, or lengthens the last one if that ends where it starts.
func join(spans []chunk.Span, next chunk.Span) []chunk.Span {
	last := len(spans) - 1
	if last >= 0 && spans[last].Y == next.Y && spans[last].X1 == next.X0 {
		spans[last].X1 = next.X1
		return spans
	}
	return append(spans, next)
}

// Beyond returns a Limits.Outside for an endless page: a chunk is in the open if
// nothing is drawn from there on, in some direction in which the page has no edge.
func Beyond(src chunk.Source, page image.Rectangle) func(chunk.Coord) bool {
	rows, columns := map[int]image.Rectangle{}, map[int]image.Rectangle{}
	for _, at := range src.Coords(page) {
		rows[at.Y], columns[at.X] = rows[at.Y].Union(at.Rect(1)), columns[at.X].Union(at.Rect(1))
	}
	return func(at chunk.Coord) bool {
		row, column := rows[at.Y], columns[at.X]
		return row.Empty() || column.Empty() || at.X >= row.Max.X || at.Y >= column.Max.Y ||
			page.Min == chunk.World.Min && (at.X < row.Min.X || at.Y < column.Min.Y)
	}
}
