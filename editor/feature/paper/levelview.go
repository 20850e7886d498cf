package paper

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"doodlepad/doodads"
	"doodlepad/doodads/standin"
	"doodlepad/editor/ui"
	"doodlepad/paper"
	"doodlepad/picture"
)

const levelMargin = handleRadius + 2

// levelView shows the level that would be made. A click or a drag puts the player there.
type levelView struct {
	widget.BaseWidget
	picture *fynecanvas.Image
	pointed func(share paper.Point)
}

func newLevelView(pointed func(paper.Point)) *levelView {
	v := &levelView{pointed: pointed, picture: &fynecanvas.Image{FillMode: fynecanvas.ImageFillContain, ScaleMode: fynecanvas.ImageScaleFastest}}
	v.ExtendBaseWidget(v)
	return v
}

func (v *levelView) CreateRenderer() fyne.WidgetRenderer {
	desk := &fynecanvas.Rectangle{FillColor: theme.Color(ui.ColorNameDesk), CornerRadius: 4}
	return widget.NewSimpleRenderer(container.NewStack(desk, ui.Inset(v.picture, levelMargin, levelMargin)))
}

// pixelSize returns the room for the picture, in the screen's pixels.
func (v *levelView) pixelSize() image.Point {
	scale := float32(1)
	if window := fyne.CurrentApp().Driver().CanvasForObject(v); window != nil {
		scale = window.Scale()
	}
	room := v.Size().SubtractWidthHeight(2*levelMargin, 2*levelMargin).Max(fyne.NewSquareSize(100))
	return image.Pt(int(room.Width*scale), int(room.Height*scale))
}

func (v *levelView) show(picture image.Image) {
	v.picture.Image = picture
	v.picture.Refresh()
}

func (v *levelView) Tapped(event *fyne.PointEvent) {
	if v.picture.Image == nil {
		return
	}
	page, room := v.picture.Image.Bounds().Size(), v.picture.Size()
	scale := min(room.Width/float32(page.X), room.Height/float32(page.Y))
	fromMiddle := event.Position.SubtractXY(v.Size().Width/2, v.Size().Height/2)
	v.pointed(paper.Point{X: .5 + float64(fromMiddle.X/scale)/float64(page.X), Y: .5 + float64(fromMiddle.Y/scale)/float64(page.Y)})
}

func (v *levelView) Dragged(event *fyne.DragEvent) { v.Tapped(&event.PointEvent) }

func (v *levelView) DragEnd() {}

// previewLevel draws the level to fit a room, with the player at its start.
func previewLevel(drawing *paper.Drawing, options paper.Options, room image.Point) *image.RGBA {
	const finer = 2 // it is drawn larger and then reduced, for smooth lines
	page := drawing.PageSize(options)
	scale := finer * min(float64(room.X)/float64(page.X), float64(room.Y)/float64(page.Y))
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(float64(p.X)*scale+.5), int(float64(p.Y)*scale+.5))
	}
	preview := drawing.Preview(scaled(page).Add(image.Pt(1, 1)), options)
	if feet, found := drawing.Start(options); found {
		drawPlayer(preview, feet, scaled)
	}
	return picture.Reduce(preview, finer)
}

// drawPlayer draws the player in a column of light that is as high as it jumps.
func drawPlayer(preview *image.RGBA, feet image.Point, scaled func(image.Point) image.Point) {
	const jumpHeight = 144
	boy, _ := doodads.FindBuiltin("boy.doodad")
	sprite := boy.StandIn(standin.State{}, 1)
	box := sprite.Rect.Add(feet).Sub(image.Pt(sprite.Rect.Dx()/2, sprite.Rect.Dy()))
	reach := image.Rectangle{scaled(image.Pt(box.Min.X-12, feet.Y-jumpHeight)), scaled(image.Pt(box.Max.X+12, feet.Y))}
	draw.Draw(preview, reach, image.NewUniform(color.NRGBA{0xff, 0xc4, 0x20, 0x70}), image.Point{}, draw.Over)
	draw.BiLinear.Scale(preview, image.Rectangle{scaled(box.Min), scaled(box.Max)}, sprite, sprite.Rect, draw.Over, nil)
}
