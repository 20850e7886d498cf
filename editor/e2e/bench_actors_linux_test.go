package e2e

import (
	"image"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/levelio/actors"
)

func init() {
	// "handle" selects "one" actor or "all", with the Actors panel open, and then in each frame does a "drag", a "nudge" or a "pick".
	probes["handle"] = func(w *drawtab.Window, argument string) string {
		t, words := w.Drawing(), strings.Fields(argument)
		all := t.Drawing().Actors
		t.Sidebar.Show("actors")
		t.ShowActor(all[len(all)/2].ID)
		box := t.Actors.Bounds()
		middle := box.Min.Add(box.Max).Div(2)
		if words[1] == "all" {
			t.Actors.Select(actors.IDs(all)...)
		}
		if words[0] == "drag" {
			t.Tools.Tool().Press(tools.Pointer{At: middle})
		}
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			pointer := tools.Pointer{At: middle.Add(image.Pt(frame*7%300, frame*3%200))}
			t.Tools.Tool().Move(pointer)
			switch words[0] {
			case "nudge":
				w.Commands.Do("select.nudgeRight")
			case "pick":
				t.Tools.Tool().Press(pointer)
				t.Tools.Tool().Release(pointer)
			}
			return elapsed < benchTime
		})
		return ""
	}
}

// BenchmarkWindowActors works among 20,000 actors.
func BenchmarkWindowActors(b *testing.B) {
	each(b, "pick@one drag@one nudge@one drag@all nudge@all", func(b *testing.B, words []string) {
		s, _ := benchSession(b, "crowd")
		s.ask("handle", strings.Join(words, " "))
		report(b, s.figures(), frameUnits...)
	})
}
