package shape

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

var anyPoint = rapid.Custom(func(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(-30, 30).Draw(t, "x"), rapid.IntRange(-30, 30).Draw(t, "y"))
})

func points(region chunk.Region) (all []image.Point) {
	for _, s := range region {
		for x := s.X0; x < s.X1; x++ {
			all = append(all, image.Pt(x, s.Y))
		}
	}
	return all
}

func TestALineIsThinWholeAndTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyPoint.Draw(t, "a"), anyPoint.Draw(t, "b")
		line, d, box := thinLine(a, b), b.Sub(a), geom.Box(a, b)
		length := max(box.Dx(), box.Dy())
		if len(points(line)) != length || line.Bounds() != box || !line.Contains(a) || !line.Contains(b) ||
			!slices.Equal(line, thinLine(b, a)) {
			t.Fatalf("the line is %v", line)
		}
		for _, p := range points(line) {
			if off := (p.X-a.X)*d.Y - (p.Y-a.Y)*d.X; 2*max(off, -off) > length-1 {
				t.Fatalf("%v is more than half a pixel off", p)
			}
		}
	})
}

func TestAPathIsADabAtEachPixelOfItsLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		path, brush := rapid.SliceOfN(anyPoint, 1, 5).Draw(t,
			"path"), Brush{Size: rapid.IntRange(1, 20).Draw(t, "size"), Square: rapid.Bool().Draw(t, "square")}
		var want chunk.Region
		for i, to := range path {
			for _, p := range points(thinLine(path[max(i-1, 0)], to)) {
				want = want.Union(brush.Dab(p))
			}
		}
		if got := brush.Path(path...); !slices.Equal(got, want) || !got.Contains(path[0]) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAnEllipseFillsItsBoxAndItsRimHasNoGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		box, width := geom.Box(anyPoint.Draw(t, "a"), anyPoint.Draw(t, "b")), rapid.IntRange(1, 6).Draw(t, "width")
		whole, rim := Ellipse(box), Hollow(Ellipse, box, width)
		if whole.Bounds() != box || rim.Bounds() != box {
			t.Fatalf("it covers %v", whole.Bounds())
		}
		area := math.Pi / 4 * float64(box.Dx()*box.Dy())
		if math.Abs(float64(len(points(whole)))-area) > float64(box.Dx()+box.Dy())/2 {
			t.Fatalf("it has %d pixels, want about %.0f", len(points(whole)), area)
		}
		hole := whole.Subtract(rim)
		for _, side := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if leak := hole.Add(side.Mul(width)).Subtract(whole); leak != nil {
				t.Fatalf("the rim is thin at %v", leak)
			}
		}
		if min(box.Dx(), box.Dy()) > 2*width+2 && hole == nil {
			t.Fatal("it has no hole")
		}
	})
}

func TestAPolygonIsItsOutlineAndWhatThatCircles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corners := rapid.SliceOfN(anyPoint, 1, 7).Draw(t, "corners")
		closed := append(slices.Clone(corners), corners[0])
		got, outline := Polygon(corners...), Brush{Size: 1}.Path(closed...)
		for _, p := range points(chunk.RectRegion(geom.Box(corners...).Inset(-1))) {
			angle := 0.0
			for i := range corners {
				a, b := closed[i].Sub(p), closed[i+1].Sub(p)
				angle += math.Atan2(float64(a.X*b.Y-a.Y*b.X), float64(a.X*b.X+a.Y*b.Y))
			}
			if want := outline.Contains(p) || math.Abs(angle) > 1; got.Contains(p) != want {
				t.Fatalf("%v: want %v", p, want)
			}
		}
	})
}
