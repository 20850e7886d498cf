package tools

import (
	"context"
	"image"
	"maps"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/lettering"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// tester is what testing.T, testing.B and rapid.T share.
type tester interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

var sprites = render.LibrarySprites(doodads.Library{})

// fakeHost is a tab without a window. Its background work is done on the spot.
type fakeHost struct {
	t         tester
	doc       *document.Document
	settings  Settings
	selection *Selection
	ink       chunk.Pixel
	layer     int
	view      image.Rectangle
	scale     render.Scale
	unit      int
	grid      int
	mirror    Mirror

	invalid    []image.Rectangle
	said       string
	runs       int
	cancelRuns bool
	failures   *[]error // nil if none is expected
}

func hostOf(t tester, d *levelio.Drawing) *fakeHost {
	h := &fakeHost{t: t, doc: document.New(nil, d), settings: DefaultSettings(), ink: 1, unit: 1,
		view: image.Rect(-100, -100, 100, 100), scale: render.Scale{Num: 16, Den: 1}}
	h.settings.BrushSize = 1
	h.selection = NewSelection(h, &h.settings)
	return h
}

// newHost has an endless level. Small chunks put many edges under a small drawing.
func newHost(t tester, chunkSize int) *fakeHost {
	d := levelio.NewLevel(palette.Default())
	d.PageType, d.Layers[0] = levelio.Unbounded, levelio.NewLayer("", chunkSize)
	return hostOf(t, d)
}

func (h *fakeHost) Doc() *document.Document { return h.doc }
func (h *fakeHost) Unit() int               { return h.unit }
func (h *fakeHost) Layer() int              { return h.layer }
func (h *fakeHost) Ink() chunk.Pixel        { return h.ink }
func (h *fakeHost) SetInk(ink chunk.Pixel)  { h.ink = ink }
func (h *fakeHost) Selection() *Selection   { return h.selection }
func (h *fakeHost) ShownActors() *render.Actors {
	return render.NewActors(h.doc.Drawing().Actors, sprites)
}
func (h *fakeHost) View() (image.Rectangle, render.Scale) { return h.view, h.scale }
func (h *fakeHost) Invalidate(area image.Rectangle)       { h.invalid = append(h.invalid, area) }
func (h *fakeHost) Say(text string)                       { h.said = text }

func (h *fakeHost) Mirror() *Mirror { return &h.mirror }

func (h *fakeHost) AskToGrow(_ Growth, proceed func(bool) error) { h.Fail(proceed(false)) }

func (h *fakeHost) Snap(p image.Point) image.Point {
	if h.grid == 0 {
		return p
	}
	return image.Point(chunk.CoordOf(p.Add(image.Pt(h.grid/2, h.grid/2)), h.grid)).Mul(h.grid)
}

func (h *fakeHost) Run(_ string, work func(context.Context) (func() error, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	h.runs++
	if h.cancelRuns {
		cancel()
	}
	if then, err := work(ctx); err == nil {
		h.Fail(then())
	} else if ctx.Err() == nil {
		h.Fail(err)
	}
}

func (h *fakeHost) Fail(err error) {
	h.t.Helper()
	if err != nil && h.failures == nil {
		h.t.Fatal(err)
	} else if err != nil {
		*h.failures = append(*h.failures, err)
	}
}

func (h *fakeHost) tool(create func(Host, *Settings) Tool) Tool { return create(h, &h.settings) }

func (h *fakeHost) paint(area image.Rectangle, ink chunk.Pixel) {
	h.Fail(h.doc.Edit("Paint", func(tx *document.Tx) error { return tx.Paint(h.layer, chunk.RectRegion(area), ink) }))
}

func (h *fakeHost) steps() int {
	_, done := h.doc.Steps()
	return done
}

// picture is the model: each drawn pixel.
type picture map[image.Point]chunk.Pixel

func (p picture) set(at image.Point, pixel chunk.Pixel) {
	p[at] = pixel
	if pixel == chunk.Empty {
		delete(p, at)
	}
}

func (p picture) with(area image.Rectangle, pixel chunk.Pixel) picture {
	next := picture{}
	maps.Copy(next, p)
	for at := range pointsOf(chunk.RectRegion(area)) {
		next.set(at, pixel)
	}
	return next
}

func pointsOf(region chunk.Region) map[image.Point]bool {
	points := map[image.Point]bool{}
	for _, s := range region {
		for x := s.X0; x < s.X1; x++ {
			points[image.Pt(x, s.Y)] = true
		}
	}
	return points
}

func (h *fakeHost) picture() picture { return h.pictureOf(seen(h)) }

func (h *fakeHost) pictureOf(src chunk.Source) picture {
	found := picture{}
	h.Fail(chunk.Sweep(context.Background(), src, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		for run := range blob.Spans(at.Rect(src.Size())) {
			for x := run.X0; x < run.X1; x++ {
				found[image.Pt(x, run.Y)] = run.Pixel
			}
		}
		return nil
	}))
	return found
}

func (h *fakeHost) expect(want picture) {
	h.t.Helper()
	got := h.picture()
	for _, p := range []picture{got, want} {
		for at := range p {
			if got[at] != want[at] {
				h.t.Fatalf("at %v is %d, want %d (%d pixels, want %d)", at, got[at], want[at], len(got), len(want))
			}
		}
	}
	if h.doc.Editing() {
		h.t.Fatal("an edit was left open")
	}
}

// hold presses at the first point and moves through the rest, with held's keys.
func hold(tool Tool, held Pointer, points ...image.Point) Pointer {
	held.At = points[0]
	tool.Move(held)
	tool.Press(held)
	for _, held.At = range points[1:] {
		tool.Move(held)
	}
	return held
}

func gesture(tool Tool, held Pointer, points ...image.Point) {
	tool.Release(hold(tool, held, points...))
}

func (h *fakeHost) Sprite(string) *render.Sprite { return &render.Sprite{} }

func newText(host Host, settings *Settings) Tool {
	return NewText(host, settings, TextWindow{
		Fonts: noFonts, LoadFonts: func() {}, OptionsChanged: func() {}, SetLayer: func(int) {},
		AskAltered: func(proceed func(bool)) { proceed(true) },
	})
}

// noFonts has been looked through, so that nothing waits for it.
var noFonts = func() *lettering.Fonts {
	fonts := new(lettering.Fonts)
	fonts.Faces()
	return fonts
}()
