package command

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// Buttons makes buttons that run commands, and keeps them in step with those.
type Buttons struct {
	table     *Table
	refreshes []func()
}

// NewButtons returns an empty set, for one tab.
func (t *Table) NewButtons() *Buttons { return &Buttons{table: t} }

// Icon returns a button with the command's icon. It is hidden if the command's feature is not there.
func (b *Buttons) Icon(id string) *ui.IconButton {
	button := ui.NewIconButton(nil, "", func() { b.table.Do(id) })
	c := b.table.Require(id)
	if c == nil {
		button.Hide()
		return button
	}
	button.Icon, button.Tip = c.Icon, func() string { return b.table.Tip(id) }
	b.refreshes = append(b.refreshes, func() {
		ui.SetEnabled(button, c.IsEnabled())
		button.SetLit(c.IsChecked())
	})
	return button
}

// Icons returns a row of Icon buttons, with a line for "".
func (b *Buttons) Icons(ids ...string) *fyne.Container {
	row := container.NewHBox()
	for _, id := range ids {
		if id == "" {
			row.Objects = append(row.Objects, widget.NewSeparator())
		} else {
			row.Objects = append(row.Objects, b.Icon(id))
		}
	}
	return row
}

// Titled returns a button with the icon and the title of a command of the caller's own.
func (b *Buttons) Titled(id string) *widget.Button {
	c := b.table.Find(id)
	button := widget.NewButtonWithIcon(c.Title, c.Icon, func() { b.table.Do(id) })
	b.refreshes = append(b.refreshes, func() { ui.SetEnabled(button, c.IsEnabled()) })
	return button
}

// Refresh shows which commands are enabled and checked now.
func (b *Buttons) Refresh() {
	for _, refresh := range b.refreshes {
		refresh()
	}
}
