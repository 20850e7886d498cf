package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/drawtab"
)

func init() {
	// "work" draws, pans and zooms in the front tab, and then shows each panel.
	probes["work"] = func(w *drawtab.Window, _ string) string {
		const framesEach = 20
		t := w.Drawing()
		t.Tools.Choose("pencil")
		var panels []string
		for _, c := range w.Commands.InMenuOrder() {
			if strings.HasPrefix(c.ID, "panel.") {
				panels = append(panels, c.ID)
			}
		}
		timeFrames(t, func(frame int, _ time.Duration) bool {
			step := frame % framesEach
			switch frame / framesEach {
			case 0:
				scribble(t, frame, step < framesEach-1)
			case 1:
				t.Canvas.Pan(40, 10)
			case 2:
				t.Canvas.ZoomBy(step/(framesEach/2)*2 - 1)
			default:
				w.Commands.Do(panels[step])
				return step < len(panels)-1
			}
			return true
		})
		return ""
	}
	probes["closeAll"] = func(w *drawtab.Window, _ string) string {
		for len(w.Tabs()) > 0 {
			w.RemoveTab(w.Tabs()[0])
		}
		return ""
	}
	probes["heap"] = func(*drawtab.Window, string) string {
		return fmt.Sprint(readMetric("/memory/classes/heap/objects:bytes") / 1e6)
	}
}

// BenchmarkWindowLongUse works in ten tabs by turns, closes them all, and leaves the window alone.
func BenchmarkWindowLongUse(b *testing.B) {
	const rounds, soon, later = 3, 10 * time.Second, 110 * time.Second
	u, first := benchUser(b, "empty")
	paths := []string{first, u.copyIn("samples/first-steps.level")}
	for _, level := range strings.Fields("dense dense caverns-gzip caverns-gzip caverns-zip caverns-zip dense empty") {
		_, path := benchUser(b, level)
		paths = append(paths, path)
	}
	s := u.start(paths...)
	for range rounds * len(paths) {
		s.ask("work", "")
		s.figures()
		s.press("ctrl+p", "Escape", "p", "Escape", "ctrl+Tab")
	}
	result := figures{"open-MB": s.status("VmRSS") / 1e3}
	s.ask("closeAll", "")
	time.Sleep(soon)
	result["closed-10s-MB"] = s.status("VmRSS") / 1e3
	time.Sleep(later)
	result["closed-2min-MB"] = s.status("VmRSS") / 1e3
	var heap float64
	_, err := fmt.Sscan(s.ask("heap", ""), &heap)
	must(b, err)
	result["heap-MB"] = heap
	report(b, result, "open-MB", "closed-10s-MB", "closed-2min-MB", "heap-MB")
}
