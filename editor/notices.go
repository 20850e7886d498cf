package editor

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// notices are messages that lie over the foot of the canvas and block nothing.
type notices struct {
	column    *fyne.Container
	rows      map[string]fyne.CanvasObject // by topic
	texts     map[string]string
	dismissed map[string]string // the text that the user has closed
}

func (n *notices) build() fyne.CanvasObject {
	n.column, n.rows, n.texts, n.dismissed = container.NewVBox(), map[string]fyne.CanvasObject{}, map[string]string{}, map[string]string{}
	return container.NewBorder(nil, ui.Inset(n.column, 10, 10), nil, nil)
}

// show puts up the notice on a topic, in place of the last. One that the user has closed stays away.
func (n *notices) show(topic, text string, actions ...choice) {
	if n.texts[topic] == text || n.dismissed[topic] == text {
		return
	}
	n.hide(topic)
	buttons := container.NewHBox()
	for _, action := range actions {
		buttons.Add(widget.NewButton(action.Label, action.Do))
	}
	buttons.Add(ui.NewIconButton(theme.CancelIcon(), "Dismiss", func() {
		n.hide(topic)
		n.dismissed[topic] = text
	}))
	row := container.NewBorder(nil, nil, widget.NewIcon(theme.InfoIcon()), ui.Middle(buttons), ui.NewParagraph(text))
	n.rows[topic], n.texts[topic] = ui.NewPlate(theme.ColorNameMenuBackground, ui.Inset(row, 8, 3)), text
	n.column.Add(n.rows[topic])
	ui.Repaint(n.column)
}

// height returns how much of the canvas they cover.
func (n *notices) height() int {
	if len(n.rows) == 0 {
		return 0
	}
	return int(n.column.Size().Height) + 20
}

func (n *notices) hide(topic string) {
	if row := n.rows[topic]; row != nil {
		n.column.Remove(row)
		ui.Repaint(n.column)
	}
	delete(n.rows, topic)
	delete(n.texts, topic)
	delete(n.dismissed, topic)
}

// noticeState tells of a lock, and of a file that a save will migrate.
func (t *drawingTab) noticeState() {
	drawing := t.doc.Drawing()
	if drawing.Locked {
		t.notices.show("locked", "Its author has locked this "+string(drawing.Kind)+", so it is read-only.", choice{Label: "Unlock", Do: t.unlock})
	} else {
		t.notices.hide("locked")
	}
	if t.doc.Migrates() {
		reason := "is in an old format"
		switch drawing.Origin.Format.Container {
		case levelio.GameZip:
			reason = "was last saved by the game"
		case levelio.OurZip:
			reason = "has another kind of storage"
		}
		t.notices.show("migrates", fmt.Sprintf("This file %s. Saving will migrate it, and keep the original as %s.bak.", reason, oneLine(t.name(), 40)))
	} else {
		t.notices.hide("migrates")
	}
}

func (t *drawingTab) noticeDamage(count int) {
	if count == t.damageSeen {
		return
	}
	t.damageSeen = count
	if count == 0 {
		t.notices.hide("damage")
		return
	}
	next := 0
	t.notices.show("damage", counted(count, "damaged chunk")+", shown hatched. Saves keep what cannot be read until you discard it.",
		choice{Label: "Show", Do: func() {
			if damaged := t.pixels().Damaged(); len(damaged) > 0 {
				t.goTo(damaged[next%len(damaged)].Rect(t.pixels().Size()))
				next++
			}
		}},
		choice{Label: "Discard", Do: func() {
			t.finishTool()
			t.Fail(t.doc.DiscardDamage(t.layer, t.pixels().Damaged()...))
		}})
}
