package play

import (
	"image"
	"time"
)

// The player's speeds, in pixels a tick, and the rates at which it nears them.
const (
	walkSpeed, jumpSpeed, strokeSpeed = 7, 15, 12
	walkRate, stopRate, slipRate      = 0.04, 0.1, 0.02

	strokeTicks   = 24
	lateJumpTicks = 4
	safeTime      = 3 * time.Second
)

// steering is what the keys of earlier ticks have left behind.
type steering struct {
	direction  int // -1, 0 or 1
	nextStroke int // the tick after which a swimmer can rise again
	jumpUntil  int // the last tick in which a player who has left the ground can still jump
}

// mix keeps its products apart, or some processors would fuse them and round otherwise.
func mix(from, to, rate float64) float64 { return float64((1-rate)*from) + float64(rate*to) }

// Player returns the actor that the keys steer.
func (w *World) Player() *Actor { return &w.Actors[len(w.Level.Actors)] }

// Feet returns the middle of the player's soles.
func (w *World) Feet() image.Point {
	body := w.Player().Body()
	return image.Pt(body.X+body.W/2, body.Y+body.H)
}

// SetGrounded says whether an actor stands on something. One that stops doing so can still jump for a moment.
func (w *World) SetGrounded(a *Actor, grounded bool) {
	if !grounded && a.Is(Grounded) && (a.Is(Player) || w.scripts != nil) {
		*w.lateJumpOf(a) = w.Tick + lateJumpTicks
	}
	a.Set(Grounded, grounded)
}

// CanJumpLate reports whether an actor has only just left the ground. With wipe, it forgets that it has.
func (w *World) CanJumpLate(a *Actor, wipe bool) bool {
	until := w.lateJumpOf(a)
	can := *until != 0 && w.Tick <= *until
	if wipe {
		*until = 0
	}
	return can
}

func (w *World) lateJumpOf(a *Actor) (until *int) {
	if a.Is(Player) {
		return &w.jumpUntil
	}
	return &w.extraOf(a).jumpUntil
}

func steer(w *World, keys Keys) {
	player, direction := w.Player(), keys.axis(Left, Right)
	if player.Is(Gravity) {
		walk(w, player, direction)
		jump(w, player, keys&Up != 0)
	} else {
		player.VX, player.VY = float64(walkSpeed*direction), float64(walkSpeed*keys.axis(Up, Down))
	}
	w.direction = direction
	if player.Is(Frozen) {
		player.VX = 0
	}
	w.behaviours[player.Index].Keys(w, player, keys)
	w.Deliver()
}

func walk(w *World, player *Actor, direction int) {
	rate := stopRate
	if direction != 0 {
		rate = walkRate
	}
	if w.slippery {
		rate = slipRate
	}
	if direction != 0 && direction != w.direction {
		player.VX = 0
	}
	player.VX = mix(player.VX, float64(walkSpeed*direction), rate)
}

func jump(w *World, player *Actor, held bool) {
	switch {
	case !held:
		w.nextStroke, player.VY = 0, max(player.VY, 0)
	case player.Is(Wet):
		if w.Tick > w.nextStroke {
			w.nextStroke, player.VY = w.Tick+strokeTicks, -strokeSpeed
		}
	case player.Is(Grounded):
		player.VY = -jumpSpeed
	default:
		canJump := w.CanJumpLate(player, true)
		if canJump {
			player.VY = -jumpSpeed
		}
	}
}

// Win ends the level, unless this tick has ended it already.
func (w *World) Win() {
	if w.Ending == Playing {
		w.Ending = Won
	}
}

// Kill ends the level likewise, unless the player cannot be destroyed or has just returned from a death.
func (w *World) Kill(cause string) {
	if w.Ending == Playing && !w.Player().Is(Invulnerable) && w.Tick >= w.safeUntil {
		w.Ending, w.Cause = Died, cause
	}
}

// Respawn puts the player back at the checkpoint. The rest of the world stays as it is.
func (w *World) Respawn() {
	w.Player().MoveTo(w.Checkpoint)
	w.Ending, w.Cause, w.safeUntil = Playing, "", w.Tick+ClockTicks(safeTime)
}
