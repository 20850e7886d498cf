package chunk

import (
	"image"
	"maps"
	"testing"

	"pgregory.net/rapid"
)

type pointSet map[image.Point]bool

func drawRect(t *rapid.T) image.Rectangle {
	side := rapid.IntRange(-12, 12)
	return image.Rect(side.Draw(t, "x0"), side.Draw(t, "y0"), side.Draw(t, "x1"), side.Draw(t, "y1"))
}

func setOf(rect image.Rectangle, has func(image.Point) bool) pointSet {
	set := pointSet{}
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			if has(image.Pt(x, y)) {
				set[image.Pt(x, y)] = true
			}
		}
	}
	return set
}

func drawRegion(t *rapid.T) (Region, pointSet) {
	var spans []Span
	set := pointSet{}
	for _, rect := range rapid.SliceOfN(rapid.Custom(drawRect), 0, 5).Draw(t, "rectangles") {
		spans = append(spans, RectRegion(rect)...)
		maps.Copy(set, setOf(rect, func(image.Point) bool { return true }))
	}
	return NewRegion(spans), set
}

func TestRegionIsASet(t *testing.T) {
	all := image.Rect(-30, -30, 30, 30)
	rapid.Check(t, func(t *rapid.T) {
		a, inA := drawRegion(t)
		b, inB := drawRegion(t)
		rect := drawRect(t)
		check := func(name string, got Region, has func(image.Point) bool) {
			want, bounds, count := setOf(all, has), image.Rectangle{}, 0
			for p := range want {
				bounds = bounds.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
			}
			for i, s := range got {
				count += s.X1 - s.X0
				if s.X0 >= s.X1 || i > 0 && (got[i-1].Y > s.Y || got[i-1].Y == s.Y && got[i-1].X1 >= s.X0) {
					t.Fatalf("%s has spans that are empty, touch or are out of order: %v", name, got)
				}
			}
			if !maps.Equal(setOf(all, got.Contains), want) || count != len(want) || got.Bounds() != bounds {
				t.Fatalf("%s is %v", name, got)
			}
		}
		check("Union", a.Union(b), func(p image.Point) bool { return inA[p] || inB[p] })
		check("Intersect", a.Intersect(b), func(p image.Point) bool { return inA[p] && inB[p] })
		check("Subtract", a.Subtract(b), func(p image.Point) bool { return inA[p] && !inB[p] })
		check("Clip", a.Clip(rect), func(p image.Point) bool { return inA[p] && p.In(rect) })
		check("Add", a.Add(rect.Min), func(p image.Point) bool { return inA[p.Sub(rect.Min)] })
		check("the region itself, afterwards", a, func(p image.Point) bool { return inA[p] })
	})
}
