package piece

import (
	"image"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// FlippedAcross returns the piece with left and right swapped.
func (p *Piece) FlippedAcross() (*Piece, error) {
	return p.mapped(func(r image.Rectangle) image.Rectangle {
		return image.Rect(p.Size.X-r.Max.X, r.Min.Y, p.Size.X-r.Min.X, r.Max.Y)
	}), nil
}

// FlippedDown returns the piece upside down.
func (p *Piece) FlippedDown() (*Piece, error) {
	return p.mapped(func(r image.Rectangle) image.Rectangle {
		return image.Rect(r.Min.X, p.Size.Y-r.Max.Y, r.Max.X, p.Size.Y-r.Min.Y)
	}), nil
}

// TurnedRight returns the piece a quarter turn clockwise.
func (p *Piece) TurnedRight() (*Piece, error) {
	turned, err := p.transposed()
	if err != nil {
		return nil, err
	}
	return turned.FlippedAcross()
}

// TurnedLeft returns the piece a quarter turn anticlockwise.
func (p *Piece) TurnedLeft() (*Piece, error) {
	turned, err := p.transposed()
	if err != nil {
		return nil, err
	}
	return turned.FlippedDown()
}

// mapped applies a mirroring that keeps rows as rows.
func (p *Piece) mapped(mirror func(image.Rectangle) image.Rectangle) *Piece {
	return p.reshaped(p.Size, mirror, func(region chunk.Region) chunk.Region {
		spans := make([]chunk.Span, len(region))
		for i, s := range region {
			r := mirror(s.Rect())
			spans[i] = chunk.Span{Y: r.Min.Y, X0: r.Min.X, X1: r.Max.X}
		}
		return chunk.NewRegion(spans)
	})
}

// reshaped applies one change to the shape and to each colour's pixels, and another to the riders.
func (p *Piece) reshaped(size image.Point, ride func(image.Rectangle) image.Rectangle, change func(chunk.Region) chunk.Region) *Piece {
	next := &Piece{Size: size, Shape: change(p.Shape), Riders: p.ridersBy(ride)}
	var colours [chunk.PixelValues][]chunk.Span
	for _, run := range p.Runs {
		colours[run.Pixel] = append(colours[run.Pixel], run.Span)
	}
	for pixel, spans := range colours {
		for _, s := range change(chunk.NewRegion(spans)) {
			next.Runs = append(next.Runs, chunk.Run{Span: s, Pixel: chunk.Pixel(pixel)})
		}
	}
	next.Runs = tidy(next.Runs)
	return next
}

func (p *Piece) ridersBy(ride func(image.Rectangle) image.Rectangle) []Rider {
	riders := slices.Clone(p.Riders)
	for i := range riders {
		riders[i].Rect = ride(riders[i].Rect)
	}
	return riders
}

// transposed swaps x and y. Actors cannot turn, so their centres do.
func (p *Piece) transposed() (*Piece, error) {
	if max(p.Size.X, p.Size.Y) > MaxSide {
		return nil, ErrTooLarge
	}
	return p.reshaped(image.Pt(p.Size.Y, p.Size.X), func(r image.Rectangle) image.Rectangle {
		centre := geom.Middle(r)
		return r.Add(image.Pt(centre.Y, centre.X).Sub(centre))
	}, transpose), nil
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

// RidersAt returns the riders with the piece stretched over a box. They keep their size, and their feet on the ground.
func (p *Piece) RidersAt(box image.Rectangle) []Rider {
	return p.ridersBy(func(r image.Rectangle) image.Rectangle {
		feet := geom.Foot(r)
		moved := image.Pt(stretch{p.Size.X, box.Dx()}.edge(feet.X), stretch{p.Size.Y, box.Dy()}.edge(feet.Y))
		return r.Add(box.Min).Add(moved.Sub(feet))
	})
}

// Scaled returns the piece at another size, without blending.
func (p *Piece) Scaled(size image.Point) (*Piece, error) {
	if size == p.Size {
		return p, nil
	}
	if min(size.X, size.Y) < 1 || max(size.X, size.Y, p.Size.X, p.Size.Y) > MaxSide || max(len(p.Runs), len(p.Shape))*size.Y/p.Size.Y > MaxRuns {
		return nil, ErrTooLarge
	}
	box := image.Rectangle{Max: size}
	next := &Piece{Size: size, Riders: p.RidersAt(box)}
	across, down := stretch{p.Size.X, size.X}, stretch{p.Size.Y, size.Y}
	for y := range size.Y {
		next.Runs = slices.AppendSeq(next.Runs, p.Row(box, y, 0, size.X))
		for _, s := range p.Shape.Rows(down.source(y), down.source(y)+1) {
			next.Shape = append(next.Shape, chunk.Span{Y: y, X0: across.edge(s.X0), X1: across.edge(s.X1)})
		}
	}
	next.Shape = chunk.NewRegion(next.Shape)
	return next, nil
}
