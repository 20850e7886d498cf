package command

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"doodlepad/canvas"
)

// KeyTaker is a tab that wants plain keys for itself, as for typing on the canvas or playing.
type KeyTaker interface {
	// TakeKey and TakeRune report whether they have used what was typed. If not, it may run a command.
	TakeKey(fyne.KeyName) bool
	TakeRune(rune) bool
	// Hold hears every key go down and up.
	Hold(key fyne.KeyName, down bool)
}

// KeysOf returns a command's chords: the user's, or else the table's.
func (t *Table) KeysOf(c *Command) []Chord {
	if keys, rebound := t.prefs.Keys[c.ID]; rebound {
		return parseChords(keys)
	}
	return parseChords(c.Keys)
}

// Bind makes the keys and the menus from the table and the preferences.
func (t *Table) Bind() {
	for old := range t.byChord {
		t.window.Canvas().RemoveShortcut(old.shortcut())
	}
	t.byChord = map[Chord][]*Command{}
	for _, c := range t.commands {
		for _, keys := range t.KeysOf(c) {
			t.byChord[keys] = append(t.byChord[keys], c)
			if !keys.plain() {
				t.window.Canvas().AddShortcut(keys.shortcut(), func(fyne.Shortcut) { t.pressed(keys) })
			}
		}
	}
	t.RebuildMenus()
}

func (t *Table) pressed(keys Chord) {
	if i := slices.IndexFunc(t.byChord[keys], (*Command).IsEnabled); i >= 0 {
		t.Do(t.byChord[keys][i].ID)
	}
}

// listenToKeys takes the keys that come while no widget has the focus.
func (t *Table) listenToKeys() {
	window := t.window.Canvas()
	window.SetOnTypedKey(func(event *fyne.KeyEvent) { t.typedKey(event.Name) })
	window.SetOnTypedRune(t.typedRune)
	if keyboard, ok := window.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) { t.held(event.Name, true) })
		keyboard.SetOnKeyUp(func(event *fyne.KeyEvent) { t.held(event.Name, false) })
	}
}

func (t *Table) typedKey(key fyne.KeyName) {
	if key == fyne.KeyEnter {
		key = fyne.KeyReturn
	}
	if dialog := t.shell.TopDialog(); dialog != nil {
		dialog.Press(key)
		return
	}
	taker := t.host.KeyTaker()
	taken := taker != nil && taker.TakeKey(key)
	if !taken && !isSymbol(key) {
		t.pressed(Chord{key, canvas.Modifiers() & fyne.KeyModifierShift})
	}
}

func (t *Table) typedRune(typed rune) {
	taker := t.host.KeyTaker()
	taken := taker != nil && taker.TakeRune(typed)
	if key := fyne.KeyName(typed); !taken && isSymbol(key) {
		t.pressed(Chord{key: key})
	}
}

func (t *Table) held(key fyne.KeyName, down bool) {
	if down && t.shell.Blocked() {
		return
	}
	if taker := t.host.KeyTaker(); taker != nil {
		taker.Hold(key, down)
	}
}
