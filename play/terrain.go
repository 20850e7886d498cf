package play

import (
	"cmp"
	"image"
	"math"
	"sync"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// A tile is 64 pixels a side, so that a row or a column of it is one word.
const (
	tileShift = 6
	tileSide  = 1 << tileShift
)

// mask has a bit for each pixel of a tile, twice: by row with x from the low bit, and by column with y.
type mask struct{ rows, columns [tileSide]uint64 }

// tile is what a square of pixels does to a body. It does not change.
type tile struct {
	blocking mask
	special  *specialMasks // nil if it has none of those
}

type specialMasks struct{ semisolid, fire, water, slippery mask }

var emptyTile, solidTile = &tile{}, newSolidTile()

func newSolidTile() *tile {
	t := &tile{}
	for i := range tileSide {
		t.blocking.rows[i], t.blocking.columns[i] = math.MaxUint64, math.MaxUint64
	}
	return t
}

// mostTiles bounds the memory of a long run through a large level, to about 70 MB.
const mostTiles = 1 << 16

// terrain makes tiles from a level's chunks as they are first felt. Any goroutine may use it.
type terrain struct {
	pixels   chunk.Source
	swatches [chunk.PixelValues]palette.Swatch

	mu    sync.RWMutex
	tiles map[image.Point]*tile
	err   error
}

func newTerrain(pixels chunk.Source, swatches palette.Palette) *terrain {
	t := &terrain{pixels: pixels, tiles: map[image.Point]*tile{}}
	copy(t.swatches[chunk.Ink(0):], swatches)
	return t
}

func (t *terrain) trouble() error {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.err
}

func (t *terrain) known(at image.Point) *tile {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.tiles[at]
}

func (t *terrain) tile(at image.Point) *tile {
	if known := t.known(at); known != nil {
		return known
	}
	made, err := t.makeTile(chunk.Coord(at).Rect(tileSide))
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.tiles) >= mostTiles {
		clear(t.tiles)
	}
	t.tiles[at], t.err = made, cmp.Or(t.err, err)
	return made
}

// makeTile gives a solid tile where a chunk cannot be read: nothing may fall through it.
func (t *terrain) makeTile(area image.Rectangle) (*tile, error) {
	var blocking mask
	var special specialMasks
	for _, at := range t.pixels.Coords(area) {
		blob, err := t.pixels.Blob(at)
		if err != nil {
			return solidTile, err
		}
		for run := range blob.Spans(at.Rect(t.pixels.Size())) {
			part := run.Rect().Intersect(area).Sub(area.Min)
			if part.Empty() {
				continue
			}
			swatch, bits := &t.swatches[run.Pixel], bitsBetween(part.Min.X, part.Max.X-1)
			blocking.addIf(swatch.Solid || swatch.Semisolid, part.Min.Y, bits)
			special.semisolid.addIf(swatch.Semisolid, part.Min.Y, bits)
			special.fire.addIf(swatch.Fire, part.Min.Y, bits)
			special.water.addIf(swatch.Water, part.Min.Y, bits)
			special.slippery.addIf(swatch.Slippery, part.Min.Y, bits)
		}
	}
	plain := special == specialMasks{}
	switch {
	case plain && blocking.rows == emptyTile.blocking.rows:
		return emptyTile, nil
	case plain && blocking.rows == solidTile.blocking.rows:
		return solidTile, nil
	}
	made := &tile{blocking: blocking.withColumns()}
	if !plain {
		made.special = &specialMasks{special.semisolid.withColumns(), special.fire.withColumns(), special.water.withColumns(), special.slippery}
	}
	return made, nil
}

// bitsBetween returns a word with the bits from first to last set.
func bitsBetween(first, last int) uint64 {
	return math.MaxUint64 >> (uint(63-last) & 63) &^ (1<<(uint(first)&63) - 1)
}

func (m *mask) addIf(applies bool, y int, bits uint64) {
	if applies {
		m.rows[y] |= bits
	}
}

// withColumns transposes the rows, by swapping ever smaller blocks.
func (m *mask) withColumns() mask {
	words := m.rows
	for step, low := 32, uint64(math.MaxUint32); step > 0; step, low = step/2, low^low<<(step/2) {
		for i := 0; i < tileSide; i = (i + step + 1) &^ step {
			swapped := (words[i]>>step ^ words[i+step]) & low
			words[i], words[i+step] = words[i]^swapped<<step, words[i+step]^swapped
		}
	}
	return mask{m.rows, words}
}
