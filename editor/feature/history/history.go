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
		Rare: true, New: func(t *drawtab.Tab) drawtab.Panel {
			return newPanel(t.Doc(), func(done int) {
				t.Finish()
				t.Shell.WhenFree(func() { t.Doc().GoTo(done) })
			})
		}})
}

// newPanel lists the steps. Row 0 is the drawing before the first.
func newPanel(doc *document.Document, goTo func(done int)) drawtab.Panel {
	list := widget.NewList(
		func() int {
			total, _ := doc.Steps()
			return total + 1
		},
		func() fyne.CanvasObject { return ui.NewClipped("") },
		func(row int, object fyne.CanvasObject) {
			label, text := object.(*widget.Label), "As opened"
			total, done := doc.Steps()
			if row > 0 && row <= total {
				text = doc.StepName(row - 1)
			}
			label.Importance = widget.MediumImportance
			if row > done {
				label.Importance = widget.LowImportance
			}
			label.SetText(text)
		})
	list.HideSeparators = true
	list.OnSelected = func(row int) {
		_, done := doc.Steps()
		if row != done {
			goTo(row)
		}
	}
	reload := func() {
		_, done := doc.Steps()
		list.Refresh()
		list.Select(done)
	}
	return drawtab.Panel{Object: list, Reload: reload, Changed: func(change document.Change) {
		if change.History {
			reload()
		}
	}}
}
