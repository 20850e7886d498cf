package command

import (
	"cmp"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Chord is a key with its modifiers. A digit or a symbol without any is matched by the
// character typed, so that it works on every keyboard layout.
type Chord struct {
	key      fyne.KeyName
	modifier fyne.KeyModifier
}

// PlainChord returns a key without modifiers.
func PlainChord(key fyne.KeyName) Chord { return Chord{key: key} }

// Ctrl stands for Command on a Mac.
var modifierNames = []struct {
	name     string
	modifier fyne.KeyModifier
}{{"Ctrl+", fyne.KeyModifierShortcutDefault}, {"Alt+", fyne.KeyModifierAlt}, {"Shift+", fyne.KeyModifierShift}}

// keyAliases are the keys whose Fyne names users would not know.
var keyAliases = map[string]fyne.KeyName{
	"Esc": fyne.KeyEscape, "Enter": fyne.KeyReturn, "Backspace": fyne.KeyBackspace, "PageUp": fyne.KeyPageUp,
	"PageDown": fyne.KeyPageDown,
}

func parseChords(text string) (chords []Chord) {
	for _, word := range strings.Fields(text) {
		var c Chord
		for _, m := range modifierNames {
			if rest, found := strings.CutPrefix(word, m.name); found {
				word, c.modifier = rest, c.modifier|m.modifier
			}
		}
		c.key = cmp.Or(keyAliases[word], fyne.KeyName(word))
		chords = append(chords, c)
	}
	return chords
}

// Spelling is the chord as tables and preferences have it.
func (c Chord) Spelling() string {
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

// String is the chord as this system's users know it.
func (c Chord) String() string {
	if runtime.GOOS == "darwin" {
		return strings.Replace(c.Spelling(), "Ctrl+", "Cmd+", 1)
	}
	return c.Spelling()
}

func (c Chord) plain() bool { return c.modifier&^fyne.KeyModifierShift == 0 }

func isSymbol(key fyne.KeyName) bool {
	letter, size := utf8.DecodeRuneInString(string(key))
	return size == len(key) && !unicode.IsLetter(letter) && letter != ' '
}

// standardShortcuts are the chords that Fyne delivers only under names of their own.
var standardShortcuts = map[fyne.KeyName]fyne.Shortcut{
	fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
	fyne.KeyX: &fyne.ShortcutCut{}, fyne.KeyC: &fyne.ShortcutCopy{}, fyne.KeyV: &fyne.ShortcutPaste{},
}

func (c Chord) shortcut() fyne.Shortcut {
	if standard := standardShortcuts[c.key]; standard != nil && c.modifier == fyne.KeyModifierShortcutDefault {
		return standard
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: c.modifier}
}
