package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// IconButton is a flat button with a tooltip, which can stay lit. It never takes the keyboard's focus.
type IconButton struct {
	widget.DisableableWidget
	Icon     fyne.Resource
	Tip      func() string
	OnTapped func()
	Side     float32

	lit, hovered bool
}

// NewIconButton returns a button whose tooltip says what it does.
func NewIconButton(icon fyne.Resource, tip string, tapped func()) *IconButton {
	b := &IconButton{Icon: icon, Tip: func() string { return tip }, OnTapped: tapped, Side: 28}
	b.ExtendBaseWidget(b)
	return b
}

// SetLit marks the button as chosen or switched on.
func (b *IconButton) SetLit(lit bool) {
	if lit != b.lit {
		b.lit = lit
		b.Refresh()
	}
}

func (b *IconButton) Tapped(*fyne.PointEvent) {
	HideTip()
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
	}
}

func (b *IconButton) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.Refresh()
	ShowTip(b, b.Tip())
}

func (b *IconButton) MouseMoved(*desktop.MouseEvent) {}

func (b *IconButton) MouseOut() {
	b.hovered = false
	b.Refresh()
	HideTip()
}

func (b *IconButton) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{button: b, plate: &canvas.Rectangle{CornerRadius: 5},
		icon: &canvas.Image{FillMode: canvas.ImageFillContain}}
	r.objects = []fyne.CanvasObject{r.plate, r.icon}
	r.Refresh()
	return r
}

type buttonRenderer struct {
	button     *IconButton
	plate      *canvas.Rectangle
	icon       *canvas.Image
	objects    []fyne.CanvasObject
	shown      fyne.Resource
	foreground color.Color
}

func (r *buttonRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *buttonRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(r.button.Side) }
func (r *buttonRenderer) Destroy()                     {}

func (r *buttonRenderer) Layout(size fyne.Size) {
	side := r.button.Side - 8
	corner := fyne.NewPos(size.Width-r.button.Side, size.Height-r.button.Side)
	corner = fyne.NewPos(corner.X/2, corner.Y/2)
	r.plate.Move(corner)
	r.plate.Resize(r.MinSize())
	r.icon.Move(corner.AddXY(4, 4))
	r.icon.Resize(fyne.NewSquareSize(side))
}

func (r *buttonRenderer) Refresh() {
	b := r.button
	r.plate.FillColor = theme.Color(theme.ColorNameHover)
	if b.lit {
		r.plate.FillColor = theme.Color(theme.ColorNameSelection)
	}
	r.plate.Hidden = !b.lit && (!b.hovered || b.Disabled())
	r.icon.Translucency = 0
	if b.Disabled() {
		r.icon.Translucency = 0.65
	}
	if foreground := theme.Color(theme.ColorNameForeground); r.shown != b.Icon || r.foreground != foreground {
		r.shown, r.foreground, r.icon.Resource = b.Icon, foreground, b.Icon
		r.icon.Refresh() // it parses the SVG, so not on every hover
	}
	r.Layout(b.Size())
	canvas.Refresh(r.plate)
	Repaint(b)
}
