package builtin

import (
	"strings"

	"doodlepad/doodads"
	"doodlepad/play"
)

// warpDoor is busy while it is animated: as the player leaves through it, or through a door that is linked to it.
type warpDoor struct {
	heedsState
	colour string // "" works in either state
	locked bool
	frames int
}

const (
	leaving     = play.Spare1
	usedFromAir = play.Spare2
	airY        = 0 // in Memo: the player's y at the last use from the air; Count is how many uses had that y
)

func newWarpDoor(colour string, locked bool) warpDoor {
	switch colour {
	case "invisible":
		return warpDoor{locked: locked, frames: 2 + 2}
	case "none":
		return warpDoor{locked: locked, frames: 3 + 4}
	}
	return warpDoor{colour: colour, locked: locked, frames: 3 + 4}
}

// LeadsTo reports whether a warp door takes a linked actor of a doodad, built in or not, for its other end.
func LeadsTo(doodad *doodads.Doodad) bool { return strings.Contains(doodad.Title, "Warp Door") }

// target returns the first, by id, of the warp doors that are linked to this one, or nil.
func (warpDoor) target(w *play.World, self *play.Actor) (first *play.Actor) {
	for _, linked := range w.Info(self).Links {
		if LeadsTo(w.Level.Actors[linked].Doodad) && (first == nil || linked < int(first.Index)) {
			first = &w.Actors[linked]
		}
	}
	return first
}

func (d warpDoor) Use(w *play.World, self, player *play.Actor) {
	works := d.colour == "" || stateOf(w, self) == (d.colour == "orange")
	if self.Animating() || !works {
		return
	}
	if d.locked || d.target(w, self) == nil {
		w.Report(play.Event{Kind: play.Flashed, Actor: self, By: player, Text: "This door is locked."})
		return
	}
	if player.Is(play.Gravity) && !player.Is(play.Grounded) {
		d.noteUseFromAir(self, player)
		if self.Count < steadyUses {
			return
		}
	}
	self.Set(leaving, true)
	player.Set(play.Frozen, true)
	w.Animate(self, d.frames*frame)
	w.Report(play.Event{Kind: play.Entered, Actor: self, By: player})
}

// steadyUses is how many uses from the air at one y show that the player stands on another actor.
const steadyUses = 5

func (warpDoor) noteUseFromAir(self, player *play.Actor) {
	switch {
	case !self.Is(usedFromAir): // the very first does not count
		self.Set(usedFromAir, true)
	case self.Memo[airY] == player.Y:
		self.Count = min(self.Count+1, steadyUses)
	default:
		self.Memo[airY], self.Count = player.Y, 1
	}
}

func (d warpDoor) Animate(w *play.World, self *play.Actor) {
	if self.Is(leaving) {
		self.Set(leaving, false)
		w.Player().MoveTo(d.target(w, self).Position())
		w.Publish(self, play.Message{Name: play.WarpArrival, About: w.Player()})
	}
}

// Hear frees whoever arrives, and drops a departure of its own.
func (d warpDoor) Hear(w *play.World, self *play.Actor, message play.Message) {
	d.heedsState.Hear(w, self, message)
	if message.Name == play.WarpArrival && message.About != nil {
		message.About.Set(play.Frozen|play.Hidden, false)
		self.Set(leaving, false)
		w.Animate(self, d.frames*frame)
	}
}

func (d warpDoor) Look(w *play.World, self *play.Actor) play.Look {
	if d.colour != "" {
		return play.Look{Active: stateOf(w, self)}
	}
	return play.Look{Active: self.Animating()}
}
