package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Plate is content on a rounded ground that keeps the pointer from what lies under it.
// With OnTapped it is a card or a row to click.
type Plate struct {
	widget.BaseWidget
	OnTapped func()
	Tip      string

	fill    fyne.ThemeColorName // "" for none
	whole   fyne.Widget
	content fyne.CanvasObject
	ground  *canvas.Rectangle
	hovered bool
}

// NewPlate returns a plate in one of the theme's colours, or in none for "".
func NewPlate(fill fyne.ThemeColorName, content fyne.CanvasObject) *Plate {
	p := &Plate{}
	p.Init(p, fill, content)
	return p
}

// Init is NewPlate for a widget, whole, that embeds a Plate.
func (p *Plate) Init(whole fyne.Widget, fill fyne.ThemeColorName, content fyne.CanvasObject) {
	p.whole, p.fill, p.content, p.ground = whole, fill, content, &canvas.Rectangle{CornerRadius: 5}
	p.ExtendBaseWidget(whole)
}

// SetFill changes the plate's colour.
func (p *Plate) SetFill(fill fyne.ThemeColorName) {
	if fill != p.fill {
		p.fill = fill
		p.paint()
	}
}

// SetChosen gives a plate the colour of a selection, or none.
func (p *Plate) SetChosen(chosen bool) {
	if chosen {
		p.SetFill(theme.ColorNameSelection)
	} else {
		p.SetFill("")
	}
}

func (p *Plate) paint() {
	fill := p.fill
	if fill == "" && p.hovered && p.OnTapped != nil {
		fill = theme.ColorNameHover
	}
	p.ground.Hidden = fill == ""
	if fill != "" {
		p.ground.FillColor = theme.Color(fill)
	}
	p.ground.Refresh()
	Repaint(p.whole)
}

func (p *Plate) Refresh() {
	p.paint()
	p.BaseWidget.Refresh()
}

func (p *Plate) CreateRenderer() fyne.WidgetRenderer {
	p.paint()
	return widget.NewSimpleRenderer(container.NewStack(p.ground, p.content))
}

func (p *Plate) Tapped(*fyne.PointEvent) {
	HideTip()
	if p.OnTapped != nil {
		p.OnTapped()
	}
}

func (p *Plate) Cursor() desktop.Cursor { return desktop.DefaultCursor }

func (p *Plate) MouseIn(*desktop.MouseEvent) {
	p.hovered = true
	p.paint()
	ShowTip(p.whole, p.Tip)
}

// SetTip changes the tooltip. One that is showing goes, as when a scrolled list gives the plate another item.
func (p *Plate) SetTip(text string) {
	if text != p.Tip && tip.owner == p.whole {
		HideTip()
	}
	p.Tip = text
}

func (p *Plate) MouseMoved(*desktop.MouseEvent) {}

func (p *Plate) MouseOut() {
	p.hovered = false
	p.paint()
	HideTip()
}
