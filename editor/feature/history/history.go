// Package history is the panel that lists the steps of undo.
package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddPanel(drawtab.PanelKind{ID: "history", Title: "History", Keys: "F9", Icon: icons.History,
		Rare: true, New: newPanel})
}

// newPanel lists the steps. Row 0 is the drawing before the first.
func newPanel(t *drawtab.Tab) drawtab.Panel {
	list := widget.NewList(
		func() int { total, _ := t.Doc().Steps(); return total + 1 },
		func() fyne.CanvasObject { return ui.NewClipped("") },
		func(row int, object fyne.CanvasObject) {
			label, text := object.(*widget.Label), "As opened"
			total, done := t.Doc().Steps()
			if row > 0 && row <= total {
				text = t.Doc().StepName(row - 1)
			}
			label.Importance = widget.MediumImportance
			if row > done {
				label.Importance = widget.LowImportance
			}
			label.SetText(text)
		})
	list.HideSeparators = true
	list.OnSelected = func(row int) {
		if _, done := t.Doc().Steps(); row != done {
			t.Finish()
			t.Shell.WhenFree(func() { t.Doc().GoTo(row) })
		}
	}
	reload := func() {
		_, done := t.Doc().Steps()
		list.Refresh()
		list.Select(done)
	}
	return drawtab.Panel{Object: list, Reload: reload, Changed: func(change document.Change) {
		if change.History {
			reload()
		}
	}}
}
