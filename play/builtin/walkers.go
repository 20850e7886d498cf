package builtin

import (
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/play"
)

// What an actor keeps in its Memo.
const (
	lastX = iota // at its last look
	lastY
	dueTick // before which it does not act again
)

const facingLeft = play.Spare2

// walker is the boy, and the base of the creatures that carry things. As the player, a creature only follows the keys.
type walker struct{ play.Inert }

func (walker) Start(_ *play.World, self *play.Actor) {
	self.Set(play.Mobile|play.Gravity|play.HasInventory|play.MindsOnlyPlayer, true)
}

func (walker) Keys(_ *play.World, self *play.Actor, keys play.Keys) { faceKeys(self, keys) }

func (walker) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{FacingLeft: self.Is(facingLeft)}
}

func faceKeys(self *play.Actor, keys play.Keys) {
	if keys&(play.Left|play.Right) != 0 {
		self.Set(facingLeft, keys&play.Left != 0)
	}
}

// thinks reports whether a creature acts by itself.
func thinks(self *play.Actor, still bool) bool { return !still && !self.Is(play.Player) }

// stuckWithin is the least that a creature must have moved between two looks.
const stuckWithin = 5

// patrol looks on the first of every so many calls, and reports whether it has. To look is to turn round if stuck.
func patrol(self *play.Actor, every uint8) (looked bool) {
	looked = self.Count%every == 0
	self.Count = (self.Count + 1) % every
	if looked {
		if abs(self.X-self.Memo[lastX]) < stuckWithin {
			self.Set(facingLeft, !self.Is(facingLeft))
		}
		self.Memo[lastX] = self.X
	}
	return looked
}

// ahead returns a speed in the direction that a creature faces.
func ahead(self *play.Actor, speed float64) float64 {
	if self.Is(facingLeft) {
		return -speed
	}
	return speed
}

type azulian struct {
	walker
	speed, jump    float64
	sightX, sightY int32
	still          bool
}

func newAzulian(colour string, still bool) *azulian {
	switch colour {
	case "red":
		return &azulian{speed: 4, jump: 11, sightX: 250, sightY: 200, still: still}
	case "white":
		return &azulian{speed: 5, jump: 12, sightX: 1000, sightY: 400, still: still}
	}
	return &azulian{speed: 2, jump: 10, sightX: 250, sightY: 100, still: still}
}

func (a *azulian) Start(w *play.World, self *play.Actor) {
	a.walker.Start(w, self)
	if thinks(self, a.still) {
		w.SetTimer(self, 1)
	}
}

// hostile reports whether Azulians chase and kill the player.
func hostile(w *play.World) bool {
	if w.Level.Difficulty <= levelio.Peaceful || w.Player().Is(play.Invulnerable) {
		return false
	}
	character := w.Info(w.Player()).Doodad
	isFriend := character.Role() == doodads.RoleThief || strings.Contains(character.Title, "Azulian")
	return w.Level.Difficulty >= levelio.Hard || !isFriend
}

func (a *azulian) sees(w *play.World, self *play.Actor) bool {
	player := w.Player()
	return w.Level.Difficulty >= levelio.Hard || abs(player.X-self.X) < a.sightX && abs(player.Y-self.Y) < a.sightY
}

func (a *azulian) Timer(w *play.World, self *play.Actor) {
	const inWater, strokeTicks = 0.4, 10
	w.SetTimer(self, 1)
	speed, jump, canJump := a.speed, a.jump, self.Is(play.Grounded)
	if self.Is(play.Wet) {
		speed, jump = speed*inWater, jump*inWater
		if w.Tick > int(self.Memo[dueTick]) { // this clock runs whether it jumps or not
			self.Memo[dueTick] = int32(w.Tick + strokeTicks)
			canJump = true
		}
	}
	if !a.sees(w, self) || !hostile(w) {
		patrol(self, 5)
		self.VX = ahead(self, speed)
		return
	}
	player := w.Player()
	self.Set(facingLeft, player.X < self.X)
	self.VX = ahead(self, speed)
	playerIsAbove := int(player.Y)+w.Info(player).Size.Y < int(self.Y)+w.Info(self).Size.Y
	if canJump && playerIsAbove {
		self.VY = -jump
	}
}

func (a *azulian) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if byPlayer(touch) && thinks(self, a.still) && hostile(w) {
		w.Kill("An Azulian caught you.")
	}
	return false
}

type thief struct {
	walker
	still bool
}

func (t thief) Start(w *play.World, self *play.Actor) {
	t.walker.Start(w, self)
	self.Set(play.MindsOnlyPlayer, false)
	if thinks(self, t.still) {
		w.SetTimer(self, thought)
	}
}

const patrolSpeed = 4

func (thief) Timer(w *play.World, self *play.Actor) {
	w.SetTimer(self, thought)
	patrol(self, 2)
	self.VX, self.VY = ahead(self, patrolSpeed), 0
}

func (thief) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	victim := touch.Other
	if !touch.Settled || !victim.Is(play.HasInventory) {
		return false
	}
	if w.Info(victim).Doodad.Role() == doodads.RoleThief && !self.Is(play.Player) {
		return false
	}
	for _, item := range w.Items(victim) {
		if item.Count > 0 || w.ItemCount(self, item.Name) < 0 {
			w.RemoveItem(victim, item.Name, 0)
			w.AddItem(self, item.Name, item.Count)
		}
	}
	return false
}
