package editor

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

func drawingTools() []toolKind {
	return []toolKind{
		{ID: "pencil", Title: "Pencil", Keys: "F", Icon: icons.Pencil, Hint: "Drag to draw.", Options: sizeOption,
			New: func(t *drawingTab) tools.Tool { return tools.NewPencil(t, &t.w.prefs.Tools) }},
		{ID: "eraser", Title: "Eraser", Keys: "X", Icon: icons.Eraser, Hint: "Drag to erase.", Options: sizeOption,
			New: func(t *drawingTab) tools.Tool { return tools.NewEraser(t, &t.w.prefs.Tools) }},
	}
}

func sizeOption(t *drawingTab) (fyne.CanvasObject, func()) {
	settings := &t.w.prefs.Tools
	size, slider := ui.NewText(""), widget.NewSlider(1, 256)
	slider.OnChanged = func(value float64) {
		settings.BrushSize = int(value)
		size.Set(strconv.Itoa(settings.BrushSize) + " px")
	}
	return container.NewHBox(ui.Wide(140, slider), size), func() { slider.SetValue(float64(settings.BrushSize)) }
}
