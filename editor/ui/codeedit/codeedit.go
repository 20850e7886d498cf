// Package codeedit is an editor for JavaScript: Fyne's entry with line numbers, colours and a marked line.
package codeedit

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Editor is the widget. The entry's own text is invisible, and the lines in view are drawn over it in colour.
type Editor struct {
	widget.BaseWidget
	// OnChanged is called after each edit, and OnCursorMoved whenever the cursor may have moved.
	OnChanged, OnCursorMoved func()

	window    fyne.Canvas // Fyne knows a widget's own only once it has been painted
	entry     *entry
	syntax    syntax
	faultLine int
	renderer  *renderer // nil until it is shown
}

// New returns an editor of a text, which gives the names in builtIns a colour of their own.
func New(window fyne.Canvas, text string, builtIns []string) *Editor {
	e := &Editor{window: window, entry: newEntry(text), syntax: syntax{builtIns: map[string]bool{}}}
	for _, name := range builtIns {
		e.syntax.builtIns[name] = true
	}
	e.syntax.setText(text)
	e.entry.scrolled = e.redraw
	e.entry.OnChanged = func(text string) {
		e.syntax.setText(text)
		if e.OnChanged != nil {
			e.OnChanged()
		}
		e.redraw()
	}
	e.entry.OnCursorChanged = func() {
		e.redraw()
		if e.OnCursorMoved != nil {
			e.OnCursorMoved()
		}
	}
	e.ExtendBaseWidget(e)
	return e
}

// Text returns what is being edited.
func (e *Editor) Text() string { return e.entry.Text }

// SetPlaceHolder sets what shows while there is no text.
func (e *Editor) SetPlaceHolder(text string) { e.entry.SetPlaceHolder(text) }

// SetReadOnly leaves only selecting and copying.
func (e *Editor) SetReadOnly() { e.entry.Disable() }

// Focus gives the editor the keys.
func (e *Editor) Focus() { e.window.Focus(e.entry) }

// Insert types a text at the cursor.
func (e *Editor) Insert(text string) {
	e.Focus()
	e.entry.insert(text)
}

// Replace types a text in place of everything, so Undo brings the old one back.
func (e *Editor) Replace(text string) {
	e.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	e.Insert(text)
	e.GoToLine(1)
}

// Line returns the cursor's line, counted from 1.
func (e *Editor) Line() int { return e.entry.CursorRow + 1 }

// GoToLine puts the cursor before the first word of a line, and scrolls there.
func (e *Editor) GoToLine(line int) {
	e.Focus()
	if e.entry.SelectedText() != "" {
		e.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	}
	row := min(max(line, 1), len(e.syntax.lines)) - 1
	text := e.syntax.lines[row]
	e.entry.CursorRow, e.entry.CursorColumn = row, len(text)-len(strings.TrimLeft(text, " \t"))
	if scroll := e.entry.scroll; scroll != nil {
		scroll.ScrollToOffset(fyne.NewPos(0, max(float32(row)*rowHeight()-scroll.Size().Height/2, 0)))
	}
	e.entry.Refresh()
}

// MarkFault shows a line, counted from 1, in red. 0 is none.
func (e *Editor) MarkFault(line int) {
	e.faultLine = line
	e.redraw()
}

// NameAtCursor returns the name that the cursor touches, with those before its dots, such as "Self.MoveTo".
func (e *Editor) NameAtCursor() string {
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
	before, after := e.entry.aroundCursor()
	start := len(strings.TrimRightFunc(before, func(r rune) bool { return inName(r) || r == '.' }))
	end := len(after) - len(strings.TrimLeftFunc(after, inName))
	return before[start:] + after[:end]
}

func (e *Editor) redraw() {
	if e.renderer != nil {
		e.renderer.drawLines()
	}
}
