package builtin

import "doodlepad/play"

// weight is the base of a box and an anvil: it falls, cannot be destroyed, and returns to its start on any power.
type weight struct{ play.Inert }

func (weight) Start(_ *play.World, self *play.Actor) {
	self.Set(play.Mobile|play.Gravity|play.Invulnerable, true)
}

func (weight) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == play.Power {
		returnToStart(w, self)
	}
}

type box struct{ weight }

func (box) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	const side, pushSpeed, bumpSpeed = 75, 4, 8
	if w.Info(touch.Other).NotedName == w.Info(self).Filename {
		return true
	}
	if !blocksMobile(self, touch) {
		return false
	}
	overlap := touch.Overlap
	atSide := overlap.X == 0 && overlap.W < 5 || overlap.X == side
	switch {
	case overlap.Y == 0 && !atSide:
		standOn(w, touch.Other, self.Y-2)
	case overlap.X == 0:
		self.VX, self.VY = pushSpeed, 0
	case overlap.X == side:
		self.VX, self.VY = -pushSpeed, 0
	case overlap.Y == side:
		self.VX, self.VY = 0, -bumpSpeed
	}
	return true
}

func (box) Leave(_ *play.World, self, _ *play.Actor) { self.VX, self.VY = 0, 0 }

type anvil struct{ weight }

// dropping is set if the last thought found it lower than the one before.
const dropping = play.Spare1

func (a anvil) Start(w *play.World, self *play.Actor) {
	a.weight.Start(w, self)
	self.Memo[lastY] = self.Y
	w.SetTimer(self, thought)
}

func (anvil) Timer(w *play.World, self *play.Actor) { noteDrop(w, self) }

func noteDrop(w *play.World, self *play.Actor) {
	self.Set(dropping, self.Y > self.Memo[lastY])
	self.Memo[lastY] = self.Y
	w.SetTimer(self, thought)
}

func (anvil) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Is(dropping) && touch.Settled && touch.InHitbox(self) {
		crush(w, touch.Other, "An anvil fell on you.")
	}
	return false
}
