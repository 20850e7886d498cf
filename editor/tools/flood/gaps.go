package flood

import (
	"context"
	"image"
	"math"

	"doodlepad/levelio/chunk"
)

// MaxGap is the widest gap that FindClosed closes, in pixels.
const MaxGap = 64

// The values of the masks that FindClosed works out. What a flood may take is Empty.
const (
	wall chunk.Pixel = iota + 1
	reached
)

// FindClosed is Find for a flood that does not pass through gaps of up to that many pixels.
//
// It rolls a disc that is too wide for a gap from the seed to all places that it can reach. What the
// same disc could cover only from elsewhere is out of bounds. So corners and nooks are still filled.
func FindClosed(
	ctx context.Context, src chunk.Source, seed image.Point, target chunk.Pixel, limits Limits, gap int,
) (*Area, error) {
	if gap <= 0 {
		return Find(ctx, src, seed, target, limits)
	}
	size, disc := src.Size(), discFor(min(gap, MaxGap))
	walls := newLazySource(size, func(at chunk.Coord) (chunk.Blob, error) {
		return wallsOf(src, at, target, limits.Rect)
	})
	// Empty in centres is where the disc's centre can be.
	thickWalls := func(at chunk.Coord) (chunk.Blob, error) { return disc.grow(walls, at, wall, wall) }
	centres := chunk.NewPatch(newLazySource(size, thickWalls))
	start, fits, err := disc.centreNear(ctx, walls, centres, seed)
	if err != nil {
		return nil, err
	}
	if fits {
		rolled, err := Find(ctx, centres, start, chunk.Empty, Limits{Rect: limits.Rect, Outside: limits.Outside})
		if err == nil {
			err = rolled.Paint(ctx, centres, reached)
		}
		if err != nil {
			return nil, err
		}
	}
	closed := newLazySource(size, func(at chunk.Coord) (chunk.Blob, error) {
		return disc.closedChunk(walls, centres, at)
	})
	limits.Outside = nil
	return Find(ctx, closed, seed, chunk.Empty, limits)
}

// wallsOf returns a chunk with wall on all that is not target, or lies outside bounds.
func wallsOf(src chunk.Source, at chunk.Coord, target chunk.Pixel, bounds image.Rectangle) (chunk.Blob, error) {
	rect := at.Rect(src.Size())
	if !rect.Overlaps(bounds) {
		return chunk.Plain(src.Size(), wall), nil
	}
	blob, err := src.Blob(at)
	if err != nil || rect.In(bounds) && blob == chunk.Plain(src.Size(), target) {
		return chunk.Erased, err
	}
	c := chunk.New(rect)
	defer c.Recycle()
	chunk.Fill(c.Pix, wall)
	for _, s := range pixelsOf(blob, rect, target).Clip(bounds) {
		clear(c.Row(s.Y)[s.X0-rect.Min.X : s.X1-rect.Min.X])
	}
	return c.Blob(), nil
}

// disc is the half-width of each of its rows, from the top one to the bottom one.
type disc []int

// discFor returns the smallest disc that cannot slip through a gap, however that is turned.
func discFor(gap int) disc {
	half := float64(gap+1) / 2
	squared := half*half + 0.25
	radius := int(math.Sqrt(squared))
	rows := make(disc, 2*radius+1)
	for i := range rows {
		rows[i] = int(math.Sqrt(squared - float64((i-radius)*(i-radius))))
	}
	return rows
}

func (d disc) radius() int { return len(d) / 2 }

// grow returns a chunk with ink wherever the disc covers it from a pixel of src that has some value.
func (d disc) grow(src chunk.Source, at chunk.Coord, value, ink chunk.Pixel) (chunk.Blob, error) {
	size := src.Size()
	rect, plain := at.Rect(size), chunk.Plain(size, value)
	blob, err := src.Blob(at)
	if err != nil || blob == plain {
		return chunk.Plain(size, ink), err
	}
	near := rect.Inset(-d.radius())
	var spans []chunk.Span
	for _, from := range chunk.RectRegion(chunk.Cover(near, size)).Coords() {
		blob, err := src.Blob(from)
		if err != nil {
			return chunk.Erased, err
		}
		if has(blob, value) {
			spans = append(spans, pixelsOf(blob, from.Rect(size), value).Clip(near)...)
		}
	}
	if len(spans) == 0 {
		return chunk.Erased, nil
	}
	c := chunk.New(rect)
	defer c.Recycle()
	for _, s := range spans {
		top := s.Y - d.radius()
		for y := max(top, rect.Min.Y); y < min(top+len(d), rect.Max.Y); y++ {
			x0, x1 := max(s.X0-d[y-top], rect.Min.X), min(s.X1+d[y-top], rect.Max.X)
			if x0 < x1 {
				chunk.Fill(c.Row(y)[x0-rect.Min.X:x1-rect.Min.X], ink)
			}
		}
	}
	return c.Blob(), nil
}

func has(blob chunk.Blob, value chunk.Pixel) bool {
	for pixel := range blob.Runs() {
		if pixel == value {
			return true
		}
	}
	return blob == chunk.Erased && value == chunk.Empty
}

// centreNear returns the nearest place for the disc, if there is one from which it covers the seed or a corner that
// holds it.
// That place is on the seed's side of any wall, even a thin one with a nearer place behind it.
func (d disc) centreNear(
	ctx context.Context, walls, centres chunk.Source, seed image.Point,
) (centre image.Point, fits bool, err error) {
	size, least := centres.Size(), math.MaxInt
	near := image.Rectangle{seed, seed.Add(image.Pt(1, 1))}.Inset(-d.radius() - 1)
	around, err := Find(ctx, walls, seed, chunk.Empty, Limits{Rect: near})
	if err != nil {
		return centre, false, err
	}
	side := around.Region()
	for _, at := range chunk.RectRegion(chunk.Cover(near, size)).Coords() {
		blob, err := centres.Blob(at)
		if err != nil {
			return centre, false, err
		}
		for _, s := range pixelsOf(blob, at.Rect(size), chunk.Empty).Intersect(side) {
			way := image.Pt(min(max(seed.X, s.X0), s.X1-1), s.Y).Sub(seed)
			if distance := way.X*way.X + way.Y*way.Y; distance < least {
				centre, fits, least = seed.Add(way), true, distance
			}
		}
	}
	return centre, fits, nil
}

// closedChunk returns a chunk of walls, with more of them on what the disc covers only from centres that it has not
// reached.
func (d disc) closedChunk(walls, centres chunk.Source, at chunk.Coord) (chunk.Blob, error) {
	own, err := walls.Blob(at)
	if err != nil {
		return own, err
	}
	elsewhere, err := d.grow(centres, at, chunk.Empty, wall)
	if err != nil || elsewhere == chunk.Erased {
		return own, err
	}
	covered, err := d.grow(centres, at, reached, reached)
	rect := at.Rect(walls.Size())
	c := own.Expand(rect)
	defer c.Recycle()
	c.PaintBlob(elsewhere, rect)
	for run := range covered.Spans(rect) {
		clear(c.Row(run.Y)[run.X0-rect.Min.X : run.X1-rect.Min.X])
	}
	return c.Blob(), err
}

// lazySource is pixels that are worked out a chunk at a time, when a flood first asks for it.
type lazySource struct {
	size    int
	workOut func(chunk.Coord) (chunk.Blob, error)
	known   map[chunk.Coord]chunk.Blob
}

func newLazySource(size int, workOut func(chunk.Coord) (chunk.Blob, error)) *lazySource {
	return &lazySource{size, workOut, map[chunk.Coord]chunk.Blob{}}
}

func (l *lazySource) Size() int { return l.size }

// Coords lists no chunks, since it has no end: a flood does not ask.
func (l *lazySource) Coords(image.Rectangle) []chunk.Coord { return nil }

func (l *lazySource) Blob(at chunk.Coord) (chunk.Blob, error) {
	if blob, known := l.known[at]; known {
		return blob, nil
	}
	blob, err := l.workOut(at)
	if err == nil {
		l.known[at] = blob
	}
	return blob, err
}
