package e2e

import (
	"context"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func init() {
	probes["scale"] = func(w *drawtab.Window, _ string) string { return fmt.Sprint(w.Drawing().Canvas.Scale().Den) }
	probes["selection"] = func(w *drawtab.Window, _ string) string { return w.Drawing().Selection().Box().String() }
}

// blankLevel writes an empty level on an endless page, and returns its path.
func (u *user) blankLevel(name string, swatches palette.Palette) string {
	u.t.Helper()
	d, path := levelio.NewLevel(swatches), filepath.Join(u.home, name)
	d.PageType = levelio.Unbounded
	_, err := levelio.Save(context.Background(), path, d, levelio.SaveOptions{})
	must(u.t, err)
	return path
}

// pixelMap is the drawn pixels that a test expects.
type pixelMap map[image.Point]chunk.Pixel

func (p pixelMap) paint(region chunk.Region, ink chunk.Pixel) {
	for _, s := range region {
		for x := s.X0; x < s.X1; x++ {
			p[image.Pt(x, s.Y)] = ink
			if ink == chunk.Empty {
				delete(p, image.Pt(x, s.Y))
			}
		}
	}
}

func (s *session) wantSaved(path string, want pixelMap) {
	s.t.Helper()
	s.save()
	got := featuretest.PixelsOf(s.t, featuretest.ReadDrawing(s.t, path))
	for _, at := range slices.AppendSeq(slices.Collect(maps.Keys(got)), maps.Keys(want)) {
		if got[at] != want[at] {
			s.t.Fatalf("pixel %v is %d, want %d", at, got[at], want[at])
		}
	}
}

func (s *session) wantSelected(want image.Rectangle) {
	s.t.Helper()
	if got := s.ask("selection", ""); got != want.String() {
		s.t.Fatalf("selected %s, want %v", got, want)
	}
}

// useEachTool works around a world pixel, on a lattice of points that are step apart, and notes what that should paint.
func (s *session) useEachTool(origin image.Point, step int, want pixelMap) {
	at := func(x, y int) image.Point { return origin.Add(image.Pt(x, y).Mul(step)) }
	corner := s.pixel(origin)
	stride := s.pixel(at(1, 1)).X - corner.X
	use := func(key string, path ...image.Point) {
		for i, world := range path {
			path[i] = corner.Add(world.Sub(origin).Div(step).Mul(stride))
		}
		s.press(key)
		s.dragOnScreen(path...)
	}
	thin, first, second := shape.Brush{Size: 1}, chunk.Ink(0), chunk.Ink(1)

	use("f", at(0, 0), at(3, 0))
	want.paint(thin.Path(at(0, 0), at(3, 0)), first)
	use("x", at(1, 0))
	delete(want, at(1, 0))
	use("r", at(0, 1), at(1, 2))
	want.paint(shape.Hollow(chunk.RectRegion, geom.Box(at(0, 1), at(1, 2)), 1), first)
	use("c", at(2, 1), at(3, 2))
	want.paint(shape.Hollow(shape.Ellipse, geom.Box(at(2, 1), at(3, 2)), 1), first)
	use("n", at(0, 3), at(1, 3))
	s.drag(at(0, 4))
	want.paint(thin.Path(at(0, 3), at(1, 3), at(0, 4), at(0, 3)), first)

	// The tools that read a pixel must hit the end of a thin line.
	use("l", at(2, 3), at(3, 3))
	s.press("period")
	use("g", at(3, 3))
	use("i", at(0, 0))
	use("w", at(2, 3))
	s.wantSelected(geom.Box(at(2, 3), at(3, 3)))
	use("v", at(0, 2), at(0, 3))
	want.paint(thin.Path(at(2, 4), at(3, 4)), second)

	s.press("Escape")
	use("m", at(1, 1), at(3, 2))
	s.wantSelected(geom.Box(at(1, 1), at(3, 2)))
	s.press("Escape")
	use("q", at(0, 0), at(2, 1), at(1, 3))
	s.wantSelected(geom.Box(at(0, 0), at(2, 3)))
	s.press("Escape")

	use("t", at(5, 2))
	s.press("l", "Return")
	letter := new(lettering.Fonts).Set(lettering.Spec{Words: "l", Face: "Sans", Size: 32})
	want.paint(letter.Pixels.Add(at(5, 2).Sub(image.Pt(0, letter.LineHeight/2))), first)
}

func TestWindowToolsHitThePixelUnderTheCursor(t *testing.T) {
	for _, screen := range []string{"1", "1.5", "2"} {
		t.Run(screen, func(t *testing.T) {
			u := newUser(t, "FYNE_SCALE="+screen)
			path, want := u.blankLevel("hits.level", palette.Default()), pixelMap{}
			s := u.start(path)
			for _, tool := range strings.Fields("f x r c n l") { // each has its own brush
				s.press(tool, "bracketleft", "bracketleft", "bracketleft")
			}
			for i, zoom := range []string{"1", strings.Repeat("equal ", 9), strings.Repeat("minus ", 20)} { // 100%, 3200% and 1/64
				s.xdotool("key", "ctrl+g")
				s.waitForText("Go to Coordinate")
				s.typeText(fmt.Sprintf("%d, %d", -3001+i*1_000_000_000, -7001))
				s.press("Return")
				s.xdotool(append([]string{"key"}, strings.Fields(zoom)...)...)
				// Zoomed out, the pointer stands for the first of the pixels under it.
				world, den := s.idle().World, 0
				_, _ = fmt.Sscan(s.ask("scale", ""), &den)
				corner := world.Min.Add(world.Size().Div(5))
				s.useEachTool(image.Point(chunk.CoordOf(corner, den)).Mul(den), max(world.Dy()/20/den, 2)*den, want)
			}
			s.wantSaved(path, want)
		})
	}
}

func TestWindowSelectsTransformsAndPastesIntoAnotherLevel(t *testing.T) {
	u := newUser(t)
	from, to := u.blankLevel("from.level", palette.Default()), u.blankLevel("to.level", palette.Default()[1:])
	s := u.start(to, from)
	s.press("0", "r")
	s.click("Filled")
	bar := image.Rect(100, 100, 140, 110)
	s.drag(bar.Min, bar.Max.Sub(image.Pt(1, 1)))
	s.press("w")
	s.drag(bar.Min)
	s.press("Right", "shift+Down", "shift+r")
	s.wantSelected(image.Rect(116, 95, 126, 135))
	s.press("ctrl+t")
	s.typeText("200%")
	s.press("Return")
	moved, want := image.Rect(111, 75, 131, 155), pixelMap{}
	want.paint(chunk.RectRegion(moved), chunk.Ink(0))
	s.wantSaved(from, want)

	s.press("ctrl+x")
	s.wantSaved(from, pixelMap{})
	s.press("ctrl+Tab", "0", "ctrl+v", "Escape", "ctrl+v")
	s.drag(image.Pt(121, 100), image.Pt(321, 150))
	s.press("Return", "Escape")
	want = pixelMap{}
	want.paint(chunk.RectRegion(moved.Add(image.Pt(200, 50))), chunk.Ink(len(palette.Default())-1))
	s.wantSaved(to, want)
}
