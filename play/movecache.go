package play

import (
	"image"
	"math"
)

// moveCache has what came of earlier moves through the terrain. In a search, creatures make the same ones in every try.
type moveCache [1 << 15]cachedMove

// moveKey is all that decides a move. No move has the zero key, since a cached one has a hitbox.
type moveKey struct {
	x, y     int32
	hitbox   Hitbox
	dx, dy   int8
	grounded bool
}

type cachedMove struct {
	key                     moveKey
	dx, dy                  int8
	grounded, wet, slippery bool
}

func fitsInt8(p image.Point) bool { return max(p.X, -p.X, p.Y, -p.Y) <= math.MaxInt8 }

// slot keeps the moves along one floor side by side.
func (c *moveCache) slot(a *Actor, by image.Point) *cachedMove {
	const spread = 0x9e3779b1
	floor := (uint32(a.Y)<<12 + uint32(by.X)<<6 + uint32(by.Y) + uint32(a.Hitbox.W)<<24) * spread
	return &c[(uint32(a.X)+floor>>16)%uint32(len(c))]
}

// moveAsBefore is move, from the cache if it can be. The player's move does more than a cachedMove holds.
func (w *World) moveAsBefore(a *Actor) {
	from, aim := a.Position(), aimOf(a)
	by := aim.Sub(from)
	if w.moves == nil || a.Is(Player|Noclip) || a.Hitbox == (Hitbox{}) || !fitsInt8(by) {
		w.move(a, aim)
		return
	}
	cached := w.moves.slot(a, by)
	old := &cached.key
	isSamePlace := old.x == a.X && old.y == a.Y && old.hitbox == a.Hitbox
	if isSamePlace && old.dx == int8(by.X) && old.dy == int8(by.Y) && old.grounded == a.Is(Grounded) {
		a.X, a.Y, w.slippery = a.X+int32(cached.dx), a.Y+int32(cached.dy), cached.slippery
		a.Set(Grounded, cached.grounded)
		a.Set(Wet, cached.wet)
		return
	}
	key := moveKey{a.X, a.Y, a.Hitbox, int8(by.X), int8(by.Y), a.Is(Grounded)}
	w.move(a, aim)
	if moved := a.Position().Sub(from); fitsInt8(moved) {
		*cached = cachedMove{key, int8(moved.X), int8(moved.Y), a.Is(Grounded), a.Is(Wet), w.slippery}
	}
}
