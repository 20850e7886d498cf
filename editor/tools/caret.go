package tools

import (
	"image"
	"slices"

	"doodlepad/editor/tools/lettering"
)

// Type puts text in at the caret.
func (t *Text) Type(text string) {
	if !t.Typing() {
		return
	}
	before := []rune(lettering.Clean(string(t.letters[:t.caret]) + text))
	if len(before)+len(t.letters)-t.caret > lettering.MaxLetters {
		t.host.Say("One text can have 1,000 letters. End this one with Enter, and start another.")
		return
	}
	t.letters, t.caret = slices.Concat(before, t.letters[t.caret:]), len(before)
	t.Refresh()
}

// Erase removes the letter before (-1) or after (1) the caret.
func (t *Text) Erase(direction int) {
	i := t.caret + min(direction, 0)
	if i >= 0 && i < len(t.letters) {
		t.letters, t.caret = slices.Delete(t.letters, i, i+1), i
		t.Refresh()
	}
}

// Step moves the caret by letters and by lines.
func (t *Text) Step(letters, lines int) {
	t.caret = min(max(t.caret+letters, 0), len(t.letters))
	if lines != 0 {
		t.caret = t.caretNear(t.block.Carets[t.caret].Add(image.Pt(0, lines*t.block.LineHeight)))
	}
	t.Refresh()
}

// StepToEnd moves the caret to the start (-1) or the end (1) of its line.
func (t *Text) StepToEnd(direction int) {
	t.caret = t.caretNear(t.block.Carets[t.caret].Add(image.Pt(direction*t.block.Box.Dx(), 0)))
	t.Refresh()
}

func (t *Text) caretNear(p image.Point) int {
	carets, height := t.block.Carets, t.block.LineHeight
	top := min(max(p.Y/height*height, 0), carets[len(carets)-1].Y)
	nearest := slices.IndexFunc(carets, func(caret image.Point) bool { return caret.Y == top })
	for i, caret := range carets {
		if caret.Y == top && abs(caret.X-p.X) < abs(carets[nearest].X-p.X) {
			nearest = i
		}
	}
	return nearest
}
