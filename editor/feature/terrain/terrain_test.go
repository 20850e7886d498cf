package terrain

import (
	"image"
	"image/color"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play/route"
	"doodlepad/terrain"
)

func TestTerrainFillsTheSelectionBehindWhatIsDrawnInOneStep(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab, area := e.NewLevel(), image.Rect(0, 0, 600, 600)
	own := image.Rect(10, 580, 20, 590)
	e.Paint(own, 1)
	tab.Selection().Set(chunk.RectRegion(area))
	e.Do("level.terrain")
	e.Fill("Seed", "seven")
	e.Click("Generate")
	e.Fill("Seed", "7")
	e.Click("Caves", "Generate")

	pixels := featuretest.PixelsOf(t, tab.Drawing())
	for at := range pixels {
		if !at.In(area) {
			t.Fatalf("%v is outside the selection", at)
		}
	}
	if len(pixels) < 10_000 || pixels[own.Min] != chunk.Ink(1) {
		t.Errorf("there are %d pixels, and the user's is %d", len(pixels), pixels[own.Min])
	}
	e.Do("edit.undo", "level.terrain")
	if len(featuretest.PixelsOf(t, tab.Drawing())) != 100 || !e.Shows("Seed 7") {
		t.Errorf("undo left some terrain, or the dialog has forgotten: %s", e.Text())
	}
}

func TestAnEmptyLevelGetsAStartAndAnExitThatCanBeReached(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	e.Do("level.terrain")
	e.Fill("Seed", "7")
	e.Click("Generate")
	result, err := route.NewLevel(tab.Doc().Snapshot(), tab.Doodads.Library()).Find(t.Context(),
		route.Options{Tries: 50_000})
	if err != nil || result.Route == nil {
		t.Errorf("the search gave %+v, %v", result, err)
	}
}

func TestThePreviewShowsWhatIsKept(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab, area := e.NewLevel(), image.Rect(0, 0, 600, 600)
	e.Paint(image.Rect(0, 500, 600, 600), 0)
	level := tab.Doc().Snapshot()
	red := palette.Palette{{Color: palette.Color{R: 255, A: 255}}}
	settings, swatches := terrainChoices{
		Settings: terrain.NewSettings(terrain.Hills, 1, area),
		swatches: [terrain.Materials]int{newSwatch, newSwatch, newSwatch, newSwatch, newSwatch},
	}.resolve(red)
	p := newPreviewer(level, tab.Layer(), area, tab.Scene.Wallpaper())
	for _, keep := range []bool{true, false} {
		shown := p.draw(settings, swatches, terrain.Target{Area: area, Behind: keep}).RGBAAt(300, 590)
		if (shown == color.RGBA{R: 255, A: 255}) != keep {
			t.Errorf("with keep %t it shows %v", keep, shown)
		}
	}
}

func TestThePreviewLiesBetweenTheOtherLayers(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab, area := e.NewLevel(), image.Rect(0, 0, 600, 600)
	ground := tab.Layer()
	tab.SetLayer(ground - 1)
	e.Paint(area, 0)
	tab.SetLayer(ground + 1)
	e.Paint(image.Rect(0, 0, 100, 600), 1)
	red, blue := palette.Color{R: 255, A: 255}, palette.Color{B: 255, A: 255}
	settings, swatches := terrainChoices{
		Settings: terrain.NewSettings(terrain.Hills, 1, area),
		swatches: [terrain.Materials]int{newSwatch, newSwatch, newSwatch, newSwatch, newSwatch},
	}.resolve(palette.Palette{{Color: red}, {Color: blue}})
	p := newPreviewer(tab.Doc().Snapshot(), ground, area, tab.Scene.Wallpaper())
	shown := p.draw(settings, swatches, terrain.Target{Area: area})
	sky, hill, front := shown.RGBAAt(300, 1), shown.RGBAAt(300, 590), shown.RGBAAt(50, 590)
	if sky != color.RGBA(red) || hill == sky || front != color.RGBA(blue) {
		t.Errorf("the sky is %v, the hill %v, and what is in front %v", sky, hill, front)
	}
}
