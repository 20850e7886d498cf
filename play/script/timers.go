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
	waiting []*timer // by id
	lastID  int
}

type timer struct {
	id, ticks, due int
	repeats        bool
	function       goja.Callable
}

func milliseconds(ms float64) time.Duration {
	const longest = 1e12
	if math.IsNaN(ms) {
		return 0
	}
	return time.Duration(min(max(ms, -longest), longest)) * time.Millisecond
}

func (s *script) setTimer(function goja.Value, ms float64, repeats bool) (id int, err error) {
	callable, err := functionOf(function)
	if err != nil {
		return 0, err
	}
	if len(s.waiting) >= mostTimers {
		s.stop("it sets timers without end")
	}
	s.lastID++
	ticks := play.TimerTicks(milliseconds(ms))
	s.waiting = append(s.waiting, &timer{s.lastID, ticks, s.host.world.Tick + ticks, repeats, callable})
	s.scheduleTimer()
	return s.lastID, nil
}

func (s *script) clearTimer(id int) {
	s.waiting = slices.DeleteFunc(s.waiting, func(t *timer) bool { return t.id == id })
}

func (s *script) scheduleTimer() {
	w := s.host.world
	if len(s.waiting) > 0 && s.stopReason() == "" {
		first := slices.MinFunc(s.waiting, func(a, b *timer) int { return a.due - b.due })
		w.SetTimer(s.self, max(first.due-w.Tick, 1))
	}
}

// Timer is play.Behaviour's.
func (s *script) Timer(w *play.World, _ *play.Actor) {
	for _, t := range slices.Clone(s.waiting) {
		if t.due > w.Tick || !slices.Contains(s.waiting, t) { // an earlier one may have cleared it
			continue
		}
		t.due = w.Tick + t.ticks
		if !t.repeats {
			s.clearTimer(t.id)
		}
		s.call(silent, t.function)
	}
	s.scheduleTimer()
}
