package layers

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const thumbnailWidth, thumbnailHeight = 48, 30

// row is one layer in the panel. A click makes it active, a double click renames it, and a drag moves it.
type row struct {
	ui.Plate
	panel     *panel
	eye, lock *ui.IconButton
	thumbnail *ui.Thumbnail
	name      *widget.Label
	remark    *ui.Text
	cells     *fyne.Container

	layer    int
	clicks   ui.Clicks
	dragging bool
	dragged  float32 // how far down
}

func newRow(p *panel) *row {
	r := &row{panel: p, thumbnail: ui.NewThumbnail(thumbnailHeight), name: ui.NewClipped(""), remark: ui.NewHint("")}
	r.eye = ui.NewIconButton(theme.VisibilityIcon(), "Hide or show. Alt+click shows it alone.", r.clickEye)
	r.lock = ui.NewIconButton(icons.Unlocked, "Lock or unlock", func() { p.act(r.layer, p.toggleLocked) })
	r.remark.Line.TextSize = 11
	left := container.NewHBox(r.eye, ui.Middle(ui.Sized(thumbnailWidth, thumbnailHeight, r.thumbnail)))
	r.cells = container.NewBorder(nil, nil, left, container.NewHBox(r.remark, r.lock), r.name)
	r.Init(r, "", r.cells)
	r.OnTapped = r.click
	return r
}

func (r *row) show(i int) {
	if i < 0 {
		return
	}
	layer := r.panel.all()[i]
	r.layer = i
	setIcon(r.eye, layer.Hidden, theme.NewDisabledResource(theme.VisibilityOffIcon()), theme.VisibilityIcon())
	setIcon(r.lock, layer.Locked, icons.Lock, icons.Unlocked)
	r.thumbnail.Set(r.panel.thumbnails.Of(layer))
	name := words.OneLine(layer.Name, 80)
	if name != r.name.Text {
		r.name.SetText(name)
	}
	r.remark.Set(remarkOn(layer))
	r.cells.Layout.Layout(r.cells.Objects, r.cells.Size())
	r.SetChosen(i == r.panel.tab.Layer())
}

func setIcon(button *ui.IconButton, on bool, whenOn, whenOff fyne.Resource) {
	icon := whenOff
	if on {
		icon = whenOn
	}
	if icon.Name() != button.Icon.Name() {
		button.Icon = icon
		button.Refresh()
	}
}

func remarkOn(layer levelio.Layer) string {
	switch {
	case layer.Guide:
		return "guide"
	case layer.Text != nil:
		return "text"
	}
	return ""
}

func (r *row) click() {
	p := r.panel
	isDouble, wasActive := r.clicks.Add(), r.layer == p.tab.Layer()
	p.act(r.layer, p.tab.SetLayer)
	if isDouble && wasActive {
		p.tab.Window.Commands.Do("layers.rename")
	}
}

func (r *row) clickEye() {
	if canvas.Modifiers()&fyne.KeyModifierAlt != 0 {
		r.panel.tab.KeepMenuShut()
		r.panel.act(r.layer, r.panel.toggleAlone)
	} else {
		r.panel.act(r.layer, r.panel.toggleHidden)
	}
}

// TappedSecondary makes the layer active, and shows its menu.
func (r *row) TappedSecondary(event *fyne.PointEvent) {
	r.panel.act(r.layer, func(layer int) {
		r.panel.tab.SetLayer(layer)
		r.panel.popUpMenu(event.AbsolutePosition)
	})
}

// Dragged makes the layer active, and says where it would go.
func (r *row) Dragged(event *fyne.DragEvent) {
	p := r.panel
	if !r.dragging {
		r.dragging, r.dragged = true, 0
		p.act(r.layer, p.tab.SetLayer)
	}
	r.dragged += event.Dragged.DY
	offset := r.dragOffset()
	passed := words.OneLine(p.all()[p.tab.Layer()+offset].Name, 40)
	switch {
	case offset > 0:
		p.tab.Say("Let go to put it above " + passed + ".")
	case offset < 0:
		p.tab.Say("Let go to put it below " + passed + ".")
	default:
		p.tab.Say("Drag up or down to move the layer.")
	}
}

// dragOffset is by how many places the drag so far would raise the active layer.
func (r *row) dragOffset() int {
	rows := -int(math.Round(float64(r.dragged / (r.Size().Height + theme.Padding()))))
	from := r.panel.tab.Layer()
	return min(max(from+rows, 0), len(r.panel.all())-1) - from
}

// DragEnd moves the layer.
func (r *row) DragEnd() {
	p, offset := r.panel, r.dragOffset()
	if r.dragging && offset != 0 {
		p.act(p.tab.Layer(), func(int) { p.moveBy(offset) })
	}
	r.dragging = false
	p.tab.Say("")
}
