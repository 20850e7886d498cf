package play

import (
	"math"
	"time"
)

const (
	// TicksPerSecond is the pace of the game.
	TicksPerSecond = 60
	// TickTime is what a tick counts for wherever the game goes by the clock, as it does for animations.
	TickTime = 16*time.Millisecond + time.Nanosecond
)

// longestWait keeps a deadline within an int32. It is a year.
const longestWait = 365 * 24 * time.Hour

// TimerTicks returns after how many ticks a timer fires.
func TimerTicks(wait time.Duration) int {
	return int(min(max(wait, 0), longestWait).Milliseconds()*TicksPerSecond/1000) + 1
}

// ClockTicks returns after how many ticks a time has passed by the clock.
func ClockTicks(wait time.Duration) int { return int(min(max(wait, 0), longestWait)/TickTime) + 1 }

// SetTimer has the actor's Timer called that many ticks from now, instead of when it was due. 0 is never.
func (w *World) SetTimer(a *Actor, ticks int) {
	a.timer = w.deadline(ticks, w.nextTimerOf(a))
}

// Animate is SetTimer for the actor's Animate, which comes later in a tick and waits while the actor is frozen.
func (w *World) Animate(a *Actor, ticks int) {
	a.animation = w.deadline(ticks, &w.nextAnimation)
	if extra := w.extras[a.Index]; extra != nil {
		extra.nextFrame = nil
	}
}

// Animating reports whether the actor's Animate is still to be called.
func (a *Actor) Animating() bool { return a.animation != 0 }

func (w *World) deadline(ticks int, earliest *int32) int32 {
	if ticks == 0 {
		return 0
	}
	due := int32(min(w.Tick+ticks, math.MaxInt32))
	*earliest = min(*earliest, due)
	return due
}

func (w *World) nextTimerOf(a *Actor) *int32 {
	if a.Is(unfixed) {
		return &w.nextTimer
	}
	return &w.nextFixedTimer
}

// fireTimers seldom has to look at the actors that stay in their places. Some creatures think in every tick.
func fireTimers(w *World) {
	if int(w.nextFixedTimer) <= w.Tick {
		w.nextTimer, w.nextFixedTimer = math.MaxInt32, math.MaxInt32
		for i := range w.Actors {
			w.fireTimer(&w.Actors[i])
		}
	} else if int(w.nextTimer) <= w.Tick {
		w.nextTimer = math.MaxInt32
		for _, i := range w.moving {
			w.fireTimer(&w.Actors[i])
		}
	}
}

func (w *World) fireTimer(a *Actor) {
	switch {
	case a.timer == 0:
	case int(a.timer) > w.Tick:
		next := w.nextTimerOf(a)
		*next = min(*next, a.timer)
	default:
		a.timer = 0
		w.behaviours[a.Index].Timer(w, a)
		w.Deliver()
	}
}

// animate goes on with an actor's animation, if that is due.
func (w *World) animate(a *Actor) {
	if a.animation == 0 || a.Is(Gone) {
		return
	}
	if int(a.animation) > w.Tick || a.Is(Frozen) {
		w.nextAnimation = min(w.nextAnimation, a.animation)
		return
	}
	a.animation = 0
	if extra := w.extras[a.Index]; extra != nil && extra.nextFrame != nil {
		extra.nextFrame()
		return
	}
	w.behaviours[a.Index].Animate(w, a)
}

// Clock returns the level's timer, which a doodad can reset.
func (w *World) Clock() time.Duration {
	return time.Duration(w.Tick-w.clockStart) * time.Second / TicksPerSecond
}

// ResetClock starts that timer again.
func (w *World) ResetClock() { w.clockStart = w.Tick }
