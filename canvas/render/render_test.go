package render

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var (
	red, blue = palette.Color{R: 0xff, A: 0xff}, palette.Color{B: 0xff, A: 0xff}
	twoInks   = palette.Palette{{Color: red}, {Color: blue}}
)

type stroke struct {
	area image.Rectangle
	ink  chunk.Pixel
}

func painted(size int, strokes ...stroke) *chunk.Snapshot {
	patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: size})
	for _, s := range strokes {
		_ = patch.Paint(context.Background(), chunk.RectRegion(s.area), s.ink)
	}
	return &chunk.Snapshot{ChunkSize: size, Staged: patch.After}
}

func drawRect(t *rapid.T, around image.Point, reach int) image.Rectangle {
	place := rapid.IntRange(-reach, reach)
	corner := around.Add(image.Pt(place.Draw(t, "x"), place.Draw(t, "y")))
	return image.Rectangle{corner, corner.Add(image.Pt(rapid.IntRange(1, reach).Draw(t, "w"), rapid.IntRange(1, reach).Draw(t, "h")))}
}

var (
	scales  = rapid.SampledFrom([]Scale{{1, 12}, {1, 3}, {1, 2}, Actual, {2, 1}, {3, 1}, {32, 1}})
	regions = rapid.SampledFrom([]image.Point{{}, {-2_000_000_000, 2_000_000_000}})
)

// A device pixel shows an ink that one of its world pixels has, and is empty only if they all are.
func TestEachDevicePixelShowsItsWorldPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		around, scale := regions.Draw(t, "region"), scales.Draw(t, "scale")
		model := map[image.Point]chunk.Pixel{}
		var strokes []stroke
		for range 4 {
			s := stroke{drawRect(t, around, 20), chunk.Pixel(rapid.IntRange(0, 2).Draw(t, "ink"))}
			strokes = append(strokes, s)
			for _, span := range chunk.RectRegion(s.area) {
				for x := span.X0; x < span.X1; x++ {
					model[image.Pt(x, span.Y)] = s.ink
				}
			}
		}
		scene := Scene{Layers: []Layer{{Pixels: painted(rapid.SampledFrom([]int{5, 16, 128}).Draw(t, "size"), strokes...), Inks: PatternInks(twoInks)}}}
		dst := image.NewRGBA(drawRect(t, scale.ToDevice(around), 30))
		if err := scene.Render(dst, scale); err != nil {
			t.Fatal(err)
		}
		for _, row := range chunk.RectRegion(dst.Rect) {
			for x := row.X0; x < row.X1; x++ {
				allowed := map[color.RGBA]bool{}
				for _, span := range chunk.RectRegion(scale.WorldRect(image.Rect(x, row.Y, x+1, row.Y+1))) {
					for wx := span.X0; wx < span.X1; wx++ {
						if ink := model[image.Pt(wx, span.Y)]; ink != chunk.Empty {
							allowed[color.RGBA(twoInks[ink.Index()].Color)] = true
						}
					}
				}
				if got := dst.RGBAAt(x, row.Y); !allowed[got] && (len(allowed) > 0 || got != color.RGBA{}) {
					t.Fatalf("device pixel %d,%d is %v, not one of %v", x, row.Y, got, allowed)
				}
			}
		}
	})
}

func TestPiecesJoinWithoutASeam(t *testing.T) {
	level := levelio.NewLevel(palette.Default())
	level.Actors = levelio.Actors{{ID: "a", Filename: "lost.doodad", Point: image.Pt(-9, 4)}}
	level.Layers[0].Pixels = painted(128, stroke{image.Rect(-40, -30, 50, 9), 1}, stroke{image.Rect(3, -50, 20, 90), 2}, stroke{image.Rect(-70, 20, 70, 40), 5})
	scene := NewScene(level, 0, nil)
	scene.Backdrop.Desk = color.Gray{Y: 0x40}
	rapid.Check(t, func(t *rapid.T) {
		scale := scales.Draw(t, "scale")
		whole := image.NewRGBA(image.Rect(-150, -150, 150, 150))
		piece := image.NewRGBA(drawRect(t, image.Point{}, 70))
		if scene.Render(whole, scale) != nil || scene.Render(piece, scale) != nil {
			t.Fatal("cannot render")
		}
		for y := piece.Rect.Min.Y; y < piece.Rect.Max.Y; y++ {
			if !bytes.Equal(piece.Pix[piece.PixOffset(piece.Rect.Min.X, y):][:piece.Stride], whole.Pix[whole.PixOffset(piece.Rect.Min.X, y):][:piece.Stride]) {
				t.Fatalf("row %d differs", y)
			}
		}
	})
}

func TestAThinLineShowsOnAFillWhenZoomedOut(t *testing.T) {
	pixels := painted(128, stroke{image.Rect(0, 0, 512, 512), chunk.Ink(0)}, stroke{image.Rect(0, 200, 512, 201), chunk.Ink(1)})
	dst := image.NewRGBA(image.Rect(0, 0, 8, 8))
	_ = (&Scene{Layers: []Layer{{Pixels: pixels, Inks: PatternInks(twoInks)}}}).Render(dst, Scale{1, 64})
	if line, fill := dst.RGBAAt(5, 3), dst.RGBAAt(5, 4); line != color.RGBA(blue) || fill != color.RGBA(red) {
		t.Errorf("the line is %v and the fill %v", line, fill)
	}
}

func TestOddPixelsAreMarked(t *testing.T) {
	pixels := painted(16, stroke{image.Rect(0, 0, 1, 1), chunk.Ink(200)})
	pixels.Staged[chunk.Coord{X: 1}] = chunk.Damaged("test", nil)
	dst := image.NewRGBA(image.Rect(0, 0, 32, 16))
	err := (&Scene{Layers: []Layer{{Pixels: pixels, Inks: PatternInks(twoInks)}}}).Render(dst, Actual)
	if !chunk.IsDamage(err) || dst.RGBAAt(0, 0) != color.RGBA(WarningColor) || dst.RGBAAt(16, 0) == dst.RGBAAt(24, 0) {
		t.Errorf("error %v; past the palette %v; hatching %v and %v", err, dst.RGBAAt(0, 0), dst.RGBAAt(16, 0), dst.RGBAAt(24, 0))
	}
}

func TestWallpaperQuadrants(t *testing.T) {
	paper := image.NewRGBA(image.Rect(0, 0, 20, 20))
	for i := range 4 {
		blendRect(paper, times(image.Rect(i%2, i/2, i%2+1, i/2+1), 10), wordOf(color.Gray{Y: uint8(i)}))
	}
	for page, want := range map[image.Rectangle][4]uint8{{Max: chunk.World.Max}: {0, 1, 2, 3}, chunk.World: {3, 3, 3, 3}} {
		dst := image.NewRGBA(image.Rect(0, 0, 100, 100))
		_ = (&Scene{Backdrop: Backdrop{Wallpaper: NewPicture(paper), Page: page}}).Render(dst, Actual)
		if got := [4]uint8{dst.RGBAAt(9, 9).R, dst.RGBAAt(85, 9).R, dst.RGBAAt(9, 85).R, dst.RGBAAt(81, 81).R}; got != want {
			t.Errorf("on page %v the corner, top, left and rest are quadrants %v", page, got)
		}
	}
}

func TestALevelOpensWhereThereIsSomethingToSee(t *testing.T) {
	far, view := image.Rect(-90_000, 70_000, -89_990, 70_010), image.Pt(800, 600)
	level := levelio.NewLevel(twoInks)
	level.Layers[0].Pixels = painted(128, stroke{far, 1})
	for _, scroll := range []image.Point{{}, {-5000, 0}, {90_100, -69_900}} {
		level.Scroll = scroll
		if !far.In(Focus(level, view)) {
			t.Errorf("with scroll %v it opens on %v", scroll, Focus(level, view))
		}
	}
	if got := Focus(level, view).Min; got != image.Pt(-90_100, 69_900) {
		t.Errorf("the last position was not kept: %v", got)
	}
}

// countingSource notes which chunks are read.
type countingSource struct {
	chunk.Source
	mu   sync.Mutex
	read map[chunk.Coord]int
}

func (s *countingSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.read[at]++
	return s.Source.Blob(at)
}

func TestOverviewRefreshesOnlyWhatAnEditTouched(t *testing.T) {
	const den = 8
	pixels := chunk.NewChunker(painted(128, stroke{image.Rect(-1000, -1000, 1000, 1000), chunk.Ink(0)}))
	source, built := &countingSource{Source: pixels, read: map[chunk.Coord]int{}}, make(chan struct{}, 1000)
	overview := NewOverview(source, func(int, image.Rectangle) { built <- struct{}{} })
	scene, cells := Scene{Layers: []Layer{{Pixels: pixels, Inks: PatternInks(twoInks)}}}, image.Rect(-200, -200, 200, 200)
	check := func() {
		t.Helper()
		overview.Want(den, cells, 0)
		for overview.EndFrame(false); overview.Behind(); {
			<-built
		}
		got, want := image.NewRGBA(cells), image.NewRGBA(cells)
		scene.RenderFrom(&Painter{Dst: got, Scale: Scale{1, den}, Unit: 1}, func(_ int, onto Plane) { overview.Supply(den, onto) })
		_ = scene.Render(want, Scale{1, den})
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Fatal("the overview differs from the level")
		}
	}
	check()
	clear(source.read)
	patch := chunk.NewPatch(pixels)
	_ = patch.Paint(t.Context(), chunk.RectRegion(image.Rect(10, 10, 20, 20)), chunk.Ink(1))
	overview.Invalidate(pixels.Stage(patch.After))
	check()
	if len(source.read) != 1 || pixels.Stats().InMemory() != 0 {
		t.Errorf("it read %v, and %d chunks are decoded", source.read, pixels.Stats().InMemory())
	}
}

func TestOverviewMemoryIsBounded(t *testing.T) {
	overview := NewOverview(painted(128), func(int, image.Rectangle) {})
	onto := Plane{inks: PatternInks(nil)}
	for i := range 500 {
		onto.dst = image.NewRGBA(image.Rect(i*overviewSide, 0, i*overviewSide+1, 1))
		overview.Want(2, onto.Cells(), Kept)
		overview.Supply(2, onto)
		overview.EndFrame(false)
	}
	if got := overview.Bytes(); got > 5<<20 {
		t.Errorf("it holds %d bytes", got)
	}
}

func BenchmarkTile(b *testing.B) {
	level, err := levelio.Open(b.Context(), "../../samples/first-steps.level")
	if err != nil {
		b.Fatal(err)
	}
	scene, tile := NewScene(level, 0, nil), image.NewRGBA(image.Rect(256, 256, 512, 512))
	for b.Loop() {
		_ = scene.Render(tile, Actual)
	}
}
