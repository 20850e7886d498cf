package playback

import (
	"image"
	"math"
	"slices"
	"time"

	"doodlepad/doodads/standin"
	"doodlepad/internal/geom"
	"doodlepad/play"
)

// Frame is all that is shown of one tick.
type Frame struct {
	Status
	// Actors are in the order in which they are drawn.
	Actors []Actor
}

// Status is a Frame without its actors.
type Status struct {
	Tick int
	// Clock is the level's timer, which a doodad can reset.
	Clock  time.Duration
	Deaths int
	Won    bool
	// Death is why the player has died in this tick, or "".
	Death string
	// Feet is the middle of the player's soles, and Focus what the camera follows.
	Feet, Focus image.Point
	// Items is the player's inventory, by name. It is shared: don't change it.
	Items []play.Item
}

// Actor is how one looks. One that is gone is the zero Actor.
type Actor struct {
	Filename string
	At       image.Point
	Layer    int16
	State    standin.State
	Hidden   bool
}

// read makes the frame show a world, which the frame before it has shown a tick earlier.
func (f *Frame) read(w *play.World, before *Frame) {
	f.Status = Status{Tick: w.Tick, Clock: w.Clock(), Deaths: before.Deaths, Won: w.Ending == play.Won, Feet: w.Feet(), Items: w.Items(w.Player())}
	f.Focus = geom.Foot(w.Actors[w.Camera].Body().Rectangle())
	if w.Ending == play.Died {
		f.Death, f.Deaths = w.Cause, f.Deaths+1
	}
	f.Actors = slices.Grow(f.Actors[:0], len(w.Actors))
	for i := range w.Actors {
		f.Actors = append(f.Actors, appearance(w, &w.Actors[i]))
	}
	if player := w.Player(); isCreature(w, player) {
		facingLeft := int(player.Index) < len(before.Actors) && before.Actors[player.Index].State.FacingLeft
		f.Actors[player.Index].State.FacingLeft = player.VX < 0 || player.VX == 0 && facingLeft
	}
}

func appearance(w *play.World, a *play.Actor) Actor {
	if a.Is(play.Destroyed | play.Gone) {
		return Actor{}
	}
	look := w.Look(a)
	shown := Actor{
		Filename: w.Info(a).Filename, At: a.Position(), Layer: int16(look.Layer), Hidden: a.Is(play.Hidden),
		State: standin.State{Active: look.Active, Shaking: look.Shaking, FacingLeft: look.FacingLeft},
	}
	if a.Is(play.Mobile|play.Player) && isCreature(w, a) {
		shown.State.Pose = poseOf(a)
	}
	return shown
}

func isCreature(w *play.World, a *play.Actor) bool {
	builtin := w.Info(a).Doodad.Builtin
	return builtin != nil && builtin.Categories[0] == "creatures"
}

func poseOf(a *play.Actor) standin.Pose {
	const stride = 24
	switch {
	case a.Is(play.Gravity) && !a.Is(play.Grounded) && a.VY < 6:
		return standin.Jumping
	case math.Abs(a.VX) < 0.5:
		return standin.Standing
	case a.X/stride%2 != 0:
		return standin.Stepping
	}
	return standin.Walking
}
