package editor

import (
	"image"
	"strings"
	"testing"
	"time"

	"doodlepad/editor/tools"
	"doodlepad/levelio/actors"
)

func init() {
	// "handle" selects "one" actor or "all", with the Actors panel open, and then in each frame does a "drag", a "nudge" or a "pick".
	probes["handle"] = func(w *Window, argument string) string {
		t, words := w.drawing(), strings.Fields(argument)
		all := t.doc.Drawing().Actors
		t.showPanel(actorsPanelID)
		t.showActor(all[len(all)/2].ID)
		box := t.stage.Bounds()
		middle := box.Min.Add(box.Max).Div(2)
		if words[1] == "all" {
			t.stage.Select(actors.IDs(all)...)
		}
		if words[0] == "drag" {
			t.tool.Press(tools.Pointer{At: middle})
		}
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			pointer := tools.Pointer{At: middle.Add(image.Pt(frame*7%300, frame*3%200))}
			t.tool.Move(pointer)
			switch words[0] {
			case "nudge":
				w.do("select.nudgeRight")
			case "pick":
				t.tool.Press(pointer)
				t.tool.Release(pointer)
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
