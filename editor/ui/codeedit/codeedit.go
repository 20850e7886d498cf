// Package codeedit is an editor for JavaScript, with line numbers, colours and a marked line.
// It measures and draws only the lines in view: Fyne's entry measures all of them at every key.
package codeedit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Editor is the widget.
type Editor struct {
	widget.BaseWidget
	// OnChanged is called after each edit, and OnCursorMoved whenever the cursor may have moved.
	OnChanged, OnCursorMoved func()

	window      fyne.Canvas // Fyne knows a widget's own only once it has been painted
	original    string      // with its own line ends
	buffer      buffer
	shownText   string
	syntax      syntax
	placeHolder string
	faultLine   int
	// goalColumn is where Up and Down keep the cursor through shorter lines, or noColumn.
	goalColumn               int
	readOnly, focused, shift bool

	page    *page
	scroll  *container.Scroll
	numbers *textPool
}

const noColumn = -1

// New returns an editor of a text, which gives the names in builtIns a colour of their own.
func New(window fyne.Canvas, text string, builtIns []string) *Editor {
	e := &Editor{window: window, original: text, syntax: syntax{builtIns: map[string]bool{}}, numbers: newTextPool()}
	for _, name := range builtIns {
		e.syntax.builtIns[name] = true
	}
	e.buffer.text = withPlainLineEnds(text)
	e.shownText, e.goalColumn = e.buffer.text, noColumn
	e.syntax.setText(e.shownText)
	e.page = newPage(e)
	e.scroll = container.NewScroll(e.page)
	e.scroll.OnScrolled = func(fyne.Position) { e.draw() }
	e.ExtendBaseWidget(e)
	return e
}

func withPlainLineEnds(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// Text returns what is being edited.
func (e *Editor) Text() string {
	if len(e.buffer.done) == 0 {
		return e.original
	}
	return e.buffer.text
}

// SelectedText also tells the window that this widget takes typing.
func (e *Editor) SelectedText() string { return e.buffer.selected() }

// SetPlaceHolder sets what shows while there is no text.
func (e *Editor) SetPlaceHolder(text string) { e.placeHolder = text }

// SetReadOnly leaves only selecting and copying.
func (e *Editor) SetReadOnly() { e.readOnly = true }

// Focus gives the editor the keys.
func (e *Editor) Focus() { e.window.Focus(e) }

// Insert types a text at the cursor.
func (e *Editor) Insert(text string) {
	e.Focus()
	e.edit(func() { e.buffer.insert(withPlainLineEnds(text)) })
}

// Replace types a text in place of everything, so Undo brings the old one back.
func (e *Editor) Replace(text string) {
	e.selectAll()
	e.Insert(text)
	e.GoToLine(1)
}

func (e *Editor) selectAll() {
	e.buffer.moveTo(0, false)
	e.buffer.moveTo(len(e.buffer.text), true)
	e.draw()
}

// Line returns the cursor's line, counted from 1.
func (e *Editor) Line() int { return e.buffer.row(e.buffer.cursor) + 1 }

// GoToLine puts the cursor before the first word of a line, and scrolls there.
func (e *Editor) GoToLine(line int) {
	e.Focus()
	e.scroll.ScrollToOffset(fyne.NewPos(0, max(rowTop(line-1)-e.scroll.Size().Height/2, 0)))
	e.move(e.buffer.firstWord(e.buffer.rowStart(line-1)), false)
}

// MarkFault shows a line, counted from 1, in red. 0 is none.
func (e *Editor) MarkFault(line int) {
	if line != e.faultLine {
		e.faultLine = line
		e.draw()
	}
}

// NameAtCursor returns the name that the cursor touches, with those before its dots, such as "Self.MoveTo".
func (e *Editor) NameAtCursor() string {
	b := &e.buffer
	from := b.back(b.cursor, func(r rune) bool { return isNamePart(r) || r == '.' })
	return b.text[from:b.forth(b.cursor, isNamePart)]
}

func (e *Editor) move(to int, extend bool) {
	e.buffer.moveTo(to, extend)
	e.followCursor()
}

// edit makes a change to the buffer, unless the editor is read-only.
func (e *Editor) edit(change func()) {
	if e.readOnly {
		return
	}
	change()
	if e.buffer.text != e.shownText {
		e.shownText = e.buffer.text
		e.syntax.setText(e.shownText)
		e.page.measure()
		if e.OnChanged != nil {
			e.OnChanged()
		}
	}
	e.followCursor()
}

// followCursor scrolls as little as brings the cursor into view.
func (e *Editor) followCursor() {
	e.goalColumn = noColumn
	at, view, offset := e.positionOf(e.buffer.cursor), e.scroll.Size(), e.scroll.Offset
	offset.X = min(max(offset.X, at.X+margin()-view.Width), at.X-margin())
	offset.Y = min(max(offset.Y, at.Y+rowHeight()+margin()-view.Height), at.Y-margin())
	if offset != e.scroll.Offset && !view.IsZero() {
		e.scroll.ScrollToOffset(offset)
	}
	e.draw()
	if e.OnCursorMoved != nil {
		e.OnCursorMoved()
	}
}
