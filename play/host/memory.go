package host

import (
	"cmp"
	"maps"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"doodlepad/play/script"
)

// memoryGuard finds whose scripts hold the memory when it has filled up slowly. The script that runs at that moment
// may be innocent, and so may one that makes much garbage. So it holds the worlds still, lets go of one doodad's
// scripts after the other, and sees when the memory comes back. That ruins the worlds, but the child is about to end.
type memoryGuard struct {
	limit   int64
	stopped []script.Stop
	blame   func(script.Stop)
	// suspect is set while the heap, with its garbage, is well past the limit.
	suspect atomic.Bool

	examining sync.Mutex
	mu        sync.Mutex
	held      []heldWorld
}

// heldWorld is one that was about to run a doodad's script.
type heldWorld struct {
	*watch
	doodad string
	tick   int
}

// isOver leaves room for garbage, so that a heap just under the limit is not collected all the time.
func (g *memoryGuard) isOver(heap int64) bool { return heap > g.limit+g.limit/4 }

// examine holds a world until it is known that the memory was garbage. Otherwise it never returns.
func (g *memoryGuard) examine(w *watch, doodad string, tick int) {
	for _, stop := range g.stopped {
		if stop.Tick <= tick {
			w.scripts.Release(stop.Doodad)
		} else if stop.Reason == tookTooMuchMemory {
			return // the world is on its way back to where that script is stopped
		}
	}
	g.mu.Lock()
	g.held = append(g.held, heldWorld{w, doodad, tick})
	g.mu.Unlock()

	g.examining.Lock()
	defer g.examining.Unlock()
	if g.suspect.Load() && liveHeap() > g.limit {
		time.Sleep(pollInterval) // for the other worlds to be held too
		g.mu.Lock()
		g.blame(script.Stop{Doodad: g.findHolder(), Tick: tick, Reason: tookTooMuchMemory})
	}
	g.suspect.Store(false)
	g.mu.Lock()
	g.held = slices.DeleteFunc(g.held, func(h heldWorld) bool { return h.watch == w })
	g.mu.Unlock()
}

func (g *memoryGuard) findHolder() (doodad string) {
	// A script that is about to run cannot be let go of. So the doodad that most worlds wait at is what remains.
	waiting := map[string]int{}
	for _, h := range g.held {
		for name := range h.labels {
			waiting[name] += 0 // it has run, and so may hold memory
		}
		waiting[h.doodad]++
	}
	byWaiting := func(a, b string) int { return cmp.Compare(waiting[a], waiting[b]) }
	doodads := slices.SortedFunc(maps.Keys(waiting), byWaiting)
	last := len(doodads) - 1
	before := liveHeap()
	for _, name := range doodads[:last] {
		for _, h := range g.held {
			h.scripts.Release(name)
		}
		after := liveHeap()
		if before-after > mostMemory/2 {
			return name
		}
		before = after
	}
	return doodads[last]
}

// heapInUse counts garbage too.
func heapInUse() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func liveHeap() int64 {
	runtime.GC()
	return heapInUse()
}
