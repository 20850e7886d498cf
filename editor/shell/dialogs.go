package shell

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
	"doodlepad/editor/words"
)

// MessageWidth is the width of a dialog that only asks or tells.
const MessageWidth = 440

// Choice is a button of a dialog. A click closes the dialog and calls Do, unless that is nil.
type Choice struct {
	Label string
	Do    func()
	// Check, if set, comes first. Its error is shown in the dialog, which stays open.
	Check func() error
	// Enter and Esc are the keys that press it. Danger marks one that loses something.
	Enter, Esc, Danger bool
}

// Cancel closes a dialog and does nothing.
var Cancel = Choice{Label: "Cancel", Esc: true}

// Dialog is an open dialog.
type Dialog struct {
	shell       *Shell
	overlay     fyne.CanvasObject
	choices     []Choice
	problem     *widget.Label
	releaseTips func()
}

// Show opens a dialog that is at least that wide, with its choices from left to right.
func (s *Shell) Show(title string, width float32, content fyne.CanvasObject, choices ...Choice) *Dialog {
	d, body := s.newDialog(title, content, choices)
	popup := widget.NewModalPopUp(body, s.Canvas())
	d.overlay = popup
	popup.Show()
	// Text knows its height only once it has been wrapped at the width.
	popup.Resize(fyne.NewSize(width, 0))
	popup.Resize(fyne.NewSize(width, popup.MinSize().Height))
	return d
}

// newDialog gives a dialog the keys, and returns what is to be shown of it.
func (s *Shell) newDialog(title string, content fyne.CanvasObject, choices []Choice) (*Dialog, fyne.CanvasObject) {
	s.owner.EndGesture()
	d := &Dialog{shell: s, choices: choices, problem: ui.NewParagraph("")}
	d.problem.Importance = widget.DangerImportance
	d.problem.Hide()
	buttons := container.NewHBox(layout.NewSpacer())
	for _, c := range choices {
		button := widget.NewButton(c.Label, func() { d.choose(c) })
		if c.Danger {
			button.Importance = widget.DangerImportance
		} else if c.Enter {
			button.Importance = widget.HighImportance
		}
		buttons.Add(ui.Wide(max(84, button.MinSize().Width+12), button))
	}
	heading := ui.NewHeading(title)
	heading.SizeName, heading.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	foot := container.NewVBox(d.problem, ui.Inset(buttons, 4, 6))
	body, releaseTips := ui.WithTips(ui.Inset(container.NewBorder(heading, foot, nil, nil, content), 10, 6))
	d.releaseTips = releaseTips
	s.dialogs = append(s.dialogs, d)
	s.Canvas().Unfocus()
	return d, body
}

// Ask shows a question.
func (s *Shell) Ask(title, text string, choices ...Choice) *Dialog {
	return s.Show(title, MessageWidth, ui.NewParagraph(text), choices...)
}

// Tell shows a message.
func (s *Shell) Tell(title, text string) {
	s.Ask(title, text, Choice{Label: "OK", Enter: true, Esc: true})
}

// Fail shows an error under a title that says what did not work. Nil and a cancellation are none.
func (s *Shell) Fail(title string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Tell(title, words.Sentence(err))
	}
}

// Form shows content with Cancel and a button that calls submit, whose error keeps the dialog open.
func (s *Shell) Form(
	title string, width float32, content fyne.CanvasObject, confirm string, submit func() error,
) *Dialog {
	return s.Show(title, width, content, Cancel, Choice{Label: confirm, Enter: true, Check: submit})
}

// TopDialog returns the dialog that has the keys, or nil.
func (s *Shell) TopDialog() *Dialog {
	if len(s.dialogs) == 0 {
		return nil
	}
	return s.dialogs[len(s.dialogs)-1]
}

// Covered reports whether something lies over the dialog, such as the list of a drop-down.
func (d *Dialog) Covered() bool { return d.shell.Canvas().Overlays().Top() != d.overlay }

// Focus puts the keyboard in one of the dialog's entries, with its text selected.
func (d *Dialog) Focus(entry *ui.Entry) {
	d.shell.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Press takes the choice that Enter or Esc stands for, if there is one.
func (d *Dialog) Press(key fyne.KeyName) {
	for _, c := range d.choices {
		if c.Enter && key == fyne.KeyReturn || c.Esc && key == fyne.KeyEscape {
			d.choose(c)
			return
		}
	}
}

func (d *Dialog) choose(c Choice) {
	if c.Check != nil {
		err := c.Check()
		if err != nil {
			d.ShowError(err)
			return
		}
	}
	d.CloseThen(c.Do)
}

// ShowError shows an error inside the dialog, or for nil takes the last one away.
func (d *Dialog) ShowError(err error) {
	ui.SetShown(d.problem, err != nil)
	if err != nil {
		d.problem.SetText(words.Sentence(err))
	}
	d.overlay.Refresh()
}

// CloseThen closes the dialog, and calls do, unless that is nil, before anything that has been waiting for that.
func (d *Dialog) CloseThen(do func()) {
	s := d.shell
	i := slices.Index(s.dialogs, d)
	if i < 0 {
		return
	}
	s.dialogs = slices.Delete(s.dialogs, i, i+1)
	d.releaseTips()
	s.removeOverlay(d.overlay)
	s.resume(do)
}
