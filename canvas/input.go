package canvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// input follows the pointer for a View, whose Fyne events it takes.
type input struct {
	view *View

	pointer  image.Point // in device pixels from the widget's corner
	hovering bool
	button   desktop.MouseButton // that holds the gesture; 0 if there is none
	panning  bool                // the gesture is ours, not the handler's
	grabbing bool                // the left button pans as well

	lastPress   time.Time
	lastPressAt image.Point
	wheel       float32 // towards the next zoom step
	cameraMoved bool
	edge        edgeScroll
}

// Modifiers returns the modifier keys that are held. Scroll and move events don't carry them.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// SetGrabbing makes the left button pan, as with Space held or the Pan tool.
func (in *input) SetGrabbing(grabbing bool) {
	if grabbing && !in.grabbing && in.button == 0 {
		in.view.handler.Leave()
	}
	in.grabbing, in.cameraMoved = grabbing, true
	in.view.Wake()
}

func (in *input) Cursor() desktop.Cursor {
	if in.grabbing || in.panning {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

// Pointer returns the pointer as it is now, and whether it is over the view.
func (in *input) Pointer() (Pointer, bool) { return in.pointerWith(Modifiers()), in.hovering }

// PointerAt is Pointer for a position in the window, such as that of a drag from elsewhere.
func (in *input) PointerAt(absolute fyne.Position) (Pointer, bool) {
	at, pointer := in.view.screen.device(absolute).Sub(in.view.screen.corner), in.pointerWith(Modifiers())
	pointer.At = in.view.scale.ToWorld(in.view.origin.Add(at))
	return pointer, at.In(image.Rectangle{Max: in.view.size})
}

func (in *input) pointerWith(held fyne.KeyModifier) Pointer {
	return Pointer{
		At:    in.view.scale.ToWorld(in.view.origin.Add(in.pointer)),
		Shift: held&fyne.KeyModifierShift != 0, Alt: held&fyne.KeyModifierAlt != 0,
		Ctrl:      held&fyne.KeyModifierShortcutDefault != 0,
		Secondary: in.button == desktop.MouseButtonSecondary,
	}
}

// ModifiersChanged repeats the last move, so that a preview follows Shift at once.
func (in *input) ModifiersChanged() {
	in.cameraMoved = true
	in.view.Wake()
}

// followCamera tells the handler when the world has moved under a still pointer.
func (in *input) followCamera() {
	if in.cameraMoved {
		in.cameraMoved = false
		in.reportMove()
	}
}

func (in *input) reportMove() {
	if !in.panning && (in.button != 0 || in.hovering && !in.grabbing) {
		in.view.handler.Move(in.pointerWith(Modifiers()))
	}
}

func (in *input) movePointer(absolute fyne.Position) {
	from := in.pointer
	in.pointer = in.view.screen.device(absolute).Sub(in.view.screen.corner)
	if in.panning {
		in.view.moveTo(in.view.origin.Add(from.Sub(in.pointer)))
	}
	in.reportMove()
	in.startEdgeScroll()
	in.view.Wake()
}

// MouseDown starts a gesture. Fyne's own drag would start 2 px late.
func (in *input) MouseDown(event *desktop.MouseEvent) {
	if in.button != 0 || in.view.size == (image.Point{}) {
		return
	}
	in.pointer = in.view.screen.device(event.AbsolutePosition).Sub(in.view.screen.corner)
	in.button, in.panning = event.Button, in.grabbing || event.Button == desktop.MouseButtonTertiary
	in.view.Wake()
	if in.panning {
		in.view.handler.Leave()
		return
	}
	const slack = 4
	pointer := in.pointerWith(event.Modifier)
	pointer.Double = time.Since(in.lastPress) < fyne.CurrentApp().Driver().DoubleTapDelay() &&
		in.pointer.Sub(in.lastPressAt).In(image.Rect(0, 0, 1, 1).Inset(-slack*in.view.unit))
	in.lastPress, in.lastPressAt = time.Now(), in.pointer
	if pointer.Double {
		in.lastPress = time.Time{}
	}
	in.view.handler.Press(pointer)
}

// EndGesture ends the gesture where the pointer is, if there is one.
func (in *input) EndGesture() {
	pointer, release := in.pointerWith(Modifiers()), in.button != 0 && !in.panning
	in.button, in.panning = 0, false
	if release {
		in.view.handler.Release(pointer)
		in.view.Wake()
	}
}

func (in *input) MouseUp(event *desktop.MouseEvent) {
	if event.Button == in.button {
		in.movePointer(event.AbsolutePosition) // a quick hand has gone on since the last move
		in.EndGesture()
	}
}

// DragEnd is all that comes of a release outside the widget.
func (in *input) DragEnd() { in.EndGesture() }

func (in *input) Dragged(event *fyne.DragEvent) { in.movePointer(event.AbsolutePosition) }

func (in *input) MouseIn(event *desktop.MouseEvent) { in.MouseMoved(event) }

// MouseMoved also carries a drag with the right button.
func (in *input) MouseMoved(event *desktop.MouseEvent) {
	if event.Button&in.button == 0 { // the release went elsewhere
		in.EndGesture()
	}
	in.hovering = true
	in.movePointer(event.AbsolutePosition)
}

func (in *input) MouseOut() {
	in.hovering = false
	if in.button == desktop.MouseButtonSecondary {
		in.EndGesture()
	}
	if in.button == 0 {
		in.view.handler.Leave()
	}
	in.view.Wake()
}

// Scrolled pans, or with Ctrl zooms. Being scrollable also makes Fyne clip the tiles.
func (in *input) Scrolled(event *fyne.ScrollEvent) {
	const notch, panSpeed = 25, 3
	if Modifiers()&fyne.KeyModifierShortcutDefault == 0 {
		in.view.Pan(int(-event.Scrolled.DX*panSpeed), int(-event.Scrolled.DY*panSpeed))
		return
	}
	in.wheel += event.Scrolled.DY
	steps := int(in.wheel / notch)
	in.wheel -= float32(steps * notch)
	in.view.setScale(in.view.step(steps), in.view.screen.device(event.AbsolutePosition).Sub(in.view.screen.corner))
}
