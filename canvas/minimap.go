package canvas

import (
	"image"
	"image/color"
	"math/bits"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
)

// minimapInterval is the least time between two repaints of the minimap.
const minimapInterval = 150 * time.Millisecond

// Minimap shows the whole level from the view's overview. A click or drag goes there.
// The methods that the view calls accept a nil Minimap.
type Minimap struct {
	widget.BaseWidget
	view    *View
	picture *fynecanvas.Image
	marker  *fynecanvas.Rectangle
	overlay func(*render.Painter) // or nil

	extent  image.Rectangle // it only grows, so that the map holds still
	pixels  image.RGBA      // its Rect is in the world reduced by den
	den     int
	dirty   bool
	painted time.Time
}

// Minimap returns the view's minimap.
func (v *View) Minimap() *Minimap {
	if v.minimap == nil {
		m := &Minimap{view: v, marker: fynecanvas.NewRectangle(color.Transparent)}
		m.picture = &fynecanvas.Image{ScaleMode: fynecanvas.ImageScalePixels}
		m.marker.StrokeWidth = 1.5
		m.ExtendBaseWidget(m)
		v.minimap = m
		m.sceneChanged()
	}
	return v.minimap
}

// SetOverlay has draw paint above the level. Call it again whenever that would look different.
func (m *Minimap) SetOverlay(draw func(*render.Painter)) {
	m.overlay = draw
	m.invalidate()
}

func (m *Minimap) CreateRenderer() fyne.WidgetRenderer { return minimapRenderer{m} }

type minimapRenderer struct{ *Minimap }

func (r minimapRenderer) Layout(size fyne.Size) { r.picture.Resize(size); r.invalidate() }
func (r minimapRenderer) Refresh()              { r.invalidate() }
func (r minimapRenderer) MinSize() fyne.Size    { return fyne.NewSize(100, 132) }
func (r minimapRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.picture, r.marker}
}
func (r minimapRenderer) Destroy() {}

func (m *Minimap) invalidate() {
	m.dirty = true
	m.view.Wake()
}

func (m *Minimap) sceneChanged() {
	if m != nil {
		for _, rect := range m.view.scene.Actors.In(chunk.World) {
			m.include(rect)
		}
		m.invalidate()
	}
}

func (m *Minimap) include(world image.Rectangle) {
	if m != nil {
		m.extent = m.extent.Union(world)
	}
}

func (m *Minimap) built(den int) {
	if m != nil && den == m.den {
		m.dirty = true
	}
}

func (m *Minimap) frame(now time.Time) {
	if m == nil || !m.Visible() || m.Size().Width < 1 || len(m.view.feeds) == 0 {
		return
	}
	v := m.view
	if m.survey() {
		return
	}
	m.fit(v.screen.device(fyne.NewPos(m.Size().Components())))
	priority := render.Shown
	if inMotion() { // the map reads the whole level, which can wait
		priority = render.Kept
	}
	for _, f := range v.feeds {
		f.overview.Want(m.den, m.pixels.Rect, priority)
	}
	if m.dirty && now.Sub(m.painted) < minimapInterval {
		v.Wake()
	} else if m.dirty {
		m.dirty, m.painted = false, now
		painter := &render.Painter{Dst: &m.pixels, Scale: render.Scale{Num: 1, Den: m.den}, Unit: 1}
		v.scene.RenderFrom(painter, func(layer int, onto render.Plane) { v.feeds[layer].overview.Supply(m.den, onto) })
		if m.overlay != nil {
			m.overlay(painter)
		}
		m.picture.Refresh()
	}
	m.placeMarker()
}

// survey finds the extent of new layers in the background, and reports whether there are any.
func (m *Minimap) survey() (begun bool) {
	for _, f := range m.view.feeds {
		if f.surveyed {
			continue
		}
		f.surveyed, begun = true, true
		go func() {
			extent := chunk.Extent(f.chunker)
			fyne.Do(func() {
				m.include(extent)
				m.invalidate()
			})
		}()
	}
	return begun
}

// fit chooses the reduction and the part of the world.
func (m *Minimap) fit(size image.Point) {
	world := m.extent
	if page := m.view.scene.Backdrop.Page; page.Max != chunk.World.Max {
		world = world.Union(page)
	} else if world.Dx() < 2048 && world.Dy() < 1024 {
		world = world.Union(image.Rect(0, 0, 2048, 1024))
	}
	den := max(world.Dx()/size.X, world.Dy()/size.Y) + 1
	// There are only a few reductions between a size and its double, so that a growing level seldom needs a new one.
	coarse := 1 << max(bits.Len(uint(den))-3, 0)
	den = (den + coarse - 1) / coarse * coarse
	corner := image.Point(chunk.CoordOf(world.Min.Add(world.Max), 2*den)).Sub(size.Div(2))
	if m.pixels.Rect.Size() != size {
		buffer := image.NewRGBA(image.Rectangle{Max: size})
		m.picture.Image, m.pixels, m.den = buffer, *buffer, 0
	}
	if cells := (image.Rectangle{corner, corner.Add(size)}); den != m.den || cells != m.pixels.Rect {
		m.den, m.pixels.Rect, m.dirty = den, cells, true
	}
}

func (m *Minimap) placeMarker() {
	const least = 2
	whole := image.Rectangle{Max: m.pixels.Rect.Size()}
	shown := chunk.Cover(m.view.World(), m.den).Sub(m.pixels.Rect.Min)
	if shown.Dx() < 3*least {
		shown = shown.Inset(-least)
	}
	shown = shown.Intersect(whole)
	factor := m.view.screen.factor
	m.marker.Move(fyne.NewPos(float32(shown.Min.X)/factor, float32(shown.Min.Y)/factor))
	m.marker.Resize(fyne.NewSize(float32(shown.Dx())/factor, float32(shown.Dy())/factor))
	m.marker.StrokeColor = theme.Color(theme.ColorNamePrimary)
	setShown(m.marker, !shown.Empty())
}

func (m *Minimap) goTo(at fyne.Position) {
	if m.den > 0 {
		m.view.CentreOn(m.view.screen.device(at).Add(m.pixels.Rect.Min).Mul(m.den))
	}
}

func (m *Minimap) MouseDown(event *desktop.MouseEvent) { m.goTo(event.Position) }

func (m *Minimap) MouseUp(*desktop.MouseEvent) {}

func (m *Minimap) Dragged(event *fyne.DragEvent) { m.goTo(event.Position) }

func (m *Minimap) DragEnd() {}
