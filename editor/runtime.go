package editor

import (
	"runtime"
	"runtime/debug"

	"doodlepad/editor/shell/native"
)

// tuneRuntime sets Go up for frames, not for throughput.
func tuneRuntime() {
	// Background work takes a goroutine a core. With spare slots the system, not Go's
	// 10 ms time slice, decides how soon the UI thread runs.
	runtime.GOMAXPROCS(runtime.NumCPU() + 2)
	// Most of the heap is pixels, which cost nothing to mark, so collecting often is cheap.
	debug.SetGCPercent(20)
}

func returnMemory() {
	debug.FreeOSMemory()
	native.TrimHeap()
}
