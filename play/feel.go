package play

import (
	"image"
	"math/bits"
)

// feeling is what a body has felt on its outline. A side stays marked, with the pixel that it last kept, until the marks are wiped.
type feeling struct {
	top, bottom           row
	left, right           side
	fire, water, slippery bool
}

type row struct {
	marked bool
	y      int
}

type side struct {
	marked bool
	hard   bool // its pixel is not semisolid
	x, y   int
}

func (f *feeling) inContact() bool {
	return f.top.marked || f.bottom.marked || f.left.hard || f.right.hard || f.fire || f.water
}

// feel adds the outline of a body of that size at x, y. It is one pixel larger than the body, and has no corners.
func (f *feeling) feel(tiles *tileCache, x, y, width, height int) {
	q := tiles.slot(x>>tileShift, y>>tileShift)
	if !q.is(x>>tileShift, y>>tileShift) { // as tiles.at does, which is too large to be inlined
		tiles.load(q, x>>tileShift, y>>tileShift)
	}
	if !q.plain || uint(width-2) >= tileSide-2 || uint(height-2) >= tileSide-2 {
		f.feelAny(tiles, x, y, width, height)
		return
	}
	// Most bodies are smaller than a tile, and most terrain only blocks: then each side is two words.
	const last = tileSide - 1
	left, top := uint(x&last), uint(y&last)
	right, bottom := left+uint(width), top+uint(height)
	across, down := uint64(1)<<(width&last)-2, uint64(1)<<(height&last)-2
	upper, lower, far := &q.tiles[0], &q.tiles[bottom>>tileShift&1], right>>tileShift&1
	if join(upper[0].blocking.rows[top], upper[1].blocking.rows[top], left)&across != 0 {
		f.top = row{true, y}
	}
	if join(lower[0].blocking.rows[bottom&last], lower[1].blocking.rows[bottom&last], left)&across != 0 {
		f.bottom = row{true, y + height}
	}
	if blocking := join(upper[0].blocking.columns[left], q.tiles[1][0].blocking.columns[left], top) & down; blocking != 0 {
		f.left = side{true, true, x, y + bits.TrailingZeros64(blocking)}
	}
	if blocking := join(upper[far].blocking.columns[right&last], q.tiles[1][far].blocking.columns[right&last], top) & down; blocking != 0 {
		f.right = side{true, true, x + width, y + bits.TrailingZeros64(blocking)}
	}
}

// join returns the 64 bits of two words that start at a bit of the first.
func join(first, second uint64, from uint) uint64 { return first>>(from&63) | second<<1<<(^from&63) }

// feelAny is feel for any body and any terrain.
func (f *feeling) feelAny(tiles *tileCache, x, y, width, height int) {
	if f.feelRow(tiles, y, x+1, x+width-1, false) {
		f.top = row{true, y}
	}
	if f.feelRow(tiles, y+height, x+1, x+width-1, true) {
		f.bottom = row{true, y + height}
	}
	f.feelColumn(tiles, &f.left, x, y+1, y+height-1)
	f.feelColumn(tiles, &f.right, x+width, y+1, y+height-1)
}

// feelRow reports whether a pixel from first to last blocks. A semisolid one only blocks the bottom.
func (f *feeling) feelRow(tiles *tileCache, y, first, last int, bottom bool) (blocked bool) {
	line := y & (tileSide - 1)
	for x := first; x <= last; x = x | (tileSide - 1) + 1 {
		t := tiles.at(x>>tileShift, y>>tileShift).tiles[0][0]
		if t == emptyTile {
			continue
		}
		span := bitsBetween(x&(tileSide-1), min(last-x&^(tileSide-1), tileSide-1))
		blocking := t.blocking.rows[line] & span
		if s := t.special; s != nil {
			f.fire = f.fire || s.fire.rows[line]&span != 0
			f.water = f.water || s.water.rows[line]&span != 0
			if bottom {
				f.slippery = f.slippery || s.slippery.rows[line]&span != 0
			} else {
				blocking &^= s.semisolid.rows[line]
			}
		}
		blocked = blocked || blocking != 0
	}
	return blocked
}

// feelColumn marks a side with the highest pixel from first to last that blocks, if there is one.
func (f *feeling) feelColumn(tiles *tileCache, marks *side, x, first, last int) {
	line, found := x&(tileSide-1), false
	for y := first; y <= last; y = y | (tileSide - 1) + 1 {
		t := tiles.at(x>>tileShift, y>>tileShift).tiles[0][0]
		if t == emptyTile {
			continue
		}
		span := bitsBetween(y&(tileSide-1), min(last-y&^(tileSide-1), tileSide-1))
		var semisolid uint64
		if s := t.special; s != nil {
			f.fire = f.fire || s.fire.columns[line]&span != 0
			f.water = f.water || s.water.columns[line]&span != 0
			semisolid = s.semisolid.columns[line]
		}
		if blocking := t.blocking.columns[line] & span; blocking != 0 && !found {
			highest := bits.TrailingZeros64(blocking)
			*marks, found = side{true, semisolid>>highest&1 == 0, x, y&^(tileSide-1) + highest}, true
		}
	}
}

// line is the game's way from one point to another: equal steps in floating point, each cut towards zero.
// So its last point can fall one short.
type line struct {
	x, y, dx, dy float64
	points       int
}

func newLine(from, to image.Point) line {
	by := to.Sub(from)
	steps := max(by.X, -by.X, by.Y, -by.Y)
	l := line{x: float64(from.X), y: float64(from.Y), points: steps + 1}
	if steps > 0 {
		l.dx, l.dy = float64(by.X)/float64(steps), float64(by.Y)/float64(steps)
	}
	return l
}

func (l *line) next() image.Point {
	p := image.Pt(int(l.x), int(l.y))
	l.x, l.y = l.x+l.dx, l.y+l.dy
	return p
}
