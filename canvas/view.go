// Package canvas is the viewport widget: a camera on a scene, shown on a pool of tiles, and the pointer's input.
package canvas

import (
	"image"
	"math"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
)

// Pointer is where the pointer is in the world, and what is held.
type Pointer struct {
	At               image.Point
	Shift, Ctrl, Alt bool
	Secondary        bool
	Double           bool
}

// Handler is what a View works for.
type Handler interface {
	// Press starts a gesture, Move comes with and without one, and Release ends it, once.
	Press(Pointer)
	Move(Pointer)
	Release(Pointer)
	Leave()
	// Overlay draws on a piece of a tile, above the scene. A second layer on the screen would double a frame's cost.
	Overlay(*render.Painter)
	// Framed is called after each frame.
	Framed()
}

// View shows a scene whose layers' Pixels are each a *chunk.Chunker.
type View struct {
	widget.BaseWidget
	handler Handler
	scene   render.Scene
	feeds   []*feed // beside scene.Layers
	minimap *Minimap

	camera
	pool
	input
	screen screen

	animation *fyne.Animation // nil while no frames run
	due       bool            // the next tick is to be a frame
	stale     bool            // the tiles are not yet as they should be
	idleTicks int
	asleep    bool
	tickers   []func(now time.Time) bool
	frameTime time.Duration

	inbox struct { // what background work has finished
		sync.Mutex
		posted  bool
		reduced []reducedCells
	}
}

type reducedCells struct {
	den   int
	cells image.Rectangle
}

// screen relates the widget to device pixels.
type screen struct {
	factor   float32       // device pixels in one of Fyne's units
	position fyne.Position // of the widget in the window
	corner   image.Point   // the same in device pixels
}

func (s screen) device(p fyne.Position) image.Point {
	return image.Pt(int(math.Round(float64(p.X*s.factor))), int(math.Round(float64(p.Y*s.factor))))
}

// local returns the position in the widget of a device pixel, counted from the widget's corner.
func (s screen) local(p image.Point) fyne.Position {
	p = p.Add(s.corner)
	return fyne.NewPos(float32(p.X)/s.factor, float32(p.Y)/s.factor).Subtract(s.position)
}

func screenOf(object fyne.CanvasObject) (s screen, shown bool) {
	driver := fyne.CurrentApp().Driver()
	window := driver.CanvasForObject(object)
	if window == nil {
		return s, false
	}
	const probe = 1000 // Scale leaves out a Retina screen's part
	pixels, _ := window.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	s = screen{factor: float32(pixels) / probe, position: driver.AbsolutePositionForObject(object)}
	s.corner = s.device(s.position)
	return s, true
}

// New returns a View at 100%, at the world's origin.
func New(handler Handler) *View {
	v := &View{handler: handler, camera: camera{scale: render.Actual, unit: 1}, screen: screen{factor: 1}}
	v.view = v
	v.ExtendBaseWidget(v)
	return v
}

func (v *View) CreateRenderer() fyne.WidgetRenderer { return viewRenderer{v} }

type viewRenderer struct{ *View }

func (r viewRenderer) Layout(fyne.Size)             { r.repaint() }
func (r viewRenderer) Refresh()                     { r.Wake() }
func (r viewRenderer) MinSize() fyne.Size           { return fyne.NewSize(200, 150) }
func (r viewRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r viewRenderer) Destroy()                     {}

// SetScene shows another scene, or the same one with another look.
func (v *View) SetScene(scene render.Scene) {
	v.scene = scene
	v.matchFeeds()
	v.InvalidateAll()
	v.minimap.sceneChanged()
}

// Scene returns what is shown.
func (v *View) Scene() render.Scene { return v.scene }

// SetActors shows other actors, and redraws only where they differ.
func (v *View) SetActors(actors *render.Actors) {
	if v.scene.Actors == nil || actors == nil {
		v.InvalidateAll()
	} else {
		for _, area := range v.scene.Actors.Differences(actors) {
			v.Invalidate(area)
		}
	}
	v.scene.Actors = actors
	v.minimap.sceneChanged()
}

// PixelsChanged says that chunks in a part of the world were edited.
func (v *View) PixelsChanged(world image.Rectangle) {
	for _, f := range v.feeds {
		f.changed(world)
	}
	v.minimap.include(world)
	v.invalidateDevice(v.scale.DeviceRect(world))
}

// Invalidate draws a part of the world again, with render.Margin around it.
func (v *View) Invalidate(world image.Rectangle) {
	if device := v.scale.DeviceRect(world); !device.Empty() {
		v.invalidateDevice(device.Inset(-render.Margin * v.unit))
	}
}

// InvalidateAll draws everything again.
func (v *View) InvalidateAll() { v.invalidateDevice(v.viewport().Inset(-2 * tileSide)) }

func (v *View) invalidateDevice(device image.Rectangle) {
	v.dirtyTiles(device)
	v.repaint()
}

func (v *View) repaint() {
	v.stale = true
	v.Wake()
}

// Animate calls tick before each frame, until it returns false. Chunks that it gets stay for that frame.
func (v *View) Animate(tick func(now time.Time) (more bool)) {
	v.tickers = append(v.tickers, tick)
	v.Wake()
}

// Wake asks for a frame. A view in which nothing changes runs none.
func (v *View) Wake() {
	v.due = true
	v.startFrames()
}

func (v *View) startFrames() {
	if v.animation == nil && !v.asleep {
		v.animation = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
		v.animation.Tick = func(float32) { v.tick() }
		v.animation.Start()
	}
}

// SetAsleep lets go of tiles and chunks while the view is hidden, or ends that.
func (v *View) SetAsleep(asleep bool) {
	v.asleep = asleep
	if asleep {
		v.EndGesture()
		v.stopFrames()
		v.releaseTiles()
		v.matchFeeds()
	} else {
		noteMotion(time.Now())
		v.SetScene(v.scene)
	}
}

func (v *View) stopFrames() {
	if v.animation != nil {
		v.animation.Stop()
		v.animation = nil
	}
}

// restTicks is how long a view is still before it prepares a wider ring, and then stops ticking.
const restTicks = 12

// buildTicks is how often a view that is still being built is shown. Each frame takes time from the building.
const buildTicks = 6

func (v *View) tick() {
	if v.due || len(v.tickers) > 0 || v.hasDeliveries() && (v.idleTicks >= buildTicks || !v.overviewBehind()) {
		v.idleTicks = 0
		v.frame(false)
		return
	}
	v.idleTicks++
	if v.idleTicks >= restTicks && !inMotion() {
		v.stopFrames()
		v.frame(true)
	}
}

func (v *View) frame(resting bool) {
	start := time.Now()
	if !v.measure() {
		return
	}
	tickers := v.tickers
	v.tickers = nil
	tickers = slices.DeleteFunc(tickers, func(tick func(time.Time) bool) bool { return !tick(start) })
	v.tickers = append(tickers, v.tickers...)
	v.followCamera()
	v.due = false
	v.readInbox()

	motion := v.takeMotion()
	moving := motion != (image.Point{}) || v.button != 0 || len(v.tickers) > 0
	if motion != (image.Point{}) || v.button != 0 || v.zoomed {
		v.zoomed = false
		noteMotion(start)
	}
	for _, f := range v.feeds {
		f.want(&v.camera, motion, resting)
	}
	if v.overviewBehind() { // the user is waiting for it
		noteMotion(start)
		v.due = v.due || moving // a still frame gives the building every core
	}
	v.awaitChunks()
	v.minimap.frame(start)
	v.stale = !v.paintTiles(start)
	if v.stale {
		v.Wake()
	}
	for _, f := range v.feeds {
		f.endFrame(moving)
	}
	v.frameTime = time.Since(start)
	v.handler.Framed()
}

// measure follows the widget's size and the screen's scale, and reports whether there is anything to show.
func (v *View) measure() bool {
	now, shown := screenOf(v)
	if !shown || v.Size().Width < 1 || v.Size().Height < 1 {
		return false
	}
	if now.factor != v.screen.factor {
		v.releaseTiles()
	}
	v.screen = now
	v.setScreen(now.device(now.position.Add(v.Size())).Sub(now.corner), max(1, int(math.Round(float64(now.factor)))))
	return true
}

// FrameTime returns how long the last frame took on the UI thread, before Fyne painted it.
func (v *View) FrameTime() time.Duration { return v.frameTime }

// Settled reports whether everything in view has been drawn from its real content.
func (v *View) Settled() bool {
	den := v.scale.Den
	if v.stale || v.size == (image.Point{}) ||
		slices.ContainsFunc(v.tiles, func(t *tile) bool { return t.waiting && t.image.Visible() }) ||
		v.overviewBehind() {
		return false
	}
	v.inbox.Lock()
	defer v.inbox.Unlock()
	return !slices.ContainsFunc(v.inbox.reduced, func(built reducedCells) bool { return built.den == den })
}

func (v *View) overviewBehind() bool {
	return v.scale.Den > 1 && slices.ContainsFunc(v.feeds, func(f *feed) bool { return f.overview.Behind() })
}

// deliver notes finished background work, from any goroutine, and has it shown.
func (v *View) deliver(note func()) {
	v.inbox.Lock()
	note()
	post := !v.inbox.posted
	v.inbox.posted = true
	v.inbox.Unlock()
	if post {
		fyne.Do(v.startFrames)
	}
}

func (v *View) hasDeliveries() bool {
	v.inbox.Lock()
	defer v.inbox.Unlock()
	return v.inbox.posted
}

func (v *View) readInbox() {
	v.inbox.Lock()
	defer v.inbox.Unlock()
	for _, built := range v.inbox.reduced {
		if built.den == v.scale.Den && built.den > 1 {
			v.dirtyTiles(built.cells)
		}
		v.minimap.built(built.den)
	}
	v.inbox.posted, v.inbox.reduced = false, v.inbox.reduced[:0]
}
