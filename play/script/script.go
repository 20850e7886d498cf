package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"doodlepad/play"
)

// script is the play.Behaviour of a custom doodad's actor, with its runtime.
type script struct {
	play.Inert
	host   *Host
	info   *play.Info
	doodad *doodadScript
	self   *actor
	vm     *goja.Runtime // nil unless it has started

	events        handlers
	subscriptions map[string][]goja.Value
	timers
	pictures
}

// Start runs the script's top level, and then main, even after an error there.
func (s *script) Start(w *play.World, self *play.Actor) {
	s.host.world, w.OnReplace = w, s.host.detachPlayer
	if !s.info.Scripted() {
		return
	}
	s.self = s.host.wrap(self).actor
	if s.stopReason() != "" {
		s.tellStopped(0)
		return
	}
	if s.doodad.compiled == nil {
		before := s.host.setRunning(s)
		s.doodad.compiled = compileOnce(s.info.Doodad.Drawing.Script)
		s.host.setRunning(before)
	}
	if problem := s.doodad.problem; problem != nil {
		s.writeError(reported, problem.Line, problem.Text)
		return
	}
	s.makeRuntime()
	s.call(silent, func(goja.Value, ...goja.Value) (goja.Value, error) { return s.vm.RunProgram(s.doodad.program) })
	s.call(reported, s.main)
}

func (s *script) main(this goja.Value, _ ...goja.Value) (goja.Value, error) {
	var value goja.Value
	thrown := s.vm.Try(func() { value = s.vm.Get("main") }) // a constant throws if the top level never came to it
	main, found := goja.AssertFunction(value)
	if thrown != nil || !found {
		return nil, errors.New("it has no function main")
	}
	return main(this)
}

func (s *script) Look(*play.World, *play.Actor) play.Look { return play.Look{Layer: s.layer} }

// Whether the game reports an error of a call.
const reported, silent = true, false

// callHandler is call for something that the script has given as a function, and that may be none.
func (s *script) callHandler(isReported bool, handler goja.Value, arguments ...goja.Value) goja.Value {
	function, isFunction := goja.AssertFunction(handler)
	if !isFunction {
		s.writeError(silent, 0, "a handler or a timer was given something that is no function")
		return nil
	}
	return s.call(isReported, function, arguments...)
}

// call runs some of the script, unless that is stopped. The result is nil if it throws.
func (s *script) call(isReported bool, function goja.Callable, arguments ...goja.Value) goja.Value {
	if s.stopReason() != "" {
		s.tellStopped(0)
		return nil
	}
	before := s.host.setRunning(s)
	result, err := s.run(function, arguments)
	s.answerLocate(err)
	text, line := s.describe(err)
	s.host.setRunning(before)
	if _, overflowed := errors.AsType[*goja.StackOverflowError](err); overflowed {
		s.stop("its functions call each other without end")
	}
	switch {
	case s.stopReason() != "":
		s.tellStopped(line)
	case err != nil:
		s.writeError(isReported, line, text)
	default:
		return result
	}
	return nil
}

// run stops the script if goja panics, which the game's version does on some scripts. Its runtime is then unsound.
func (s *script) run(function goja.Callable, arguments []goja.Value) (goja.Value, error) {
	defer func() {
		cause := recover()
		if cause != nil {
			s.stop(fmt.Sprintf("the game's JavaScript engine fails on it (%.100v)", cause))
		}
	}()
	return function(goja.Undefined(), arguments...)
}

func (s *script) write(kind LineKind, line int, text string) {
	s.host.write(Line{Kind: kind, Doodad: s.info.Filename, Line: line, Text: text})
}

func (s *script) writeError(isReported bool, line int, text string) {
	s.host.write(Line{Kind: Error, Doodad: s.info.Filename, Line: line, Text: text, Reported: isReported})
}

// describe returns an error's text and line. It may run the script again, as what was thrown turns itself into text.
func (s *script) describe(err error) (text string, line int) {
	if err == nil {
		return "", 0
	}
	withStack, isGojas := errors.AsType[stackError](err)
	if !isGojas {
		return err.Error(), 0
	}
	text = "it threw something that has no text"
	ask, _ := goja.AssertFunction(s.vm.ToValue(func() {
		_, line = topOfStack(withStack.String())
		if thrown := withStack.Value(); thrown != nil {
			text = strings.TrimPrefix(thrown.String(), "GoError: ")
		}
	}))
	_, err = ask(goja.Undefined()) // if that throws too, the text above stands
	s.answerLocate(err)
	return text, line
}

func (s *script) tellStopped(line int) {
	if !s.doodad.told {
		s.doodad.told, line = true, cmp.Or(line, s.host.stops[s.info.Filename].Line)
		text := "the script was stopped: " + s.stopReason()
		s.host.write(Line{Kind: Stopped, Doodad: s.info.Filename, Line: line, Text: text, Reported: true})
	}
}

// stackError is any of goja's errors. The game's version gives their stack only as text.
type stackError interface {
	error
	fmt.Stringer
	Value() goja.Value
}

var ownFrame = regexp.MustCompile(`\tat (?:.* \()?(` + sourcePrefix + `\w+):(\d+):`)

// topOfStack returns the innermost place in a script.
func topOfStack(stack string) (sourceName string, line int) {
	match := ownFrame.FindStringSubmatch(stack)
	if match == nil {
		return "", 0
	}
	line, _ = strconv.Atoi(match[2]) // it is all digits
	return match[1], line
}

func lineOf(stack []goja.StackFrame) int {
	for _, frame := range stack {
		if strings.HasPrefix(frame.SrcName(), sourcePrefix) {
			return frame.Position().Line
		}
	}
	return 0
}
