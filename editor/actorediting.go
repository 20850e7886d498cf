package editor

import (
	"image"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/actors"
)

// alsoForActors makes the commands on selected pixels act on the selected actors, while there are any.
func alsoForActors(rows []*command) []*command {
	divert := func(id string, when func(*drawingTab) bool, run func(*drawingTab)) {
		row := rows[slices.IndexFunc(rows, func(c *command) bool { return c.ID == id })]
		forPixels, applies := *row, whenDrawing(when)
		row.Enabled = func(w *Window) bool { return applies(w) || forPixels.enabled(w) }
		row.Run = func(w *Window) {
			if applies(w) {
				run(w.drawing())
			} else {
				forPixels.Run(w)
			}
		}
	}
	selected := (*drawingTab).hasActors
	divert("edit.cut", selected, func(t *drawingTab) { t.copyActors(); t.stage.Delete() })
	divert("edit.copy", selected, func(t *drawingTab) {
		t.copyActors()
		t.Say("Copied " + counted(len(t.stage.Selected()), "actor") + ".")
	})
	divert("edit.paste", func(t *drawingTab) bool { return t.w.clip != nil && t.w.clip.OnlyActors() }, (*drawingTab).pasteActors)
	divert("edit.duplicate", selected, func(t *drawingTab) { t.stage.Duplicate(image.Pt(1, 1).Mul(t.farNudge())) })
	divert("edit.delete", selected, func(t *drawingTab) { t.stage.Delete() })
	divert("select.none", selected, func(t *drawingTab) { t.stage.Select() })
	divert("select.all", func(t *drawingTab) bool { return t.toolID == actorToolID },
		func(t *drawingTab) { t.stage.Select(actors.IDs(t.doc.Drawing().Actors)...) })
	for key, by := range map[string]image.Point{"Left": {-1, 0}, "Right": {1, 0}, "Up": {0, -1}, "Down": {0, 1}} {
		divert("select.nudge"+key, selected, func(t *drawingTab) { t.stage.Nudge(by) })
		divert("select.shove"+key, selected, func(t *drawingTab) { t.stage.Nudge(by.Mul(t.farNudge())) })
	}
	return rows
}

func (t *drawingTab) copyActors() { t.w.keepClip(t.stage.Clip()) }

func (t *drawingTab) pasteActors() {
	if !t.is(levelio.Level) {
		t.Say("A doodad cannot hold actors.")
		return
	}
	t.selectTool(actorToolID)
	var at *image.Point
	if pointer, over := t.view.Pointer(); over {
		at = &pointer.At
	}
	t.stage.Paste(t.w.clip, at)
}

// followTool lets go of the actors when a tool is taken up that has no use for them.
func (t *drawingTab) followTool() {
	if t.toolID != actorToolID && t.tool != nil {
		t.stage.SetPlacing("")
		if t.toolID != linkToolID && len(t.stage.Selected()) > 0 {
			t.stage.Select()
		}
	}
}
