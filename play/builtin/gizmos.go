package builtin

import "doodlepad/play"

type powerSource struct{ play.Inert }

func (powerSource) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Ready {
		publish(w, self, play.Toggle, true)
		publish(w, self, play.Power, true)
	}
}

// presses reports whether a touch is low enough to press a button.
func presses(touch *play.Touch) bool {
	const buttonTop = 24
	return touch.Settled && touch.Overlap.Y+touch.Overlap.H >= buttonTop
}

func reportPress(w *play.World, self *play.Actor, touch *play.Touch) {
	w.Report(play.Event{Kind: play.Pressed, Actor: self, By: touch.Other})
}

// button notes who touches it, even too high to press it. A leave names only the last of them, so it can stay down.
type button struct{ twoPhases }

// underSticky is set while a linked sticky button is down.
const underSticky = play.Spare1

func (button) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Is(underSticky) || !touch.Settled {
		return false
	}
	w.Note(self, int(touch.Other.Index), true)
	if self.Phase == off && presses(touch) {
		self.Phase = on
		reportPress(w, self, touch)
		publish(w, self, play.Power, true)
	}
	return false
}

func (button) Leave(w *play.World, self, last *play.Actor) {
	if self.Is(underSticky) {
		return
	}
	w.Note(self, int(last.Index), false)
	if w.Noted(self) == 0 {
		self.Phase = off
		publish(w, self, play.Power, false)
	}
}

func (button) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.StickyDown {
		self.Set(underSticky, message.On)
	}
}

type stickyButton struct{ twoPhases }

func (s stickyButton) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Phase == off && presses(touch) {
		reportPress(w, self, touch)
		s.set(w, self, true)
	}
	return false
}

func (s stickyButton) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power && message.On && self.Phase == on {
		s.set(w, self, false)
	}
}

func (stickyButton) set(w *play.World, self *play.Actor, down bool) {
	self.Phase = phaseOf(down)
	publish(w, self, play.Power, down)
	publish(w, self, play.StickyDown, down)
}

// flipped is set from a flip until the next leave.
const flipped = play.Spare1

type powerSwitch struct{ twoPhases }

func (powerSwitch) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if touch.Settled && touch.Other.Is(play.Mobile) && !self.Is(flipped) {
		self.Set(flipped, true)
		self.Phase = phaseOf(self.Phase == off)
		reportPress(w, self, touch)
		publish(w, self, play.Toggle, self.Phase == on)
		publish(w, self, play.Power, self.Phase == on)
	}
	return false
}

func (powerSwitch) Leave(_ *play.World, self, _ *play.Actor) { self.Set(flipped, false) }

func (powerSwitch) Hear(_ *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power {
		self.Phase = phaseOf(message.On)
	}
}
