package builtin

import (
	"doodlepad/doodads"
	"doodlepad/play"
)

// pickup is a key, which is held with a count of 0, or a small key or a gem, which are counted.
type pickup struct {
	play.Inert
	name  string
	count int
	falls bool
}

func (p pickup) Start(_ *play.World, self *play.Actor) { self.Set(play.Mobile|play.Gravity, p.falls) }

func (p pickup) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	taker := touch.Other
	if !touch.Settled || !taker.Is(play.HasInventory) || !taker.Is(play.Player) && w.ItemCount(taker, p.name) == 0 {
		return false
	}
	w.AddItem(taker, p.name, p.count)
	w.Destroy(self)
	w.Report(play.Event{Kind: play.Taken, Actor: self, By: taker})
	return false
}

type lockedDoor struct {
	twoPhases
	key                string
	takesKey, unlocked bool
}

func (d lockedDoor) Start(_ *play.World, self *play.Actor) { self.Phase = phaseOf(d.unlocked) }

func (d lockedDoor) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	if self.Phase == on || !touch.InHitbox {
		return false
	}
	if w.ItemCount(touch.Other, d.key) < 0 {
		return true
	}
	if touch.Settled {
		self.Phase = on
		if d.takesKey {
			w.RemoveItem(touch.Other, d.key, 1)
		}
		w.Report(play.Event{Kind: play.Unlocked, Actor: self, By: touch.Other})
	}
	return false
}

// totem gives power once it is full, and every totem linked to it has told it that it is too.
type totem struct {
	twoPhases
	gem  string
	full bool
}

const totemFilled = "totem:filled"

func (t totem) Start(_ *play.World, self *play.Actor) { self.Phase = phaseOf(t.full) }

func (t totem) Touch(w *play.World, self *play.Actor, touch play.Touch) bool {
	if self.Phase == on || !touch.Settled || !touch.Other.Is(play.Mobile) || w.ItemCount(touch.Other, t.gem) < 0 {
		return false
	}
	w.RemoveItem(touch.Other, t.gem, 1)
	self.Phase = on
	w.Report(play.Event{Kind: play.Filled, Actor: self, By: touch.Other})
	publish(w, self, totemFilled, true)
	t.powerIfReady(w, self)
	return false
}

func (t totem) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name == totemFilled {
		w.Note(self, message.From, true)
		t.powerIfReady(w, self)
	}
}

func (totem) powerIfReady(w *play.World, self *play.Actor) {
	totems := 0
	for _, linked := range w.Info(self).Links {
		if w.Level.Actors[linked].Doodad.Role() == doodads.RoleTotem {
			totems++
		}
	}
	if self.Phase == on && w.Noted(self) >= totems {
		publish(w, self, play.Power, true)
	}
}
