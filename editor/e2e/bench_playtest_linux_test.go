package e2e

import (
	"slices"
	"testing"
	"time"
)

func playtestSession(b *testing.B, level string) *session {
	if level == "pit" {
		u, _ := benchUser(b, "empty")
		return u.start(u.copyIn("testdata/playtest/01-deep-pit.level"))
	}
	s, _ := benchSession(b, level)
	return s
}

// BenchmarkWindowPlaytest is the time from the key until the panel shows a way, a finding, and its last word.
func BenchmarkWindowPlaytest(b *testing.B) {
	const glanceGap = 100 * time.Millisecond // looking more often takes time from the playtest
	each(b, "pit maze-100", func(b *testing.B, level []string) {
		s := playtestSession(b, level[0])
		s.idle()
		result, began := figures{}, time.Now()
		s.xdotool("key", "ctrl+shift+f")
		for result["all-s"] == 0 && time.Since(began) < 5*patience {
			time.Sleep(glanceGap)
			now := s.state()
			for unit, isShown := range map[string]bool{
				"way-s":     now.shows("It can be won"),
				"finding-s": slices.ContainsFunc(now.Texts, func(t shownText) bool { return t.Text == "Show Me" }),
				"all-s":     now.shows("It can be won,") || now.shows("No way found"),
			} {
				if isShown && result[unit] == 0 {
					result[unit] = time.Since(began).Seconds()
				}
			}
		}
		result["peak-resident-MB"] = s.status("VmHWM") / 1e3
		report(b, result, "way-s", "finding-s", "all-s", "peak-resident-MB")
	})
}

// BenchmarkWindowBesideAPlaytest pans or draws while a playtest runs.
func BenchmarkWindowBesideAPlaytest(b *testing.B) {
	each(b, "pan@1 pan@0.25 draw@4", func(b *testing.B, action []string) {
		s := playtestSession(b, "maze-100")
		s.press("ctrl+shift+f")
		s.waitForText("Looking for traps")
		report(b, s.act(action...), frameUnits...)
	})
}
