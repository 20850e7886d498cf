package workspace

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// wheelStep is how far Fyne scrolls for a notch of the wheel, at the least. A touchpad sends many smaller moves.
const wheelStep = 10

// wheelArea is content that turns the wheel into steps: 1 for down or right, and -1 for up or left.
type wheelArea struct {
	widget.BaseWidget
	content  fyne.CanvasObject
	step     func(by int)
	scrolled float32
}

func newWheelArea(content fyne.CanvasObject, step func(by int)) *wheelArea {
	a := &wheelArea{content: content, step: step}
	a.ExtendBaseWidget(a)
	return a
}

func (a *wheelArea) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.content) }

func (a *wheelArea) Scrolled(event *fyne.ScrollEvent) {
	a.scrolled += event.Scrolled.DX + event.Scrolled.DY
	switch {
	case a.scrolled <= -wheelStep:
		a.step(1)
	case a.scrolled >= wheelStep:
		a.step(-1)
	default:
		return
	}
	a.scrolled = 0
}
