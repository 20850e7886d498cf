// Package selection is the tools that select pixels, and the commands on what is selected: pixels, or actors.
package selection

import (
	"image"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/icons"
	"doodlepad/levelio/actors"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(selectingTools()...)
	w.Commands.Add(editCommands(w, &clipboard{system: w.Clipboard})...)
	w.Commands.Add(selectCommands(w)...)
	w.Commands.Add(nudgeCommands(w)...)
}

func hasSelection(t *drawtab.Tab) bool { return selectedIn(t) != nil }
func hasPixels(t *drawtab.Tab) bool    { return t.Selection().Active() && !t.Playing() }

func editCommands(w *drawtab.Window, c *clipboard) []*command.Command {
	on := func(run func(selected)) func() { return w.On(func(t *drawtab.Tab) { run(selectedIn(t)) }) }
	return command.Under("Edit", w.When(hasSelection), []*command.Command{
		{ID: "edit.cut", Title: "Cut", Group: 20, Keys: "Ctrl+X", Run: on(func(s selected) { s.Cut(c.keep) })},
		{ID: "edit.copy", Title: "Copy", Group: 20, Keys: "Ctrl+C", Run: on(func(s selected) { s.Copy(c.keep) })},
		{ID: "edit.paste", Title: "Paste", Group: 20, Keys: "Ctrl+V", Enabled: w.HasDrawing, Run: w.On(c.paste)},
		{ID: "edit.duplicate", Title: "Duplicate", Group: 20, Keys: "Ctrl+D", Icon: icons.Duplicate,
			Run: on(selected.Duplicate)},
		{ID: "edit.delete", Title: "Delete", Group: 20, Keys: "Delete Backspace", Run: on(selected.Delete)},
	})
}

func selectCommands(w *drawtab.Window) []*command.Command {
	on := func(run func(*tools.Selection)) func() { return w.On(func(t *drawtab.Tab) { run(t.Selection()) }) }
	return command.Under("Select", w.When(hasPixels), []*command.Command{
		{ID: "select.all", Title: "Select All", Group: 10, Keys: "Ctrl+A", Enabled: w.HasDrawing, Run: w.On(selectAll)},
		{ID: "select.none", Title: "Select None", Group: 10, Keys: "Ctrl+Shift+A", Enabled: w.When(hasSelection),
			Run: w.On(func(t *drawtab.Tab) { selectedIn(t).Deselect() })},
		{ID: "select.invert", Title: "Invert Selection", Group: 10, Keys: "Ctrl+Shift+I",
			Run: on((*tools.Selection).Invert)},
		{ID: "select.fill", Title: "Fill Selection", Group: 20, Keys: "Shift+G", Run: on((*tools.Selection).Fill)},
		{ID: "select.toLayer", Title: "Move Selection to Layer…", Menu: "Layer", Group: 50, Keys: "Shift+M",
			Icon: icons.Layers, Enabled: w.When(canMoveToLayer), Run: w.On(askLayer)},
		{ID: "select.flipAcross", Title: "Flip Horizontally", Group: 30, Keys: "Shift+H", Icon: icons.FlipH,
			Run: on((*tools.Selection).FlipAcross)},
		{ID: "select.flipDown", Title: "Flip Vertically", Group: 30, Keys: "Shift+V", Icon: icons.FlipV,
			Run: on((*tools.Selection).FlipDown)},
		{ID: "select.turnRight", Title: "Rotate Right", Group: 30, Keys: "Shift+R", Icon: icons.Rotate,
			Run: on((*tools.Selection).TurnRight)},
		{ID: "select.turnLeft", Title: "Rotate Left", Group: 30, Keys: "Shift+L", Run: on((*tools.Selection).TurnLeft)},
		{ID: "select.scale", Title: "Scale…", Group: 30, Keys: "Ctrl+T", Icon: icons.Scale, Run: w.On(askScale)},
	})
}

func selectAll(t *drawtab.Tab) {
	if t.Tools.Holds(drawtab.ActorTool) {
		t.Actors.Select(actors.IDs(t.Drawing().Actors)...)
	} else {
		t.Selection().All()
	}
}

func nudgeCommands(w *drawtab.Window) (rows []*command.Command) {
	movable := w.When(func(t *drawtab.Tab) bool { return hasSelection(t) && selectedIn(t).FollowsArrows() })
	for _, arrow := range []struct {
		key string
		by  image.Point
	}{{"Left", image.Pt(-1, 0)}, {"Right", image.Pt(1, 0)}, {"Up", image.Pt(0, -1)}, {"Down", image.Pt(0, 1)}} {
		rows = append(rows,
			&command.Command{ID: "select.nudge" + arrow.key, Title: "Nudge Selection " + arrow.key, Keys: arrow.key,
				Enabled: movable,
				Run:     w.On(func(t *drawtab.Tab) { selectedIn(t).Nudge(arrow.by) })},
			&command.Command{ID: "select.shove" + arrow.key, Title: "Nudge Selection Far " + arrow.key,
				Keys: "Shift+" + arrow.key, Enabled: movable,
				Run: w.On(func(t *drawtab.Tab) { selectedIn(t).Nudge(arrow.by.Mul(farNudge(t))) })})
	}
	return rows
}

func farNudge(t *drawtab.Tab) int {
	if t.Window.Prefs.Snap {
		return t.Window.Prefs.GridSize
	}
	return 10
}
