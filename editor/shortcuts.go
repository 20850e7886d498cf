package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/ui"
)

// showShortcuts is the shortcut sheet, in which a click rebinds a command.
func (w *Window) showShortcuts() {
	var list *commandList
	var dialog *modal
	list = w.newCommandList(w.inMenuOrder(), 400, func(c *command) {
		w.askKeys(c, func() {
			list.list.Refresh()
			dialog.focus(list.filter)
		})
	})
	reset := widget.NewButton("Reset All", func() {
		w.prefs.Keys = nil
		w.keysChanged()
		list.list.Refresh()
	})
	foot := container.NewBorder(nil, nil, nil, ui.Middle(reset), ui.NewParagraph("Click a command to change its keys. With the pointer: "+
		"the wheel, the middle button or Space+drag pans, Shift+wheel pans sideways, and Ctrl+wheel zooms."))
	dialog = w.show("Keyboard Shortcuts", 700, container.NewBorder(nil, foot, nil, nil, list.object), choice{Label: "Close", Esc: true})
	dialog.focus(list.filter)
}

func (w *Window) keysChanged() {
	w.prefs.changed()
	w.bindKeys()
}

func (w *Window) setKeys(c *command, chords []chord) {
	var words []string
	for _, keys := range chords {
		words = append(words, keys.spelling())
	}
	if w.prefs.Keys == nil {
		w.prefs.Keys = map[string]string{}
	}
	w.prefs.Keys[c.ID] = strings.Join(words, " ")
	if slices.Equal(chords, parseChords(c.Keys)) {
		delete(w.prefs.Keys, c.ID)
	}
}

// rivals lists the commands that would lose a chord to c. Those that share it by design are none.
func (w *Window) rivals(c *command, keys chord) []*command {
	return slices.DeleteFunc(slices.Clone(w.keymap[keys]), func(other *command) bool {
		return other == c || slices.Contains(parseChords(c.Keys), keys) && slices.Contains(parseChords(other.Keys), keys)
	})
}

// rebind gives a command its chords, and takes them from any other.
func (w *Window) rebind(c *command, chords []chord) {
	for _, keys := range chords {
		for _, rival := range w.rivals(c, keys) {
			w.setKeys(rival, slices.DeleteFunc(w.keysOf(rival), func(other chord) bool { return other == keys }))
		}
	}
	w.setKeys(c, chords)
	w.keysChanged()
}

func (w *Window) askKeys(c *command, done func()) {
	chosen, note := w.keysOf(c), ui.NewParagraph("Press the new keys.")
	catcher := &keyCatcher{}
	catcher.ExtendBaseWidget(catcher)
	catcher.Text, catcher.Alignment, catcher.TextStyle.Bold = w.keysText(c), fyne.TextAlignCenter, true
	set := func(chords func() []chord) func() { return func() { w.rebind(c, chords()); done() } }
	dialog := w.show("Keys for "+c.name(), 440, container.NewVBox(catcher, note),
		choice{Label: "No Keys", Do: set(func() []chord { return nil })},
		choice{Label: "Default", Do: set(func() []chord { return parseChords(c.Keys) })},
		choice{Label: "Cancel", Esc: true, Do: done},
		choice{Label: "OK", Enter: true, Do: set(func() []chord { return chosen })})
	catcher.caught = func(keys chord) {
		if keys.modifier == 0 && (keys.key == fyne.KeyEscape || keys.key == fyne.KeyReturn) {
			dialog.typed(keys.key)
			return
		}
		chosen = []chord{keys}
		catcher.SetText(keys.String())
		note.SetText("They are free.")
		if len(w.rivals(c, keys)) > 0 {
			note.SetText("They will be taken from " + w.rivals(c, keys)[0].name() + ".")
		}
	}
	w.win.Canvas().Focus(catcher)
}

// keyCatcher is a label that hears every chord, also those that a menu would take.
type keyCatcher struct {
	widget.Label
	caught func(chord)
}

// unbindable are the modifiers, and the keys that hold a mode or move the focus.
var unbindable = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeyAltLeft, desktop.KeyAltRight,
	desktop.KeySuperLeft, desktop.KeySuperRight, desktop.KeyCapsLock, fyne.KeyUnknown, fyne.KeySpace, fyne.KeyEscape, fyne.KeyReturn,
}

func (k *keyCatcher) KeyDown(event *fyne.KeyEvent) {
	keys := chord{event.Name, canvas.Modifiers() & (fyne.KeyModifierShortcutDefault | fyne.KeyModifierAlt | fyne.KeyModifierShift)}
	if !slices.Contains(unbindable, keys.key) && (!keys.plain() || !isSymbol(keys.key) && keys.key != fyne.KeyTab) {
		k.caught(keys)
	}
}

func (k *keyCatcher) TypedRune(typed rune) {
	if key := fyne.KeyName(typed); isSymbol(key) {
		k.caught(chord{key: key})
	}
}

func (k *keyCatcher) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || event.Name == fyne.KeyReturn {
		k.caught(chord{key: event.Name})
	}
}

func (k *keyCatcher) KeyUp(*fyne.KeyEvent) {}
func (k *keyCatcher) FocusGained()         {}
func (k *keyCatcher) FocusLost()           {}
