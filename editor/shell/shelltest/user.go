package shelltest

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// Shown is a text that the user can see, or an icon button's tooltip.
type Shown struct {
	Text   string
	Centre fyne.Position // in the window
	// Within is the widgets that hold it, the innermost last.
	Within []fyne.Widget
}

// Visible lists the texts of a window, or of its top dialog or menu if it has one.
func Visible(window fyne.Canvas) (texts []Shown) {
	var walk func(object fyne.CanvasObject, parent fyne.Position, within []fyne.Widget)
	walk = func(object fyne.CanvasObject, parent fyne.Position, within []fyne.Widget) {
		if object == nil || !object.Visible() {
			return
		}
		at := parent.Add(object.Position())
		if w, ok := object.(fyne.Widget); ok {
			within = append(slices.Clip(within), w)
		}
		note := func(text string, size fyne.Size) {
			texts = append(texts, Shown{text, at.AddXY(size.Width/2, size.Height/2), within})
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *ui.IconButton:
			note(o.Tip(), o.Size())
		case *fynecanvas.Text:
			note(o.Text, o.Size().Max(o.MinSize()))
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child, at, within)
		}
	}
	root := window.Overlays().Top()
	if root == nil {
		root = window.Content()
	}
	walk(root, fyne.Position{}, nil)
	return texts
}

// Reads reports whether a shown text is label, or that and a shortcut.
func Reads(text, label string) bool { return text == label || strings.HasPrefix(text, label+"  (") }

func (f *Fake) window() fyne.Canvas { return f.app.driver.CanvasForObject(nil) }

// Text returns all that the user can read, with single spaces between the words.
func (f *Fake) Text() string {
	var all []string
	for _, shown := range Visible(f.window()) {
		all = append(all, strings.Fields(shown.Text)...)
	}
	return strings.Join(all, " ")
}

// Shows reports whether some text is visible, also across the lines of a paragraph.
func (f *Fake) Shows(text string) bool { return strings.Contains(f.Text(), text) }

// WaitForText waits until some text is visible.
func (f *Fake) WaitForText(text string) {
	f.t.Helper()
	f.WaitFor(strconv.Quote(text), func() bool { return f.Shows(text) })
}

// Click taps the last button, check box, row or list that reads label. It waits for one to show.
func (f *Fake) Click(label string) {
	f.t.Helper()
	var target fyne.Tappable
	f.WaitFor("something to click that reads "+strconv.Quote(label), func() bool {
		for _, shown := range Visible(f.window()) {
			for _, w := range shown.Within {
				_, isDialog := w.(*widget.PopUp)
				if tappable, ok := w.(fyne.Tappable); ok && !isDialog && Reads(shown.Text, label) {
					target = tappable
				}
			}
		}
		return target != nil
	})
	target.Tapped(&fyne.PointEvent{Position: fyne.NewPos(4, target.(fyne.CanvasObject).Size().Height/2)})
}

// Fill sets the text of the first entry after a label.
func (f *Fake) Fill(label, text string) {
	f.t.Helper()
	texts := Visible(f.window())
	if i := slices.IndexFunc(texts, func(shown Shown) bool { return shown.Text == label }); i >= 0 {
		for _, shown := range slices.Concat(texts[i:], texts[:i]) { // a border layout lists its middle first
			for _, w := range shown.Within {
				if entry, ok := w.(*ui.Entry); ok {
					f.window().Focus(entry)
					entry.SetText(text)
					return
				}
			}
		}
	}
	f.t.Fatalf("there is no entry after %q in: %s", label, f.Text())
}

// Type types letters, into the focused widget or else into the window.
func (f *Fake) Type(text string) {
	for _, letter := range text {
		if focused := f.window().Focused(); focused != nil {
			focused.TypedRune(letter)
		} else {
			f.window().OnTypedRune()(letter)
		}
	}
}

// Press is Type for a key without modifiers, such as fyne.KeyReturn.
func (f *Fake) Press(key fyne.KeyName) {
	if focused := f.window().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		f.window().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}
