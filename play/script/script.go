package script

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"doodlepad/play"
)

// script is one actor's runtime. It is a play.Behaviour.
type script struct {
	host   *Host
	info   *play.Info
	doodad *doodadScript // nil for an actor that a script has made
	self   *play.Actor
	vm     *goja.Runtime

	onCollide, onLeave, onUse, onKeypress []goja.Callable
	subscriptions                         map[string][]goja.Callable
	timers
	pictures
}

// Start is play.Behaviour's. It runs the script's top level, and then main.
func (s *script) Start(w *play.World, self *play.Actor) {
	s.host.world, s.host.scripts[self.Index], s.self = w, s, self
	if s.doodad == nil {
		return
	}
	if s.stopReason() != "" {
		s.tellStopped(0)
		return
	}
	if s.doodad.program == nil && s.doodad.problem == nil {
		before := s.host.setRunning(s)
		s.doodad.program, s.doodad.problem = compile(s.info.Doodad.Drawing.Script)
		s.host.setRunning(before)
	}
	if problem := s.doodad.problem; problem != nil {
		s.host.write(Line{Kind: Error, Doodad: s.info.Filename, Line: problem.Line, Text: problem.Text, Reported: true})
		return
	}
	s.vm = s.newRuntime()
	s.call(reported, func(goja.Value, ...goja.Value) (goja.Value, error) {
		if _, err := s.vm.RunProgram(s.doodad.program); err != nil {
			return nil, err
		}
		main, found := goja.AssertFunction(s.vm.Get("main"))
		if !found {
			return nil, errors.New("it has no function main")
		}
		return main(goja.Undefined())
	})
}

// Whether the game reports an error of a call.
const reported, silent = true, false

// call runs some of the script, unless that is stopped. The result is nil if it throws.
func (s *script) call(isReported bool, function goja.Callable, arguments ...goja.Value) goja.Value {
	if s.stopReason() != "" {
		s.tellStopped(0)
		return nil
	}
	before := s.host.setRunning(s)
	result, err := function(goja.Undefined(), arguments...)
	text, line := s.describe(err)
	s.host.setRunning(before)
	if _, overflowed := errors.AsType[*goja.StackOverflowError](err); overflowed {
		s.stop("its functions call each other without end")
	}
	switch {
	case s.stopReason() != "":
		s.tellStopped(line)
	case err != nil:
		s.host.write(Line{Kind: Error, Doodad: s.info.Filename, Line: line, Text: text, Reported: isReported})
	default:
		return result
	}
	return nil
}

// describe returns an error's text and line. It may run the script again, as what was thrown turns itself into text.
func (s *script) describe(err error) (text string, line int) {
	withStack, isGojas := errors.AsType[stackError](err)
	if !isGojas {
		return fmt.Sprint(err), 0
	}
	text = "it threw something that has no text"
	ask, _ := goja.AssertFunction(s.vm.ToValue(func() {
		line = lineInStack(withStack.String())
		if thrown := withStack.Value(); thrown != nil {
			text = strings.TrimPrefix(thrown.String(), "GoError: ")
		}
	}))
	_, _ = ask(goja.Undefined()) // if that throws too, the text above stands
	return text, line
}

func (s *script) tellStopped(line int) {
	if !s.doodad.told {
		s.doodad.told = true
		s.host.write(Line{Kind: Stopped, Doodad: s.info.Filename, Line: line, Text: "the script was stopped: " + s.stopReason(), Reported: true})
	}
}

// stackError is any of goja's errors. The game's version gives their stack only as text.
type stackError interface {
	error
	fmt.Stringer
	Value() goja.Value
}

var ownFrame = regexp.MustCompile(`\tat (?:.* \()?` + sourceName + `:(\d+):`)

func lineInStack(stack string) (line int) {
	if match := ownFrame.FindStringSubmatch(stack); match != nil {
		line, _ = strconv.Atoi(match[1]) // it is all digits
	}
	return line
}

func lineOf(stack []goja.StackFrame) int {
	for _, frame := range stack {
		if frame.SrcName() == sourceName {
			return frame.Position().Line
		}
	}
	return 0
}

// event is what a handler gets.
type event struct {
	Actor             *actor
	Overlap           play.Rect
	InHitbox, Settled bool
}

// Touch is play.Behaviour's. A handler refuses by returning false; one that throws does not.
func (s *script) Touch(_ *play.World, _ *play.Actor, touch play.Touch) bool {
	for _, handler := range s.onCollide {
		result := s.call(reported, handler, s.vm.ToValue(event{s.host.wrap(touch.Other), touch.Overlap, touch.InHitbox, touch.Settled}))
		if result != nil && result.StrictEquals(s.vm.ToValue(false)) {
			return true
		}
	}
	return false
}

// Use is play.Behaviour's.
func (s *script) Use(_ *play.World, _, player *play.Actor) { s.tell(s.onUse, player) }

// Leave is play.Behaviour's.
func (s *script) Leave(_ *play.World, _, last *play.Actor) { s.tell(s.onLeave, last) }

func (s *script) tell(handlers []goja.Callable, other *play.Actor) {
	for _, handler := range handlers {
		s.call(reported, handler, s.vm.ToValue(event{Actor: s.host.wrap(other), Settled: true}))
	}
}

// Hear is play.Behaviour's.
func (s *script) Hear(_ *play.World, _ *play.Actor, message play.Message) {
	for _, handler := range s.subscriptions[message.Name] {
		s.call(silent, func(this goja.Value, _ ...goja.Value) (goja.Value, error) {
			var arguments []goja.Value
			if thrown := s.vm.Try(func() { arguments = s.host.argumentsOf(message, s.vm) }); thrown != nil {
				return nil, thrown
			}
			return handler(this, arguments...)
		})
	}
}

type heldKeys struct{ Left, Right, Up, Down, Use bool }

// Keys is play.Behaviour's.
func (s *script) Keys(_ *play.World, _ *play.Actor, keys play.Keys) {
	held := heldKeys{keys&play.Left != 0, keys&play.Right != 0, keys&play.Up != 0, keys&play.Down != 0, keys&play.Use != 0}
	for _, handler := range s.onKeypress {
		s.call(reported, handler, s.vm.ToValue(held))
	}
}

// Look is play.Behaviour's.
func (s *script) Look(*play.World, *play.Actor) play.Look { return play.Look{Layer: s.layer} }
