package builtin

import (
	"slices"
	"time"

	"doodlepad/play"
)

type exit struct{ play.Inert }

func (exit) Touch(w *play.World, _ *play.Actor, touch play.Touch) bool {
	if byPlayer(touch) && touch.InHitbox {
		w.Win()
	}
	return false
}

type fireRegion struct {
	play.Inert
	cause string
}

func (f fireRegion) Touch(w *play.World, _ *play.Actor, touch play.Touch) bool {
	if byPlayer(touch) && touch.InHitbox {
		w.Kill(f.cause)
	}
	return false
}

// checkpoint is a place to return to. A flag also turns the player into the last, by id, of the actors linked to it.
type checkpoint struct {
	play.Inert
	isFlag bool
}

func (c checkpoint) Start(w *play.World, self *play.Actor) {
	for _, linked := range w.Info(self).Links {
		if c.isFlag {
			w.Destroy(&w.Actors[linked])
		}
	}
}

func (c checkpoint) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	if !byPlayer(touch) {
		return false
	}
	if w.Checkpoint != self.Position() {
		w.Checkpoint = self.Position()
		w.Report(play.Event{Kind: play.Reached, Actor: self, By: touch.Other})
	}
	if links := w.Info(self).Links; c.isFlag && len(links) > 0 {
		if character := w.Level.Actors[slices.Max(links)].Filename; character != w.Character() {
			_ = w.Become(character) // it was found for the linked actor
		}
	}
	return false
}

func (checkpoint) Look(w *play.World, self *play.Actor) play.Look {
	return play.Look{Active: w.Checkpoint == self.Position()}
}

type solidRegion struct{ play.Inert }

func (solidRegion) Touch(*play.World, *play.Actor, play.Touch) bool { return true }

// armed is the base of a region that acts once, and again after any power.
type armed struct{ play.Inert }

func (armed) trigger(self *play.Actor, touch play.Touch) bool {
	triggered := byPlayer(touch) && touch.InHitbox && self.Phase == off
	if triggered {
		self.Phase = on
	}
	return triggered
}

func (armed) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power {
		self.Phase = off
	}
}

type stallRegion struct{ armed }

func (s stallRegion) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	triggered := s.trigger(self, touch)
	if triggered {
		touch.Other.Set(play.Frozen, true)
		w.SetTimer(self, play.TimerTicks(250*time.Millisecond))
	}
	return false
}

func (stallRegion) Timer(w *play.World, _ *play.Actor) { w.Player().Set(play.Frozen, false) }

type clockRegion struct{ armed }

func (c clockRegion) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	triggered := c.trigger(self, touch)
	if triggered {
		w.ResetClock()
	}
	return false
}

// cameraFocus shows the player for a moment what power has reached.
type cameraFocus struct{ play.Inert }

func (cameraFocus) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power && message.On {
		w.Camera = int(self.Index)
		w.SetTimer(self, play.TicksPerSecond)
	}
}

func (cameraFocus) Timer(w *play.World, self *play.Actor) {
	if w.Camera == int(self.Index) {
		w.Camera = int(w.Player().Index)
	}
}
