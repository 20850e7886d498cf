package canvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// input is the state of the pointer.
type input struct {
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
func (v *View) SetGrabbing(grabbing bool) {
	if grabbing && !v.grabbing && v.button == 0 {
		v.handler.Leave()
	}
	v.grabbing, v.cameraMoved = grabbing, true
	v.Wake()
}

// Cursor is Fyne's.
func (v *View) Cursor() desktop.Cursor {
	if v.grabbing || v.panning {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

// Pointer returns the pointer as it is now, and whether it is over the view.
func (v *View) Pointer() (Pointer, bool) { return v.pointerWith(Modifiers()), v.hovering }

// PointerAt is Pointer for a position in the window, such as that of a drag from elsewhere.
func (v *View) PointerAt(absolute fyne.Position) (Pointer, bool) {
	at, pointer := v.screen.device(absolute).Sub(v.screen.corner), v.pointerWith(Modifiers())
	pointer.At = v.scale.ToWorld(v.origin.Add(at))
	return pointer, at.In(image.Rectangle{Max: v.size})
}

func (v *View) pointerWith(held fyne.KeyModifier) Pointer {
	return Pointer{
		At:    v.scale.ToWorld(v.origin.Add(v.pointer)),
		Shift: held&fyne.KeyModifierShift != 0, Alt: held&fyne.KeyModifierAlt != 0, Ctrl: held&fyne.KeyModifierShortcutDefault != 0,
		Secondary: v.button == desktop.MouseButtonSecondary,
	}
}

// ModifiersChanged repeats the last move, so that a preview follows Shift at once.
func (v *View) ModifiersChanged() {
	v.cameraMoved = true
	v.Wake()
}

// followCamera tells the handler when the world has moved under a still pointer.
func (v *View) followCamera() {
	if v.cameraMoved {
		v.cameraMoved = false
		v.reportMove()
	}
}

func (v *View) reportMove() {
	if !v.panning && (v.button != 0 || v.hovering && !v.grabbing) {
		v.handler.Move(v.pointerWith(Modifiers()))
	}
}

func (v *View) movePointer(absolute fyne.Position) {
	from := v.pointer
	v.pointer = v.screen.device(absolute).Sub(v.screen.corner)
	if v.panning {
		v.moveTo(v.origin.Add(from.Sub(v.pointer)))
	}
	v.reportMove()
	v.startEdgeScroll()
	v.Wake()
}

// MouseDown starts a gesture. Fyne's own drag would start 2 px late.
func (v *View) MouseDown(event *desktop.MouseEvent) {
	if v.button != 0 || v.size == (image.Point{}) {
		return
	}
	v.pointer = v.screen.device(event.AbsolutePosition).Sub(v.screen.corner)
	v.button, v.panning = event.Button, v.grabbing || event.Button == desktop.MouseButtonTertiary
	v.Wake()
	if v.panning {
		v.handler.Leave()
		return
	}
	const slack = 4
	pointer := v.pointerWith(event.Modifier)
	pointer.Double = time.Since(v.lastPress) < fyne.CurrentApp().Driver().DoubleTapDelay() &&
		v.pointer.Sub(v.lastPressAt).In(image.Rect(0, 0, 1, 1).Inset(-slack*v.unit))
	v.lastPress, v.lastPressAt = time.Now(), v.pointer
	if pointer.Double {
		v.lastPress = time.Time{}
	}
	v.handler.Press(pointer)
}

// EndGesture ends the gesture where the pointer is, if there is one.
func (v *View) EndGesture() {
	pointer, release := v.pointerWith(Modifiers()), v.button != 0 && !v.panning
	v.button, v.panning = 0, false
	if release {
		v.handler.Release(pointer)
		v.Wake()
	}
}

// MouseUp is Fyne's.
func (v *View) MouseUp(event *desktop.MouseEvent) {
	if event.Button == v.button {
		v.movePointer(event.AbsolutePosition) // a quick hand has gone on since the last move
		v.EndGesture()
	}
}

// DragEnd is all that comes of a release outside the widget.
func (v *View) DragEnd() { v.EndGesture() }

// Dragged is Fyne's.
func (v *View) Dragged(event *fyne.DragEvent) { v.movePointer(event.AbsolutePosition) }

// MouseIn is Fyne's.
func (v *View) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved is Fyne's. It also carries a drag with the right button.
func (v *View) MouseMoved(event *desktop.MouseEvent) {
	if event.Button&v.button == 0 { // the release went elsewhere
		v.EndGesture()
	}
	v.hovering = true
	v.movePointer(event.AbsolutePosition)
}

// MouseOut is Fyne's.
func (v *View) MouseOut() {
	v.hovering = false
	if v.button == desktop.MouseButtonSecondary {
		v.EndGesture()
	}
	if v.button == 0 {
		v.handler.Leave()
	}
	v.Wake()
}

// Scrolled pans, or with Ctrl zooms. Being scrollable also makes Fyne clip the tiles.
func (v *View) Scrolled(event *fyne.ScrollEvent) {
	const notch, panSpeed = 25, 3
	if Modifiers()&fyne.KeyModifierShortcutDefault == 0 {
		v.Pan(int(-event.Scrolled.DX*panSpeed), int(-event.Scrolled.DY*panSpeed))
		return
	}
	v.wheel += event.Scrolled.DY
	steps := int(v.wheel / notch)
	v.wheel -= float32(steps * notch)
	v.setScale(v.step(steps), v.screen.device(event.AbsolutePosition).Sub(v.screen.corner))
}
