package play

import (
	"image"

	"doodlepad/levelio/chunk"
)

// tileCache is one world's tiles, which it reaches without a lock or a hash.
type tileCache struct {
	terrain *terrain
	slots   *[cacheSide * cacheSide]quad
}

const (
	cacheShift = 6
	cacheSide  = 1 << cacheShift
)

// quad is a tile with its neighbours to the right and below: all that a small body can feel from within it.
type quad struct {
	x, y   int32
	loaded bool
	traits uint8       // of any of them
	tiles  [2][2]*tile // by row
}

func newTileCache(t *terrain) tileCache { return tileCache{t, new([cacheSide * cacheSide]quad)} }

// slot shifts the rows each time that x wraps round, so that the far parts of a long floor do not share slots.
func (c *tileCache) slot(x, y int) *quad {
	const shiftPerWrap = 21
	wraps := x >> cacheShift
	row, column := (y+wraps*shiftPerWrap)&(cacheSide-1), x&(cacheSide-1)
	return &c.slots[row*cacheSide+column]
}

func (q *quad) is(x, y int) bool { return int(q.x) == x && int(q.y) == y && q.loaded }

// at takes the place of a tile, not of a pixel.
func (c *tileCache) at(x, y int) *quad {
	q := c.slot(x, y)
	if !q.is(x, y) {
		c.load(q, x, y)
	}
	return q
}

func (c *tileCache) load(q *quad, x, y int) {
	*q = quad{x: int32(x), y: int32(y), loaded: true}
	for i := range 4 {
		t := c.terrain.tile(image.Pt(x+i%2, y+i/2))
		q.tiles[i/2][i%2], q.traits = t, q.traits|t.traits
	}
}

// prefetch has the frame cache load the chunks of the tiles in an area that are still to be made.
func (c *tileCache) prefetch(pixels *chunk.Chunker, area image.Rectangle) {
	tiles := chunk.Cover(area, tileSide)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if !c.slot(x, y).is(x, y) && c.terrain.known(image.Pt(x, y)) == nil {
				pixels.Prefetch(chunk.CoordOf(image.Pt(x, y).Mul(tileSide), pixels.Size()), 1)
			}
		}
	}
}
