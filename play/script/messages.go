package script

import (
	"slices"

	"github.com/dop251/goja"

	"doodlepad/play"
)

// messages is a script's Message.
type messages struct{ script *script }

func (m *messages) Subscribe(name string, handler goja.Value) {
	s := m.script
	if s.subscriptions == nil {
		s.subscriptions = map[string][]goja.Value{}
	}
	s.subscriptions[name] = append(s.subscriptions[name], handler)
}

func (m *messages) Publish(name string, arguments ...goja.Value) {
	if len(m.script.info.Links) > 0 {
		m.send((*play.World).Publish, name, arguments)
	}
}

func (m *messages) Broadcast(name string, arguments ...goja.Value) {
	m.send((*play.World).Broadcast, name, arguments)
}

func (m *messages) send(send func(*play.World, *play.Actor, play.Message), name string, arguments []goja.Value) {
	const mostInATick = 100_000
	s := m.script
	message := s.host.newMessage(name, arguments)
	if message.Arguments > mostInATick {
		s.stop("it sends messages without end")
		return
	}
	send(s.host.world, s.self.state, message)
}

// newMessage keeps a message's arguments until the tick ends, by when it has been delivered.
// It also gives the first in the forms that built-in doodads read.
func (h *Host) newMessage(name string, arguments []goja.Value) play.Message {
	if h.argumentsTick != h.world.Tick {
		h.arguments, h.argumentsTick = nil, h.world.Tick
	}
	h.arguments = append(h.arguments, slices.Clone(arguments))
	message := play.Message{Name: name, Arguments: len(h.arguments)}
	if len(arguments) == 0 {
		return message
	}
	message.On = arguments[0].ToBoolean()
	switch name {
	case play.WarpArrival:
		message.About = actorIn(arguments[0])
	case play.TotemFilled, play.CheckpointReached:
		message.About = h.actorWithID(arguments[0].String())
	}
	return message
}

// actorIn returns the actor that a script's value stands for, or nil.
func actorIn(value goja.Value) *play.Actor {
	switch exported := value.Export().(type) {
	case *other:
		return exported.state
	case *plainObject:
		if own, isSelf := exported.of.Interface().(*self); isSelf {
			return own.state
		}
	}
	return nil
}

func (h *Host) actorWithID(id string) *play.Actor {
	i := slices.IndexFunc(h.world.Level.Actors, func(info *play.Info) bool { return info.ID == id })
	if i < 0 {
		return nil
	}
	return &h.world.Actors[i]
}

// Hear calls every handler of a message, also after one has thrown.
func (s *script) Hear(_ *play.World, _ *play.Actor, message play.Message) {
	handlers := s.subscriptions[message.Name]
	if len(handlers) == 0 {
		return
	}
	arguments := s.argumentsOf(message)
	for _, handler := range handlers {
		s.callHandler(silent, handler, arguments...)
	}
}

// argumentsOf returns a message's arguments. Another script's are its own values, shared as in the game.
func (s *script) argumentsOf(message play.Message) []goja.Value {
	switch {
	case message.Arguments != 0:
		return s.host.arguments[message.Arguments-1]
	case message.Name == play.Ready:
		return nil
	case message.Name == play.WarpArrival:
		return []goja.Value{s.vm.ToValue(s.host.wrap(message.About))}
	case message.About != nil:
		return []goja.Value{s.vm.ToValue(s.host.world.Info(message.About).ID)}
	}
	return []goja.Value{s.vm.ToValue(message.On)}
}
