package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// NameTabHeight is the height of a NameTab.
const NameTabHeight = 22

// badgeColor carries white figures in either theme.
var badgeColor = rgb(0xd93025)

// NameTab is a small tab that names a panel, with an optional count beside the name.
type NameTab struct {
	Plate
	tip   func() string
	label fyne.CanvasObject
	icon  fyne.CanvasObject // stands in for the label where there is no room
	count *canvas.Text
	badge fyne.CanvasObject
}

// NewNameTab returns a tab that is not chosen. tip is asked each time its tooltip shows.
func NewNameTab(name string, icon fyne.Resource, tip func() string, tapped func()) *NameTab {
	const iconSide = 16
	label := NewText(name)
	label.Line.TextSize = 12
	t := &NameTab{tip: tip, label: label, count: &canvas.Text{TextSize: 9, Color: color.White}}
	t.icon = Middle(Sized(iconSide, iconSide, widget.NewIcon(icon)))
	t.icon.Hide()
	pill := &canvas.Rectangle{FillColor: badgeColor, CornerRadius: 6}
	t.badge = Middle(container.NewStack(pill, Inset(t.count, 3, 0)))
	t.badge.Hide()
	t.Init(t, "", Inset(container.NewHBox(t.label, t.icon, t.badge), 5, 0))
	t.OnTapped = tapped
	return t
}

// WidthNamed returns the width that it needs with its name.
func (t *NameTab) WidthNamed() float32 {
	if t.label.Visible() {
		return t.MinSize().Width
	}
	return t.MinSize().Width - t.icon.MinSize().Width + t.label.MinSize().Width
}

// SetNarrow shows the icon in place of the name, or the name again.
func (t *NameTab) SetNarrow(narrow bool) {
	SetShown(t.label, !narrow)
	SetShown(t.icon, narrow)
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
