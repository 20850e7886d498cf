package host

import (
	"image"
	"image/color"
	"math"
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
	// Lost is a death in a Survival level, from which there is no return.
	Won, Lost bool
	// Death is why the player has died in this tick, or "".
	Death string
	// Feet is the middle of the player's soles, and Focus what the camera follows.
	Feet, Focus image.Point
	// Items is the player's inventory, by name. It is shared: don't change it.
	Items []play.Item
}

// Over reports whether no tick can follow.
func (s *Status) Over() bool { return s.Won || s.Lost }

// Actor is how one looks. One that is gone is the zero Actor.
type Actor struct {
	Filename string
	At       image.Point
	Layer    int16
	State    standin.State
	Hidden   bool
	// Tint, unless it is transparent, is the colour that a script has given all of its pixels.
	Tint color.NRGBA
}

// Change is what a tick has changed about a Frame, and what the doodads have said in it.
type Change struct {
	Status
	// Count is how many actors there are now.
	Count    int
	Actors   []ChangedActor
	Messages []Message
	// Missing counts the level's actors that are left out because their doodad was not found.
	Missing int
	// Trouble is why a chunk could not be read, or "".
	Trouble string
}

// ChangedActor is an actor's new look.
type ChangedActor struct {
	Index int
	Actor
}

// Apply brings the frame to the tick of a change.
func (f *Frame) Apply(change *Change) {
	f.Status = change.Status
	added := max(change.Count-len(f.Actors), 0)
	f.Actors = append(f.Actors, make([]Actor, added)...)[:change.Count]
	for _, changed := range change.Actors {
		f.Actors[changed.Index] = changed.Actor
	}
}

// MessageKind is what a script has meant by a message.
type MessageKind int

// The kinds. A Flash is for the player to read.
const (
	Log MessageKind = iota
	Flash
	Warning
	Error
)

// Message is a script's output, or an error in it.
type Message struct {
	Kind MessageKind
	Text string
	// Doodad is a file name, and Line a line of its script, or 0.
	Doodad string
	Line   int
}

func statusOf(w *play.World, deaths int) Status {
	status := Status{
		Tick: w.Tick, Clock: w.Clock(), Deaths: deaths, Won: w.Ending == play.Won,
		Feet: w.Feet(), Focus: geom.Foot(w.Actors[w.Camera].Body().Rectangle()), Items: w.Items(w.Player()),
	}
	if w.Ending == play.Died {
		status.Death, status.Lost = w.Cause, w.Level.Survival
	}
	return status
}

func appearance(w *play.World, a *play.Actor) Actor {
	if a.Is(play.Destroyed | play.Gone) {
		return Actor{}
	}
	look := w.Look(a)
	shown := Actor{
		Filename: w.Info(a).Filename, At: a.Position(), Layer: int16(look.Layer), Hidden: a.Is(play.Hidden),
		State: standin.State{Active: look.Active, Shaking: look.Shaking, FacingLeft: look.FacingLeft},
		Tint:  color.NRGBA{look.Tint.Red, look.Tint.Green, look.Tint.Blue, look.Tint.Alpha},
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
