package builtin

import "doodlepad/play"

// heedsState is the base of what is blue or orange. Each keeps the state that it last heard, which differs from
// the level's only if a script has told just some. So that is what it notes, and a flip changes no actor.
type heedsState struct{ play.Inert }

const againstLevel = play.Spare3

func stateOf(w *play.World, self *play.Actor) bool { return w.StateOn != self.Is(againstLevel) }

func (heedsState) Start(w *play.World, self *play.Actor) { self.Set(againstLevel, w.StateOn) }

func (heedsState) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.StateChange {
		self.Set(againstLevel, message.On != w.StateOn)
	}
}

func (heedsState) Look(w *play.World, self *play.Actor) play.Look {
	return play.Look{Active: stateOf(w, self)}
}

type stateButton struct{ heedsState }

func (stateButton) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if touch.Other.Is(play.Mobile) && touch.Overlap.Y != 0 && !self.Is(flipped) {
		self.Set(flipped, true)
		reportPress(w, self, touch)
		w.Broadcast(self, play.Message{Name: play.StateChange, On: !stateOf(w, self)})
		self.Set(againstLevel, false)
	}
	return true
}

func (stateButton) Leave(_ *play.World, self, _ *play.Actor) { self.Set(flipped, false) }

type stateBlock struct {
	heedsState
	solidWhenOn bool
}

func (b stateBlock) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	return blocksMobile(self, touch) && stateOf(w, self) == b.solidWhenOn
}
