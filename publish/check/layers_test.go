package check

import (
	"image"
	"slices"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestLayersAreCheckedAsTheGameGetsThem(t *testing.T) {
	level := levelio.NewLevel(make(palette.Palette, palette.Max))
	level.Palette[0], level.Palette[1].Color.R = palette.Swatch{Name: "floor", Solid: true}, 1
	level.Actors = levelio.Actors{{ID: "start", Filename: levelio.StartFlag, Point: image.Pt(10, 10)}}
	level.AddUsualLayers()
	for swatch, layer := range []int{1, 2} {
		blobs := map[chunk.Coord]chunk.Blob{{}: chunk.Plain(chunk.DefaultSize, chunk.Ink(swatch))}
		level.Layers[layer].Pixels = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: blobs}
	}
	finds := func(kind Kind) bool {
		problems, err := Drawing(t.Context(), level, doodads.Library{})
		if err != nil {
			t.Fatal(err)
		}
		return slices.ContainsFunc(problems, func(p Problem) bool { return p.Kind == kind })
	}
	level.Layers[1].Hidden = true
	if !finds(StartInSolid) || !finds(LostLooks) {
		t.Error("a hidden floor behind scenery was overlooked")
	}
	level.Layers[1].Guide = true
	if finds(StartInSolid) || finds(LostLooks) {
		t.Error("a guide was taken for a floor")
	}
}
