package canvas

import (
	"image"
	"math"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// camera says which part of device space the widget shows. It is all whole numbers, so nothing drifts.
type camera struct {
	origin image.Point // the device pixel at the widget's top left
	size   image.Point // zero until the widget is laid out
	scale  render.Scale
	unit   int // device pixels to a world pixel at 100%: whole, so that all pixels are equal

	shownOrigin image.Point // in the last frame
	zoomed      bool        // since then
	whenSized   func()
}

const maxZoomIn, maxZoomOut = 32, 64

// ladder is the scales that the zoom steps through.
var ladder = func() (scales []render.Scale) {
	steps := []int{2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128}
	for _, step := range slices.Backward(steps) {
		scales = append(scales, render.Scale{Num: 1, Den: step})
	}
	scales = append(scales, render.Actual)
	for _, step := range steps {
		scales = append(scales, render.Scale{Num: step, Den: 1})
	}
	return scales
}()

// scales returns the part of the ladder that is within the limits on this screen.
func (c *camera) scales() []render.Scale {
	first := slices.IndexFunc(ladder, func(s render.Scale) bool { return s.Den*c.unit <= maxZoomOut })
	last := len(ladder)
	for ladder[last-1].Num > maxZoomIn*c.unit {
		last--
	}
	return ladder[first:last]
}

// step returns the scale that many steps in from the present one. Fit may have left that between two steps.
func (c *camera) step(steps int) render.Scale {
	scales, below := c.scales(), c.atMost(c.scale.Float())
	if below != c.scale && steps < 0 {
		steps++
	}
	return scales[min(max(slices.Index(scales, below)+steps, 0), len(scales)-1)]
}

// atMost returns the largest scale that is not above factor, or else the smallest.
func (c *camera) atMost(factor float64) render.Scale {
	scales := c.scales()
	for len(scales) > 1 && scales[1].Float() <= factor*1.001 {
		scales = scales[1:]
	}
	return scales[0]
}

func (c *camera) viewport() image.Rectangle { return image.Rectangle{c.origin, c.origin.Add(c.size)} }

// anchored returns the origin at another scale with which the world stays put under a pixel of the widget.
func (c *camera) anchored(to render.Scale, anchor image.Point) image.Point {
	// The centre of that pixel, in halves.
	centre := c.origin.Add(anchor).Mul(2).Add(image.Pt(1, 1)).Mul(c.scale.Den * to.Num)
	return image.Point(chunk.CoordOf(centre, 2*c.scale.Num*to.Den)).Sub(anchor)
}

func (c *camera) takeMotion() image.Point {
	motion := c.origin.Sub(c.shownOrigin)
	c.shownOrigin = c.origin
	return motion
}

func (v *View) setScreen(size image.Point, unit int) {
	if unit != v.unit {
		zoom := v.Zoom()
		v.unit = unit
		v.setScale(v.atMost(zoom*float64(unit)), image.Point{})
	}
	v.size = size
	if place := v.whenSized; place != nil {
		v.whenSized = nil
		place()
	}
}

// WhenSized calls place once the view has a size: now, or before its first frame.
func (v *View) WhenSized(place func()) {
	if v.size == (image.Point{}) {
		v.whenSized = place
	} else {
		place()
	}
}

// World returns the part of the world that is shown.
func (v *View) World() image.Rectangle { return v.scale.WorldRect(v.viewport()) }

// Scale returns the device pixels to a world pixel.
func (v *View) Scale() render.Scale { return v.scale }

// Zoom returns the magnification as users know it: 1 is 100% on any screen.
func (v *View) Zoom() float64 { return v.scale.Float() / float64(v.unit) }

// Unit returns the screen's scale, as a whole number.
func (v *View) Unit() int { return v.unit }

// Spot is a camera position to come back to.
type Spot struct {
	origin image.Point
	scale  render.Scale
}

// Spot returns where the camera is.
func (v *View) Spot() Spot { return Spot{v.origin, v.scale} }

// ReturnTo puts the camera back exactly.
func (v *View) ReturnTo(spot Spot) {
	v.setScale(spot.scale, image.Point{})
	v.moveTo(spot.origin)
}

// DevicePixel returns where the centre of a world pixel is in the window, in device pixels.
func (v *View) DevicePixel(world image.Point) image.Point {
	return v.scale.ToDevice(world).Add(image.Pt(v.scale.Num/2, v.scale.Num/2)).Sub(v.origin).Add(v.screen.corner)
}

func (v *View) moveTo(origin image.Point) {
	limits := v.scale.DeviceRect(chunk.World).Sub(v.size.Div(2))
	v.origin = image.Pt(min(max(origin.X, limits.Min.X), limits.Max.X), min(max(origin.Y, limits.Min.Y), limits.Max.Y))
	v.cameraMoved = true
	v.repaint()
}

// Pan moves the view by a distance on the screen, in Fyne's units.
func (v *View) Pan(dx, dy int) { v.moveTo(v.origin.Add(image.Pt(dx, dy).Mul(v.unit))) }

// ScrollTo puts a world pixel at the top left.
func (v *View) ScrollTo(world image.Point) { v.moveTo(v.scale.ToDevice(world)) }

// CentreOn puts a world pixel in the middle.
func (v *View) CentreOn(world image.Point) { v.moveTo(v.scale.ToDevice(world).Sub(v.size.Div(2))) }

func (v *View) setScale(to render.Scale, anchor image.Point) {
	if to != v.scale {
		origin := v.anchored(to, anchor)
		v.scale, v.zoomed = to, true
		v.forgetTiles()
		v.moveTo(origin)
		v.shownOrigin = v.origin
	}
}

// zoomAnchor is the pointer if it is over the view, else the middle.
func (v *View) zoomAnchor() image.Point {
	if v.hovering {
		return v.pointer
	}
	return v.size.Div(2)
}

// ZoomBy zooms in by some steps, or out if negative, with the point under the cursor fixed.
func (v *View) ZoomBy(steps int) { v.setScale(v.step(steps), v.zoomAnchor()) }

// SetZoom zooms to the nearest step that is not above a magnification, with the point under the cursor fixed.
func (v *View) SetZoom(zoom float64) { v.setScale(v.atMost(zoom*float64(v.unit)), v.zoomAnchor()) }

// Fit shows a part of the world as large as it fits, or its middle if it cannot.
// It leaves free the foot of the view, of a height in Fyne's units, which something covers.
func (v *View) Fit(world image.Rectangle, covered int) {
	const margin = 24
	foot := min(int(float32(covered)*v.screen.factor), v.size.Y/2)
	room := v.size.Sub(image.Pt(margin, margin+foot))
	factor := min(float64(room.X)/float64(max(world.Dx(), 1)), float64(room.Y)/float64(max(world.Dy(), 1)))
	scale := v.atMost(factor)
	if factor > 0 && factor < 1 { // any whole ratio will do, and the ladder skips many
		scale.Den = min(scale.Den, int(math.Ceil(1/factor)))
	}
	v.setScale(scale, image.Point{})
	v.CentreOn(geom.Middle(world))
	v.moveTo(v.origin.Add(image.Pt(0, foot/2)))
}
