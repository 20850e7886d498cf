package builtin

import (
	"slices"
	"strings"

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

func (p pickup) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	taker := touch.Other
	if !touch.Settled || !taker.Is(play.HasInventory) {
		return false
	}
	hasKey := w.ItemCount(taker, p.name) == 0
	if hasKey && !taker.Is(play.Player) {
		return false
	}
	w.AddItem(taker, p.name, p.count)
	w.Destroy(self)
	w.Report(play.Event{Kind: play.Taken, Actor: self, By: taker})
	return false
}

type lockedDoor struct {
	play.Inert
	key                string
	takesKey, unlocked bool
}

func (d lockedDoor) Start(_ *play.World, self *play.Actor) { self.Phase = phaseOf(d.unlocked) }

func (d lockedDoor) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if !touch.InHitbox(self) {
		return false
	}
	if self.Phase == on {
		d.swing(self, touch)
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

// swinging is set on an unlocked door from a touch until the next leave. It is only shown.
const swinging = play.Spare1

// swing opens the door away from whoever has come to it.
func (lockedDoor) swing(self *play.Actor, touch *play.Touch) {
	if !self.Is(swinging) {
		self.Set(swinging, true)
		self.Set(facingLeft, touch.Overlap.X > int(self.Hitbox.X))
	}
}

func (lockedDoor) Leave(_ *play.World, self, _ *play.Actor) { self.Set(swinging|facingLeft, false) }

func (lockedDoor) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Phase == on, Shaking: self.Is(swinging), FacingLeft: self.Is(facingLeft)}
}

// totem gives power once it is full, and every totem linked to it has told it that it is too.
type totem struct {
	twoPhases
	gem  string
	full bool
}

func (t totem) Start(_ *play.World, self *play.Actor) { self.Phase = phaseOf(t.full) }

func (t totem) Touch(w *play.World, self *play.Actor, touch *play.Touch) bool {
	if self.Phase == on || !touch.Settled || !touch.Other.Is(play.Mobile) || w.ItemCount(touch.Other, t.gem) < 0 {
		return false
	}
	w.RemoveItem(touch.Other, t.gem, 1)
	self.Phase = on
	w.Report(play.Event{Kind: play.Filled, Actor: self, By: touch.Other})
	w.Publish(self, play.Message{Name: play.TotemFilled, About: self})
	t.powerIfReady(w, self)
	return false
}

func (t totem) Hear(w *play.World, self *play.Actor, message play.Message) {
	if message.Name != play.TotemFilled {
		return
	}
	if message.About != nil {
		w.Note(self, int(message.About.Index), true)
	}
	t.powerIfReady(w, self)
}

func (totem) powerIfReady(w *play.World, self *play.Actor) {
	isAwaited := func(linked int) bool {
		isTotem := strings.Contains(w.Level.Actors[linked].Filename, "gem-totem") // a custom one may be
		return isTotem && !w.HasNoted(self, linked)
	}
	if self.Phase == on && !slices.ContainsFunc(w.Info(self).Links, isAwaited) {
		publish(w, self, play.Power, true)
	}
}
