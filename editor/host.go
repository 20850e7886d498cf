package editor

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/levelio/chunk"
)

// A drawingTab is its tools' tools.Host.

func (t *drawingTab) Doc() *document.Document               { return t.doc }
func (t *drawingTab) Layer() int                            { return t.layer }
func (t *drawingTab) Ink() chunk.Pixel                      { return t.ink }
func (t *drawingTab) Selection() *tools.Selection           { return t.selection }
func (t *drawingTab) Cast() *render.Cast                    { return t.cast }
func (t *drawingTab) View() (image.Rectangle, render.Scale) { return t.view.World(), t.view.Scale() }
func (t *drawingTab) Invalidate(area image.Rectangle)       { t.view.Invalidate(area) }
func (t *drawingTab) Say(text string)                       { t.status.say(text) }

func (t *drawingTab) SetInk(ink chunk.Pixel) {
	if ink != chunk.Empty && ink != t.ink {
		t.ink = ink
		t.view.ModifiersChanged() // the cursor shows the ink
		t.w.refresh()
	}
}

func (t *drawingTab) Snap(p image.Point) image.Point {
	if !t.w.prefs.Snap {
		return p
	}
	step := t.w.prefs.GridSize
	return image.Point(chunk.CoordOf(p.Add(image.Pt(step/2, step/2)), step)).Mul(step)
}

func (t *drawingTab) Run(title string, work func(context.Context) (then func() error, err error)) {
	t.w.run(title, outcome(work, t.Fail))
}

func (t *drawingTab) Fail(err error) {
	if err == nil {
		return
	}
	// A tool may fail in the middle of a gesture, which a dialog ends: let it return first.
	t.w.post(func() {
		if len(t.w.dialogs) == 0 || !errors.Is(err, document.ErrLocked) && !chunk.IsDamage(err) {
			t.explain(err)
		}
	})
}

func (t *drawingTab) explain(err error) {
	damage, damaged := errors.AsType[*chunk.DamagedError](err)
	switch {
	case errors.Is(err, context.Canceled):
		t.Say("Cancelled.")
	case errors.Is(err, document.ErrLocked):
		t.w.ask("This drawing is locked", "Its author has asked that it not be edited. You can look at it as it is, or unlock it.",
			choice{Label: "Leave It Locked", Enter: true, Esc: true}, choice{Label: "Unlock", Do: t.unlock})
	case damaged:
		area := damage.At.Rect(t.pixels().Size())
		t.w.ask("That would touch a damaged chunk", fmt.Sprintf("The hatched square at %d, %d cannot be read: %s. Its bytes are kept in every save, "+
			"in case they can be repaired. To edit there, discard them, and then repeat the edit. Undo brings them back.", area.Min.X, area.Min.Y, damage.Cause),
			choice{Label: "Keep Them", Enter: true, Esc: true},
			choice{Label: "Discard", Danger: true, Do: func() { t.Fail(t.doc.DiscardDamage(t.layer, damage.At)) }})
	default:
		t.w.fail("That did not work", err)
	}
}

func (t *drawingTab) unlock() { t.Fail(t.doc.Unlock()) }

// canvasHandler hands the canvas's events to the tab's tool.
type canvasHandler struct{ *drawingTab }

func (h canvasHandler) listening() bool {
	return h.tool != nil && h.captureKeys == nil && h.w.tasks.running == 0
}

func (h canvasHandler) Press(p canvas.Pointer) {
	if p.Alt {
		h.keepMenuShut()
	}
	h.pressed = h.listening()
	if h.pressed {
		h.tool.Press(tools.Pointer(p))
	}
}

func (h canvasHandler) Move(p canvas.Pointer) {
	h.w.releaseFocus()
	if h.listening() {
		h.tool.Move(tools.Pointer(p))
	}
}

func (h canvasHandler) Release(p canvas.Pointer) {
	if h.pressed {
		h.pressed = false
		h.tool.Release(tools.Pointer(p))
		h.w.refresh()
	}
}

func (h canvasHandler) Leave() {
	if h.tool != nil {
		h.tool.Leave()
	}
}

func (h canvasHandler) Overlay(p *render.Painter) {
	for _, overlay := range h.overlays {
		overlay(p)
	}
	if h.tool != nil && h.captureKeys == nil {
		h.tool.Draw(p)
	}
}

func (h canvasHandler) Framed() {
	h.doc.SetScroll(h.view.World().Min.Mul(-1))
	h.status.framed()
	h.moveArcs()
}

// keepMenuShut stops the release of Alt from opening the menu bar after an Alt+click.
func (h canvasHandler) keepMenuShut() {
	h.view.Animate(func(time.Time) bool {
		held := canvas.Modifiers()&fyne.KeyModifierAlt != 0
		if menus, ok := h.w.win.Canvas().(interface{ DismissMenu() bool }); ok && !held {
			menus.DismissMenu()
		}
		return held
	})
}
