package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Thumbnail shows a small picture on paper, on which it is legible in either theme.
type Thumbnail struct {
	widget.BaseWidget
	side    float32
	paper   canvas.Rectangle
	picture canvas.Image
	shown   *image.RGBA
}

// NewThumbnail returns a blank thumbnail that asks for a square of that side.
func NewThumbnail(side float32) *Thumbnail {
	t := &Thumbnail{side: side}
	t.paper.FillColor, t.paper.CornerRadius = color.NRGBA{0xe6, 0xe7, 0xea, 0xff}, 4
	t.picture.FillMode, t.picture.ScaleMode, t.picture.Hidden = canvas.ImageFillContain, canvas.ImageScaleFastest, true
	t.ExtendBaseWidget(t)
	return t
}

// Set shows a picture, or none for nil.
func (t *Thumbnail) Set(picture *image.RGBA) {
	if picture == t.shown {
		return
	}
	t.shown, t.picture.Hidden = picture, picture == nil
	if picture != nil {
		t.picture.Image = picture
	}
	t.Refresh()
}

func (t *Thumbnail) CreateRenderer() fyne.WidgetRenderer { return thumbnailRenderer{t} }

type thumbnailRenderer struct{ *Thumbnail }

func (r thumbnailRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{&r.paper, &r.picture}
}
func (r thumbnailRenderer) MinSize() fyne.Size { return fyne.NewSquareSize(r.side) }
func (r thumbnailRenderer) Destroy()           {}

func (r thumbnailRenderer) Refresh() {
	r.Layout(r.Size())
	r.picture.Refresh()
	r.paper.Refresh()
}

// Layout enlarges a picture only by whole factors, and then keeps its pixels sharp.
func (r thumbnailRenderer) Layout(size fyne.Size) {
	r.paper.Resize(size)
	if r.shown == nil {
		return
	}
	own := fyne.NewSize(float32(r.shown.Rect.Dx()), float32(r.shown.Rect.Dy()))
	factor := min((size.Width-6)/own.Width, (size.Height-6)/own.Height)
	r.picture.ScaleMode = canvas.ImageScaleFastest
	if factor >= 1 {
		factor, r.picture.ScaleMode = float32(int(factor)), canvas.ImageScalePixels
	}
	own = fyne.NewSize(own.Width*factor, own.Height*factor)
	r.picture.Resize(own)
	r.picture.Move(fyne.NewPos(float32(int(size.Width-own.Width)/2), float32(int(size.Height-own.Height)/2)))
}
