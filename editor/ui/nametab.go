package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// NameTabHeight is the height of a NameTab.
const NameTabHeight = 22

// NameTab is a small tab that names a panel, with an optional count beside the name.
type NameTab struct {
	Plate
	tip   func() string
	count *canvas.Text
	badge fyne.CanvasObject
}

// NewNameTab returns a tab that is not chosen. tip is asked each time its tooltip shows.
func NewNameTab(name string, tip func() string, tapped func()) *NameTab {
	t := &NameTab{tip: tip, count: &canvas.Text{TextSize: 9, Color: color.White}}
	label := NewText(name)
	label.Line.TextSize = 12
	pill := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameError), CornerRadius: 6}
	t.badge = Middle(container.NewStack(pill, Inset(t.count, 3, 0)))
	t.badge.Hide()
	t.Init(t, "", Inset(container.NewHBox(label, t.badge), 5, 0))
	t.OnTapped = tapped
	return t
}

// MinSize is as wide as the name and the count.
func (t *NameTab) MinSize() fyne.Size { return fyne.NewSize(t.content.MinSize().Width, NameTabHeight) }

// MouseIn shows the tooltip as it is now.
func (t *NameTab) MouseIn(event *desktop.MouseEvent) {
	t.Tip = t.tip()
	t.Plate.MouseIn(event)
}

// Badge returns the count, or "".
func (t *NameTab) Badge() string { return t.count.Text }

// SetBadge shows a short count, or nothing for "".
func (t *NameTab) SetBadge(text string) {
	t.count.Text = text
	SetShown(t.badge, text != "")
	t.Refresh()
}
