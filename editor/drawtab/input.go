package drawtab

import (
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/tools"
)

// TakeKey keeps a key from the commands during a test run, or while text is being typed.
func (t *Tab) TakeKey(key fyne.KeyName) bool {
	text := t.Tools.Typing()
	return t.Playing() || text != nil && editText(text, key)
}

// TakeRune is TakeKey for a typed letter.
func (t *Tab) TakeRune(typed rune) bool {
	text := t.Tools.Typing()
	if text != nil {
		text.Type(string(typed))
	}
	return t.Playing() || text != nil
}

// Hold hears each key go down and up, for a test run, for Space and for the modifiers.
func (t *Tab) Hold(key fyne.KeyName, down bool) {
	switch {
	case t.Playing():
		t.player.Hold(key, down)
	case key == fyne.KeySpace:
		t.Tools.holdSpace(down && t.Tools.Typing() == nil)
	default:
		t.Canvas.ModifiersChanged()
	}
}

// editText hands a key to the text being typed, and reports whether that has used it.
func editText(text *tools.Text, key fyne.KeyName) bool {
	edits := map[fyne.KeyName]func(){
		fyne.KeyBackspace: func() { text.Erase(-1) }, fyne.KeyDelete: func() { text.Erase(1) },
		fyne.KeyLeft: func() { text.Step(-1, 0) }, fyne.KeyRight: func() { text.Step(1, 0) },
		fyne.KeyUp: func() { text.Step(0, -1) }, fyne.KeyDown: func() { text.Step(0, 1) },
		fyne.KeyHome: func() { text.StepToEnd(-1) }, fyne.KeyEnd: func() { text.StepToEnd(1) },
	}
	if canvas.Modifiers()&fyne.KeyModifierShift != 0 {
		edits[fyne.KeyReturn] = func() { text.Type("\n") }
	}
	if edit := edits[key]; edit != nil {
		edit()
		return true
	}
	return len(key) == 1 || key == fyne.KeySpace // these come again as letters
}

// canvasHandler hands the canvas's events to the tab's tool.
type canvasHandler struct{ *Tab }

func (h canvasHandler) toolListens() bool {
	return h.Tools.Tool() != nil && !h.Playing() && !h.Shell.Working()
}

func (h canvasHandler) Press(p canvas.Pointer) {
	if p.Alt {
		h.KeepMenuShut()
	}
	if h.toolListens() {
		h.Tools.pressed = h.Tools.pointAt(p.At)
		h.Tools.pressed.Press(tools.Pointer(p))
	}
}

func (h canvasHandler) Move(p canvas.Pointer) {
	h.Shell.ReleaseFocus()
	if h.toolListens() {
		h.Tools.pointAt(p.At).Move(tools.Pointer(p))
	}
}

func (h canvasHandler) Release(p canvas.Pointer) {
	if pressed := h.Tools.pressed; pressed != nil {
		h.Tools.pressed = nil
		pressed.Release(tools.Pointer(p))
		h.Window.Refresh()
	}
}

func (h canvasHandler) Leave() {
	if tool := h.Tools.Tool(); tool != nil {
		tool.Leave()
	}
	if h.Tools.hovered != nil {
		h.Tools.hovered.Leave()
	}
}

func (h canvasHandler) Overlay(p *render.Painter) {
	if !h.Playing() {
		h.Scene.drawGrid(p)
	}
	h.selection.Draw(p)
	for i := range h.hooks {
		if draw := h.hooks[i].Draw; draw != nil {
			draw(p)
		}
	}
	if tool := h.Tools.Tool(); tool != nil && !h.Playing() {
		tool.Draw(p)
		for _, handles := range h.Tools.handles {
			handles.Draw(p)
		}
	}
}

func (h canvasHandler) Framed() {
	h.doc.SetScroll(h.Canvas.World().Min.Mul(-1))
	h.readout.updateSoon()
	h.notify(func(hooks *Hooks) func() { return hooks.Framed })
}

// KeepMenuShut stops the release of Alt from opening the menu bar after an Alt+click.
func (t *Tab) KeepMenuShut() {
	t.Canvas.Animate(func(time.Time) bool {
		held := canvas.Modifiers()&fyne.KeyModifierAlt != 0
		if menus, ok := t.Shell.Canvas().(interface{ DismissMenu() bool }); ok && !held {
			menus.DismissMenu()
		}
		return held
	})
}
