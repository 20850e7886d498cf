package tools

import (
	"bytes"
	"errors"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var (
	anyPoint = rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(-20, 20).Draw(t, "x"), rapid.IntRange(-20, 20).Draw(t, "y"))
	})
	anyBox = rapid.Map(rapid.SliceOfN(anyPoint, 2, 2), func(p []image.Point) image.Rectangle { return geom.Box(p...) })
	anyInk = rapid.Map(rapid.IntRange(0, 3), func(i int) chunk.Pixel { return chunk.Pixel(i) })

	paintingTools = map[string]func(Host, *Settings) Tool{
		"pencil": NewPencil, "line": NewLine, "rectangle": NewRectangle, "ellipse": NewEllipse, "polygon": NewPolygon,
		"curve": NewCurve, "fill": NewFill, "text": newText,
	}
)

// scribbled returns a host with some blocks and lines on it.
func scribbled(t *rapid.T) *fakeHost {
	h := newHost(t, rapid.SampledFrom([]int{4, 7, 16, 128}).Draw(t, "chunk size"))
	for range rapid.IntRange(0, 6).Draw(t, "marks") {
		h.ink = anyInk.Draw(t, "ink")
		box := anyBox.Draw(t, "box")
		if rapid.Bool().Draw(t, "solid") || h.ink == chunk.Empty {
			h.paint(box, h.ink)
		} else {
			gesture(h.tool(NewEllipse), Pointer{}, box.Min, box.Max)
		}
	}
	h.ink = 1
	return h
}

func anySelection(t *rapid.T) chunk.Region {
	return chunk.RectRegion(anyBox.Draw(t, "selected")).Union(shape.Ellipse(anyBox.Draw(t, "also selected")))
}

// use makes one mark with any painting tool, and leaves it unfinished.
func use(tool Tool, from, to image.Point) {
	switch tool := tool.(type) {
	case *Text:
		gesture(tool, Pointer{}, from)
		tool.Type("Hi\nyo")
	case *polygon:
		gesture(tool, Pointer{}, from, to)
		gesture(tool, Pointer{}, image.Pt(from.X, to.Y))
	default:
		hold(tool, Pointer{}, from, to)
	}
}

func TestStrokePaintsWhatIsAllowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := scribbled(t)
		h.settings.BrushSize, h.settings.SquareBrush = rapid.IntRange(1, 9).Draw(t, "size"), rapid.Bool().Draw(t,
			"square")
		h.settings.Over, h.settings.OverSwatch = rapid.SampledFrom([]Over{OverAll, OverEmpty, OverSwatch}).Draw(t,
			"over"), palette.Default()[1].Name
		if rapid.Bool().Draw(t, "fenced") {
			h.selection.Set(anySelection(t))
		}
		path, erases, ink := rapid.SliceOfN(anyPoint, 1, 5).Draw(t, "path"), rapid.Bool().Draw(t, "erases"), h.ink
		if erases {
			ink = chunk.Empty
		}
		before, want, steps := h.picture(), h.picture(), h.steps()
		for at := range pointsOf(h.settings.brush().Path(shape.Curve(slices.Compact(slices.Clone(path))...)...)) {
			forbidden := h.settings.Over == OverEmpty && !erases && before[at] != chunk.Empty ||
				h.settings.Over == OverSwatch && before[at] != 2
			if !forbidden && (!h.selection.Active() || h.selection.Region().Contains(at)) {
				want.set(at, ink)
			}
		}
		gesture(h.tool(NewPencil), Pointer{Secondary: erases}, path...)
		h.expect(want)
		if !maps.Equal(before, want) && h.steps() != steps+1 {
			t.Fatalf("a stroke made %d steps", h.steps()-steps)
		}
		h.doc.GoTo(steps)
		h.expect(before)
	})
}

func TestEachToolIsOneStepAndCanBeCancelled(t *testing.T) {
	for name, create := range paintingTools {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, 16)
			tool := h.tool(create)
			use(tool, image.Pt(-5, -5), image.Pt(20, 30))
			if name != "fill" {
				if !tool.Cancel() || tool.Cancel() || h.steps() != 0 {
					t.Fatal("Esc did not end the gesture, once")
				}
				tool.Release(Pointer{})
				h.expect(picture{})
				use(tool, image.Pt(-5, -5), image.Pt(20, 30))
			}
			tool.Finish()
			if h.steps() != 1 || len(h.picture()) == 0 {
				t.Fatalf("%d steps, %d pixels", h.steps(), len(h.picture()))
			}
			h.doc.Undo()
			h.expect(picture{})
		})
	}
}

func TestPaintingStaysOnADoodadsCanvasAndOffALockedDrawing(t *testing.T) {
	for name, create := range paintingTools {
		t.Run(name, func(t *testing.T) {
			h := hostOf(t, levelio.NewDoodad(image.Pt(20, 12), palette.Default()))
			h.settings.BrushSize = 9
			tool := h.tool(create)
			use(tool, image.Pt(2, 2), image.Pt(60, 60))
			tool.Finish()
			drawn := h.picture()
			if box := geom.Box(slices.Collect(maps.Keys(drawn))...); box.Empty() || !box.In(h.doc.Drawing().Page()) {
				t.Fatalf("painted %v", box)
			}
			h.Fail(h.doc.Update("Lock", func(d *levelio.Drawing) { d.Locked = true }))
			h.ink, h.failures = 2, &[]error{}
			use(tool, image.Pt(2, 2), image.Pt(60, 60))
			tool.Finish()
			if len(*h.failures) == 0 || !errors.Is((*h.failures)[0], document.ErrLocked) {
				t.Fatalf("failures: %v", *h.failures)
			}
			h.expect(drawn)
		})
	}
}

// shot draws a tool, and the drawing under it.
func (h *fakeHost) shot(draw func(*render.Painter)) *image.RGBA {
	painter := &render.Painter{Dst: image.NewRGBA(h.scale.DeviceRect(h.view)), Scale: h.scale, Unit: 1,
		Inks: render.PatternInks(h.doc.Drawing().Palette)}
	scene := render.Scene{Layers: []render.Layer{{Pixels: pixelsOf(h), Inks: painter.Inks}}}
	h.Fail(scene.Render(painter.Dst, h.scale))
	draw(painter)
	return painter.Dst
}

func TestPreviewShowsWhatWillBePainted(t *testing.T) {
	for name, create := range map[string]func(Host, *Settings) Tool{"line": NewLine, "rectangle": NewRectangle,
		"ellipse": NewEllipse} {
		h := newHost(t, 16)
		h.settings.BrushSize, h.scale = 5, render.Scale{Num: 2, Den: 1}
		h.selection.Set(chunk.RectRegion(image.Rect(-50, -50, 10, 50)))
		h.paint(image.Rect(-40, -40, -20, 40), 2)
		h.settings.Over = OverEmpty
		tool := h.tool(create)
		use(tool, image.Pt(-30, -8), image.Pt(41, 30))
		preview := h.shot(tool.Draw)
		tool.Finish()
		tool.Leave()
		if !bytes.Equal(preview.Pix, h.shot(tool.Draw).Pix) {
			t.Errorf("the %s differs from its preview", name)
		}
	}
}

func TestToolsInvalidateAllThatTheyDraw(t *testing.T) {
	creators := []func(Host, *Settings) Tool{NewPencil, NewLine, NewRectangle, NewEllipse, NewPolygon, NewCurve,
		NewFill, newText, NewRectangleSelect, NewLasso, NewColourSelect, NewMove}
	rapid.Check(t, func(t *rapid.T) {
		create := rapid.SampledFrom(creators).Draw(t, "tool")
		h := newHost(t, 16)
		h.view, h.scale, h.settings.BrushSize = image.Rect(-40, -40, 40, 40), render.Actual, 24
		h.settings.Rough = rapid.Bool().Draw(t, "rough")
		SetMirror(h, rapid.Bool().Draw(t, "across"), rapid.Bool().Draw(t, "down"))
		tool, held, down := h.tool(Mirrored(create)), Pointer{}, false
		overlay := func() *image.RGBA {
			p := &render.Painter{Dst: image.NewRGBA(h.view), Scale: h.scale, Unit: 1, Inks: inks}
			h.selection.Draw(p)
			tool.Draw(p)
			return p.Dst
		}
		old := overlay()
		for range 12 {
			h.invalid = nil
			held.At = anyPoint.Draw(t, "at")
			switch rapid.IntRange(0, 5).Draw(t, "event") {
			case 0, 1:
				tool.Move(held)
				if down {
					tool.Release(held)
				} else {
					tool.Press(held)
				}
				down = !down
			case 2:
				tool.Cancel()
			default:
				held.Shift = rapid.Bool().Draw(t, "shift")
				tool.Move(held)
			}
			now := overlay()
			for i := range now.Pix {
				at := h.view.Min.Add(image.Pt(i/4%80, i/4/80))
				if now.Pix[i] != old.Pix[i] && !slices.ContainsFunc(h.invalid,
					func(r image.Rectangle) bool { return at.In(r.Inset(-render.Margin)) }) {
					t.Fatalf("%T changed %v, but invalidated %v", tool, at, h.invalid)
				}
			}
			old = now
		}
	})
}

var inks = render.PatternInks(palette.Default())

func TestShiftClickJoinsTheLastStroke(t *testing.T) {
	h := newHost(t, 16)
	pencil := h.tool(NewPencil)
	gesture(pencil, Pointer{}, image.Pt(0, 3))
	gesture(pencil, Pointer{Shift: true}, image.Pt(40, 3))
	h.expect(picture{}.with(image.Rect(0, 3, 41, 4), 1))
}

func TestSmoothingCalmsAShakyStrokeAndKeepsItsEnds(t *testing.T) {
	h := newHost(t, 16)
	h.settings.Smooth, h.scale = true, render.Actual
	path := []image.Point{{}}
	for x := 2; x < 100; x += 2 {
		path = append(path, image.Pt(x, 4-x%4*4))
	}
	gesture(h.tool(NewPencil), Pointer{}, append(path, image.Pt(100, 0))...)
	if box := geom.Box(slices.Collect(maps.Keys(h.picture()))...); box.Dx() != 101 || box.Dy() > 4 {
		t.Errorf("the stroke covers %v", box)
	}
}

func TestAStrokeTooLongForAFrameIsPaintedInTheBackground(t *testing.T) {
	h := newHost(t, 4)
	path := []image.Point{{0, 0}, {5, 0}, {2000, 0}, {2010, 0}}
	h.cancelRuns = true
	gesture(h.tool(NewPencil), Pointer{}, path...)
	h.expect(picture{})
	h.cancelRuns = false
	gesture(h.tool(NewPencil), Pointer{}, path...)
	h.expect(picture{}.with(image.Rect(0, 0, 2011, 1), 1))
	if h.runs != 2 || h.steps() != 1 {
		t.Errorf("%d runs, %d steps", h.runs, h.steps())
	}
}

func TestFiguresFollowKeysAndTheGrid(t *testing.T) {
	for _, c := range []struct {
		create func(Host, *Settings) Tool
		held   Pointer
		grid   int
		want   image.Rectangle
	}{
		{NewRectangle, Pointer{}, 0, image.Rect(1, 1, 31, 6)},
		{NewRectangle, Pointer{Shift: true}, 0, image.Rect(1, 1, 31, 31)},
		{NewRectangle, Pointer{Ctrl: true}, 0, image.Rect(-28, -3, 31, 6)},
		{NewRectangle, Pointer{}, 8, image.Rect(0, 0, 32, 8)},
		{NewLine, Pointer{Shift: true}, 0, image.Rect(1, 1, 31, 2)},
	} {
		h := newHost(t, 16)
		h.settings.Filled, h.grid = true, c.grid
		gesture(h.tool(c.create), c.held, image.Pt(1, 1), image.Pt(30, 5))
		h.expect(picture{}.with(c.want, 1))
	}
}

func TestPolygonClosesAtItsFirstCornerAndTakesOneBack(t *testing.T) {
	h := newHost(t, 16)
	h.settings.Filled = true
	tool := h.tool(NewPolygon)
	for _, p := range []Pointer{{}, {At: image.Pt(9, 0)}, {At: image.Pt(50, 50)}, {Secondary: true},
		{At: image.Pt(9, 9)}, {At: image.Pt(0, 9)}, {}} {
		gesture(tool, p, p.At)
	}
	h.expect(picture{}.with(image.Rect(0, 0, 10, 10), 1))
}

func TestAltClickPicksInEveryPaintingTool(t *testing.T) {
	for name, create := range paintingTools {
		h := newHost(t, 16)
		h.paint(image.Rect(-1, -1, 0, 0), 3)
		gesture(h.tool(create), Pointer{Alt: true}, image.Pt(-1, -1))
		if h.ink != 3 || h.steps() != 1 {
			t.Errorf("%s: ink %d, %d steps", name, h.ink, h.steps())
		}
	}
}

func TestTextIsEditedAtItsCaret(t *testing.T) {
	typed, edited := newHost(t, 16), newHost(t, 16)
	text := typed.tool(newText).(*Text)
	gesture(text, Pointer{}, image.Pt(7, 5))
	text.Type("Café\nExit")
	text.Finish()

	text = edited.tool(newText).(*Text)
	gesture(text, Pointer{}, image.Pt(0, 0))
	text.Type("\ufeffxafe\u0301\r\nExiit")
	text.Step(-1, 0)
	text.Erase(-1)
	text.Step(0, -1)
	text.StepToEnd(-1)
	text.Erase(1)
	text.Type("C")
	text.Type("猫")
	if !strings.Contains(edited.said, "猫") {
		t.Errorf("said %q", edited.said)
	}
	gesture(text, Pointer{}, image.Pt(2, 2), image.Pt(9, 7))
	text.Finish()
	edited.expect(typed.picture())
}

func TestBrushStepsReachBothEnds(t *testing.T) {
	s, up := Settings{BrushSize: 1}, []int{}
	for s.BrushSize < MaxBrushSize {
		up = append(up, s.BrushSize)
		s.StepBrush(1)
	}
	for _, want := range slices.Backward(up) {
		s.StepBrush(-1)
		if s.BrushSize != want {
			t.Fatalf("came down to %d, want %d", s.BrushSize, want)
		}
	}
}

// BenchmarkBrush256 is one frame of a quick stroke with the largest brush, with its cursor.
func BenchmarkBrush256(b *testing.B) {
	h := newHost(b, chunk.DefaultSize)
	h.settings.BrushSize = MaxBrushSize
	pencil, at := h.tool(NewPencil), image.Point{}
	painter := &render.Painter{Dst: image.NewRGBA(image.Rect(0, 0, 512, 512)), Scale: render.Actual, Unit: 1,
		Inks: inks}
	pencil.Press(Pointer{})
	for b.Loop() {
		at, h.invalid = at.Add(image.Pt(40, 13)), nil
		pencil.Move(Pointer{At: at})
		painter.Dst.Rect = image.Rect(-256, -256, 256, 256).Add(at)
		pencil.Draw(painter)
	}
}
