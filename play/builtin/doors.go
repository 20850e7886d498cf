package builtin

import (
	"time"

	"doodlepad/play"
)

// doorFrames is how long an electric door moves, and a trapdoor takes to shut.
const doorFrames = 4

// electricDoor opens at once, unless it is a trapdoor: that is open only when it has stopped moving.
type electricDoor struct {
	twoPhases
	trapdoor, opened bool
}

const (
	powered      = play.Spare1
	ignoresPower = play.Spare2 // the next time: a switch sends it after its toggle
	shutting     = play.Spare3
)

func (d electricDoor) Start(_ *play.World, self *play.Actor) {
	self.Phase = phaseOf(d.opened)
	self.Set(powered, d.opened)
}

func (electricDoor) Touch(_ *play.World, self *play.Actor, touch *play.Touch) bool {
	return touch.InHitbox(self) && self.Phase == off
}

func (d electricDoor) Hear(w *play.World, self *play.Actor, message play.Message) {
	switch {
	case message.Name == play.Toggle:
		self.Set(ignoresPower, true)
		d.setPower(w, self, !self.Is(powered))
	case message.Name == play.Power && self.Is(ignoresPower):
		self.Set(ignoresPower, false)
	case message.Name == play.Power:
		d.setPower(w, self, message.On)
	}
}

func (d electricDoor) setPower(w *play.World, self *play.Actor, isOn bool) {
	self.Set(powered, isOn)
	if isOn && (self.Animating() || self.Phase == on) {
		return
	}
	self.Set(shutting, !isOn)
	w.Animate(self, doorFrames*frame)
	if isOn && !d.trapdoor {
		self.Phase = on
	}
}

func (d electricDoor) Animate(w *play.World, self *play.Actor) {
	self.Phase = phaseOf(!self.Is(shutting))
	if self.Phase == on && !self.Is(powered) {
		d.setPower(w, self, false)
	}
}

// trapdoor lets through one way. A far one has its flap at the far side of its sprite: it opens up, or to the left.
type trapdoor struct {
	twoPhases
	sideways, far bool
}

func (t trapdoor) Touch(_ *play.World, self *play.Actor, touch *play.Touch) bool {
	const farFlap = 76
	if self.Phase == on || !touch.InHitbox(self) {
		return false
	}
	from, to := touch.Overlap.Y, touch.Overlap.H
	if t.sideways {
		from, to = touch.Overlap.X, touch.Overlap.W
	}
	if t.far {
		self.Phase = phaseOf(from > farFlap)
		return from <= farFlap && to == farFlap
	}
	self.Phase = phaseOf(from == 0 && touch.Settled)
	return from > 0
}

func (trapdoor) Leave(w *play.World, self, _ *play.Actor) {
	if self.Phase == on {
		w.Animate(self, doorFrames*frame)
	}
}

func (trapdoor) Animate(_ *play.World, self *play.Actor) { self.Phase = off }

type crumblyFloor struct{ play.Inert }

// The phases of a crumbly floor.
const (
	whole uint8 = iota
	shaking
	fallen
)

func (crumblyFloor) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Phase == whole && touch.Settled && touch.InHitbox(self) && touch.Overlap.Y == 0 {
		self.Phase = shaking
		w.Animate(self, 6*frame)
	}
	return touch.InHitbox(self) && self.Phase != fallen
}

func (crumblyFloor) Animate(w *play.World, self *play.Actor) {
	if self.Phase == shaking {
		self.Phase = fallen
		w.Animate(self, 4*frame)
	} else {
		w.SetTimer(self, play.TimerTicks(5*time.Second))
	}
}

func (crumblyFloor) Timer(_ *play.World, self *play.Actor) { self.Phase = whole }

func (crumblyFloor) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Phase == fallen, Shaking: self.Phase == shaking}
}
