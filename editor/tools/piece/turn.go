package piece

import (
	"image"
	"slices"

	"doodlepad/levelio/chunk"
)

// Turn is one of the eight ways to lay a rectangle down: x and y are swapped first, and then it is flipped.
type Turn struct{ swapped, across, down bool }

// The turns from which the others are made.
var (
	FlipAcross = Turn{across: true}
	FlipDown   = Turn{down: true}
	TurnRight  = Turn{swapped: true, across: true}
	TurnLeft   = Turn{swapped: true, down: true}
)

func (t Turn) then(next Turn) Turn {
	if next.swapped {
		t = Turn{!t.swapped, t.down, t.across}
	}
	return Turn{t.swapped, t.across != next.across, t.down != next.down}
}

func (t Turn) inverse() Turn {
	if t.swapped {
		t.across, t.down = t.down, t.across
	}
	return t
}

func (t Turn) size(size image.Point) image.Point {
	if t.swapped {
		return image.Pt(size.Y, size.X)
	}
	return size
}

func (t Turn) direction(d image.Point) image.Point {
	d = t.size(d)
	if t.across {
		d.X = -d.X
	}
	if t.down {
		d.Y = -d.Y
	}
	return d
}

// rect returns where a part of something at the origin lies after the turn, which gives the whole that size.
func (t Turn) rect(r image.Rectangle, size image.Point) image.Rectangle {
	if t.swapped {
		r.Min.X, r.Min.Y, r.Max.X, r.Max.Y = r.Min.Y, r.Min.X, r.Max.Y, r.Max.X
	}
	if t.across {
		r.Min.X, r.Max.X = size.X-r.Max.X, size.X-r.Min.X
	}
	if t.down {
		r.Min.Y, r.Max.Y = size.Y-r.Max.Y, size.Y-r.Min.Y
	}
	return r
}

// Turned returns the piece flipped or turned.
func (p *Piece) Turned(turn Turn) (*Piece, error) {
	next, shape := *p, p.shape
	next.turn = p.turn.then(turn)
	if turn.swapped && max(p.area.Dx(), p.area.Dy()) > MaxSide {
		return nil, ErrTooLarge
	}
	if turn.swapped {
		shape = transpose(shape)
	}
	flip, spans := Turn{across: turn.across, down: turn.down}, make([]chunk.Span, len(shape))
	for i, s := range shape {
		r := flip.rect(s.Rect(), next.Size())
		spans[i] = chunk.Span{Y: r.Min.Y, X0: r.Min.X, X1: r.Max.X}
	}
	next.shape = chunk.NewRegion(spans)
	return &next, nil
}

// transpose pairs the top of each column's stretch of pixels with its bottom, so it costs the outline, not the area.
func transpose(region chunk.Region) chunk.Region {
	ends := func(dy int) (points []chunk.Span) {
		for _, s := range region.Subtract(region.Add(image.Pt(0, dy))) {
			for x := s.X0; x < s.X1; x++ {
				points = append(points, chunk.Span{Y: x, X0: s.Y})
			}
		}
		slices.SortFunc(points, chunk.Span.Compare)
		return points
	}
	tops := ends(1)
	for i, bottom := range ends(-1) {
		tops[i].X1 = bottom.X0 + 1
	}
	return tops
}

// stretch maps one axis from one length to another. Each new pixel copies the old one under its centre.
type stretch struct{ from, to int }

// source returns the old pixel that a new one copies.
func (s stretch) source(at int) int {
	if s.from == s.to {
		return at
	}
	return chunk.FloorDiv((2*at+1)*s.from, 2*s.to)
}

// edge returns the first new pixel that copies an old one at or after at.
func (s stretch) edge(at int) int {
	if s.from == s.to {
		return at
	}
	return chunk.FloorDiv(2*at*s.to+s.from-1, 2*s.from)
}

// mapping goes between a piece's own pixels and the world, with the piece turned and stretched over a box.
type mapping struct {
	area, box    image.Rectangle
	turn         Turn
	across, down stretch
}

func (p *Piece) over(box image.Rectangle) *mapping {
	size := p.Size()
	return &mapping{p.area, box, p.turn, stretch{size.X, box.Dx()}, stretch{size.Y, box.Dy()}}
}

// toWorld returns the pixels that copy those of r. Shrinking may leave none.
func (m *mapping) toWorld(r image.Rectangle) image.Rectangle {
	r = m.turn.rect(r.Sub(m.area.Min), image.Pt(m.across.from, m.down.from))
	r.Min.X, r.Max.X = m.across.edge(r.Min.X), m.across.edge(r.Max.X)
	r.Min.Y, r.Max.Y = m.down.edge(r.Min.Y), m.down.edge(r.Max.Y)
	return r.Add(m.box.Min)
}

// fromWorld returns the pixels that a part of the box copies, which is not empty.
func (m *mapping) fromWorld(r image.Rectangle) image.Rectangle {
	r = r.Sub(m.box.Min)
	r.Min.X, r.Max.X = m.across.source(r.Min.X), m.across.source(r.Max.X-1)+1
	r.Min.Y, r.Max.Y = m.down.source(r.Min.Y), m.down.source(r.Max.Y-1)+1
	return m.turn.inverse().rect(r, m.area.Size()).Add(m.area.Min)
}
