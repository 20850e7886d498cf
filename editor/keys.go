package editor

import (
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"doodlepad/canvas"
)

// chord is a key with its modifiers. A digit or a symbol without any is matched by the
// character typed, so that it works on every keyboard layout.
type chord struct {
	key      fyne.KeyName
	modifier fyne.KeyModifier
}

// Ctrl stands for Command on a Mac.
var modifierNames = []struct {
	name     string
	modifier fyne.KeyModifier
}{{"Ctrl+", fyne.KeyModifierShortcutDefault}, {"Alt+", fyne.KeyModifierAlt}, {"Shift+", fyne.KeyModifierShift}}

// keyAliases are the keys whose Fyne names users would not know.
var keyAliases = map[string]fyne.KeyName{
	"Esc": fyne.KeyEscape, "Enter": fyne.KeyReturn, "Backspace": fyne.KeyBackspace, "PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown,
}

func parseChords(text string) (chords []chord) {
	for _, word := range strings.Fields(text) {
		var c chord
		for _, m := range modifierNames {
			if rest, found := strings.CutPrefix(word, m.name); found {
				word, c.modifier = rest, c.modifier|m.modifier
			}
		}
		c.key = fyne.KeyName(word)
		if keyAliases[word] != "" {
			c.key = keyAliases[word]
		}
		chords = append(chords, c)
	}
	return chords
}

// spelling is the chord as tables and preferences have it.
func (c chord) spelling() string {
	text, key := "", string(c.key)
	for _, m := range modifierNames {
		if c.modifier&m.modifier != 0 {
			text += m.name
		}
	}
	for alias, name := range keyAliases {
		if name == c.key {
			key = alias
		}
	}
	return text + key
}

func (c chord) String() string {
	if runtime.GOOS == "darwin" {
		return strings.Replace(c.spelling(), "Ctrl+", "Cmd+", 1)
	}
	return c.spelling()
}

func (c chord) plain() bool { return c.modifier&^fyne.KeyModifierShift == 0 }

func isSymbol(key fyne.KeyName) bool {
	letter, size := utf8.DecodeRuneInString(string(key))
	return size == len(key) && !unicode.IsLetter(letter) && letter != ' '
}

// standardShortcuts are the chords that Fyne delivers only under names of their own.
var standardShortcuts = map[fyne.KeyName]fyne.Shortcut{
	fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
	fyne.KeyX: &fyne.ShortcutCut{}, fyne.KeyC: &fyne.ShortcutCopy{}, fyne.KeyV: &fyne.ShortcutPaste{},
}

func (c chord) shortcut() fyne.Shortcut {
	if standard := standardShortcuts[c.key]; standard != nil && c.modifier == fyne.KeyModifierShortcutDefault {
		return standard
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: c.modifier}
}

// keymap gives each chord its commands, in the table's order.
type keymap map[chord][]*command

// keysOf returns a command's chords: the user's, or else the table's.
func (w *Window) keysOf(c *command) []chord {
	if keys, rebound := w.prefs.Keys[c.ID]; rebound {
		return parseChords(keys)
	}
	return parseChords(c.Keys)
}

// bindKeys makes the keymap and the menus from the table and the preferences.
func (w *Window) bindKeys() {
	for old := range w.keymap {
		w.win.Canvas().RemoveShortcut(old.shortcut())
	}
	w.keymap = keymap{}
	for _, c := range w.commands {
		for _, keys := range w.keysOf(c) {
			w.keymap[keys] = append(w.keymap[keys], c)
			if !keys.plain() {
				w.win.Canvas().AddShortcut(keys.shortcut(), func(fyne.Shortcut) { w.pressed(keys) })
			}
		}
	}
	w.buildMenus()
}

func (w *Window) pressed(keys chord) {
	if t := w.drawing(); t != nil && t.captureKeys != nil && keys.plain() {
		return
	}
	if i := slices.IndexFunc(w.keymap[keys], func(c *command) bool { return c.enabled(w) }); i >= 0 {
		w.perform(w.keymap[keys][i])
	}
}

// listenToKeys takes the keys that come while no widget has the focus.
func (w *Window) listenToKeys() {
	w.app.Lifecycle().SetOnStarted(w.interceptKeys)
	window := w.win.Canvas()
	window.SetOnTypedKey(func(event *fyne.KeyEvent) {
		key := event.Name
		if key == fyne.KeyEnter {
			key = fyne.KeyReturn
		}
		if text := w.drawing().typing(); text != nil && editText(text, key) {
			return
		}
		if len(w.dialogs) > 0 {
			w.dialogs[len(w.dialogs)-1].typed(key)
		} else if !isSymbol(key) {
			w.pressed(chord{key, canvas.Modifiers() & fyne.KeyModifierShift})
		}
	})
	window.SetOnTypedRune(func(typed rune) {
		if text := w.drawing().typing(); text != nil {
			text.Type(string(typed))
		} else if key := fyne.KeyName(typed); isSymbol(key) {
			w.pressed(chord{key: key})
		}
	})
	if keyboard, ok := window.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) { w.held(event.Name, true) })
		keyboard.SetOnKeyUp(func(event *fyne.KeyEvent) { w.held(event.Name, false) })
	}
}

func (w *Window) held(key fyne.KeyName, down bool) {
	switch t := w.drawing(); {
	case t == nil || down && w.blocked():
	case t.captureKeys != nil:
		t.captureKeys(key, down)
	case key == fyne.KeySpace:
		t.holdSpace(down && t.typing() == nil)
	default:
		t.view.ModifiersChanged()
	}
}
