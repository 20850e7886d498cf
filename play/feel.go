package play

import (
	"image"
	"math/bits"
)

// feeling is what a body has felt on its outline.
// A side stays marked, with the pixel that it last kept, until the marks are wiped.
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
	if width < 2 || width >= tileSide || height < 2 || height >= tileSide {
		f.feelAnySize(tiles, x, y, width, height)
		return
	}
	q := tiles.slot(x>>tileShift, y>>tileShift)
	if !q.is(x>>tileShift, y>>tileShift) { // as tiles.at does, which is too large to be inlined
		tiles.load(q, x>>tileShift, y>>tileShift)
	}
	if q.traits == 0 {
		return
	}
	left, top, w, h := uint(x&(tileSide-1)), uint(y&(tileSide-1)), uint(width), uint(height)
	blocked, soft := q.outline(blocking, left, top, w, h), outline{}
	if q.traits != 1<<blocking {
		if q.has(semisolid) {
			soft = q.outline(semisolid, left, top, w, h)
		}
		f.fire = f.fire || q.has(fire) && q.outline(fire, left, top, w, h) != outline{}
		f.water = f.water || q.has(water) && q.outline(water, left, top, w, h) != outline{}
		f.slippery = f.slippery || q.has(slippery) && q.outline(slippery, left, top, w, h).bottom != 0
	}
	if blocked.top&^soft.top != 0 {
		f.top = row{true, y}
	}
	if blocked.bottom != 0 {
		f.bottom = row{true, y + height}
	}
	if blocked.left != 0 {
		f.left = highest(blocked.left, soft.left, x, y)
	}
	if blocked.right != 0 {
		f.right = highest(blocked.right, soft.right, x+width, y)
	}
}

// highest marks a side with the first of its pixels that block, whose bit 0 is at y.
func highest(blocked, soft uint64, x, y int) side {
	first := bits.TrailingZeros64(blocked)
	return side{true, soft>>(first&63)&1 == 0, x, y + first}
}

// outline has a bit for each pixel of a body's sides that has some trait, counted from the body's corner.
type outline struct{ top, bottom, left, right uint64 }

func (q *quad) has(t trait) bool { return q.traits&(1<<t) != 0 }

// outline is for a body smaller than a tile, whose corner is in the quad's first: each side then lies in two words.
func (q *quad) outline(t trait, left, top, width, height uint) outline {
	const last = tileSide - 1
	masks := [2][2]*mask{
		{q.tiles[0][0].masks[t], q.tiles[0][1].masks[t]},
		{q.tiles[1][0].masks[t], q.tiles[1][1].masks[t]},
	}
	right, bottom := left+width, top+height
	across, down := uint64(1)<<(width&last)-2, uint64(1)<<(height&last)-2
	lower, far := &masks[bottom>>tileShift&1], right>>tileShift&1
	return outline{
		join(masks[0][0].rows[top&last], masks[0][1].rows[top&last], left) & across,
		join(lower[0].rows[bottom&last], lower[1].rows[bottom&last], left) & across,
		join(masks[0][0].columns[left&last], masks[1][0].columns[left&last], top) & down,
		join(masks[0][far].columns[right&last], masks[1][far].columns[right&last], top) & down,
	}
}

// join returns the 64 bits of two words that start at a bit of the first.
func join(first, second uint64, from uint) uint64 { return first>>(from&63) | second<<1<<(^from&63) }

// feelAnySize is feel for a body of any size, tile by tile. Under 2 px a side's ends have changed places,
// so a body of no size still feels the three pixels around its corner.
func (f *feeling) feelAnySize(tiles *tileCache, x, y, width, height int) {
	first, last := min(x+1, x+width-1), max(x+1, x+width-1)
	if f.feelRow(tiles, y, first, last, false) {
		f.top = row{true, y}
	}
	if f.feelRow(tiles, y+height, first, last, true) {
		f.bottom = row{true, y + height}
	}
	f.feelColumn(tiles, &f.left, x, y+1, y+height-1)
	f.feelColumn(tiles, &f.right, x+width, y+1, y+height-1)
	for row := y + height - 1; height < 2 && row <= y+1; row++ { // it then keeps the lowest
		f.feelColumn(tiles, &f.left, x, row, row)
		f.feelColumn(tiles, &f.right, x+width, row, row)
	}
}

func tileStart(n int) int { return n &^ (tileSide - 1) }
func nextTile(n int) int  { return tileStart(n) + tileSide }

// spanInTile has the bits from first to last, as far as they lie in the tile of first.
func spanInTile(first, last int) uint64 {
	start := tileStart(first)
	return bitsBetween(first-start, min(last-start, tileSide-1))
}

// feelRow reports whether a pixel from first to last blocks. A semisolid one only blocks the bottom.
func (f *feeling) feelRow(tiles *tileCache, y, first, last int, bottom bool) bool {
	var found [traitCount]uint64
	for x := first; x <= last; x = nextTile(x) {
		t := tiles.at(x>>tileShift, y>>tileShift).tiles[0][0]
		if t.traits == 0 {
			continue
		}
		line, span := y&(tileSide-1), spanInTile(x, last)
		blocked := t.masks[blocking].rows[line] & span
		if !bottom {
			blocked &^= t.masks[semisolid].rows[line]
		}
		found[blocking] |= blocked
		for special := fire; special < traitCount && t.traits >= 1<<fire; special++ {
			found[special] |= t.masks[special].rows[line] & span
		}
	}
	f.fire = f.fire || found[fire] != 0
	f.water = f.water || found[water] != 0
	f.slippery = f.slippery || bottom && found[slippery] != 0
	return found[blocking] != 0
}

// feelColumn marks a side with the highest pixel from first to last that blocks, if there is one.
func (f *feeling) feelColumn(tiles *tileCache, marks *side, x, first, last int) {
	line, found := x&(tileSide-1), false
	for y := first; y <= last; y = nextTile(y) {
		t := tiles.at(x>>tileShift, y>>tileShift).tiles[0][0]
		if t.traits == 0 {
			continue
		}
		span := spanInTile(y, last)
		f.fire = f.fire || t.masks[fire].columns[line]&span != 0
		f.water = f.water || t.masks[water].columns[line]&span != 0
		if blocked := t.masks[blocking].columns[line] & span; blocked != 0 && !found {
			*marks = highest(blocked, t.masks[semisolid].columns[line], x, tileStart(y))
			found = true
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

// lastOnLine returns the last point of that way.
func lastOnLine(from, to image.Point) (last image.Point) {
	if from.X == to.X || from.Y == to.Y { // the steps are whole
		return to
	}
	way := newLine(from, to)
	for range way.points {
		last = way.next()
	}
	return last
}
