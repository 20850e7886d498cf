package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/layers/layerstest"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/palette"
)

// These benchmarks run a real window of 1280×720 on the levels that scripts/bench.sh generates.
// Each is one run, so give them -benchtime 1x.

// benchUser returns a user and a copy of one of those levels, or a new level for "empty" and "layers".
func benchUser(b *testing.B, level string) (*user, string) {
	folder := os.Getenv("DOODLEPAD_BENCH")
	if folder == "" {
		b.Skip("make bench generates the levels")
	}
	u := newUser(b)
	config := filepath.Join(u.home, ".config", "doodlepad")
	must(b, os.MkdirAll(config, 0o755))
	must(b, os.WriteFile(filepath.Join(config, "preferences.json"), []byte(`{"WindowSize":{"Width":1280,"Height":720}}`), 0o644))
	path := filepath.Join(u.home, level+".level")
	if level == "empty" || level == "layers" {
		made := levelio.NewLevel(palette.Default())
		if level == "layers" {
			made = layerstest.Painted()
		}
		_, err := levelio.Save(b.Context(), path, made, levelio.SaveOptions{})
		must(b, err)
	} else {
		data, err := os.ReadFile(filepath.Join(folder, level+".level"))
		must(b, err)
		must(b, safefile.Options{}.WriteBytes(path, data))
	}
	return u, path
}

// benchSession opens a level from a running editor, as the first thing to be measured.
func benchSession(b *testing.B, level string) (*session, figures) {
	u, empty := benchUser(b, "empty")
	s, how := u.start(empty), "open"
	if slow, is := strings.CutSuffix(level, "-slow-disk"); is {
		level, how = slow, "open-slowly"
	}
	_, path := benchUser(b, level)
	return s, s.act(how, path)
}

func (s *session) act(words ...string) figures {
	s.ask("act", strings.Join(words, " "))
	return s.figures()
}

// figures waits for the measurement under way.
func (s *session) figures() (result figures) {
	for deadline := time.Now().Add(5 * patience); result == nil; {
		if time.Now().After(deadline) {
			s.t.Fatalf("the measurement does not end: %+v", s.state())
		}
		time.Sleep(250 * time.Millisecond)
		must(s.t, json.Unmarshal([]byte(s.ask("figures", "")), &result))
	}
	return result
}

func report(b *testing.B, result figures, units ...string) {
	b.ReportMetric(0, "ns/op")
	for _, unit := range units {
		b.ReportMetric(result[unit], unit)
	}
}

var frameUnits = []string{"frames/s", "ui-mean-ms", "ui-p99-ms", "ui-max-ms", "heap-MB", "KB/frame"}

// status reads a number, by its name, from the editor's /proc/PID/status.
func (s *session) status(name string) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	must(s.t, err)
	value, _ := strconv.ParseFloat(regexp.MustCompile(name + `:\s+(\d+)`).FindStringSubmatch(string(text))[1], 64)
	return value
}

func (s *session) cpuSeconds() (total float64) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid))
	must(s.t, err)
	for _, field := range strings.Fields(string(text))[13:15] {
		ticks, _ := strconv.ParseFloat(field, 64)
		total += ticks / 100
	}
	return total
}

func each(b *testing.B, names string, run func(b *testing.B, words []string)) {
	for _, name := range strings.Fields(names) {
		b.Run(name, func(b *testing.B) { run(b, strings.Split(name, "@")) })
	}
}

func BenchmarkWindowLaunch(b *testing.B) {
	each(b, "empty caverns-gzip caverns-zip", func(b *testing.B, level []string) {
		u, path := benchUser(b, level[0])
		var times []float64
		var s *session
		for range 5 {
			if s != nil {
				s.kill()
			}
			start := time.Now()
			s = u.launch(path)
			for s.ask("ready", "") != "true" {
				if time.Since(start) > patience {
					b.Fatal("the level does not show")
				}
			}
			times = append(times, milliseconds(time.Since(start)))
		}
		slices.Sort(times)
		time.Sleep(3 * time.Second)
		before := s.cpuSeconds()
		time.Sleep(benchTime)
		idle := 100 * (s.cpuSeconds() - before) / benchTime.Seconds()
		report(b, figures{"ms": times[2], "resident-MB": s.status("VmRSS") / 1e3, "idle-CPU-%": idle}, "ms", "resident-MB", "idle-CPU-%")
	})
}

func BenchmarkWindowOpen(b *testing.B) {
	each(b, "caverns-gzip dense crowd huge huge-slow-disk huge10", func(b *testing.B, level []string) {
		s, result := benchSession(b, level[0])
		result["peak-resident-MB"] = s.status("VmHWM") / 1e3
		report(b, result, "editable-ms", "ms", "peak-resident-MB")
	})
}

// BenchmarkWindowPan starts at once after opening, while the minimap and the check still read the level.
func BenchmarkWindowPan(b *testing.B) {
	each(b, "layers@1 layers@0.25 caverns-zip@1 dense@1 dense@0.25 crowd@1 crowd@0.125 huge@8 huge@1 huge@0.25 huge@0.016 huge-slow-disk@1 huge10@1 huge10@0.016",
		func(b *testing.B, words []string) {
			s, _ := benchSession(b, words[0])
			report(b, s.act("pan", words[1]), frameUnits...)
		})
}

func BenchmarkWindowZoom(b *testing.B) {
	each(b, "caverns-zip huge huge10", func(b *testing.B, level []string) {
		s, _ := benchSession(b, level[0])
		report(b, s.act("zoom"), frameUnits...)
	})
}

func BenchmarkWindowDraw(b *testing.B) {
	each(b, "layers@4 layers@256 caverns-zip@4 caverns-zip@256 huge@4", func(b *testing.B, words []string) {
		s, _ := benchSession(b, words[0])
		report(b, s.act("draw", words[1]), frameUnits...)
	})
}

// BenchmarkWindowSave saves after one dab of the pencil, while the view pans.
func BenchmarkWindowSave(b *testing.B) {
	each(b, "caverns-gzip dense huge huge10", func(b *testing.B, level []string) {
		s, _ := benchSession(b, level[0])
		s.act("click", "pencil")
		result := s.act("save")
		result["peak-resident-MB"] = s.status("VmHWM") / 1e3
		report(b, result, "ms", "ui-max-ms", "gap-max-ms", "peak-resident-MB")
	})
}

// BenchmarkWindowShare times the list of what will be sent, and then the zip.
func BenchmarkWindowShare(b *testing.B) {
	each(b, "layers caverns-zip dense", func(b *testing.B, level []string) {
		s, _ := benchSession(b, level[0])
		s.press("ctrl+k")
		s.typeText("share")
		began := time.Now()
		s.xdotool("key", "Return")
		s.waitForText("Save Zip…")
		result := figures{"list-ms": milliseconds(time.Since(began))}
		s.click("Save Zip…")
		began = time.Now()
		s.answerFileDialog(filepath.Join(b.TempDir(), "shared.zip"))
		s.waitForText("Ready to send")
		result["zip-ms"] = milliseconds(time.Since(began))
		report(b, result, "list-ms", "zip-ms")
	})
}

func BenchmarkWindowFill(b *testing.B) {
	each(b, "1024 10000", func(b *testing.B, side []string) {
		s, _ := benchSession(b, "empty")
		s.act("page", side[0])
		result := s.act("click", "fill")
		result["undo-ms"] = s.act("do", "edit.undo")["ms"]
		report(b, result, "ms", "more-heap-MB", "undo-ms")
	})
}

// BenchmarkWindowCommand runs some commands, and times the last until its result is on the screen.
func BenchmarkWindowCommand(b *testing.B) {
	for _, level := range []string{"caverns-zip", "dense", "huge"} {
		for _, commands := range []string{
			"view.fit", "view.roles", "palette.down", "palette.down@edit.undo", "palette.removeUnused", "level.thumbnails",
			"select.all@edit.copy", "select.all@select.flipAcross", "select.all@edit.delete",
			"layers.split", "layers.duplicate", "layers.duplicate@layers.merge",
		} {
			each(b, level+"@"+commands, func(b *testing.B, words []string) {
				s, result := benchSession(b, words[0])
				for _, id := range words[1:] {
					result = s.act("do", id)
				}
				if now := s.state(); now.Dialog {
					b.Fatalf("it did not work: %v", now.Texts)
				}
				report(b, result, "ms", "more-heap-MB")
			})
		}
	}
}

// BenchmarkWindowLayers times the last of some commands on the painted level, until its result is on the screen.
func BenchmarkWindowLayers(b *testing.B) {
	const cases = "layers.hide layers.hide@layers.hide layers.up view.fit@layers.hide@layers.hide view.fit@layers.up"
	each(b, cases, func(b *testing.B, commands []string) {
		s, result := benchSession(b, "layers")
		for _, id := range commands {
			result = s.act("do", id)
		}
		report(b, result, "ms")
	})
}
