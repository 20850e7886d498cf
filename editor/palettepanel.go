package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/levelio/chunk"
)

func newPalettePanel(t *drawingTab) panel {
	list := widget.NewList(func() int { return len(t.doc.Drawing().Palette) }, func() fyne.CanvasObject { return ui.NewClipped("") },
		func(i int, row fyne.CanvasObject) { row.(*widget.Label).SetText(t.doc.Drawing().Palette[i].Name) })
	list.OnSelected = func(i int) { t.SetInk(chunk.Ink(i)) }
	return panel{object: list}
}
