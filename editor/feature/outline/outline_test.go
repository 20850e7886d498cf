package outline

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const earth, stone, water, sky, grass = 0, 1, 2, 3, 4

func level() *levelio.Drawing {
	return levelio.NewLevel(palette.Palette{{Name: "earth", Solid: true}, {Name: "stone", Solid: true},
		{Name: "water", Water: true}, {Name: "sky"}, {Name: "grass"}})
}

func TestGrassGrowsOnAllGroundInOneStep(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(level())
	e.Paint(image.Rect(0, 0, 300, 100), sky)
	e.Paint(image.Rect(0, 100, 300, 140), earth)
	e.Paint(image.Rect(100, 60, 120, 100), stone)
	e.Paint(image.Rect(200, 90, 250, 100), water)
	tab.SetInk(chunk.Ink(grass))
	e.Do("edit.outline")
	e.Click("Paint")
	got := featuretest.PixelsOf(t, tab.Drawing())
	for at, want := range map[image.Point]int{
		{10, 95}: sky, {10, 96}: grass, {10, 99}: grass, {10, 100}: earth,
		{110, 59}: grass, {110, 99}: stone, {99, 70}: sky, {220, 99}: water,
	} {
		if got[at] != chunk.Ink(want) {
			t.Errorf("at %v is swatch %d, want %d", at, got[at].Index(), want)
		}
	}
	if _, done := tab.Doc().Steps(); done != 5 {
		t.Errorf("there are %d steps", done)
	}
}

func TestAnOutlineLiesOutsideTheSelection(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(level())
	tab.Selection().Set(chunk.RectRegion(image.Rect(10, 10, 20, 20)))
	e.Do("edit.outline")
	e.Fill("Width in pixels", "65")
	e.Click("Paint")
	e.WaitForText("64")
	e.Fill("Width in pixels", "2")
	e.Click("Paint")
	box, err := chunk.Bounds(tab.Pixels())
	if err != nil || box != image.Rect(10, 8, 20, 10) {
		t.Errorf("it lies in %v, %v", box, err)
	}
}
