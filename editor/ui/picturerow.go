package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/words"
)

// PictureRow is a row of a list: a thumbnail, a name and a remark.
// Being a Plate, it keeps the keyboard's focus from the list.
type PictureRow struct {
	Plate
	thumbnail *Thumbnail
	name      *widget.Label
	remark    *Text
	cells     *fyne.Container
}

// NewPictureRow returns a blank row whose thumbnail has that side.
func NewPictureRow(height float32) *PictureRow {
	r := &PictureRow{thumbnail: NewThumbnail(height), name: NewClipped(""), remark: NewHint("")}
	r.remark.Line.TextSize = 11
	name := container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), r.name, layout.NewSpacer())
	r.cells = container.NewBorder(nil, nil, Inset(Middle(r.thumbnail), 2, 2), Inset(r.remark, 8, 0), name)
	r.Init(r, "", r.cells)
	return r
}

// Set fills the row.
func (r *PictureRow) Set(picture *image.RGBA, name, remark string, chosen bool) {
	r.thumbnail.Set(picture)
	name = words.OneLine(name, 80)
	if name != r.name.Text {
		r.name.SetText(name)
	}
	r.remark.Set(remark)
	r.cells.Layout.Layout(r.cells.Objects, r.cells.Size())
	r.SetChosen(chosen)
}
