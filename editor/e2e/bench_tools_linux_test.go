package e2e

import (
	"image"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

func init() {
	probes["selectMiddle"] = func(w *drawtab.Window, _ string) string {
		w.Drawing().Selection().Set(chunk.RectRegion(geom.Centred(w.Drawing().Canvas.World(), image.Pt(400, 300))))
		return ""
	}
	// "use" takes up a tool, runs some commands, and then drags the tool round the view, with a click in every 20th frame for the curve.
	probes["use"] = func(w *drawtab.Window, argument string) string {
		t, words := w.Drawing(), strings.Fields(argument)
		t.Tools.Choose(words[0])
		w.Prefs.Tools.BrushSize = 32
		for _, id := range words[1:] {
			w.Commands.Do(id)
		}
		tool := t.Tools.Tool()
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			if words[0] != "curve" {
				return scribble(t, frame, elapsed < benchTime)
			}
			view, angle := t.Canvas.World(), float64(frame)/20
			pointer := tools.Pointer{At: view.Min.Add(image.Pt(int(float64(view.Dx())*(0.5+0.4*math.Sin(angle))), int(float64(view.Dy())*(0.5+0.4*math.Sin(1.37*angle)))))}
			tool.Move(pointer)
			if frame%20 == 0 {
				tool.Press(pointer)
				tool.Release(pointer)
			}
			return elapsed < benchTime
		})
		return ""
	}
	// "write" types a text of some size, a letter in every third frame.
	probes["write"] = func(w *drawtab.Window, size string) string {
		const sentence = "The quick brown fox\njumps over it. "
		t := w.Drawing()
		t.Tools.Choose("text")
		t.Tools.Settings().TextSize, _ = strconv.Atoi(size)
		corner := tools.Pointer{At: t.Canvas.World().Min.Add(image.Pt(20, 20))}
		t.Tools.Tool().Press(corner)
		t.Tools.Tool().Release(corner)
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			if frame%3 == 0 {
				t.Tools.Typing().Type(string(sentence[frame/3%len(sentence)]))
			}
			return elapsed < benchTime
		})
		return ""
	}
}

// BenchmarkWindowText types 100 letters on the painted level, at 20 a second.
func BenchmarkWindowText(b *testing.B) {
	each(b, "24 200", func(b *testing.B, size []string) {
		s, _ := benchSession(b, "layers")
		s.ask("write", size[0])
		report(b, s.figures(), frameUnits...)
	})
}

// BenchmarkWindowTools draws with the curve, the rough edge, the mirror and a stamp.
func BenchmarkWindowTools(b *testing.B) {
	const all = "@tool.rough@tool.mirrorAcross@tool.mirrorDown"
	each(b, "curve curve"+all+" pencil"+all+" ellipse"+all+" stamp", func(b *testing.B, words []string) {
		s, _ := benchSession(b, "caverns-zip")
		if words[0] == "stamp" {
			s.ask("selectMiddle", "")
			s.press("ctrl+shift+b")
			s.waitForText("Name")
			s.press("Return")
			s.waitFor("the stamp", func(now state) bool { return now.Tool == "stamp" })
			s.idle()
		}
		s.ask("use", strings.Join(words, " "))
		report(b, s.figures(), frameUnits...)
	})
}
