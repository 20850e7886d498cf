package script

// Only what can be counted is limited here. Time and memory are limited by play/host, which can end the process.

const deepestCalls = 2000

// Stop keeps a doodad's script from running from a tick on. The console then gets a line with the reason.
type Stop struct {
	Doodad string
	Tick   int
	Reason string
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

// Release lets go of all that a stopped doodad's scripts hold, so that its memory can be collected.
func (h *Host) Release(doodad string) {
	for _, wrapped := range h.wrapped {
		if s := wrapped.script; s != nil && s.info.Filename == doodad {
			if s.stopReason() != "" {
				s.tellStopped(0) // no later call will
			}
			*s = script{host: h, info: s.info, doodad: s.doodad, self: s.self, pictures: pictures{layer: s.layer}}
		}
	}
}
