package script

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"doodlepad/play"
)

// mostTimers is how many an actor can have waiting.
const mostTimers = 10_000

// timers are a script's. The world's one timer for the actor is set to the first that is due.
type timers struct {
	waiting []timer // by id
	lastID  int
}

type timer struct {
	id, ticks, due int
	repeats        bool
	function       goja.Value
}

func milliseconds(ms float64) time.Duration {
	const longest = 1e12
	if math.IsNaN(ms) {
		return 0
	}
	return time.Duration(min(max(ms, -longest), longest)) * time.Millisecond
}

func (s *script) setTimeout(function goja.Value, ms float64) int {
	return s.setTimer(function, ms, false)
}
func (s *script) setInterval(function goja.Value, ms float64) int {
	return s.setTimer(function, ms, true)
}

func (s *script) setTimer(function goja.Value, ms float64, repeats bool) (id int) {
	if len(s.waiting) >= mostTimers {
		s.stop("it sets timers without end")
	}
	s.lastID++
	ticks := play.TimerTicks(milliseconds(ms))
	s.waiting = append(s.waiting, timer{s.lastID, ticks, s.host.world.Tick + ticks, repeats, function})
	s.scheduleTimer()
	return s.lastID
}

// timerFrom returns the index of the first timer with at least that id.
func (s *script) timerFrom(id int) (index int, exact bool) {
	return slices.BinarySearchFunc(s.waiting, id, func(t timer, id int) int { return t.id - id })
}

func (s *script) clearTimer(id int) {
	if i, exists := s.timerFrom(id); exists {
		s.waiting = slices.Delete(s.waiting, i, i+1)
	}
}

func (s *script) scheduleTimer() {
	w := s.host.world
	if len(s.waiting) > 0 && s.stopReason() == "" {
		first := slices.MinFunc(s.waiting, func(a, b timer) int { return a.due - b.due })
		w.SetTimer(s.self.state, max(first.due-w.Tick, 1))
	}
}

// Timer fires those that are due, in the order in which they were set. Each may clear or set others.
func (s *script) Timer(w *play.World, _ *play.Actor) {
	for i := 0; i < len(s.waiting); {
		t := s.waiting[i]
		if t.due > w.Tick {
			i++
			continue
		}
		s.waiting[i].due = w.Tick + t.ticks
		if !t.repeats {
			s.clearTimer(t.id)
		}
		s.callHandler(silent, t.function)
		w.Deliver()
		i, _ = s.timerFrom(t.id + 1)
	}
	s.scheduleTimer()
}
