package editor

import (
	"log"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/go-gl/glfw/v3.3/glfw"

	"doodlepad/editor/command"
	"doodlepad/editor/ui"
)

// interceptKeys sees each key before Fyne, which hands it to the focused widget and has no names for the keys of a
// layout that is not Latin. Fyne has no such hook, so this one is on the GLFW window under it, once that is open.
func (e *Editor) interceptKeys() {
	const failure = "Cannot reach the window's keyboard: after a click on a widget, or with a layout that is not " +
		"Latin, some keys will not work."
	frame, ok := e.Frame().(interface{ RunWithContext(func()) })
	if !ok {
		log.Print(failure)
		return
	}
	frame.RunWithContext(func() {
		window := glfw.GetCurrentContext()
		if window == nil {
			log.Print(failure)
			return
		}
		var toFyne glfw.KeyCallback
		toFyne = window.SetKeyCallback(func(
			from *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey,
		) {
			claimed := action == glfw.Press && e.claimKey(key) || e.claimByPlace(key, action, held)
			if !claimed && toFyne != nil {
				toFyne(from, key, scancode, action, held)
			}
		})
	})
}

// layout is the keyboard's present one. GLFW numbers a key by its character on a US keyboard.
var layout command.Layout = func(usKey rune) rune {
	for _, typed := range glfw.GetKeyName(glfw.Key(usKey), 0) {
		return typed
	}
	return 0
}

var (
	strokes = map[glfw.Action]command.Stroke{glfw.Press: command.Press, glfw.Repeat: command.Repeat,
		glfw.Release: command.Release}
	modifiers = map[glfw.ModifierKey]fyne.KeyModifier{
		glfw.ModShift: fyne.KeyModifierShift, glfw.ModControl: fyne.KeyModifierControl,
		glfw.ModAlt: fyne.KeyModifierAlt, glfw.ModSuper: fyne.KeyModifierSuper,
	}
)

// claimByPlace deals with a key of a layout that is not Latin, and reports whether it has.
func (e *Editor) claimByPlace(key glfw.Key, action glfw.Action, held glfw.ModifierKey) bool {
	name, byPlace := layout.USName(rune(key))
	if !byPlace {
		return false
	}
	var modifier fyne.KeyModifier
	for theirs, ours := range modifiers {
		if held&theirs != 0 {
			modifier |= ours
		}
	}
	return e.Commands.KeyByPlace(name, strokes[action], modifier)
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
	dialog := e.Shell.TopDialog()
	writing := e.HasDrawing() && e.Drawing().Tools.Typing() != nil
	switch {
	case dialog != nil:
		if !dialog.Covered() && (enter || key == glfw.KeyEscape) {
			e.Shell.ReleaseFocus()
		}
	// these work the widgets
	case top != nil, key == glfw.KeyTab, key == glfw.KeyLeftShift, key == glfw.KeyRightShift:
	case key == glfw.KeySpace && !writing:
	default:
		switch window.Focused().(type) {
		case *widget.Button, *widget.Check, *widget.Select, *ui.Slider, *widget.List, *widget.GridWrap:
			window.Unfocus()
		}
	}
	return false
}
