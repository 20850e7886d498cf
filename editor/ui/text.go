package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is one line of text that costs far less to change than a Label. It has no padding.
type Text struct {
	widget.BaseWidget
	Color fyne.ThemeColorName
	Line  canvas.Text
}

// NewText returns a Text in the foreground colour.
func NewText(text string) *Text {
	t := &Text{Color: theme.ColorNameForeground, Line: canvas.Text{Text: text, TextSize: theme.TextSize()}}
	t.ExtendBaseWidget(t)
	return t
}

// NewHint returns a Text in a quieter colour.
func NewHint(text string) *Text {
	t := NewText(text)
	t.Color = theme.ColorNamePlaceHolder
	return t
}

// Set changes the text, and does nothing if it is the same.
func (t *Text) Set(text string) {
	if text != t.Line.Text {
		t.Line.Text = text
		t.Line.Refresh()
	}
}

func (t *Text) Refresh() {
	t.Line.Color = theme.Color(t.Color)
	t.BaseWidget.Refresh()
}

func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	t.Line.Color = theme.Color(t.Color)
	return widget.NewSimpleRenderer(&t.Line)
}

// NewParagraph returns a label that wraps.
func NewParagraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// NewClipped returns a label that ends in … where it has no room.
func NewClipped(text string) *widget.Label {
	return &widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis}
}

// NewHeading returns a bold label.
func NewHeading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

// Entry is Fyne's, but Esc leaves it or closes its dialog, and Enter confirms that dialog unless OnSubmitted is set.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and reports whether it has dealt with it.
	OnKey func(fyne.KeyName) bool
	// OnLeft is called when the entry loses the focus.
	OnLeft func()
}

// NewEntry returns an entry of one line.
func NewEntry(text string) *Entry {
	e := &Entry{}
	e.Text, e.Wrapping = text, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// NewMultiLineEntry returns an entry of many lines.
func NewMultiLineEntry(text string) *Entry {
	e := NewEntry(text)
	e.MultiLine = true
	return e
}

// Int returns the text as a whole number, or an error that names what it is for.
func (e *Entry) Int(what string, least, most int) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(e.Text))
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d", what, least, most)
	}
	return number, nil
}

func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	window := fyne.CurrentApp().Driver().CanvasForObject(e)
	enter := (event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter) && !e.MultiLine
	switch {
	case e.OnKey != nil && e.OnKey(event.Name):
	case window == nil || event.Name != fyne.KeyEscape && !enter:
		e.Entry.TypedKey(event)
	case window.Overlays().Top() == nil:
		if enter {
			e.Entry.TypedKey(event)
		}
		window.Unfocus()
	case enter && e.OnSubmitted != nil:
		e.Entry.TypedKey(event)
	default:
		window.OnTypedKey()(event)
	}
}

func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}
