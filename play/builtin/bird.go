package builtin

import (
	"cmp"
	"image"

	"doodlepad/levelio"
	"doodlepad/play"
)

type bird struct {
	play.Inert
	blue, still bool
}

const (
	diving = play.Spare3
	// waveStep, in Memo, is where a blue bird is in its wave.
	waveStep = dueTick
)

// wave is what a blue bird adds to its first y, thought by thought.
var wave = [...]int32{16, 32, 32, 32, 32, 16, 0, 0, 0, 0, -16, -32, -32, -32, -32, -16, 0, 0, 0, 0}

func (b bird) Start(w *play.World, self *play.Actor) {
	self.Set(play.Mobile, true)
	self.Set(facingLeft, !self.Is(play.Player))
	if self.Is(play.Player) {
		self.Memo[lastY] = self.Y
	}
	if !b.still {
		w.SetTimer(self, thought)
	}
}

func (b bird) Timer(w *play.World, self *play.Actor) {
	const diveSpeed = 4
	if self.Is(play.Player) {
		noteDrop(w, self)
		return
	}
	w.SetTimer(self, thought)
	looked := patrol(self, 2)
	if looked {
		self.Set(diving, self.Is(diving) && abs(self.Y-self.Memo[lastY]) >= stuckWithin)
		self.Memo[lastY] = self.Y
	}
	level := int32(w.Info(self).Point.Y)
	if b.blue {
		level += wave[self.Memo[waveStep]]
		self.Memo[waveStep] = (self.Memo[waveStep] + 1) % int32(len(wave))
	}
	self.VX, self.VY = ahead(self, patrolSpeed), float64(cmp.Compare(level, self.Y))
	if self.Is(diving) {
		self.VY = diveSpeed
	} else if w.Level.Difficulty > levelio.Peaceful {
		self.Set(diving, b.seesPlayer(w, self))
	}
}

// seesPlayer scans a slope of points, down and ahead of the sprite's bottom corner.
func (b bird) seesPlayer(w *play.World, self *play.Actor) bool {
	const step = 12
	player, size, points := w.Player(), w.Info(self).Size, 12
	if !player.Is(play.Gravity) {
		return false
	}
	if b.blue {
		points = 24
	}
	at, by, body := self.Position().Add(size), image.Pt(step, step), player.Body()
	if self.Is(facingLeft) {
		at.X, by.X = int(self.X), -step
	}
	for range points {
		at = at.Add(by)
		if body.Has(at.X, at.Y) {
			return true
		}
	}
	return false
}

func (bird) Keys(_ *play.World, self *play.Actor, keys play.Keys) {
	faceKeys(self, keys)
	steersDown := keys&play.Down != 0 && keys&(play.Left|play.Right) != 0
	self.Set(diving|play.Invulnerable, self.Is(dropping) && steersDown)
}

func (b bird) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Is(diving) && touch.Settled && (self.Is(play.Player) || touch.Other.Is(play.Player)) {
		crush(w, touch.Other, "A bird dived at you.")
	}
	return thinks(self, b.still) && blocksMobile(self, touch) && touch.Other.Is(play.Gravity)
}

func (bird) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Is(diving), FacingLeft: self.Is(facingLeft)}
}
