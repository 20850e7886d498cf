package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Inset puts space at the sides of an object, and above and below it.
func Inset(object fyne.CanvasObject, sides, ends float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), object)
}

// Wide gives an object a width to ask for, whatever its own. It keeps its height.
func Wide(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sizedLayout{width, 0}, object)
}

// Sized gives an object a size to ask for, whatever its own.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sizedLayout{width, height}, object)
}

// Middle keeps an object at its own height, in the middle of a taller row.
func Middle(object fyne.CanvasObject) *fyne.Container { return container.NewCenter(object) }

type sizedLayout struct{ width, height float32 }

func (l sizedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if l.height == 0 {
		return fyne.NewSize(l.width, objects[0].MinSize().Height)
	}
	return fyne.NewSize(l.width, l.height)
}

func (sizedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// freeLayout leaves objects where they are put, and asks for no room.
type freeLayout struct{}

func (freeLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
func (freeLayout) Layout([]fyne.CanvasObject, fyne.Size) {}

// SetShown shows or hides an object, and does nothing if it is so already.
func SetShown(object fyne.CanvasObject, shown bool) {
	if shown && !object.Visible() {
		object.Show()
	} else if !shown && object.Visible() {
		object.Hide()
	}
}

// SetEnabled enables or disables a widget, and does nothing if it is so already.
func SetEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}

// Swap makes object the only content of a stack. Container.Refresh would redraw all that is in it.
func Swap(stack *fyne.Container, object fyne.CanvasObject) {
	stack.Objects = []fyne.CanvasObject{object}
	object.Resize(stack.Size())
	Repaint(stack)
}

// Repaint has the window that shows an object painted again. Fyne does not after Container.Add,
// nor after the Refresh of something that it has never drawn.
func Repaint(shown fyne.CanvasObject) {
	if window := fyne.CurrentApp().Driver().CanvasForObject(shown); window != nil {
		window.Refresh(&fyne.Container{})
	}
}
