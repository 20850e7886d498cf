package command

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// Layout tells what a key types without modifiers. A key goes by what it has on a US keyboard, such as 'R' or '['.
type Layout func(usKey rune) (typed rune)

// USName returns the US name of a key that must go by its place, since the layout is not Latin. On such a layout that
// is every letter key, and every other one that types no ASCII. Dvorak and AZERTY are Latin, and follow their letters.
func (l Layout) USName(usKey rune) (name fyne.KeyName, byPlace bool) {
	if usKey <= ' ' || usKey > '`' || l.isLatin() {
		return "", false
	}
	return fyne.KeyName(usKey), unicode.IsLetter(usKey) || l(usKey) >= utf8.RuneSelf
}

func (l Layout) isLatin() bool {
	others := 0
	for usKey := 'A'; usKey <= 'Z'; usKey++ {
		if typed := l(usKey); typed >= utf8.RuneSelf && !unicode.Is(unicode.Latin, typed) {
			others++
		}
	}
	return others < 13
}

// Stroke is what has happened to a key.
type Stroke int

// The strokes.
const (
	Press Stroke = iota
	Repeat
	Release
)

// KeyByPlace takes a key that Fyne has no name for, under its USName. It reports false for one that is an entry's.
func (t *Table) KeyByPlace(key fyne.KeyName, stroke Stroke, modifier fyne.KeyModifier) (taken bool) {
	switch focused := t.window.Canvas().Focused().(type) {
	case nil:
	case *keyCatcher:
		if stroke == Press {
			focused.KeyDown(&fyne.KeyEvent{Name: key})
		}
		return true
	default:
		return false
	}
	if stroke != Repeat {
		t.held(key, stroke == Press)
	}
	keys, taker := Chord{key, modifier}, t.host.KeyTaker()
	if stroke == Release || keys.plain() && taker != nil && taker.TakeKey(key) {
		return true
	}
	t.pressed(keys)
	return true
}
