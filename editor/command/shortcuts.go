package command

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
)

// showShortcuts is the shortcut sheet, in which a click rebinds a command.
func (t *Table) showShortcuts() {
	var list *commandList
	var dialog *shell.Dialog
	list = t.newCommandList(t.InMenuOrder(), 400, func(c *Command) {
		t.askKeys(c, func() {
			list.list.Refresh()
			dialog.Focus(list.filter)
		})
	})
	reset := widget.NewButton("Reset All", func() {
		t.prefs.Keys = nil
		t.keysChanged()
		list.list.Refresh()
	})
	foot := container.NewBorder(nil, nil, nil, ui.Middle(reset),
		ui.NewParagraph("Click a command to change its keys. With the pointer: "+
			"the wheel, the middle button or Space+drag pans, Shift+wheel pans sideways, and Ctrl+wheel zooms."))
	dialog = t.shell.Show("Keyboard Shortcuts", 700, container.NewBorder(nil, foot, nil, nil, list.object),
		shell.Choice{Label: "Close", Esc: true})
	dialog.Focus(list.filter)
}

func (t *Table) keysChanged() {
	t.prefs.Changed()
	t.Bind()
}

func (t *Table) setKeys(c *Command, chords []Chord) {
	var words []string
	for _, keys := range chords {
		words = append(words, keys.Spelling())
	}
	if t.prefs.Keys == nil {
		t.prefs.Keys = map[string]string{}
	}
	t.prefs.Keys[c.ID] = strings.Join(words, " ")
	if slices.Equal(chords, parseChords(c.Keys)) {
		delete(t.prefs.Keys, c.ID)
	}
}

// conflicts lists the commands that would lose a chord to c. Those that share it by design are none.
func (t *Table) conflicts(c *Command, keys Chord) []*Command {
	return slices.DeleteFunc(slices.Clone(t.byChord[keys]), func(other *Command) bool {
		byDesign := slices.Contains(parseChords(c.Keys), keys) && slices.Contains(parseChords(other.Keys), keys)
		return other == c || byDesign
	})
}

// rebind gives a command its chords, and takes them from any other.
func (t *Table) rebind(c *Command, chords []Chord) {
	for _, keys := range chords {
		for _, conflict := range t.conflicts(c, keys) {
			t.setKeys(conflict, slices.DeleteFunc(t.KeysOf(conflict), func(other Chord) bool { return other == keys }))
		}
	}
	t.setKeys(c, chords)
	t.keysChanged()
}

func (t *Table) askKeys(c *Command, done func()) {
	chosen, note := t.KeysOf(c), ui.NewParagraph("Press the new keys.")
	catcher := &keyCatcher{}
	catcher.ExtendBaseWidget(catcher)
	catcher.Text, catcher.Alignment, catcher.TextStyle.Bold = t.keysText(c), fyne.TextAlignCenter, true
	set := func(chords func() []Chord) func() {
		return func() {
			t.rebind(c, chords())
			done()
		}
	}
	dialog := t.shell.Show("Keys for "+c.Name(), 440, container.NewVBox(catcher, note),
		shell.Choice{Label: "No Keys", Do: set(func() []Chord { return nil })},
		shell.Choice{Label: "Default", Do: set(func() []Chord { return parseChords(c.Keys) })},
		shell.Choice{Label: "Cancel", Esc: true, Do: done},
		shell.Choice{Label: "OK", Enter: true, Do: set(func() []Chord { return chosen })})
	catcher.caught = func(keys Chord) {
		if keys.modifier == 0 && (keys.key == fyne.KeyEscape || keys.key == fyne.KeyReturn) {
			dialog.Press(keys.key)
			return
		}
		chosen = []Chord{keys}
		catcher.SetText(keys.String())
		note.SetText("They are free.")
		if len(t.conflicts(c, keys)) > 0 {
			note.SetText("They will be taken from " + t.conflicts(c, keys)[0].Name() + ".")
		}
	}
	t.window.Canvas().Focus(catcher)
}

// keyCatcher is a label that hears every chord, also those that a menu would take.
type keyCatcher struct {
	widget.Label
	caught func(Chord)
}

// unbindable are the modifiers, and the keys that hold a mode or move the focus.
var unbindable = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
	desktop.KeyCapsLock, fyne.KeyUnknown, fyne.KeySpace, fyne.KeyEscape, fyne.KeyReturn,
}

func (k *keyCatcher) KeyDown(event *fyne.KeyEvent) {
	const modifiers = fyne.KeyModifierShortcutDefault | fyne.KeyModifierAlt | fyne.KeyModifierShift
	keys := Chord{event.Name, canvas.Modifiers() & modifiers}
	// A plain symbol comes again through TypedRune, and a plain Tab moves the focus.
	passesBy := keys.plain() && (isSymbol(keys.key) || keys.key == fyne.KeyTab)
	if !slices.Contains(unbindable, keys.key) && !passesBy {
		k.caught(keys)
	}
}

func (k *keyCatcher) TypedRune(typed rune) {
	if key := fyne.KeyName(typed); isSymbol(key) {
		k.caught(Chord{key: key})
	}
}

func (k *keyCatcher) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || event.Name == fyne.KeyReturn {
		k.caught(Chord{key: event.Name})
	}
}

func (k *keyCatcher) KeyUp(*fyne.KeyEvent) {}
func (k *keyCatcher) FocusGained()         {}
func (k *keyCatcher) FocusLost()           {}
