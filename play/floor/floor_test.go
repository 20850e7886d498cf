package floor

import (
	"image"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The swatches of a test's level.
const (
	rock = iota
	decoration
)

func levelWith(t testing.TB, areas map[image.Rectangle]int) *levelio.Drawing {
	d := levelio.NewLevel(palette.Palette{{Name: "rock", Solid: true}, {Name: "decoration"}})
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	for area, swatch := range areas {
		if err := patch.Paint(t.Context(), chunk.RectRegion(area), chunk.Ink(swatch)); err != nil {
			t.Fatal(err)
		}
	}
	d.Layers[0].Pixels = patch
	return d
}

func TestDrop(t *testing.T) {
	areas := map[image.Rectangle]int{
		image.Rect(0, 500, 700, 520): rock, image.Rect(128, 480, 140, 490): rock,
		image.Rect(0, 300, 200, 310): decoration,
	}
	for y := 100; y < 200; y++ {
		areas[image.Rect(400+y/4, y, 460, y+1)] = rock // overhangs
		areas[image.Rect(600-y/4, y, 660, y+1)] = rock // leans back
	}
	d := levelWith(t, areas)
	body := func(a *levelio.Actor) image.Rectangle { return image.Rect(0, 0, 20, 20).Add(a.Point) }
	for _, c := range []struct {
		name      string
		page      levelio.PageType
		from      image.Point
		y, missed int
	}{
		{"through decoration", levelio.Bounded, image.Pt(10, 0), 480, 0},
		{"onto a ledge in the next chunk", levelio.Bounded, image.Pt(115, 0), 460, 0},
		{"already standing", levelio.Bounded, image.Pt(10, 480), 480, 0},
		{"sunken", levelio.Bounded, image.Pt(10, 486), 480, 0},
		{"grazing an overhang", levelio.Bounded, image.Pt(420, 140), 480, 0},
		{"with a corner on a steep slope", levelio.Bounded, image.Pt(545, 140), 140, 0},
		{"to the bottom of the page", levelio.Bounded, image.Pt(900, 0), 3280, 0},
		{"sunken in the bottom of the page", levelio.Bounded, image.Pt(900, 3285), 3280, 0},
		{"over nothing", levelio.Unbounded, image.Pt(900, 7), 7, 1},
	} {
		d.PageType, d.Actors = c.page, levelio.Actors{{ID: "a", Point: c.from}}
		all, missed, err := Drop(t.Context(), d, []string{"a"}, body)
		if err != nil || all[0].Point != image.Pt(c.from.X, c.y) || missed != c.missed {
			t.Errorf("%s: at %v, %d without a floor, %v", c.name, all[0].Point, missed, err)
		}
	}
}

func TestStandingRoom(t *testing.T) {
	d := levelWith(t, map[image.Rectangle]int{image.Rect(0, 500, 700, 1500): rock})
	cases := map[image.Point]image.Point{
		{100, 300}: {100, 300}, {100, 620}: {100, 500}, {100, 1400}: {100, 1400}, {-50, -50}: {16, 52},
	}
	for from, want := range cases {
		if got := StandingRoom(d, from); got != want {
			t.Errorf("from %v: %v, want %v", from, got, want)
		}
	}
}
