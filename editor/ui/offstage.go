package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Offstage is a hidden widget that holds what has been swapped out of the window, since Fyne
// gives a new theme only to what is in it.
type Offstage struct {
	widget.BaseWidget
	objects func() []fyne.CanvasObject
}

// NewOffstage returns an Offstage that asks for its objects whenever the theme changes.
// None of them may be in the window as well: Fyne would take it for hidden, and refuse it the focus.
func NewOffstage(objects func() []fyne.CanvasObject) *Offstage {
	o := &Offstage{objects: objects}
	o.Hidden = true
	o.ExtendBaseWidget(o)
	return o
}

func (o *Offstage) CreateRenderer() fyne.WidgetRenderer { return offstageRenderer(o.objects) }

type offstageRenderer func() []fyne.CanvasObject

func (r offstageRenderer) Objects() []fyne.CanvasObject { return r() }
func (offstageRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (offstageRenderer) Layout(fyne.Size)               {}
func (offstageRenderer) Refresh()                       {}
func (offstageRenderer) Destroy()                       {}
