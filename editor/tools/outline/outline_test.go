package outline

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio/chunk"
)

// inBand is the model: a pixel is in the band if the other side of the edge is within reach.
func inBand(s Style, area chunk.Region, at image.Point) bool {
	if area.Contains(at) != s.Inside {
		return false
	}
	for dy := -s.Width; dy <= s.Width; dy++ {
		for dx := -s.Width; dx <= s.Width; dx++ {
			reaches := dx*dx+dy*dy < s.Width*s.Width+s.Width
			if s.TopOnly {
				reaches = dx == 0 && s.Inside == (dy < 0)
			}
			if reaches && area.Contains(at.Add(image.Pt(dx, dy))) != s.Inside {
				return true
			}
		}
	}
	return false
}

func TestTheBandMatchesAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coordinate := rapid.IntRange(-12, 12)
		var area chunk.Region
		for range rapid.IntRange(0, 5).Draw(t, "boxes") {
			box := image.Rect(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"),
				coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
			area = area.Union(chunk.RectRegion(box))
		}
		style := Style{rapid.IntRange(1, 5).Draw(t, "width"), rapid.Bool().Draw(t, "in"), rapid.Bool().Draw(t, "top")}
		var want []chunk.Span
		for y := -20; y < 20; y++ {
			for x := -20; x < 20; x++ {
				if inBand(style, area, image.Pt(x, y)) {
					want = append(want, chunk.Span{Y: y, X0: x, X1: x + 1})
				}
			}
		}
		got, err := style.Of(t.Context(), area)
		if err != nil || !slices.Equal(got, chunk.NewRegion(want)) {
			t.Fatalf("got %v, %v", got, err)
		}

		part := image.Rect(-3, -4, 6, 5)
		inPart, err := Request{Style: style, Selection: area}.Within(t.Context(), part)
		if err != nil || !slices.Equal(inPart, got.Clip(part)) {
			t.Fatalf("a part of it is %v, %v", inPart, err)
		}
	})
}
