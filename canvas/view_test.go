package canvas

import (
	"context"
	"image"
	"image/color"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// recorder is a Handler that notes gestures.
type recorder struct{ presses, releases []image.Point }

func (r *recorder) Press(p Pointer)         { r.presses = append(r.presses, p.At) }
func (r *recorder) Release(p Pointer)       { r.releases = append(r.releases, p.At) }
func (r *recorder) Move(Pointer)            {}
func (r *recorder) Leave()                  {}
func (r *recorder) Overlay(*render.Painter) {}
func (r *recorder) Framed()                 {}

// gatedArchive is a square of full chunks, whose reads wait until the gate is open.
type gatedArchive struct {
	coords []chunk.Coord
	full   chunk.Blob
	gate   chan struct{}
	mu     sync.Mutex
	reads  int
}

func newGatedArchive() *gatedArchive {
	a, patch := &gatedArchive{gate: make(chan struct{})}, chunk.NewPatch(&chunk.Snapshot{ChunkSize: 128})
	_ = patch.Paint(context.Background(), chunk.RectRegion(chunk.Coord{}.Rect(128)), chunk.Ink(0))
	a.full = patch.After[chunk.Coord{}]
	for i := range 100 * 100 {
		a.coords = append(a.coords, chunk.Coord{X: i%100 - 50, Y: i/100 - 50})
	}
	return a
}

func (a *gatedArchive) Coords() []chunk.Coord { return a.coords }

func (a *gatedArchive) Read(int) (chunk.Blob, error) {
	<-a.gate
	a.mu.Lock()
	defer a.mu.Unlock()
	a.reads++
	return a.full, nil
}

var ink = color.RGBA{R: 0xff, A: 0xff}

// newTestView returns a view of 600×400 whose frames the test runs.
func newTestView(t *testing.T, archive chunk.Archive) (*View, *chunk.Chunker, *recorder) {
	test.NewTempApp(t)
	handler, pixels := &recorder{}, chunk.NewChunker(&chunk.Snapshot{ChunkSize: 128, Archive: archive})
	v := New(handler)
	v.animation = &fyne.Animation{} // so that Wake starts none
	window := test.NewWindow(v)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(600, 400))
	v.SetScene(render.Scene{Layers: []render.Layer{{Pixels: pixels, Inks: render.PatternInks(palette.Palette{{Color: palette.Color(ink)}})}}})
	pixels.OnLoaded(nil) // the test driver would run fyne.Do on the loader's goroutine
	v.frame(false)
	return v, pixels, handler
}

// settle runs frames until everything that they want is loaded and painted.
func settle(t *testing.T, v *View, pixels *chunk.Chunker) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for v.frame(false); pixels.Stats().Loading > 0 || !v.Settled(); v.frame(false) {
		if time.Now().After(deadline) {
			t.Fatal("the view does not settle")
		}
		time.Sleep(time.Millisecond)
	}
}

func (v *View) shownAt(device image.Point) color.RGBA {
	for _, t := range v.tiles {
		if device.In(t.pixels.Rect) && t.image.Visible() {
			return t.pixels.RGBAAt(device.X, device.Y)
		}
	}
	return color.RGBA{}
}

func TestAFrameNeverWaitsForTheDisk(t *testing.T) {
	archive := newGatedArchive()
	v, pixels, _ := newTestView(t, archive)
	if v.Settled() || v.shownAt(image.Pt(5, 5)) == ink {
		t.Fatal("a chunk is shown that has not been read")
	}
	close(archive.gate)
	settle(t, v, pixels)
	if v.shownAt(image.Pt(5, 5)) != ink || v.shownAt(image.Pt(599, 399)) != ink {
		t.Error("the chunks were not shown when they came")
	}
}

// A tile reaches further past the view than the ring of prefetched chunks does.
func TestAViewSettlesWhenTheLastChunkOfATileIsOutOfSight(t *testing.T) {
	archive := newGatedArchive()
	v, pixels, _ := newTestView(t, archive)
	v.ScrollTo(image.Pt(255, 255))
	for range 20 {
		v.frame(false)
	}
	close(archive.gate)
	settle(t, v, pixels)
	if v.shownAt(image.Pt(5, 5)) != ink {
		t.Error("the corner of the first tile is still striped")
	}
}

func TestAWiggleReloadsNothingAndAJourneyKeepsLittle(t *testing.T) {
	archive := newGatedArchive()
	close(archive.gate)
	v, pixels, _ := newTestView(t, archive)
	wiggle := func() {
		for _, dx := range []int{150, -150, 150, -150} {
			v.Pan(dx, 0)
			settle(t, v, pixels)
		}
	}
	wiggle()
	before := pixels.Stats().Misses
	wiggle()
	if pixels.Stats().Misses != before {
		t.Errorf("a wiggle loaded %d chunks", pixels.Stats().Misses-before)
	}
	for range 50 {
		v.Pan(90, 60)
		settle(t, v, pixels)
	}
	most := chunk.Cover(v.World().Inset(-ringFar), 128)
	if stats := pixels.Stats(); stats.InMemory() > most.Dx()*most.Dy() || stats.Prefetched == 0 || pixels.Status(chunk.Coord{}).State != chunk.Stored {
		t.Errorf("after a journey: %+v", stats)
	}
	v.SetAsleep(true)
	if pixels.Stats().InMemory() != 0 {
		t.Error("a hidden view keeps chunks")
	}
}

func TestZoomKeepsThePointUnderTheCursor(t *testing.T) {
	v, _, _ := newTestView(t, nil)
	rapid.Check(t, func(t *rapid.T) {
		far := rapid.IntRange(-2_000_000_000, 2_000_000_000)
		v.unit, v.hovering = rapid.IntRange(1, 3).Draw(t, "unit"), true
		v.scale = rapid.SampledFrom(v.scales()).Draw(t, "scale")
		v.CentreOn(image.Pt(far.Draw(t, "x"), far.Draw(t, "y")))
		v.pointer = image.Pt(rapid.IntRange(0, 599).Draw(t, "px"), rapid.IntRange(0, 399).Draw(t, "py"))
		under := func() image.Rectangle {
			return v.scale.WorldRect(image.Rect(0, 0, 1, 1).Add(v.origin).Add(v.pointer))
		}
		before := under()
		v.ZoomBy(rapid.IntRange(-25, 25).Draw(t, "steps"))
		if !under().Overlaps(before) {
			t.Fatalf("the cursor was over %v and is over %v", before, under())
		}
		if v.Zoom() < 1.0/maxZoomOut || v.Zoom() > maxZoomIn {
			t.Fatalf("the zoom is %v", v.Zoom())
		}
	})
}

func TestAGestureEndsOnce(t *testing.T) {
	v, _, handler := newTestView(t, nil)
	event := func(x float32, button desktop.MouseButton) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: v.screen.position.AddXY(x, 10)}, Button: button}
	}
	v.MouseDown(event(10, desktop.MouseButtonPrimary))
	v.Dragged(&fyne.DragEvent{PointEvent: event(700, 0).PointEvent})
	v.MouseDown(event(700, desktop.MouseButtonSecondary))
	v.DragEnd()
	v.MouseUp(event(700, desktop.MouseButtonPrimary))
	v.DragEnd()
	if len(handler.presses) != 1 || len(handler.releases) != 1 || handler.releases[0] != image.Pt(700, 10) {
		t.Errorf("got %+v", handler)
	}
}
