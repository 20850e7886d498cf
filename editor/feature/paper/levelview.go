package paper

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"doodlepad/doodads"
	"doodlepad/doodads/standin"
	"doodlepad/editor/ui"
	"doodlepad/paper"
	"doodlepad/picture"
	"doodlepad/publish/course"
)

const (
	levelMargin = handleRadius + 2
	brushRadius = 10
	badgeRadius = 11 // of the disc that shows where a flag is, however small it is drawn
)

var (
	reachedColour = color.NRGBA{0xff, 0xc8, 0x00, 0x48}
	startColour   = color.NRGBA{0x8c, 0xc8, 0xff, 0xff}
	exitColour    = color.NRGBA{0x8a, 0xdc, 0x9c, 0xff}
)

// stroke is a step of the pointer over the page, in shares of its width and height. A click is one of no length.
type stroke struct {
	from, to paper.Point
	first    bool
}

// levelView shows the level that would be made, under an overlay with the reached area and the flags.
type levelView struct {
	widget.BaseWidget
	ink, overlay       *fynecanvas.Image
	brush              *fynecanvas.Circle
	brushing, dragging bool

	stroked  func(stroke)
	released func()
}

func newLevelView(stroked func(stroke), released func()) *levelView {
	layer := func() *fynecanvas.Image {
		return &fynecanvas.Image{FillMode: fynecanvas.ImageFillContain, ScaleMode: fynecanvas.ImageScaleFastest}
	}
	v := &levelView{ink: layer(), overlay: layer(), stroked: stroked, released: released}
	v.brush = &fynecanvas.Circle{StrokeColor: markColour, StrokeWidth: 1.5, Hidden: true}
	v.brush.Resize(fyne.NewSquareSize(2 * brushRadius))
	v.ExtendBaseWidget(v)
	return v
}

func (v *levelView) CreateRenderer() fyne.WidgetRenderer {
	desk := &fynecanvas.Rectangle{FillColor: theme.Color(ui.ColorNameDesk), CornerRadius: 4}
	page := ui.Inset(container.NewStack(v.ink, v.overlay), levelMargin, levelMargin)
	return widget.NewSimpleRenderer(container.NewStack(desk, page, container.NewWithoutLayout(v.brush)))
}

// screenScale returns how many of the screen's pixels make one of Fyne's units.
func (v *levelView) screenScale() float32 {
	window := fyne.CurrentApp().Driver().CanvasForObject(v)
	if window == nil {
		return 1
	}
	return window.Scale()
}

// pixelSize returns the room for the picture, in the screen's pixels.
func (v *levelView) pixelSize() image.Point {
	scale := v.screenScale()
	room := v.Size().SubtractWidthHeight(2*levelMargin, 2*levelMargin).Max(fyne.NewSquareSize(100))
	return image.Pt(int(room.Width*scale), int(room.Height*scale))
}

func show(layer *fynecanvas.Image, picture image.Image) {
	layer.Image = picture
	layer.Refresh()
}

// showInk also clears the overlay if the page has another shape now.
func (v *levelView) showInk(ink *image.RGBA) {
	if v.ink.Image == nil || v.ink.Image.Bounds() != ink.Rect {
		show(v.overlay, image.NewRGBA(ink.Rect))
	}
	show(v.ink, ink)
}

// pageSize returns how large the page is shown.
func (v *levelView) pageSize() fyne.Size {
	page, room := v.ink.Image.Bounds().Size(), v.ink.Size()
	scale := min(room.Width/float32(page.X), room.Height/float32(page.Y))
	return fyne.NewSize(scale*float32(page.X), scale*float32(page.Y))
}

func (v *levelView) shareAt(at fyne.Position) paper.Point {
	page, fromMiddle := v.pageSize(), at.SubtractXY(v.Size().Width/2, v.Size().Height/2)
	return paper.Point{X: .5 + float64(fromMiddle.X/page.Width), Y: .5 + float64(fromMiddle.Y/page.Height)}
}

// brushShare returns the brush's radius as a share of the page's width.
func (v *levelView) brushShare() float64 { return brushRadius / float64(v.pageSize().Width) }

func (v *levelView) Tapped(event *fyne.PointEvent) {
	v.Dragged(&fyne.DragEvent{PointEvent: *event})
	v.DragEnd()
}

func (v *levelView) Dragged(event *fyne.DragEvent) {
	if v.ink.Image == nil {
		return
	}
	v.moveBrush(event.Position)
	step := stroke{v.shareAt(event.Position.Subtract(event.Dragged)), v.shareAt(event.Position), !v.dragging}
	v.dragging = true
	v.stroked(step)
}

func (v *levelView) DragEnd() {
	v.dragging = false
	v.released()
}

func (v *levelView) moveBrush(to fyne.Position) {
	v.brush.Move(to.SubtractXY(brushRadius, brushRadius))
	ui.SetShown(v.brush, v.brushing)
}

func (v *levelView) MouseIn(event *desktop.MouseEvent)    { v.moveBrush(event.Position) }
func (v *levelView) MouseMoved(event *desktop.MouseEvent) { v.moveBrush(event.Position) }
func (v *levelView) MouseOut()                            { v.brush.Hide() }

// fitted returns the size at which a drawing fills a room.
func fitted(drawing *paper.Drawing, room image.Point) image.Point {
	page := drawing.PageSize(paper.Options{})
	scale := min(float64(room.X)/float64(page.X), float64(room.Y)/float64(page.Y))
	return image.Pt(max(int(float64(page.X)*scale), 1), max(int(float64(page.Y)*scale), 1))
}

func drawInk(drawing *paper.Drawing, options paper.Options, size image.Point) *image.RGBA {
	const finer = 2 // it is drawn larger and then reduced, for smooth lines
	return picture.Reduce(drawing.Preview(size.Mul(finer), options), finer)
}

// drawCourse draws the reached area, and the player and the exit to scale. Without a course it draws nothing.
func drawCourse(planned *course.Course, size image.Point, screenScale float32) *image.RGBA {
	page := image.Rectangle{Max: size}
	overlay := image.NewRGBA(page)
	if planned == nil {
		return overlay
	}
	area := image.NewAlpha(page)
	draw.ApproxBiLinear.Scale(area, page, planned.Reached, planned.Reached.Rect, draw.Src, nil)
	draw.DrawMask(overlay, page, image.NewUniform(reachedColour), image.Point{}, area, image.Point{}, draw.Over)
	scaled := func(p image.Point) image.Point { return p.Mul(size.X).Div(planned.Level.PageSize.X) }
	stand := func(filename string, foot *image.Point, badge color.Color) {
		if foot == nil {
			return
		}
		doodad, _ := doodads.FindBuiltin(filename)
		sprite := doodad.StandIn(standin.State{}, 1)
		box := sprite.Rect.Add(*foot).Sub(image.Pt(sprite.Rect.Dx()/2, sprite.Rect.Dy()))
		box = image.Rectangle{scaled(box.Min), scaled(box.Max)}
		drawDisc(overlay, box.Min.Add(box.Max).Div(2), int(badgeRadius*screenScale), badge)
		draw.BiLinear.Scale(overlay, box, sprite, sprite.Rect, draw.Over, nil)
	}
	stand(doodads.ExitFlag, planned.Exit, exitColour)
	stand(doodads.Boy, planned.Start, startColour)
	return overlay
}

func drawDisc(on *image.RGBA, middle image.Point, radius int, colour color.Color) {
	for y := -radius; y <= radius; y++ {
		half := int(math.Sqrt(float64(radius*(radius+1) - y*y)))
		draw.Draw(on, image.Rect(-half, y, half+1, y+1).Add(middle), image.NewUniform(colour), image.Point{}, draw.Over)
	}
}
