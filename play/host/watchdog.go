package host

import (
	"context"
	"runtime"
	"runtime/pprof"
	"slices"
	"sync"
	"time"

	"doodlepad/play/script"
)

// watchdog looks at the running scripts at short intervals, and reports one that is past a limit.
type watchdog struct {
	oneWorld    bool
	longestTick time.Duration
	report      func(script.Stop) // never returns
	memory      memoryGuard

	mu      sync.Mutex
	watches []*watch // of the worlds whose scripts have run since the last poll
}

func newWatchdog(o *opening, oneWorld bool, report func(script.Stop)) *watchdog {
	longestTick := longestCall + time.Duration(o.Scripted)*timePerActor
	d := &watchdog{oneWorld: oneWorld, longestTick: longestTick, report: report}
	runtimes := int64(o.Scripted) * memoryPerActor
	d.memory = memoryGuard{limit: mostMemory + worldMemory + runtimes, stopped: o.Stopped, blame: d.blame}
	if !oneWorld {
		d.memory.limit += jobMemory + runtimes*int64(runtime.GOMAXPROCS(0))
	}
	return d
}

func (d *watchdog) blame(stop script.Stop) {
	if !d.oneWorld {
		stop.Tick = 0
	}
	d.report(stop)
}

// watch follows the scripts of one world.
type watch struct {
	watchdog *watchdog
	scripts  *script.Host
	labels   map[string]tickLabel // by doodad

	mu     sync.Mutex
	now    call
	listed bool

	// The rest belongs to the watchdog's goroutine.
	polled     call
	callTime   time.Duration
	tickTime   map[string]time.Duration // by doodad
	heapBefore int64                    // as the call began
}

// call is a stretch in which one doodad's script runs, or with no doodad, none does.
type call struct {
	doodad       string
	tick, serial int
}

func (c call) stop(reason string) script.Stop {
	return script.Stop{Doodad: c.doodad, Tick: c.tick, Reason: reason}
}

type tickLabel struct {
	context.Context
	tick int
}

func (d *watchdog) newWatch(scripts *script.Host) *watch {
	return &watch{watchdog: d, scripts: scripts, labels: map[string]tickLabel{}, tickTime: map[string]time.Duration{}}
}

// onRun is the OnRun of the world's script.Host.
func (w *watch) onRun(doodad string, tick int) {
	d := w.watchdog
	entering := doodad != "" && w.now.doodad == ""
	if entering && d.memory.suspect.Load() {
		d.memory.examine(w, doodad, tick)
	}
	pprof.SetGoroutineLabels(w.label(doodad, tick))

	w.mu.Lock()
	wasListed := w.listed
	w.now, w.listed = call{doodad, tick, w.now.serial + 1}, true
	w.mu.Unlock()
	if !wasListed {
		d.mu.Lock()
		d.watches = append(d.watches, w)
		d.mu.Unlock()
	}
}

// locate adds the line, and the doodad whose line it is, if the script can be interrupted.
func (w *watch) locate(stop script.Stop) script.Stop {
	located := make(chan script.Stop, 1)
	w.scripts.Locate(func(doodad string, line int) {
		located <- script.Stop{Doodad: doodad, Tick: stop.Tick, Reason: stop.Reason, Line: line}
		select {} // the child is about to end, and must not play on
	})
	for began := read(); processorTime()-began.cpu < locateTime && time.Since(began.wall) < longestCall; {
		select {
		case stop = <-located:
			return stop
		case <-time.After(pollInterval):
		}
	}
	return stop
}

func (w *watch) label(doodad string, tick int) context.Context {
	if doodad == "" {
		return context.Background()
	}
	if !w.watchdog.oneWorld {
		tick = 0
	}
	label, known := w.labels[doodad]
	if !known || label.tick != tick {
		label = tickLabel{labelFor(doodad, tick), tick}
		w.labels[doodad] = label
	}
	return label.Context
}

// reading is the state of the process at a poll.
type reading struct {
	wall time.Time
	cpu  time.Duration
	heap int64
}

func read() reading { return reading{time.Now(), processorTime(), heapInUse()} }

func (d *watchdog) run() {
	last := read()
	for range time.Tick(pollInterval) {
		now := read()
		d.poll(last, now)
		last = now
	}
}

func (d *watchdog) poll(last, now reading) {
	// The clock alone would count a sleep or other programs, and the processor alone all of this one's threads.
	spent := min(now.wall.Sub(last.wall), now.cpu-last.cpu)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.watches = slices.DeleteFunc(d.watches, func(w *watch) bool { return !w.poll(spent, last.heap) })
	var longest *watch
	for _, w := range d.watches {
		if w.callTime > 0 && (longest == nil || w.callTime > longest.callTime) {
			longest = w
		}
	}
	// Garbage alone at most doubles the heap. In a short call it may be another world that has filled it.
	isClear := longest != nil && (d.oneWorld || longest.callTime > longestCall/5)
	if isClear && now.heap > 2*longest.heapBefore+mostMemory {
		d.blame(longest.locate(longest.polled.stop(tookTooMuchMemory)))
	}
	if d.memory.isOver(now.heap) {
		d.memory.suspect.Store(true)
	}
}

// poll charges the time since the last poll to the script that runs, and reports whether the world is still in use.
func (w *watch) poll(spent time.Duration, lastHeap int64) (inUse bool) {
	w.mu.Lock()
	before, now := w.polled, w.now
	w.polled, w.listed = now, now.doodad != "" || now != before
	inUse = w.listed
	w.mu.Unlock()

	if now.tick != before.tick {
		clear(w.tickTime)
	}
	if now == before && now.doodad != "" {
		w.callTime += spent
	} else {
		w.callTime, w.heapBefore = 0, lastHeap
		spent = min(spent, pollInterval) // other scripts may have had most of a long gap
	}
	if now.doodad != "" {
		w.tickTime[now.doodad] += spent
	}
	switch {
	case w.callTime >= longestCall:
		w.watchdog.blame(w.locate(now.stop(ranTooLong)))
	case w.tickTime[now.doodad]-w.callTime >= w.watchdog.longestTick:
		w.watchdog.blame(now.stop(tickTookTooLong))
	}
	return inUse
}
