package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// interceptKeys shows each key to claimKey before Fyne hands it to the focused widget, which would
// swallow it. Fyne has no such hook, so this one is on the GLFW window under it, once that is open.
func (e *Editor) interceptKeys() {
	e.Frame().(interface{ RunWithContext(func()) }).RunWithContext(func() {
		var toFyne glfw.KeyCallback
		toFyne = glfw.GetCurrentContext().SetKeyCallback(func(from *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
			claimed := action == glfw.Press && e.claimKey(key)
			if !claimed {
				toFyne(from, key, scancode, action, held)
			}
		})
	})
}

// claimKey takes the focus from a widget that a click has left it in, if the key is for the
// dialog or the window. It reports whether it has dealt with the key itself.
func (e *Editor) claimKey(key glfw.Key) bool {
	window := e.Shell.Canvas()
	top, enter := window.Overlays().Top(), key == glfw.KeyEnter || key == glfw.KeyKPEnter
	if button, focused := window.Focused().(*widget.Button); focused && enter {
		button.Tapped(&fyne.PointEvent{})
		return true
	}
	switch dialog := e.Shell.TopDialog(); {
	case dialog != nil:
		if !dialog.Covered() && (enter || key == glfw.KeyEscape) {
			e.Shell.ReleaseFocus()
		}
	case top != nil, key == glfw.KeyTab, key == glfw.KeySpace, key == glfw.KeyLeftShift, key == glfw.KeyRightShift: // these work the widgets
	default:
		switch window.Focused().(type) {
		case *widget.Button, *widget.Check, *widget.Select, *widget.Slider, *widget.List, *widget.GridWrap:
			window.Unfocus()
		}
	}
	return false
}
