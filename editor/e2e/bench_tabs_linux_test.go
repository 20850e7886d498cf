package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"doodlepad/editor/drawtab"
)

func init() {
	probes["open-folder"] = func(w *drawtab.Window, folder string) string {
		timeOpeningAll(w, folder)
		return ""
	}
}

// timeOpeningAll times the opening of a folder's levels, until the last one's view is complete.
func timeOpeningAll(w *drawtab.Window, folder string) {
	lastFigures = nil
	paths, _ := filepath.Glob(filepath.Join(folder, "*.level"))
	stopProfile, want, start := startProfile(), len(w.Tabs())+len(paths), time.Now()
	w.OpenAll(paths)
	var await func()
	await = func() {
		if len(w.Tabs()) < want || w.Shell.Blocked() || !w.Drawing().Canvas.Settled() {
			afterTicks(1, await)
			return
		}
		result := figures{"ms": milliseconds(time.Since(start))}
		stopProfile()
		lastFigures = result
	}
	await()
}

// BenchmarkWindowTabs opens 200 small levels at once.
func BenchmarkWindowTabs(b *testing.B) {
	u, empty := benchUser(b, "empty")
	level, err := os.ReadFile(u.copyIn("testdata/levels/meadow-gzip.level"))
	must(b, err)
	folder := b.TempDir()
	for i := range 200 {
		must(b, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%03d.level", i)), level, 0o644))
	}
	s := u.start(empty)
	before := s.cpuSeconds()
	s.ask("open-folder", folder)
	result := s.figures()
	result["CPU-ms"] = 1000 * (s.cpuSeconds() - before)
	result["peak-resident-MB"] = s.status("VmHWM") / 1e3
	report(b, result, "ms", "CPU-ms", "peak-resident-MB")
}
