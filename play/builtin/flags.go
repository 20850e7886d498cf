package builtin

import (
	"slices"
	"time"

	"doodlepad/play"
)

// removesLinked is the base of a flag, whose linked actors only say who the player is.
type removesLinked struct{ play.Inert }

func (removesLinked) Start(w *play.World, self *play.Actor) {
	for _, linked := range w.Info(self).Links {
		w.Destroy(&w.Actors[linked])
	}
}

type startFlag struct{ removesLinked }

func (f startFlag) Start(w *play.World, self *play.Actor) {
	f.removesLinked.Start(w, self)
	self.Set(play.MindsOnlyPlayer, true)
}

// reach makes a checkpoint the place to return to.
func reach(w *play.World, self *play.Actor) {
	if w.Checkpoint != self.Position() {
		w.Checkpoint = self.Position()
		w.Report(play.Event{Kind: play.Reached, Actor: self, By: w.Player()})
	}
}

func announceCheckpoint(w *play.World, self *play.Actor) {
	w.Broadcast(self, play.Message{Name: play.CheckpointReached, About: self})
}

func checkpointLook(w *play.World, self *play.Actor) play.Look {
	return play.Look{Active: w.Checkpoint == self.Position()}
}

// checkpointFlag also turns the player into the last, by id, of the actors linked to it.
type checkpointFlag struct{ removesLinked }

// flagSilence is how long a flag waits before it announces itself again.
var flagSilence = play.ClockTicks(5 * time.Second)

func (checkpointFlag) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if !byPlayer(touch) {
		return false
	}
	reach(w, self)
	if w.Tick >= int(self.Memo[dueTick]) {
		self.Memo[dueTick] = int32(w.Tick + flagSilence)
		announceCheckpoint(w, self)
	}
	links := w.Info(self).Links
	if len(links) == 0 {
		return false
	}
	character := w.Level.Actors[slices.Max(links)].Filename
	if character != w.Character() {
		_ = w.Become(character) // it was found for the linked actor
	}
	return false
}

func (checkpointFlag) Look(w *play.World, self *play.Actor) play.Look { return checkpointLook(w, self) }

// checkpointRegion acts once, and again only after another checkpoint has announced itself.
type checkpointRegion struct{ play.Inert }

const spent = play.Spare1

func (checkpointRegion) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if byPlayer(touch) && !self.Is(spent) {
		self.Set(spent, true)
		reach(w, self)
		announceCheckpoint(w, self)
	}
	return false
}

func (checkpointRegion) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.CheckpointReached && message.About != self {
		self.Set(spent, false)
	}
}

func (checkpointRegion) Look(w *play.World, self *play.Actor) play.Look {
	return checkpointLook(w, self)
}
