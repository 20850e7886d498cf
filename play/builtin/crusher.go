package builtin

import "doodlepad/play"

type crusher struct {
	play.Inert
	still bool
}

// The phases of a crusher.
const (
	waiting uint8 = iota
	alerted
	falling
	resting // Count is for how many thoughts
	rising
)

// deadlyRest is for how many ticks of its rest it still crushes.
const deadlyRest = 96

func (c crusher) Start(w *play.World, self *play.Actor) {
	self.Set(play.Mobile|play.Invulnerable, true)
	if thinks(self, c.still) {
		w.SetTimer(self, thought)
	}
}

func (crusher) Timer(w *play.World, self *play.Actor) {
	const below, sight, dropSpeed, restThoughts, riseSpeed = 100, 120, 12, 14, 4
	w.SetTimer(self, thought)
	switch self.Phase {
	case waiting:
		player, middle := w.Player(), self.X+int32(w.Info(self).Size.X/2)
		if player.Y-self.Y > below && abs(player.X-middle) < sight {
			self.Phase = alerted
		}
	case alerted:
		self.Phase, self.VX, self.VY = falling, 0, dropSpeed
	case falling:
		if self.Y == self.Memo[lastY] {
			self.Phase, self.Count = resting, 0
			self.Memo[dueTick] = int32(w.Tick + deadlyRest)
		}
	case resting:
		self.Count++
		if self.Count == restThoughts {
			self.Phase, self.VX, self.VY = rising, 0, -riseSpeed
		}
	}
	if self.Phase == rising && int(self.Y)-w.Info(self).Point.Y <= riseSpeed {
		self.Phase = waiting
		returnToStart(w, self)
	}
	self.Memo[lastY] = self.Y
}

func (c crusher) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	const helmet, underside = 48, 72
	if !thinks(self, c.still) || !blocksMobile(self, touch) {
		return false
	}
	isPlayer := touch.Other.Is(play.Player)
	justLanded := self.Phase == resting && w.Tick < int(self.Memo[dueTick])
	isDeadly := self.Phase == falling || justLanded && touch.Settled
	if isDeadly && touch.Overlap.H > underside && !touch.Other.Is(play.Invulnerable) {
		crush(w, touch.Other, "You were crushed.")
		return !isPlayer
	}
	if isPlayer && touch.Overlap.Y < helmet {
		standOn(w, touch.Other, self.Y)
	}
	return true
}

func (crusher) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Phase == falling}
}
