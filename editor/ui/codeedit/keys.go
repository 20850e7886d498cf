package codeedit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (e *Editor) FocusGained() {
	e.focused = true
	e.draw()
}

func (e *Editor) FocusLost() {
	e.focused, e.shift = false, false
	e.draw()
}

// AcceptsTab keeps Tab from moving the focus.
func (e *Editor) AcceptsTab() bool { return true }

// KeyDown and KeyUp follow Shift, which a typed key does not carry.
func (e *Editor) KeyDown(event *fyne.KeyEvent) { e.shift = e.shift || isShift(event.Name) }
func (e *Editor) KeyUp(event *fyne.KeyEvent)   { e.shift = e.shift && !isShift(event.Name) }

func isShift(key fyne.KeyName) bool {
	return key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
}

func (e *Editor) TypedRune(r rune) { e.edit(func() { e.buffer.typeRune(r) }) }

func (e *Editor) TypedKey(event *fyne.KeyEvent) {
	b := &e.buffer
	from, to := b.selection()
	pageRows := max(int(e.scroll.Size().Height/rowHeight())-2, 1)
	switch event.Name {
	case fyne.KeyEscape:
		if closeDialog := e.window.OnTypedKey(); closeDialog != nil {
			closeDialog(event)
		}
	case fyne.KeyTab:
		if e.shift {
			e.edit(b.unindent)
		} else {
			e.edit(b.tab)
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		e.edit(b.newLine)
	case fyne.KeyBackspace:
		e.deleteTo(b.previous(b.cursor))
	case fyne.KeyDelete:
		e.deleteTo(b.next(b.cursor))
	case fyne.KeyLeft:
		e.stepSideways(b.previous(b.cursor), from)
	case fyne.KeyRight:
		e.stepSideways(b.next(b.cursor), to)
	case fyne.KeyUp:
		e.stepRows(-1)
	case fyne.KeyDown:
		e.stepRows(1)
	case fyne.KeyPageUp:
		e.stepRows(-pageRows)
	case fyne.KeyPageDown:
		e.stepRows(pageRows)
	case fyne.KeyHome:
		if b.cursor == b.firstWord(b.cursor) {
			e.move(b.lineStart(b.cursor), e.shift)
		} else {
			e.move(b.firstWord(b.cursor), e.shift)
		}
	case fyne.KeyEnd:
		e.move(b.lineEnd(b.cursor), e.shift)
	}
}

func (e *Editor) deleteTo(place int) { e.edit(func() { e.buffer.deleteTo(place) }) }

// stepSideways goes to a place, or leaves a selection by its edge.
func (e *Editor) stepSideways(place, edge int) {
	if !e.shift && e.SelectedText() != "" {
		place = edge
	}
	e.move(place, e.shift)
}

func (e *Editor) stepRows(rows int) {
	b, column := &e.buffer, e.goalColumn
	if column == noColumn {
		column = b.column(b.cursor)
	}
	e.move(b.placeAt(b.row(b.cursor)+rows, column), e.shift)
	e.goalColumn = column
}

func (e *Editor) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		e.selectAll()
	case *fyne.ShortcutCopy:
		e.copyTo(s.Clipboard)
	case *fyne.ShortcutCut:
		e.copyTo(s.Clipboard)
		e.Insert("")
	case *fyne.ShortcutPaste:
		if text := s.Clipboard.Content(); text != "" {
			e.Insert(text)
		}
	case *fyne.ShortcutUndo:
		e.edit(e.buffer.undo)
	case *fyne.ShortcutRedo:
		e.edit(e.buffer.redo)
	case *desktop.CustomShortcut:
		e.typedWithModifier(s.KeyName, s.Modifier&fyne.KeyModifierShift != 0)
	}
}

func (e *Editor) copyTo(clipboard fyne.Clipboard) {
	if text := e.SelectedText(); text != "" {
		clipboard.SetContent(text)
	}
}

// typedWithModifier takes Ctrl, Alt and Cmd alike, as systems differ in which of them goes by words.
func (e *Editor) typedWithModifier(key fyne.KeyName, shift bool) {
	b := &e.buffer
	switch key {
	case fyne.KeyLeft:
		e.move(b.previousWord(), shift)
	case fyne.KeyRight:
		e.move(b.nextWord(), shift)
	case fyne.KeyHome:
		e.move(0, shift)
	case fyne.KeyEnd:
		e.move(len(b.text), shift)
	case fyne.KeyBackspace:
		e.deleteTo(b.previousWord())
	case fyne.KeyDelete:
		e.deleteTo(b.nextWord())
	case fyne.KeyZ:
		if shift {
			e.edit(b.redo)
		}
	}
}
