package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

func historyCommands() []*command {
	return []*command{
		{ID: "edit.undo", Title: "Undo", Menu: "Edit", Group: 10, Keys: "Ctrl+Z", Icon: icons.Undo,
			Enabled: func(w *Window) bool {
				return hasTab(w) && w.active.history().CanUndo() || hasDrawing(w) && w.drawing().doc.Editing()
			},
			Run: func(w *Window) { w.active.history().Undo() }},
		{ID: "edit.redo", Title: "Redo", Menu: "Edit", Group: 10, Keys: "Ctrl+Y Ctrl+Shift+Z", Icon: icons.Redo,
			Enabled: func(w *Window) bool { return hasTab(w) && w.active.history().CanRedo() },
			Run:     func(w *Window) { w.active.history().Redo() }},
	}
}

// newHistoryPanel lists the steps. Row 0 is the drawing before the first.
func newHistoryPanel(t *drawingTab) panel {
	list := widget.NewList(
		func() int { total, _ := t.doc.Steps(); return total + 1 },
		func() fyne.CanvasObject { return ui.NewClipped("") },
		func(row int, object fyne.CanvasObject) {
			label, text := object.(*widget.Label), "As opened"
			total, done := t.doc.Steps()
			if row > 0 && row <= total {
				text = t.doc.StepName(row - 1)
			}
			label.Importance = widget.MediumImportance
			if row > done {
				label.Importance = widget.LowImportance
			}
			label.SetText(text)
		})
	list.HideSeparators = true
	list.OnSelected = func(row int) {
		if _, done := t.doc.Steps(); row != done {
			t.finishTool()
			t.w.whenFree(func() { t.doc.GoTo(row) })
		}
	}
	return panel{object: list, changed: func(change document.Change) {
		if _, done := t.doc.Steps(); change.History {
			list.Refresh()
			list.Select(done)
		}
	}}
}
