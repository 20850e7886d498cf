package builtin

import (
	"time"

	"doodlepad/play"
)

type exit struct{ play.Inert }

func (exit) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if byPlayer(touch) && touch.InHitbox(self) {
		w.Win()
	}
	return false
}

type fireRegion struct {
	play.Inert
	cause string
}

func (f fireRegion) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if byPlayer(touch) && touch.InHitbox(self) {
		w.Kill(f.cause)
	}
	return false
}

type solidRegion struct{ play.Inert }

func (solidRegion) Touch(*play.World, *play.Actor, *play.Touch) bool { return true }

// actsOnce is the base of a region that acts at the player's first touch. It is on once it is spent.
type actsOnce struct{ play.Inert }

func (actsOnce) trigger(self *play.Actor, touch *play.Touch) bool {
	triggered := byPlayer(touch) && touch.InHitbox(self) && self.Phase == off
	if triggered {
		self.Phase = on
	}
	return triggered
}

type stallRegion struct{ actsOnce }

// Hear arms it again on any power.
func (stallRegion) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power {
		self.Phase = off
	}
}

func (s stallRegion) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	triggered := s.trigger(self, touch)
	if triggered {
		touch.Other.Set(play.Frozen, true)
		w.SetTimer(self, play.TimerTicks(250*time.Millisecond))
	}
	return false
}

func (stallRegion) Timer(w *play.World, _ *play.Actor) { w.Player().Set(play.Frozen, false) }

type clockRegion struct{ actsOnce }

// Hear disarms it on power.
func (clockRegion) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power && message.On {
		self.Phase = on
	}
}

func (c clockRegion) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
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
