package script

import (
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"
)

const (
	deepestCalls = 2000
	// longestList bounds the arrays and texts that one call of a built-in function makes or goes through.
	longestList = 1 << 22

	pollInterval = 10 * time.Millisecond
	// mostPolls is for how many polls, a second's worth, one doodad's scripts may run in a tick.
	// Polls are counted, not the time, so that a machine that has slept stops nothing.
	mostPolls = 100
	// mostGrowth is by how much the program's memory may grow while scripts run.
	mostGrowth = 256 << 20
	// leastToBlame is less than any script needs to fill that.
	leastToBlame = 30 * time.Millisecond
)

// A regular expression cannot be interrupted, and a bad one takes for ever.
func init() { regexp2.DefaultMatchTimeout = mostPolls * pollInterval }

// usage is what one doodad's scripts have taken, and whether they are stopped.
type usage struct {
	reason atomic.Pointer[string]
	spent  atomic.Int64 // nanoseconds, in calls that have ended
	polls  atomic.Int32 // in this tick
	tick   int
}

func (u *usage) stop(reason string) { u.reason.CompareAndSwap(nil, &reason) }

func (u *usage) stopReason() string {
	if reason := u.reason.Load(); reason != nil {
		return *reason
	}
	return ""
}

// stop ends the running call, and every later one of the doodad's actors. Any goroutine may call it.
func (s *script) stop(reason string) {
	s.doodad.stop(reason)
	s.vm.Interrupt(reason)
}

// watchdog stops a script that does not return, or fills the memory. It polls only while scripts are being called.
type watchdog struct {
	running  atomic.Pointer[script]
	busiest  atomic.Pointer[script] // whose doodad has spent the most time
	polling  atomic.Bool
	entered  time.Time
	baseline uint64 // of the heap
}

func (d *watchdog) enter(s *script) {
	if d.entered.IsZero() {
		d.baseline = liveHeap()
	}
	if tick := s.host.world.Tick; s.doodad.tick != tick {
		s.doodad.tick = tick
		s.doodad.polls.Store(0)
	}
	d.entered = time.Now()
	d.running.Store(s)
	d.pollSoon()
}

func (d *watchdog) leave(s *script) {
	d.running.Store(nil)
	spent := s.doodad.spent.Add(int64(time.Since(d.entered)))
	if busiest := d.busiest.Load(); busiest == nil || busiest.doodad.stopReason() != "" || spent > busiest.doodad.spent.Load() {
		d.busiest.Store(s)
	}
}

func (d *watchdog) pollSoon() {
	idle := d.polling.CompareAndSwap(false, true)
	if idle {
		time.AfterFunc(pollInterval, d.poll)
	}
}

func (d *watchdog) poll() {
	d.polling.Store(false)
	running, suspect := d.running.Load(), d.busiest.Load()
	if suspect != nil && time.Duration(suspect.doodad.spent.Load()) < leastToBlame {
		suspect = nil
	}
	if running != nil {
		defer d.pollSoon()
		polls := running.doodad.polls.Add(1)
		if polls >= mostPolls {
			running.stop("it ran for a second without returning")
		}
		if time.Duration(polls)*pollInterval >= leastToBlame {
			suspect = running
		}
	}
	if heap := liveHeap(); suspect != nil && heap > d.baseline+mostGrowth {
		suspect.stop("it took more than 256 MB of memory")
	}
}

func liveHeap() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func lengthOf(value goja.Value) int64 {
	switch v := value.(type) {
	case *goja.Object:
		return orUndefined(v.Get("length")).ToInteger()
	case goja.String:
		return int64(v.Length())
	}
	return 0
}

// guard bounds the built-in functions that could fill the memory or run for minutes in one call, which nothing can interrupt.
func (s *script) guard(vm *goja.Runtime) {
	vm.SetMaxCallStackSize(deepestCalls)
	check := func(length float64) {
		if length > longestList {
			const reason = "it asked for a list or a text of more than 4 million items"
			s.stop(reason)
			panic(vm.NewTypeError(reason))
		}
	}
	wrap := func(owner *goja.Object, names string, length func(goja.FunctionCall) float64) {
		for name := range strings.FieldsSeq(names) {
			original := owner.Get(name).Export().(func(goja.FunctionCall) goja.Value)
			_ = owner.Set(name, func(call goja.FunctionCall) goja.Value { // the built-in functions are writable
				check(length(call))
				return original(call)
			})
		}
	}
	prototypeOf := func(name string) *goja.Object { return vm.Get(name).ToObject(vm).Get("prototype").ToObject(vm) }
	longest := func(call goja.FunctionCall) (length float64) {
		for _, value := range append([]goja.Value{call.This}, call.Arguments...) {
			length = max(length, float64(lengthOf(value)))
		}
		return length
	}
	wrap(prototypeOf("Array"), "concat copyWithin fill flat includes indexOf lastIndexOf reverse shift slice sort splice toReversed toSorted toSpliced unshift with", longest)
	wrap(prototypeOf("Array"), "join", func(call goja.FunctionCall) float64 {
		return float64(lengthOf(call.This)) * float64(max(lengthOf(call.Argument(0)), 1))
	})
	wrap(vm.Get("Array").ToObject(vm), "from", longest)
	wrap(prototypeOf("Function"), "apply", longest)
	wrap(prototypeOf("String"), "repeat", func(call goja.FunctionCall) float64 { return float64(lengthOf(call.This)) * call.Argument(0).ToFloat() })
	wrap(prototypeOf("String"), "padStart padEnd", func(call goja.FunctionCall) float64 { return call.Argument(0).ToFloat() })

	for name := range strings.FieldsSeq("ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array") {
		original := vm.Get(name).ToObject(vm)
		bounded := vm.ToValue(func(call goja.ConstructorCall) *goja.Object {
			for _, size := range call.Arguments {
				check(max(float64(lengthOf(size)), float64(size.ToInteger())))
			}
			made, err := vm.New(original, call.Arguments...)
			if err != nil {
				panic(err)
			}
			return made
		}).ToObject(vm)
		_, _, _ = bounded.SetPrototype(original), bounded.Set("prototype", original.Get("prototype")), vm.Set(name, bounded) // nothing is frozen yet
	}
}
