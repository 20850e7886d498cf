package piece

import (
	"context"
	"image"

	"doodlepad/levelio/chunk"
)

// CheckSize returns ErrTooLarge if the piece cannot be stretched to a size.
func (p *Piece) CheckSize(size image.Point) error {
	own := p.Size()
	switch {
	case size == own:
		return nil
	case min(size.X, size.Y) < 1, max(size.X, size.Y, own.X, own.Y) > MaxSide:
		return ErrTooLarge
	case len(p.shape)*size.Y/own.Y > maxShapeSpans:
		return ErrTooLarge
	}
	return nil
}

// DrawnAt returns the rectangle around the drawn pixels, with the piece stretched over a box.
func (p *Piece) DrawnAt(box image.Rectangle) (drawn image.Rectangle) {
	for _, plane := range p.planes {
		drawn = drawn.Union(p.drawnAt(plane, box))
	}
	return drawn
}

func (p *Piece) drawnAt(from plane, box image.Rectangle) image.Rectangle {
	if from.drawn.Empty() {
		return image.Rectangle{}
	}
	return p.over(box).toWorld(from.drawn)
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
			from, to := m.across.edge(s.X0), m.across.edge(s.X1)
			spans = append(spans, chunk.Span{Y: box.Min.Y + y, X0: box.Min.X + from, X1: box.Min.X + to})
		}
	}
	return chunk.NewRegion(spans)
}

// Blocks visits the drawn pixels in an area, as rectangles of one colour, with the piece stretched over a box.
// The lowest plane comes first.
func (p *Piece) Blocks(box, area image.Rectangle, visit func(image.Rectangle, chunk.Pixel)) {
	for _, plane := range p.planes {
		p.blocks(plane, box, area, visit)
	}
}

func (p *Piece) blocks(from plane, box, area image.Rectangle, visit func(image.Rectangle, chunk.Pixel)) {
	area = area.Intersect(box)
	if area.Empty() {
		return
	}
	m := p.over(box)
	wanted := m.fromWorld(area)
	for _, at := range from.Coords(wanted) {
		for run := range from.Staged[at].Spans(at.Rect(from.ChunkSize)) {
			if run.Y >= wanted.Max.Y {
				break
			}
			if run.Y < wanted.Min.Y || run.X1 <= wanted.Min.X || run.X0 >= wanted.Max.X {
				continue
			}
			block := m.toWorld(run.Rect()).Intersect(area)
			if !block.Empty() {
				visit(block, p.ink(run.Pixel))
			}
		}
	}
}

// Blobs is some chunks of a layer.
type Blobs map[chunk.Coord]chunk.Blob

// SetIn puts the chunks into a layer.
func (b Blobs) SetIn(patch *chunk.Patch) error {
	for at, blob := range b {
		err := patch.Set(at, blob)
		if err != nil {
			return err
		}
	}
	return nil
}

// Draw paints one of the piece's planes, stretched over a box and cut to a canvas.
// It returns the chunks that it has drawn on, as they were.
func (p *Piece) Draw(ctx context.Context, plane int, patch *chunk.Patch, box, canvas image.Rectangle) (Blobs, error) {
	from := p.planes[plane]
	coords, err := p.chunksUnder(from, box, canvas, patch.Size())
	if err != nil {
		return nil, err
	}
	old, err := patch.Rewrite(ctx, coords, func(i int, old chunk.Blob) chunk.Blob {
		return p.drawOn(from, old, coords[i].Rect(patch.Size()), box, canvas)
	})
	if err != nil {
		return nil, err
	}
	covered := make(Blobs, len(coords))
	for i, at := range coords {
		if now, changed := patch.After[at]; changed && now != old[i] {
			covered[at] = old[i]
		}
	}
	return covered, nil
}

// chunksUnder lists the chunks of that size on which those of a plane come to lie.
func (p *Piece) chunksUnder(from plane, box, canvas image.Rectangle, size int) ([]chunk.Coord, error) {
	m := p.over(box)
	var spans []chunk.Span
	for at := range from.Staged {
		cells := chunk.Cover(m.toWorld(at.Rect(from.ChunkSize).Intersect(from.drawn)).Intersect(canvas), size)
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

// drawOn returns the chunk that covers rect with a plane drawn on it.
func (p *Piece) drawOn(from plane, old chunk.Blob, rect, box, canvas image.Rectangle) chunk.Blob {
	_, _, damaged := old.Damage()
	if !damaged && rect.In(box) && rect.In(canvas) {
		pixel, plain := from.plainIn(p.over(box).fromWorld(rect))
		if plain {
			return chunk.Plain(rect.Dx(), p.ink(pixel))
		}
	}
	c, touched := old.Expand(rect), false
	defer c.Recycle()
	p.blocks(from, box, rect.Intersect(canvas), func(block image.Rectangle, pixel chunk.Pixel) {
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

// plainIn reports whether all the plane's chunks in an area are filled with one ink.
func (p plane) plainIn(area image.Rectangle) (pixel chunk.Pixel, plain bool) {
	size := p.ChunkSize
	cells := chunk.Cover(area, size)
	first := p.Staged[chunk.Coord(cells.Min)]
	for value, count := range first.Runs() {
		pixel, plain = value, count == size*size
		break
	}
	for y := cells.Min.Y; plain && y < cells.Max.Y; y++ {
		for x := cells.Min.X; plain && x < cells.Max.X; x++ {
			plain = p.Staged[chunk.Coord{X: x, Y: y}] == first
		}
	}
	return pixel, plain
}

// Pixels returns one plane alone, stretched over a box, in chunks of that size.
func (p *Piece) Pixels(ctx context.Context, plane int, box image.Rectangle, size int) (*chunk.Snapshot, error) {
	patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: size})
	_, err := p.Draw(ctx, plane, patch, box, chunk.World)
	return &chunk.Snapshot{ChunkSize: size, Staged: patch.After}, err
}

// Scaled returns the piece at another size, without blending.
func (p *Piece) Scaled(ctx context.Context, size image.Point) (*Piece, error) {
	if size == p.Size() {
		return p, nil
	}
	err := p.CheckSize(size)
	if err != nil {
		return nil, err
	}
	box := image.Rectangle{Max: size}
	scaled := &Piece{area: box, actors: p.ActorsAt(box), shape: p.ShapeAt(box)}
	for i, from := range p.planes {
		pixels, err := p.Pixels(ctx, i, box, from.ChunkSize)
		if err != nil {
			return nil, err
		}
		scaled.planes = append(scaled.planes, plane{pixels, p.drawnAt(from, box)})
	}
	return scaled, nil
}
