package piece

import (
	"context"
	"image"

	"doodlepad/levelio/chunk"
)

// CheckSize returns ErrTooLarge if the piece cannot be stretched to a size.
func (p *Piece) CheckSize(size image.Point) error {
	own := p.Size()
	if size != own && (min(size.X, size.Y) < 1 || max(size.X, size.Y, own.X, own.Y) > MaxSide || len(p.shape)*size.Y/own.Y > maxShapeSpans) {
		return ErrTooLarge
	}
	return nil
}

// DrawnAt returns the rectangle around the drawn pixels, with the piece stretched over a box.
func (p *Piece) DrawnAt(box image.Rectangle) image.Rectangle {
	if p.drawn.Empty() {
		return image.Rectangle{}
	}
	return p.over(box).toWorld(p.drawn)
}

// ShapeAt returns what was selected, with the piece stretched over a box.
func (p *Piece) ShapeAt(box image.Rectangle) chunk.Region {
	if box.Size() == p.Size() {
		return p.shape.Add(box.Min)
	}
	m := p.over(box)
	var spans []chunk.Span
	for y := range box.Dy() {
		for _, s := range p.shape.Rows(m.down.source(y), m.down.source(y)+1) {
			spans = append(spans, chunk.Span{Y: box.Min.Y + y, X0: box.Min.X + m.across.edge(s.X0), X1: box.Min.X + m.across.edge(s.X1)})
		}
	}
	return chunk.NewRegion(spans)
}

// Blocks visits the drawn pixels in an area, as rectangles of one colour, with the piece stretched over a box.
func (p *Piece) Blocks(box, area image.Rectangle, visit func(image.Rectangle, chunk.Pixel)) {
	area = area.Intersect(box)
	if area.Empty() {
		return
	}
	m := p.over(box)
	wanted := m.fromWorld(area)
	for _, at := range p.pixels.Coords(wanted) {
		for run := range p.pixels.Staged[at].Spans(at.Rect(p.pixels.ChunkSize)) {
			if run.Y >= wanted.Max.Y {
				break
			}
			if run.Y < wanted.Min.Y || run.X1 <= wanted.Min.X || run.X0 >= wanted.Max.X {
				continue
			}
			if block := m.toWorld(run.Rect()).Intersect(area); !block.Empty() {
				visit(block, p.ink(run.Pixel))
			}
		}
	}
}

// Draw paints the piece, stretched over a box and cut to a canvas. It returns the chunks that it has drawn on, as they were.
func (p *Piece) Draw(ctx context.Context, patch *chunk.Patch, box, canvas image.Rectangle) (map[chunk.Coord]chunk.Blob, error) {
	coords, err := p.chunksUnder(box, canvas, patch.Size())
	if err != nil {
		return nil, err
	}
	old, err := patch.Rewrite(ctx, coords, func(i int, old chunk.Blob) chunk.Blob {
		return p.drawOn(old, coords[i].Rect(patch.Size()), box, canvas)
	})
	if err != nil {
		return nil, err
	}
	covered := make(map[chunk.Coord]chunk.Blob, len(coords))
	for i, at := range coords {
		if now, changed := patch.After[at]; changed && now != old[i] {
			covered[at] = old[i]
		}
	}
	return covered, nil
}

// chunksUnder lists the chunks of that size on which the piece's own come to lie.
func (p *Piece) chunksUnder(box, canvas image.Rectangle, size int) ([]chunk.Coord, error) {
	m := p.over(box)
	var spans []chunk.Span
	for at := range p.pixels.Staged {
		cells := chunk.Cover(m.toWorld(at.Rect(p.pixels.ChunkSize).Intersect(p.drawn)).Intersect(canvas), size)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			spans = append(spans, chunk.Span{Y: y, X0: cells.Min.X, X1: cells.Max.X})
		}
		if len(spans) > 4*MaxChunks {
			return nil, ErrTooLarge
		}
	}
	cells := chunk.NewRegion(spans)
	if cells.Count() > MaxChunks {
		return nil, ErrTooLarge
	}
	return cells.Coords(), nil
}

// drawOn returns the chunk that covers rect with the piece drawn on it.
func (p *Piece) drawOn(old chunk.Blob, rect, box, canvas image.Rectangle) chunk.Blob {
	if _, _, damaged := old.Damage(); !damaged && rect.In(box) && rect.In(canvas) {
		if pixel, plain := p.plainIn(p.over(box).fromWorld(rect)); plain {
			return chunk.Plain(rect.Dx(), p.ink(pixel))
		}
	}
	c, touched := old.Expand(rect), false
	defer c.Recycle()
	p.Blocks(box, rect.Intersect(canvas), func(block image.Rectangle, pixel chunk.Pixel) {
		touched = true
		size, width := rect.Dx(), block.Dx()
		at := (block.Min.Y-rect.Min.Y)*size + block.Min.X - rect.Min.X
		for range block.Dy() {
			if width == 1 {
				c.Pix[at] = pixel
			} else {
				chunk.Fill(c.Pix[at:at+width], pixel)
			}
			at += size
		}
	})
	if !touched {
		return old
	}
	return c.Blob()
}

// plainIn reports whether all the piece's own chunks in an area are filled with one ink.
func (p *Piece) plainIn(area image.Rectangle) (pixel chunk.Pixel, plain bool) {
	size := p.pixels.ChunkSize
	cells := chunk.Cover(area, size)
	first := p.pixels.Staged[chunk.Coord(cells.Min)]
	for value, count := range first.Runs() {
		pixel, plain = value, count == size*size
		break
	}
	for y := cells.Min.Y; plain && y < cells.Max.Y; y++ {
		for x := cells.Min.X; plain && x < cells.Max.X; x++ {
			plain = p.pixels.Staged[chunk.Coord{X: x, Y: y}] == first
		}
	}
	return pixel, plain
}

// Pixels returns the piece's pixels alone, stretched over a box, in chunks of that size.
func (p *Piece) Pixels(ctx context.Context, box image.Rectangle, size int) (*chunk.Snapshot, error) {
	patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: size})
	_, err := p.Draw(ctx, patch, box, chunk.World)
	return &chunk.Snapshot{ChunkSize: size, Staged: patch.After}, err
}

// Scaled returns the piece at another size, without blending.
func (p *Piece) Scaled(ctx context.Context, size image.Point) (*Piece, error) {
	if size == p.Size() {
		return p, nil
	}
	if err := p.CheckSize(size); err != nil {
		return nil, err
	}
	box := image.Rectangle{Max: size}
	pixels, err := p.Pixels(ctx, box, p.pixels.ChunkSize)
	return &Piece{pixels: pixels, area: box, drawn: p.DrawnAt(box), actors: p.ActorsAt(box), shape: p.ShapeAt(box)}, err
}
