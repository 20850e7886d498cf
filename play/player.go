package play

import (
	"cmp"
	"image"
	"time"

	"doodlepad/levelio"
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

func placePlayer(w *World, feet *image.Point) {
	player, flag := w.Player(), w.Level.startFlag
	if flag != nil {
		player.MoveTo(StartPosition(w.character.Doodad, flag.Point))
		w.Checkpoint = flag.Point
		for _, linked := range flag.Links {
			w.Destroy(&w.Actors[linked])
		}
	}
	if feet != nil {
		player.MoveTo(player.Position().Add(feet.Sub(w.Feet())))
		w.Checkpoint = player.Position()
	}
}

// SetGrounded says whether an actor stands on something. A player who stops doing so can still jump for a moment.
func (w *World) SetGrounded(a *Actor, grounded bool) {
	if !grounded && a.Flags&(Player|Grounded) == Player|Grounded {
		w.jumpUntil = w.Tick + lateJumpTicks
	}
	a.Set(Grounded, grounded)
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
	w.deliver()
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
		if w.Tick <= w.jumpUntil {
			player.VY = -jumpSpeed
		}
		w.jumpUntil = 0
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

// Character returns the file name of the player's doodad, or of the one that it is about to become.
func (w *World) Character() string { return cmp.Or(w.becomes, w.character).Filename }

// Become replaces the player by a new actor of another doodad, a little higher, at rest, and with the same inventory.
func (w *World) Become(filename string) error {
	const lift = 20
	doodad, err := w.Level.find(filename)
	if err != nil {
		return err
	}
	w.becomes = w.Level.newInfo(&levelio.Actor{ID: playerID, Filename: filename, Point: w.Player().Position().Sub(image.Pt(0, lift))}, doodad)
	return nil
}

// changePlayer carries Become out, once nothing has the old player in hand.
func (w *World) changePlayer() {
	if w.becomes == nil {
		return
	}
	player := w.Player()
	w.setCharacter(w.becomes)
	*player = newActor(int(player.Index), w.character)
	player.Flags, w.jumpUntil, w.becomes = Player|HasInventory|unfixed, 0, nil
	w.behaviours[player.Index].Start(w, player)
	w.deliver()
}

func (w *World) setCharacter(character *Info) {
	index := len(w.Level.Actors)
	w.character, w.infos[index], w.behaviours[index] = character, character, w.behaviourOf(character)
}
