package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Divider is a level line that can be dragged up and down.
type Divider struct {
	widget.BaseWidget
	moved func(down float32)
}

// NewDivider returns a Divider that leaves the moving to its caller.
func NewDivider(moved func(down float32)) *Divider {
	d := &Divider{moved: moved}
	d.ExtendBaseWidget(d)
	return d
}

// CreateRenderer leaves room around the line, to take hold of it.
func (d *Divider) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Inset(widget.NewSeparator(), 0, 3))
}

// Cursor shows that it moves up and down.
func (d *Divider) Cursor() desktop.Cursor { return desktop.VResizeCursor }

// Dragged reports each move.
func (d *Divider) Dragged(event *fyne.DragEvent) { d.moved(event.Dragged.DY) }

// DragEnd has nothing left to do.
func (d *Divider) DragEnd() {}
