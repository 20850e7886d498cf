package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// Notices are messages that lie over the foot of a tab and block nothing.
type Notices struct {
	// Object is to be stacked on what they cover.
	Object    fyne.CanvasObject
	column    *fyne.Container
	rows      map[string]fyne.CanvasObject // by topic
	texts     map[string]string
	dismissed map[string]string // the text that the user has closed
}

// NewNotices returns Notices with none shown.
func NewNotices() *Notices {
	n := &Notices{column: container.NewVBox(), rows: map[string]fyne.CanvasObject{}, texts: map[string]string{},
		dismissed: map[string]string{}}
	n.Object = container.NewBorder(nil, ui.Inset(n.column, 10, 10), nil, nil)
	return n
}

// Show puts up the notice on a topic, in place of the last. One that the user has closed stays away.
func (n *Notices) Show(topic, text string, actions ...Choice) {
	if n.texts[topic] == text || n.dismissed[topic] == text {
		return
	}
	n.Hide(topic)
	buttons := container.NewHBox()
	for _, action := range actions {
		buttons.Add(widget.NewButton(action.Label, action.Do))
	}
	buttons.Add(ui.NewIconButton(theme.CancelIcon(), "Dismiss", func() {
		n.Hide(topic)
		n.dismissed[topic] = text
	}))
	row := container.NewBorder(nil, nil, widget.NewIcon(theme.InfoIcon()), ui.Middle(buttons), ui.NewParagraph(text))
	n.rows[topic], n.texts[topic] = ui.NewPlate(theme.ColorNameMenuBackground, ui.Inset(row, 8, 3)), text
	n.column.Add(n.rows[topic])
	ui.Repaint(n.column)
}

// Height returns how much they cover, in Fyne's units.
func (n *Notices) Height() int {
	if len(n.rows) == 0 {
		return 0
	}
	return int(n.column.Size().Height) + 20
}

// Hide takes away the notice on a topic, if there is one.
func (n *Notices) Hide(topic string) {
	if row := n.rows[topic]; row != nil {
		n.column.Remove(row)
		ui.Repaint(n.column)
	}
	delete(n.rows, topic)
	delete(n.texts, topic)
	delete(n.dismissed, topic)
}
