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

// trait is something that a pixel does to a body.
type trait uint8

const (
	blocking trait = iota // solid or semisolid
	semisolid
	fire
	water
	slippery
	traitCount
)

// Burns reports whether a swatch kills the player. The game notes fire by the swatch's name, so it needs one.
func Burns(s palette.Swatch) bool { return s.Fire && s.Name != "" }

func hasTrait(s *palette.Swatch) [traitCount]bool {
	return [...]bool{s.Solid || s.Semisolid, s.Semisolid, Burns(*s), s.Water, s.Slippery}
}

// tile is what a square of pixels does to a body. It does not change.
type tile struct {
	masks  [traitCount]*mask
	traits uint8 // a bit for each that some pixel has
}

var (
	emptyMask, fullMask  = &mask{}, newFullMask()
	emptyTile, solidTile = newTile(&[traitCount]mask{}), newTile(&[traitCount]mask{*fullMask})
)

func newFullMask() *mask {
	m := &mask{}
	for i := range tileSide {
		m.rows[i], m.columns[i] = math.MaxUint64, math.MaxUint64
	}
	return m
}

// newTile takes masks that have only their rows.
func newTile(masks *[traitCount]mask) *tile {
	t := &tile{}
	for i := range masks {
		switch masks[i].rows {
		case emptyMask.rows:
			t.masks[i] = emptyMask
			continue
		case fullMask.rows:
			t.masks[i] = fullMask
		default:
			t.masks[i] = new(masks[i].withColumns())
		}
		t.traits |= 1 << i
	}
	return t
}

// mostTiles bounds the memory of a long run through a large level, to about 70 MB.
const mostTiles = 1 << 16

// terrain makes tiles from a level's chunks as they are first felt. Any goroutine may use it.
type terrain struct {
	pixels chunk.Source
	traits [chunk.PixelValues][traitCount]bool

	mu    sync.RWMutex
	tiles map[image.Point]*tile
	err   error
}

func newTerrain(pixels chunk.Source, swatches palette.Palette) *terrain {
	t := &terrain{pixels: pixels, tiles: map[image.Point]*tile{}}
	for i := range swatches[:min(len(swatches), palette.Max)] {
		t.traits[chunk.Ink(i)] = hasTrait(&swatches[i])
	}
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
	var masks [traitCount]mask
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
			for i, has := range t.traits[run.Pixel] {
				if has {
					masks[i].rows[part.Min.Y] |= bitsBetween(part.Min.X, part.Max.X-1)
				}
			}
		}
	}
	if made := newTile(&masks); made.traits != 0 {
		return made, nil
	}
	return emptyTile, nil
}

// bitsBetween returns a word with the bits from first to last set.
func bitsBetween(first, last int) uint64 {
	return math.MaxUint64 >> (uint(63-last) & 63) &^ (1<<(uint(first)&63) - 1)
}

// withColumns transposes the rows, by swapping ever smaller blocks.
func (m *mask) withColumns() mask {
	words := m.rows
	low := uint64(math.MaxUint32) // the low half of each block's bits
	for step := tileSide / 2; step > 0; step /= 2 {
		for i := 0; i < tileSide; i = (i + step + 1) &^ step { // the rows in the upper half of each block
			swapped := (words[i]>>step ^ words[i+step]) & low
			words[i] ^= swapped << step
			words[i+step] ^= swapped
		}
		low ^= low << (step / 2)
	}
	return mask{m.rows, words}
}
