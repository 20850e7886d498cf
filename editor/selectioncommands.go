package editor

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/tools"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const moveToolID = "move"

func selectionTools() []toolKind {
	const then = " Shift adds, Alt subtracts. Drag the selection to move it, a handle to scale it."
	return []toolKind{
		{ID: "select", Title: "Select Rectangle", Keys: "M", Icon: icons.SelectRect, New: withSettings(tools.NewRectangleSelect),
			Options: toolOptions(transformOption, ridersOption), Hint: "Drag to select." + then},
		{ID: "lasso", Title: "Lasso", Keys: "Q", Icon: icons.Lasso, New: withSettings(tools.NewLasso),
			Options: toolOptions(transformOption, ridersOption), Hint: "Circle what you want." + then},
		{ID: "selectColour", Title: "Select by Colour", Keys: "W", Icon: icons.SelectColor, New: withSettings(tools.NewColourSelect),
			Options: toolOptions(transformOption, ridersOption, contiguousOption), Hint: "Click a colour." + then},
		{ID: moveToolID, Title: "Move", Keys: "V", Icon: icons.Move, New: withSettings(tools.NewMove),
			Options: toolOptions(transformOption, ridersOption),
			Hint:    "Drag to move the selection, or use the arrows. Ctrl drags a copy, Shift keeps it straight."},
	}
}

func transformOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return container.NewHBox(t.button("select.flipAcross"), t.button("select.flipDown"), t.button("select.turnRight"),
		t.button("select.scale"), t.button("edit.duplicate")), func() {}
}

func ridersOption(t *drawingTab) (fyne.CanvasObject, func()) {
	check, refresh := checkOption(t, "Take actors along", &t.settings().WithActors)
	ui.SetShown(check, t.is(levelio.Level))
	return check, refresh
}

func (t *drawingTab) isSelecting() bool {
	return slices.ContainsFunc(selectionTools(), func(k toolKind) bool { return k.ID == t.toolID })
}

// hasSelection reports whether there are selected pixels for a command to act on.
func (t *drawingTab) hasSelection() bool { return t.selection.Active() && t.captureKeys == nil }

func selectionCommands() []*command {
	selected := whenDrawing((*drawingTab).hasSelection)
	on := func(run func(*tools.Selection)) func(*Window) {
		return onDrawing(func(t *drawingTab) { run(t.selection) })
	}
	rows := []*command{
		{ID: "edit.cut", Title: "Cut", Menu: "Edit", Group: 20, Keys: "Ctrl+X", Enabled: selected,
			Run: func(w *Window) { w.drawing().selection.Cut(w.keepClip) }},
		{ID: "edit.copy", Title: "Copy", Menu: "Edit", Group: 20, Keys: "Ctrl+C", Enabled: selected,
			Run: func(w *Window) { w.drawing().selection.Copy(w.keepClip) }},
		{ID: "edit.pasteText", Title: "Paste into the Text", Keys: "Ctrl+V", Light: true,
			Enabled: func(w *Window) bool { return w.drawing().typing() != nil },
			Run:     func(w *Window) { w.drawing().typing().Type(w.app.Clipboard().Content()) }},
		{ID: "edit.paste", Title: "Paste", Menu: "Edit", Group: 20, Keys: "Ctrl+V",
			Enabled: func(w *Window) bool { return hasDrawing(w) && w.clip != nil },
			Run:     func(w *Window) { w.drawing().paste("Paste", w.clip) }},
		{ID: "edit.duplicate", Title: "Duplicate", Menu: "Edit", Group: 20, Keys: "Ctrl+D", Icon: icons.Duplicate, Enabled: selected,
			Run: onDrawing(func(t *drawingTab) { t.takeSelectionTool(); t.selection.Duplicate() })},
		{ID: "edit.delete", Title: "Delete", Menu: "Edit", Group: 20, Keys: "Delete Backspace", Enabled: selected, Run: on((*tools.Selection).Delete)},

		{ID: "select.all", Title: "Select All", Menu: "Select", Group: 10, Keys: "Ctrl+A", Enabled: hasDrawing, Run: on((*tools.Selection).All)},
		{ID: "select.none", Title: "Select None", Menu: "Select", Group: 10, Keys: "Ctrl+Shift+A", Enabled: selected, Run: on(func(s *tools.Selection) { s.None() })},
		{ID: "select.invert", Title: "Invert Selection", Menu: "Select", Group: 10, Keys: "Ctrl+Shift+I", Enabled: selected, Run: on((*tools.Selection).Invert)},
		{ID: "select.fill", Title: "Fill Selection", Menu: "Select", Group: 20, Keys: "Shift+G", Enabled: selected, Run: on((*tools.Selection).Fill)},
		{ID: "select.flipAcross", Title: "Flip Horizontally", Menu: "Select", Group: 30, Keys: "Shift+H", Icon: icons.FlipH, Enabled: selected, Run: on((*tools.Selection).FlipAcross)},
		{ID: "select.flipDown", Title: "Flip Vertically", Menu: "Select", Group: 30, Keys: "Shift+V", Icon: icons.FlipV, Enabled: selected, Run: on((*tools.Selection).FlipDown)},
		{ID: "select.turnRight", Title: "Rotate Right", Menu: "Select", Group: 30, Keys: "Shift+R", Icon: icons.Rotate, Enabled: selected, Run: on((*tools.Selection).TurnRight)},
		{ID: "select.turnLeft", Title: "Rotate Left", Menu: "Select", Group: 30, Keys: "Shift+L", Enabled: selected, Run: on((*tools.Selection).TurnLeft)},
		{ID: "select.scale", Title: "Scale…", Menu: "Select", Group: 30, Keys: "Ctrl+T", Icon: icons.Scale, Enabled: selected, Run: onDrawing((*drawingTab).askScale)},
	}
	nudging := whenDrawing(func(t *drawingTab) bool { return t.hasSelection() && t.isSelecting() })
	for _, arrow := range []struct {
		key string
		by  image.Point
	}{{"Left", image.Pt(-1, 0)}, {"Right", image.Pt(1, 0)}, {"Up", image.Pt(0, -1)}, {"Down", image.Pt(0, 1)}} {
		rows = append(rows,
			&command{ID: "select.nudge" + arrow.key, Title: "Nudge Selection " + arrow.key, Keys: arrow.key, Enabled: nudging,
				Run: on(func(s *tools.Selection) { s.Nudge(arrow.by) })},
			&command{ID: "select.shove" + arrow.key, Title: "Nudge Selection Far " + arrow.key, Keys: "Shift+" + arrow.key, Enabled: nudging,
				Run: onDrawing(func(t *drawingTab) { t.selection.Nudge(arrow.by.Mul(t.farNudge())) })})
	}
	return rows
}

func (t *drawingTab) farNudge() int {
	if t.w.prefs.Snap {
		return t.w.prefs.GridSize
	}
	return 10
}

func (w *Window) keepClip(clip *tools.Clip) { w.clip = clip }

// paste puts a clip down as a floating selection, in a step of undo of that name.
func (t *drawingTab) paste(name string, clip *tools.Clip) {
	t.takeSelectionTool()
	t.selection.Paste(name, clip)
}

// takeSelectionTool makes sure that the next drag moves the selection, and does not paint in it.
func (t *drawingTab) takeSelectionTool() {
	if !t.isSelecting() {
		t.selectTool(moveToolID)
	}
}

func (t *drawingTab) askScale() {
	old := t.selection.Box().Size()
	width, height := ui.NewEntry(strconv.Itoa(old.X)), ui.NewEntry(strconv.Itoa(old.Y))
	proportional := &widget.Check{Text: "Keep the proportions", Checked: true}
	follow := func(typed, other *ui.Entry, typedWas, otherWas int) {
		typed.OnChanged = func(text string) {
			if length, err := scaledLength(text, typedWas); err == nil && proportional.Checked && t.w.win.Canvas().Focused() == typed {
				other.SetText(strconv.Itoa(max((length*otherWas+typedWas/2)/typedWas, 1)))
			}
		}
	}
	follow(width, height, old.X, old.Y)
	follow(height, width, old.Y, old.X)
	var size image.Point
	content := fields(field{"Width", width}, field{"Height", height}, field{"", proportional}, field{"", ui.NewHint("In pixels, or a percentage such as 200%.")})
	t.w.show("Scale Selection", 380, content, cancelChoice, choice{Label: "Scale", Enter: true, Do: func() { t.selection.Scale(size) }, Check: func() (err error) {
		size.X, err = scaledLength(width.Text, old.X)
		if err == nil {
			size.Y, err = scaledLength(height.Text, old.Y)
		}
		return err
	}}).focus(width)
}

// scaledLength reads a length in pixels, or as a percentage of an old one.
func scaledLength(text string, old int) (int, error) {
	number, isPercentage := strings.CutSuffix(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "px"), "%")
	length, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercentage {
		length *= float64(old) / 100
	}
	if valid := length > 0 && length <= piece.MaxSide; err != nil || !valid {
		return 0, fmt.Errorf("“%s” is not a size from 1 to 1,048,576 pixels", oneLine(text, 20))
	}
	return max(int(math.Round(length)), 1), nil
}
