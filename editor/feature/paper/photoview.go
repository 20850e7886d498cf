package paper

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/paper"
)

var (
	outlineColour = color.NRGBA{0x8a, 0x8e, 0x99, 0xff}
	markColour    = color.NRGBA{0x1e, 0x90, 0xff, 0xff}
)

const (
	handleRadius = 7
	noCorner     = -1
)

// photoView shows the photo, with the sheet's corners to drag.
type photoView struct {
	widget.BaseWidget
	frame, corners paper.Corners
	shownFrom      paper.Point // the part of the photo's plane that is in view, which takes in corners outside it
	shownTo        paper.Point
	held           int
	changed        func(corners paper.Corners, dragging bool)

	desk    *fynecanvas.Rectangle
	photo   *fynecanvas.Image
	edges   [4]*fynecanvas.Line
	handles [4]*fynecanvas.Circle
	content *fyne.Container
}

func newPhotoView(small image.Image, frame, corners paper.Corners, changed func(paper.Corners, bool)) *photoView {
	v := &photoView{frame: frame, corners: corners, shownTo: frame[2], held: noCorner, changed: changed}
	v.desk = &fynecanvas.Rectangle{FillColor: theme.Color(ui.ColorNameDesk), CornerRadius: 4}
	v.photo = &fynecanvas.Image{Image: small, ScaleMode: fynecanvas.ImageScaleFastest}
	v.content = &fyne.Container{Layout: ownLayout{v.arrange}, Objects: []fyne.CanvasObject{v.desk, v.photo}}
	for i, c := range corners {
		v.shownFrom = paper.Point{X: min(v.shownFrom.X, c.X), Y: min(v.shownFrom.Y, c.Y)}
		v.shownTo = paper.Point{X: max(v.shownTo.X, c.X), Y: max(v.shownTo.Y, c.Y)}
		v.edges[i] = &fynecanvas.Line{StrokeColor: markColour, StrokeWidth: 1.5}
		v.content.Objects = append(v.content.Objects, v.edges[i])
		v.handles[i] = &fynecanvas.Circle{FillColor: color.NRGBA{0xff, 0xff, 0xff, 0x90},
			StrokeColor: markColour, StrokeWidth: 2}
	}
	for _, handle := range v.handles {
		v.content.Objects = append(v.content.Objects, handle)
	}
	v.ExtendBaseWidget(v)
	return v
}

func (v *photoView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.content) }

// placement returns where the photo's origin is in the widget, and the size there of one of its pixels.
func (v *photoView) placement() (origin paper.Point, scale float64) {
	const margin = 2*handleRadius + 4
	w, h := float64(v.Size().Width), float64(v.Size().Height)
	scale = min((w-margin)/(v.shownTo.X-v.shownFrom.X), (h-margin)/(v.shownTo.Y-v.shownFrom.Y))
	origin.X = (w - scale*(v.shownFrom.X+v.shownTo.X)) / 2
	origin.Y = (h - scale*(v.shownFrom.Y+v.shownTo.Y)) / 2
	return origin, scale
}

func (v *photoView) position(p paper.Point) fyne.Position {
	origin, scale := v.placement()
	return fyne.NewPos(float32(origin.X+p.X*scale), float32(origin.Y+p.Y*scale))
}

func (v *photoView) arrange(size fyne.Size) {
	v.desk.Resize(size)
	from, to := v.position(v.frame[0]), v.position(v.frame[2])
	v.photo.Move(from)
	v.photo.Resize(fyne.NewSize(to.X-from.X, to.Y-from.Y))
	for i, corner := range v.corners {
		at := v.position(corner)
		v.edges[i].Position1, v.edges[i].Position2 = at, v.position(v.corners[(i+1)%4])
		v.edges[i].Refresh()
		v.handles[i].Resize(fyne.NewSquareSize(2 * handleRadius))
		v.handles[i].Move(at.SubtractXY(handleRadius, handleRadius))
	}
}

func (v *photoView) setCorners(corners paper.Corners) {
	v.corners = corners
	v.arrange(v.Size())
	v.changed(corners, v.held != noCorner)
}

// Dragged moves the corner nearest to where the drag began, as far as the sheet stays a convex shape.
func (v *photoView) Dragged(event *fyne.DragEvent) {
	if v.held == noCorner {
		pressed, least := event.Position.Subtract(event.Dragged), math.Inf(1)
		for i, corner := range v.corners {
			off := v.position(corner).Subtract(pressed)
			if distance := math.Hypot(float64(off.X), float64(off.Y)); distance < least {
				v.held, least = i, distance
			}
		}
	}
	origin, scale := v.placement()
	x := min(max(event.Position.X, handleRadius), v.Size().Width-handleRadius)
	y := min(max(event.Position.Y, handleRadius), v.Size().Height-handleRadius)
	moved := v.corners
	moved[v.held] = paper.Point{X: (float64(x) - origin.X) / scale, Y: (float64(y) - origin.Y) / scale}
	if moved.Valid() {
		v.setCorners(moved)
	}
}

func (v *photoView) DragEnd() {
	v.held = noCorner
	v.setCorners(v.corners)
}

// ownLayout leaves the placing of a container's objects to a function.
type ownLayout struct{ arrange func(fyne.Size) }

func (ownLayout) MinSize([]fyne.CanvasObject) fyne.Size          { return fyne.Size{} }
func (l ownLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { l.arrange(size) }
