package codeedit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const indent = "    "

// entry does the editing: the cursor, the selection, the clipboard, undo and scrolling.
type entry struct {
	widget.Entry
	scroll   *container.Scroll // nil until it is shown
	scrolled func()
}

func newEntry(text string) *entry {
	e := &entry{}
	e.Text, e.MultiLine, e.TextStyle, e.Wrapping = text, true, monospace, fyne.TextWrapOff
	e.ExtendBaseWidget(e)
	return e
}

// CreateRenderer is Fyne's.
func (e *entry) CreateRenderer() fyne.WidgetRenderer {
	renderer := e.Entry.CreateRenderer()
	for _, object := range renderer.Objects() {
		if scroll, ok := object.(*container.Scroll); ok {
			e.scroll = scroll
			scroll.OnScrolled = func(fyne.Position) { e.scrolled() }
		}
	}
	return renderer
}

func (e *entry) offset() fyne.Position {
	if e.scroll == nil {
		return fyne.Position{}
	}
	return e.scroll.Offset
}

// TypedKey is Fyne's. Tab indents by spaces, Enter keeps the indentation, and PageUp and PageDown go by a page.
func (e *entry) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		if window := fyne.CurrentApp().Driver().CanvasForObject(e); window != nil && window.OnTypedKey() != nil {
			window.OnTypedKey()(event)
		}
	case fyne.KeyTab:
		if keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver); !ok || keyboard.CurrentKeyModifiers() == 0 {
			e.insert(indent[e.CursorColumn%len(indent):])
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		before, _ := e.aroundCursor()
		next := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
		if strings.HasSuffix(strings.TrimSpace(before), "{") {
			next += indent
		}
		e.insert("\n" + next)
	case fyne.KeyPageUp:
		e.CursorRow = max(e.CursorRow-e.pageRows(), 0)
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	case fyne.KeyPageDown:
		e.CursorRow = min(e.CursorRow+e.pageRows(), strings.Count(e.Text, "\n"))
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	default:
		e.Entry.TypedKey(event)
	}
}

func (e *entry) pageRows() int { return max(int(e.Size().Height/rowHeight())-2, 1) }

// aroundCursor returns the two parts of the cursor's line.
func (e *entry) aroundCursor() (before, after string) {
	lines := strings.Split(e.Text, "\n")
	line := []rune(lines[min(e.CursorRow, len(lines)-1)])
	column := min(e.CursorColumn, len(line))
	return string(line[:column]), string(line[column:])
}

// insert goes through a paste, so that it replaces the selection and can be undone.
func (e *entry) insert(text string) {
	if !e.Disabled() {
		e.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)})
	}
}

type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}
