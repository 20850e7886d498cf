package builtin

import (
	"time"

	"doodlepad/play"
)

type snake struct {
	play.Inert
	still bool
}

const jumping = play.Spare1

var snakeRest = play.ClockTicks(500 * time.Millisecond)

func (s snake) Start(w *play.World, self *play.Actor) {
	self.Set(play.Mobile|play.Gravity|play.MindsOnlyPlayer, true)
	if thinks(self, s.still) {
		self.Memo[dueTick] = int32(w.Tick + snakeRest)
		w.SetTimer(self, thought)
	}
}

func (snake) Timer(w *play.World, self *play.Actor) {
	const sight, height, jumpSpeed = 300, 13, 12
	w.SetTimer(self, thought)
	player := w.Player()
	across := player.X - self.X - int32(w.Info(self).Size.X/2)
	self.Set(facingLeft, across < 0)
	switch {
	case !self.Is(play.Grounded):
	case self.Is(jumping):
		self.Set(jumping, false)
		self.Memo[dueTick] = int32(w.Tick + snakeRest)
	case w.Tick >= int(self.Memo[dueTick]) && abs(across) < sight && self.Y-player.Y > height:
		self.Set(jumping, true)
		self.VX, self.VY = 0, -jumpSpeed
	}
}

func (s snake) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if byPlayer(touch) && touch.InHitbox(self) && thinks(self, s.still) && w.Character() != w.Info(self).Filename {
		w.Kill("A snake bit you.")
	}
	return false
}

func (snake) Keys(_ *play.World, self *play.Actor, keys play.Keys) { faceKeys(self, keys) }

func (snake) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Is(jumping), FacingLeft: self.Is(facingLeft)}
}
