package reach

import (
	"image"
	"slices"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const rock, fire, water = 0, 1, 2

// levelOf returns a Bounded level with rectangles of each swatch.
func levelOf(t *testing.T, rects map[int][]image.Rectangle) *levelio.Drawing {
	d := levelio.NewLevel(palette.Palette{{Name: "rock", Solid: true}, {Name: "fire", Fire: true},
		{Name: "water", Water: true}})
	d.PageSize = image.Pt(2000, 1200)
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	for swatch := range 3 {
		for _, r := range rects[swatch] {
			var runs []chunk.Run
			for y := r.Min.Y; y < r.Max.Y; y++ {
				runs = append(runs,
					chunk.Run{Span: chunk.Span{Y: y, X0: r.Min.X, X1: r.Max.X}, Pixel: chunk.Ink(swatch)})
			}
			err := patch.Stamp(t.Context(), runs)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	d.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}
	return d
}

func TestWhatIsReached(t *testing.T) {
	type rects = map[int][]image.Rectangle
	floor := image.Rect(0, 1000, 2000, 1010)
	with := func(more ...image.Rectangle) []image.Rectangle { return append(more, floor) }
	beyond := image.Rect(1500, 990, 2000, 1001)
	for name, c := range map[string]struct {
		rects   rects
		goal    image.Rectangle
		reached bool
	}{
		"the end of a floor":  {rects{rock: with()}, beyond, true},
		"over a low wall":     {rects{rock: with(image.Rect(900, 890, 904, 1000))}, beyond, true},
		"over a high wall":    {rects{rock: with(image.Rect(900, 700, 904, 1000))}, beyond, false},
		"through a door":      {rects{rock: with(image.Rect(900, 0, 940, 935))}, beyond, true},
		"through a slit":      {rects{rock: with(image.Rect(900, 0, 940, 960))}, beyond, false},
		"over a little fire":  {rects{rock: with(), fire: {image.Rect(900, 990, 980, 1000)}}, beyond, true},
		"over a lake of fire": {rects{rock: with(), fire: {image.Rect(600, 990, 1400, 1000)}}, beyond, false},
		"up a wall, by swimming": {rects{rock: with(image.Rect(900, 400, 904, 1000)),
			water: {image.Rect(700, 380, 900, 1000)}}, beyond, true},
		"a ledge overhead": {rects{rock: with(image.Rect(500, 880, 600, 884))}, image.Rect(480, 870, 620, 881),
			true},
	} {
		graph, err := NewTerrain(levelOf(t, c.rects)).Explore(t.Context(), 5000, FlagFor(image.Pt(100, 1000)))
		if err != nil {
			t.Fatal(err)
		}
		reached := slices.ContainsFunc(graph.From(0), func(f Footing) bool { return f.Feet.In(c.goal) })
		if reached != c.reached {
			t.Errorf("%s: reached is %v, in %d cells", name, reached, graph.Cells())
		}
	}
}

func TestEachFlagHasItsOwnReach(t *testing.T) {
	d := levelOf(t,
		map[int][]image.Rectangle{rock: {image.Rect(0, 300, 400, 310)}, fire: {image.Rect(1900, 0, 2000, 100)}})
	flags := []image.Point{FlagFor(image.Pt(100, 300)), FlagFor(image.Pt(100, 1190)), FlagFor(image.Pt(1950, 80))}
	graph, err := NewTerrain(d).Explore(t.Context(), 5000, flags...)
	if err != nil {
		t.Fatal(err)
	}
	reaches := func(flag int, high bool) bool {
		return slices.ContainsFunc(graph.From(flag), func(f Footing) bool { return f.Feet.Y < 400 == high })
	}
	if !reaches(0, true) || !reaches(0, false) || reaches(1, true) || !reaches(1, false) || graph.From(2) != nil {
		t.Error("a fall leads only down, and a start in fire nowhere")
	}
}
