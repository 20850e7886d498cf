package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

type startScreen struct{ object fyne.CanvasObject }

func (w *Window) startScreen() fyne.CanvasObject {
	buttons := container.NewVBox()
	for _, c := range w.commands {
		if c.OnStartScreen {
			buttons.Add(widget.NewButtonWithIcon(c.Title, c.Icon, func() { w.perform(c) }))
		}
	}
	w.start = &startScreen{container.NewCenter(buttons)}
	return w.start.object
}
