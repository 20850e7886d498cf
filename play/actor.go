package play

import (
	"image"
	"math"
)

// Flags are an actor's yes-or-no properties.
type Flags uint32

// The flags. Mobile actors are those that meet others; two that are not mobile never meet.
const (
	Mobile Flags = 1 << iota
	Gravity
	HasInventory
	Invulnerable
	Grounded // clear it with World.SetGrounded
	Wet
	Frozen
	Hidden
	Noclip // it feels and touches, but nothing holds it back
	Player
	Destroyed // it goes in the next tick
	Gone
	// MindsOnlyPlayer promises that its behaviour does nothing when any other actor touches or leaves it.
	MindsOnlyPlayer
	unfixed // it may have left the place where the level has it
	// Spare1 to Spare3 are for its behaviour.
	Spare1
	Spare2
	Spare3
)

// Actor is all that changes about one. It has no pointers, so a world is copied in one sweep.
type Actor struct {
	VX, VY float64 // pixels a tick
	X, Y   int32   // the top left of its sprite
	Hitbox Hitbox
	Index  int32 // in World.Actors
	// The ticks in which its timer fires and its animation goes on, or 0.
	timer, animation int32
	Flags            Flags

	// The rest is for its behaviour. Phase is what lasts, such as a door unlocked or a button down.
	Phase uint8
	Count uint8
	Memo  [3]int32
}

// Hitbox is a rectangle within an actor's sprite.
type Hitbox struct{ X, Y, W, H int16 }

// NewHitbox returns the hitbox nearest to a rectangle.
func NewHitbox(r Rect) Hitbox {
	fit := func(n int) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }
	return Hitbox{fit(r.X), fit(r.Y), fit(r.W), fit(r.H)}
}

// Rect returns the hitbox relative to the sprite.
func (h Hitbox) Rect() Rect { return Rect{int(h.X), int(h.Y), int(h.W), int(h.H)} }

// Is reports whether the actor has any of some flags.
func (a *Actor) Is(flags Flags) bool { return a.Flags&flags != 0 }

// Set turns flags on or off.
func (a *Actor) Set(flags Flags, on bool) {
	if on {
		a.Flags |= flags
	} else {
		a.Flags &^= flags
	}
}

// Position returns the top left of its sprite.
func (a *Actor) Position() image.Point { return image.Pt(int(a.X), int(a.Y)) }

// MoveTo sets its position, within the world.
func (a *Actor) MoveTo(p image.Point) {
	a.X = int32(min(max(p.X, math.MinInt32), math.MaxInt32))
	a.Y = int32(min(max(p.Y, math.MinInt32), math.MaxInt32))
}

// Body returns its hitbox in the world.
func (a *Actor) Body() Rect {
	return Rect{int(a.X) + int(a.Hitbox.X), int(a.Y) + int(a.Hitbox.Y), int(a.Hitbox.W), int(a.Hitbox.H)}
}

// Rect is a rectangle as the game has it: all four edges belong to it.
type Rect struct{ X, Y, W, H int }

// Has reports whether a point lies in the rectangle or on its edge.
func (r Rect) Has(x, y int) bool { return x >= r.X && x <= r.X+r.W && y >= r.Y && y <= r.Y+r.H }

// Rectangle returns the pixels that it covers.
func (r Rect) Rectangle() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

// touches is the quick test that Meets implies.
func (r Rect) touches(other Rect) bool {
	return r.X <= other.X+other.W && other.X <= r.X+r.W && r.Y <= other.Y+other.H && other.Y <= r.Y+r.H
}

// Meets reports whether a corner or the centre of either lies in the other. So two that cross may not meet.
func (r Rect) Meets(other Rect) bool { return r.hasPointOf(other) || other.hasPointOf(r) }

func (r Rect) hasPointOf(other Rect) bool {
	inX := func(x int) bool { return x >= r.X && x <= r.X+r.W }
	inY := func(y int) bool { return y >= r.Y && y <= r.Y+r.H }
	hasCorner := (inX(other.X) || inX(other.X+other.W)) && (inY(other.Y) || inY(other.Y+other.H))
	return hasCorner || inX(other.X+other.W/2) && inY(other.Y+other.H/2)
}
