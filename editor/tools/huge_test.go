package tools

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"doodlepad/levelio"
)

// BenchmarkHuge acts on everything in a level of 100,000 chunks, which scripts/bench.sh makes.
func BenchmarkHuge(b *testing.B) {
	var clip *Clip
	for name, act := range map[string]func(*Selection){
		"flip": (*Selection).FlipAcross, "turn": (*Selection).TurnRight, "delete": (*Selection).Delete,
		"copy": func(s *Selection) { s.Copy(func(c *Clip) { clip = c }) },
	} {
		b.Run(name, func(b *testing.B) {
			level, err := levelio.Open(b.Context(), filepath.Join(os.Getenv("DOODLEPAD_BENCH"), "huge.level"))
			if err != nil {
				b.Skip(err)
			}
			defer level.Close()
			var h *fakeHost
			for b.Loop() {
				h = hostOf(b, level)
				h.selection.All()
				act(h.selection)
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
			runtime.KeepAlive([]any{h, clip})
			clip = nil
		})
	}
}
