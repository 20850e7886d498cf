package script

import (
	"github.com/dop251/goja"

	"doodlepad/play"
)

// handlers are what a script has given to its Events. They need not be functions.
type handlers struct{ onCollide, onLeave, onUse, onKeypress []goja.Value }

func (h *handlers) OnCollide(handler goja.Value)  { h.onCollide = append(h.onCollide, handler) }
func (h *handlers) OnLeave(handler goja.Value)    { h.onLeave = append(h.onLeave, handler) }
func (h *handlers) OnUse(handler goja.Value)      { h.onUse = append(h.onUse, handler) }
func (h *handlers) OnKeypress(handler goja.Value) { h.onKeypress = append(h.onKeypress, handler) }

type touchEvent struct {
	Actor             *other
	Overlap           rect
	InHitbox, Settled bool
}

type useEvent struct{ Actor *other }

type keysEvent struct{ Left, Right, Up, Down, Use bool }

// fire gives an event to one handler after another, until one refuses it by returning false, or throws.
func fire[Event any](s *script, list []goja.Value, event *Event) (refused bool) {
	value := s.vm.ToValue(event)
	for _, handler := range list {
		result := s.callHandler(reported, handler, value)
		if result == nil {
			return false
		}
		if result.StrictEquals(s.vm.ToValue(false)) {
			return true
		}
	}
	return false
}

func (s *script) Touch(_ *play.World, self *play.Actor, touch *play.Touch) bool {
	if len(s.events.onCollide) == 0 {
		return false
	}
	event := &touchEvent{s.host.wrap(touch.Other), rect(touch.Overlap), touch.InHitbox(self), touch.Settled}
	return fire(s, s.events.onCollide, event)
}

func (s *script) Use(_ *play.World, _, player *play.Actor) {
	if len(s.events.onUse) > 0 {
		fire(s, s.events.onUse, &useEvent{s.host.wrap(player)})
	}
}

func (s *script) Leave(_ *play.World, _, last *play.Actor) {
	if len(s.events.onLeave) > 0 {
		fire(s, s.events.onLeave, &touchEvent{Actor: s.host.wrap(last), Settled: true})
	}
}

func (s *script) Keys(_ *play.World, _ *play.Actor, keys play.Keys) {
	if len(s.events.onKeypress) == 0 {
		return
	}
	held := func(key play.Keys) bool { return keys&key != 0 }
	event := &keysEvent{held(play.Left), held(play.Right), held(play.Up), held(play.Down), held(play.Use)}
	fire(s, s.events.onKeypress, event)
}
