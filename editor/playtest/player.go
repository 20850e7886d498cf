package playtest

import (
	"image"
	"math"
)

// PlayerSize is the player's hitbox.
var PlayerSize = image.Pt(32, 52)

// The game's numbers, in pixels and ticks.
const (
	walkSpeed    = 7
	walkRate     = 0.04
	stopRate     = 0.1
	slipperyRate = 0.02
	jumpSpeed    = 15
	graceTicks   = 4 // after leaving the ground, in which a jump still works
	swimSpeed    = 12
	strokeTicks  = 24
)

// Keys is what the user holds down.
type Keys struct{ Left, Right, Jump bool }

type player struct {
	body
	facingLeft bool
	wet        bool
	slipping   bool
	grace      int // ticks left in which to jump
	nextStroke int // ticks until then
}

// standingAt returns the player's box with the middle of its soles at feet.
func standingAt(feet image.Point) image.Rectangle {
	return image.Rectangle{Max: PlayerSize}.Add(feet.Sub(image.Pt(PlayerSize.X/2, PlayerSize.Y)))
}

func newPlayer(t *terrain, box image.Rectangle) player {
	p := player{body: body{box: box}}
	p.findFooting(t)
	return p
}

// tick moves the player, and reports whether it has met fire.
func (p *player) tick(t *terrain, keys Keys) (burnt bool) {
	if p.footing != 0 {
		p.grace, p.slipping = graceTicks+1, p.footing&slippery != 0
	} else if p.grace = max(p.grace-1, 0); p.grace == 0 {
		p.slipping = false
	}
	p.walk(keys)
	if !p.jump(keys.Jump) && p.footing == 0 {
		p.gravitate(p.wet)
	}
	p.move(t)
	inside := t.in(p.box)
	p.wet = inside&water != 0
	return inside&fire != 0 || p.touching&scalding != 0
}

func (p *player) walk(keys Keys) {
	target, rate := 0.0, stopRate
	if keys.Left != keys.Right {
		target, rate, p.facingLeft = walkSpeed, walkRate, keys.Left
		if keys.Left {
			target = -walkSpeed
		}
		if p.vx*target < 0 {
			p.vx = 0
		}
	}
	if p.slipping {
		rate = slipperyRate
	}
	p.vx = lerp(p.vx, target, rate)
}

// jump reports whether the player has pushed off, from the ground or in water.
func (p *player) jump(held bool) bool {
	p.nextStroke = max(p.nextStroke-1, 0)
	switch {
	case !held:
		p.vy, p.nextStroke = math.Max(p.vy, 0), 0
		return false
	case p.wet && p.nextStroke == 0:
		p.vy, p.nextStroke = -swimSpeed, strokeTicks
	case !p.wet && p.grace > 0:
		p.vy = -jumpSpeed
	default:
		return false
	}
	p.grace = 0
	return true
}
