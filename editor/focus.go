package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// interceptKeys shows each key to claimKey before Fyne hands it to the focused widget, which would
// swallow it. Fyne has no such hook, so this one is on the GLFW window under it, once that is open.
func (w *Window) interceptKeys() {
	w.win.(interface{ RunWithContext(func()) }).RunWithContext(func() {
		var toFyne glfw.KeyCallback
		toFyne = glfw.GetCurrentContext().SetKeyCallback(func(from *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
			if action != glfw.Press || !w.claimKey(key) {
				toFyne(from, key, scancode, action, held)
			}
		})
	})
}

// claimKey takes the focus from a widget that a click has left it in, if the key is for the
// dialog or the window. It reports whether it has dealt with the key itself.
func (w *Window) claimKey(key glfw.Key) bool {
	window := w.win.Canvas()
	top, enter := window.Overlays().Top(), key == glfw.KeyEnter || key == glfw.KeyKPEnter
	if button, focused := window.Focused().(*widget.Button); focused && enter {
		button.Tapped(&fyne.PointEvent{})
		return true
	}
	switch {
	case len(w.dialogs) > 0:
		if top == w.dialogs[len(w.dialogs)-1].popup && (enter || key == glfw.KeyEscape) {
			w.releaseFocus()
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

// releaseFocus gives the keys back to the window from a list or a slider, but not from an entry.
func (w *Window) releaseFocus() {
	focused := w.win.Canvas().Focused()
	if _, typing := focused.(interface{ SelectedText() string }); focused != nil && !typing {
		w.win.Canvas().Unfocus()
	}
}
