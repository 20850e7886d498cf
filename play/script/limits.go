package script

import (
	"errors"

	"github.com/dop251/goja"
)

// Only what can be counted is limited here. Time and memory are limited by play/host, which can end the process.

const deepestCalls = 2000

// Stop keeps a doodad's script from running from a tick on. The console then gets a line with the reason.
type Stop struct {
	Doodad string
	Tick   int
	Reason string
	Line   int // of its script, or 0
}

// Stop adds a stop, or replaces the doodad's earlier one.
func (h *Host) Stop(stop Stop) { h.stops[stop.Doodad] = stop }

// stop ends the running call, and every later one of the doodad's actors.
func (s *script) stop(reason string) {
	s.host.Stop(Stop{Doodad: s.info.Filename, Reason: reason})
	s.vm.Interrupt(reason)
}

// stopReason returns why the script must not run now, or "".
func (s *script) stopReason() string {
	if len(s.host.stops) == 0 {
		return ""
	}
	stop := s.host.stops[s.info.Filename]
	if stop.Tick > s.host.world.Tick {
		return ""
	}
	return stop.Reason
}

// setRunning notes whose script runs from now on, or with nil that none does. It returns the one that ran before.
func (h *Host) setRunning(s *script) (before *script) {
	before, h.running = h.running, s
	if s != nil {
		h.lastRuntime.Store(s.vm)
	}
	if h.OnRun == nil {
		return before
	}
	doodad := ""
	if s != nil {
		doodad = s.info.Filename
	}
	h.OnRun(doodad, h.world.Tick)
	return before
}

// locator is the value of an interrupt that asks where a script is.
type locator func(doodad string, line int)

// Locate interrupts the running script, and has it call found with where it is. That may be in a function that another
// doodad has sent it. Inside a built-in function it never answers. Any goroutine may call this, and it ruins the world.
func (h *Host) Locate(found func(doodad string, line int)) {
	vm := h.lastRuntime.Load()
	if vm != nil {
		vm.Interrupt(locator(found))
	}
}

func (s *script) answerLocate(err error) {
	interrupt, isInterrupt := errors.AsType[*goja.InterruptedError](err)
	if !isInterrupt {
		return
	}
	found, isAsked := interrupt.Value().(locator)
	if !isAsked {
		return
	}
	source, line := topOfStack(interrupt.String())
	owner := s
	for _, wrapped := range s.host.wrapped {
		other := wrapped.script
		if other != nil && owner.sourceName() != source && other.sourceName() == source {
			owner = other
		}
	}
	found(owner.info.Filename, line)
}

func (s *script) sourceName() string { return sourceNameOf(s.info.Doodad.Drawing.Script) }

// Release lets go of all that a stopped doodad's scripts hold, so that its memory can be collected.
func (h *Host) Release(doodad string) {
	h.lastRuntime.Store(nil)
	for _, wrapped := range h.wrapped {
		if s := wrapped.script; s != nil && s.info.Filename == doodad {
			if s.stopReason() != "" {
				s.tellStopped(0) // no later call will
			}
			*s = script{host: h, info: s.info, doodad: s.doodad, self: s.self, pictures: pictures{layer: s.layer}}
		}
	}
}
