package script

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads/scriptapi"
	"doodlepad/editor/ui"
)

// newReference lists what a script can call. A click explains an entry, and Insert types it at the cursor.
func (d *dialog) newReference() fyne.CanvasObject {
	found, chosen := scriptapi.Search(""), scriptapi.Entry{}
	insert := widget.NewButton("Insert", func() { d.editor.Insert(chosen.Usage) })
	insert.Disable()
	list := widget.NewList(
		func() int { return len(found) },
		func() fyne.CanvasObject { return ui.Inset(ui.NewText(" "), 6, 1) },
		func(row int, object fyne.CanvasObject) {
			object.(*fyne.Container).Objects[0].(*ui.Text).Set(found[row].Name)
		})
	list.HideSeparators = true
	list.OnSelected = func(row int) {
		chosen = found[row]
		d.explain(chosen)
		ui.SetEnabled(insert, !d.tab.Drawing().Locked)
	}
	search := ui.NewEntry("")
	search.PlaceHolder = "Search what scripts can call"
	search.OnChanged = func(query string) {
		found = scriptapi.Search(query)
		list.UnselectAll()
		list.ScrollToTop()
		list.Refresh()
		insert.Disable()
		if len(found) > 0 {
			list.Select(0)
		}
	}
	search.OnSubmitted = func(string) { insert.Tapped(&fyne.PointEvent{}) }
	return container.NewBorder(search, insert, nil, nil, list)
}
