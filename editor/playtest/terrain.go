package playtest

import (
	"cmp"
	"image"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Pixels is all that collision knows of a level's pixels. A *chunk.Chunker is one.
type Pixels interface {
	// Size returns the side of a chunk.
	Size() int
	// Get returns a chunk, nil if it has no pixels, and waits for it if it must.
	Get(chunk.Coord) (*chunk.Chunk, error)
	// Prefetch keeps a chunk at hand for this frame, and has it loaded if it is not.
	Prefetch(at chunk.Coord, distance int)
}

// traits is what some pixels do to a body.
type traits uint8

const (
	solid traits = 1 << iota
	semisolid
	fire
	water
	slippery // only of what can be stood on
	scalding // fire that is also in the way, so that touching it is enough
)

func traitsOf(s palette.Swatch) (t traits) {
	firm := s.Solid || s.Semisolid
	for trait, has := range map[traits]bool{
		solid: s.Solid, semisolid: s.Semisolid && !s.Solid, fire: s.Fire, water: s.Water,
		slippery: s.Slippery && firm, scalding: s.Fire && firm,
	} {
		if has {
			t |= trait
		}
	}
	return t
}

// terrain is everything that stands still: pixels, solid regions and the page's edges.
type terrain struct {
	pixels   Pixels
	traits   [chunk.PixelValues]traits
	page     image.Rectangle
	barriers map[chunk.Coord][]image.Rectangle
	trouble  error // the first chunk that could not be read
}

func newTerrain(pixels Pixels, swatches palette.Palette, page image.Rectangle) *terrain {
	t := &terrain{pixels: pixels, page: page, barriers: map[chunk.Coord][]image.Rectangle{}}
	for i, swatch := range swatches[:min(len(swatches), palette.Max)] {
		t.traits[chunk.Ink(i)] = traitsOf(swatch)
	}
	return t
}

func (t *terrain) chunksIn(area image.Rectangle, visit func(chunk.Coord)) {
	cells := chunk.Cover(area, t.pixels.Size())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(chunk.Coord{X: x, Y: y})
		}
	}
}

func (t *terrain) addBarrier(area image.Rectangle) {
	t.chunksIn(area, func(at chunk.Coord) { t.barriers[at] = append(t.barriers[at], area) })
}

func (t *terrain) warm(area image.Rectangle, distance int) {
	t.chunksIn(area, func(at chunk.Coord) { t.pixels.Prefetch(at, distance) })
}

// in returns the traits of everything in area. A chunk that cannot be read is solid: nothing may fall through it.
func (t *terrain) in(area image.Rectangle) (found traits) {
	if !area.In(t.page) {
		found = solid
	}
	t.chunksIn(area.Intersect(t.page), func(at chunk.Coord) {
		for _, barrier := range t.barriers[at] {
			if barrier.Overlaps(area) {
				found |= solid
			}
		}
		c, err := t.pixels.Get(at)
		if err != nil {
			found, t.trouble = found|solid, cmp.Or(t.trouble, err)
		} else if c != nil {
			found |= t.inChunk(c, area.Intersect(c.Rect))
		}
	})
	return found
}

func (t *terrain) inChunk(c *chunk.Chunk, area image.Rectangle) (found traits) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, pixel := range c.Row(y)[area.Min.X-c.Rect.Min.X:][:area.Dx()] {
			found |= t.traits[pixel]
		}
	}
	return found
}

// floor returns the traits of a row of pixels if feet can rest on it, and else none.
// Of a semisolid only the top bears, so a jump that ends inside one drops out again.
func (t *terrain) floor(row image.Rectangle) traits {
	found := t.in(row)
	if found&solid != 0 {
		return found
	}
	for x := row.Min.X; x < row.Max.X && found&semisolid != 0; x++ {
		pixel := image.Rect(x, row.Min.Y, x+1, row.Max.Y)
		if t.in(pixel)&semisolid != 0 && t.in(pixel.Sub(image.Pt(0, 1)))&semisolid == 0 {
			return found
		}
	}
	return 0
}
