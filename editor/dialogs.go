package editor

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

const messageWidth = 440

// choice is a button of a dialog. A click closes the dialog and calls Do, unless that is nil.
type choice struct {
	Label string
	Do    func()
	// Check, if set, comes first. Its error is shown in the dialog, which stays open.
	Check func() error
	// Enter and Esc are the keys that press it. Danger marks one that loses something.
	Enter, Esc, Danger bool
}

var cancelChoice = choice{Label: "Cancel", Esc: true}

// modal is an open dialog.
type modal struct {
	w           *Window
	popup       *widget.PopUp
	choices     []choice
	problem     *widget.Label
	releaseTips func()
}

// show opens a dialog that is at least that wide, with its choices from left to right.
func (w *Window) show(title string, width float32, content fyne.CanvasObject, choices ...choice) *modal {
	if t := w.drawing(); t != nil {
		t.view.EndGesture()
	}
	m := &modal{w: w, choices: choices, problem: ui.NewParagraph("")}
	m.problem.Importance = widget.DangerImportance
	m.problem.Hide()
	buttons := container.NewHBox(layout.NewSpacer())
	for _, c := range choices {
		button := widget.NewButton(c.Label, func() { m.choose(c) })
		if c.Danger {
			button.Importance = widget.DangerImportance
		} else if c.Enter {
			button.Importance = widget.HighImportance
		}
		buttons.Add(ui.Wide(max(84, button.MinSize().Width+12), button))
	}
	heading := ui.NewHeading(title)
	heading.SizeName, heading.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	var body fyne.CanvasObject = container.NewBorder(heading, container.NewVBox(m.problem, ui.Inset(buttons, 4, 6)), nil, nil, content)
	body, m.releaseTips = ui.WithTips(ui.Inset(body, 10, 6))
	m.popup = widget.NewModalPopUp(body, w.win.Canvas())
	w.dialogs = append(w.dialogs, m)
	w.win.Canvas().Unfocus()
	m.popup.Show()
	// Text knows its height only once it has been wrapped at the width.
	m.popup.Resize(fyne.NewSize(width, 0))
	m.popup.Resize(fyne.NewSize(width, m.popup.MinSize().Height))
	return m
}

// focus puts the keyboard in one of the dialog's entries, with its text selected.
func (m *modal) focus(entry *ui.Entry) {
	m.w.win.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (m *modal) typed(key fyne.KeyName) {
	for _, c := range m.choices {
		if c.Enter && key == fyne.KeyReturn || c.Esc && key == fyne.KeyEscape {
			m.choose(c)
			return
		}
	}
}

func (m *modal) choose(c choice) {
	if c.Check != nil {
		if err := c.Check(); err != nil {
			m.complain(err)
			return
		}
	}
	m.closeThen(c.Do)
}

// complain shows an error inside the dialog, or for nil takes the last one away.
func (m *modal) complain(err error) {
	ui.SetShown(m.problem, err != nil)
	if err != nil {
		m.problem.SetText(sentence(err))
	}
	m.popup.Refresh()
}

func (m *modal) close() { m.closeThen(nil) }

// closeThen closes the dialog, and calls do before anything that has been waiting for that.
func (m *modal) closeThen(do func()) {
	w := m.w
	i := slices.Index(w.dialogs, m)
	if i < 0 {
		return
	}
	w.dialogs = slices.Delete(w.dialogs, i, i+1)
	m.releaseTips()
	w.takeOff(m.popup)
	if do != nil {
		do()
	}
	w.runWaiting()
	w.refresh()
}

// takeOff removes one overlay. Fyne's Remove takes those above it as well, which would leave a dialog open but unseen.
func (w *Window) takeOff(overlay fyne.CanvasObject) {
	stack := w.win.Canvas().Overlays()
	if i := slices.Index(stack.List(), overlay); i >= 0 {
		above := slices.Clone(stack.List()[i+1:])
		stack.Remove(overlay)
		for _, other := range above {
			stack.Add(other)
		}
		overlay.Hide()
	}
}

// ask shows a question.
func (w *Window) ask(title, text string, choices ...choice) *modal {
	return w.show(title, messageWidth, ui.NewParagraph(text), choices...)
}

// tell shows a message.
func (w *Window) tell(title, text string) {
	w.ask(title, text, choice{Label: "OK", Enter: true, Esc: true})
}

// fail shows an error under a title that says what did not work. Nil and a cancellation are none.
func (w *Window) fail(title string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		w.tell(title, sentence(err))
	}
}

// form shows content with Cancel and a button that calls submit, whose error keeps the dialog open.
func (w *Window) form(title string, width float32, content fyne.CanvasObject, confirm string, submit func() error) *modal {
	return w.show(title, width, content, cancelChoice, choice{Label: confirm, Enter: true, Check: submit})
}

// field is a labelled row of a form.
type field struct {
	label  string
	widget fyne.CanvasObject
}

// fields lays out rows with their labels in a column.
func fields(rows ...field) *fyne.Container {
	grid := container.New(layout.NewFormLayout())
	for _, row := range rows {
		grid.Objects = append(grid.Objects, &widget.Label{Text: row.label, Alignment: fyne.TextAlignTrailing}, row.widget)
	}
	return grid
}
