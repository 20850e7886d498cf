package tools

import (
	"errors"
	"image"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func onCircle(radius, degrees float64) image.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return image.Pt(int(math.Round(radius*cos)), int(math.Round(radius*sin)))
}

func (h *fakeHost) expectCircle(radius, slack float64) {
	h.t.Helper()
	for at := range h.picture() {
		if off := math.Hypot(float64(at.X), float64(at.Y)) - radius; math.Abs(off) > slack {
			h.t.Fatalf("%v is %.1f px off the circle", at, off)
		}
	}
}

func TestAQuickStrokeIsRoundAndEndsWhereThePointerIsReleased(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		h := newHost(t, chunk.DefaultSize)
		h.settings.Smooth, h.scale = smooth, render.Actual
		var path []image.Point
		for _, degrees := range []float64{0, 30, 75, 105, 150, 200, 235} { // straight lines would be 19 px off
			path = append(path, onCircle(200, degrees))
		}
		pencil, end := h.tool(NewPencil), onCircle(200, 270)
		hold(pencil, Pointer{}, path...)
		if h.picture()[path[len(path)-1]] == chunk.Empty && !smooth {
			t.Error("the line lags behind the pointer")
		}
		pencil.Release(Pointer{At: end})
		h.expectCircle(200, 2.5)
		if drawn := h.picture(); drawn[path[0]] == chunk.Empty || drawn[end] == chunk.Empty {
			t.Error("the stroke lacks an end")
		}
	}
}

func TestACurveThatEndsOnItsFirstPointIsALoop(t *testing.T) {
	h := newHost(t, chunk.DefaultSize)
	curve := h.tool(NewCurve)
	for degrees := 0.0; degrees <= 360; degrees += 90 {
		gesture(curve, Pointer{}, onCircle(100, degrees))
	}
	h.expectCircle(100, 1)
	gesture(h.tool(NewFill), Pointer{}, image.Point{})
	h.expectCircle(50, 51)
	if got := len(h.picture()); got < 31_000 {
		t.Errorf("the filled loop has %d pixels", got)
	}
}

func TestARoughOutlineIsUnevenAndHoldsAFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		create := rapid.SampledFrom([]func(Host, *Settings) Tool{NewRectangle, NewEllipse, NewPencil}).Draw(t, "tool")
		size, corner := rapid.IntRange(1, 12).Draw(t, "size"), anyPoint.Draw(t, "corner").Mul(997)
		draw := func(rough bool) *fakeHost {
			h := newHost(t, 32)
			h.settings.BrushSize, h.settings.Rough = size, rough
			tool, path := h.tool(create), []image.Point{corner, corner.Add(image.Pt(60, 60))}
			if _, freehand := tool.(*pencil); freehand {
				path = []image.Point{corner, corner.Add(image.Pt(60, 0)), path[1], corner.Add(image.Pt(0, 60)), corner}
			}
			gesture(tool, Pointer{}, path...)
			return h
		}
		h, even, differing := draw(true), draw(false).picture(), 0
		for at := range h.picture() {
			if even[at] == chunk.Empty {
				differing++
			}
		}
		gesture(h.tool(NewFill), Pointer{}, corner.Add(image.Pt(30, 30)))
		if differing < 10 || strings.HasPrefix(h.said, "That area is open") {
			t.Fatalf("%d pixels differ from the even outline, and the fill said %q", differing, h.said)
		}
	})
}

func TestTheMirrorPaintsBothSidesOfADoodadAlike(t *testing.T) {
	for name, create := range paintingTools {
		if name == "text" {
			continue
		}
		h := hostOf(t, levelio.NewDoodad(image.Pt(41, 40), palette.Default()))
		h.settings.BrushSize, h.settings.Rough = 2, true
		h.paint(image.Rect(20, 0, 21, 40), 2)
		SetMirror(h, true, true)
		tool := h.tool(create)
		use(tool, image.Pt(2, 3), image.Pt(15, 12))
		tool.Finish()
		drawn := h.picture()
		for at, pixel := range drawn {
			if drawn[image.Pt(40-at.X, at.Y)] != pixel || drawn[image.Pt(at.X, 39-at.Y)] != pixel {
				t.Fatalf("%s: %v has no reflection", name, at)
			}
		}
		if len(drawn) <= 40 || h.steps() != 2 {
			t.Errorf("%s: %d pixels in %d steps", name, len(drawn), h.steps())
		}
	}
}

func TestTheMirrorIsDraggedByItsHandle(t *testing.T) {
	h := newHost(t, 16)
	SetMirror(h, true, false)
	pencil := h.tool(Mirrored(NewPencil))
	gesture(pencil, Pointer{}, h.mirror.shownGrips()[0].at, image.Pt(10, -50))
	gesture(pencil, Pointer{}, image.Pt(3, 4))
	h.expect(picture{{3, 4}: 1, {16, 4}: 1})
}

func TestAFillThatClosesGapsStartsOnTheClickedSideOfAThinWall(t *testing.T) {
	h, inside := newHost(t, 32), image.Rect(0, 0, 50, 40)
	h.paint(inside.Inset(-1), 2)
	h.paint(inside, chunk.Empty)
	h.settings.Gap = 12
	gesture(h.tool(NewFill), Pointer{}, image.Pt(0, 39))
	if drawn := h.picture(); drawn[image.Pt(25, 20)] != 1 || drawn[image.Pt(-10, 39)] != chunk.Empty {
		t.Error("a click in the room's corner did not fill just the room")
	}
}

func TestFillClosesGapsOfTheChosenSizeAndStillFillsCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, gap := newHost(t, rapid.SampledFrom([]int{7, 32}).Draw(t, "chunk size")), rapid.IntRange(1, 12).Draw(t,
			"gap")
		inside, thickness := image.Rect(0, 0, 50, 40).Add(anyPoint.Draw(t, "corner")), rapid.IntRange(1, 4).Draw(t,
			"thickness")
		hole := image.Rect(20, -thickness, 20+gap, 0).Add(inside.Min)
		h.paint(inside.Inset(-thickness), 2)
		h.paint(inside, chunk.Empty)
		h.paint(hole, chunk.Empty)
		seed := inside.Min.Add(anyPoint.Draw(t, "seed").Mod(image.Rect(0, 8, 50, 40)))
		h.settings.Gap = gap + rapid.IntRange(0, 4).Draw(t, "spare")
		gesture(h.tool(NewFill), Pointer{}, seed)
		drawn, near := h.picture(), hole.Inset(-h.settings.Gap)
		for at := range pointsOf(chunk.RectRegion(inside.Inset(-20))) {
			if filled := drawn[at] == 1; filled != at.In(inside) && !at.In(near) {
				t.Fatalf("%v: filled is %v", at, filled)
			}
		}
		h.doc.Undo()
		h.settings.Gap = gap - 2
		gesture(h.tool(NewFill), Pointer{}, inside.Min.Add(image.Pt(25, 20)))
		if corner, _ := chunk.PixelAt(pixelsOf(h), h.view.Min); corner != 1 {
			t.Fatal("a wider gap than the chosen one held the fill in")
		}
	})
}

func TestToleranceTakesInNearColoursButNeverEmptySpace(t *testing.T) {
	grey := func(level uint8) palette.Swatch {
		return palette.Swatch{Color: palette.Color{R: level, G: level, B: level, A: 255}}
	}
	for tolerance, want := range map[int]int{0: 1, 10: 2, 50: 3, 100: 4} {
		h := hostOf(t, levelio.NewLevel(palette.Palette{grey(0), grey(20), grey(120), grey(255), grey(1)}))
		for x := range 4 {
			h.paint(image.Rect(x, 0, x+1, 1), chunk.Ink(x))
		}
		h.settings.Tolerance, h.ink = tolerance, 5
		for _, h.settings.Contiguous = range []bool{true, false} {
			gesture(h.tool(NewColourSelect), Pointer{}, image.Point{})
			if got := h.selection.Region().Count(); got != want {
				t.Errorf("at %d%% %d pixels are selected, want %d", tolerance, got, want)
			}
			h.selection.None()
		}
		before := h.picture()
		gesture(h.tool(NewFill), Pointer{}, image.Point{})
		h.expect(before.with(image.Rect(0, 0, want, 1), 5))
	}
}

func TestFillSelectionHasTheFillToolsLimit(t *testing.T) {
	h := newHost(t, chunk.DefaultSize)
	h.failures = &[]error{}
	h.selection.Set(chunk.RectRegion(image.Rect(0, 0, 400_000, 100_000)))
	h.selection.Fill()
	if len(*h.failures) != 1 || !errors.Is((*h.failures)[0], piece.ErrTooLarge) || h.doc.Modified() {
		t.Errorf("failures: %v", *h.failures)
	}
}
