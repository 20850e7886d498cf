package landscape

import (
	"image"
	"testing"

	"doodlepad/doodads"
	"doodlepad/play/route"
	"doodlepad/terrain"
)

func TestALandscapeCanBeWonAndItsExitIsFarOff(t *testing.T) {
	size := image.Pt(2550, 1400)
	for _, style := range terrain.Styles {
		for seed := range int64(5) {
			d, reached, err := NewLevel(t.Context(), terrain.NewSettings(style, seed, image.Rectangle{Max: size}), size)
			if err != nil {
				t.Fatal(err)
			}
			result, err := route.NewLevel(d, doodads.Library{}).Find(t.Context(), route.Options{Seed: 1, Tries: 50_000})
			apart := distance(d.Actors[0].Point, d.Actors[1].Point)
			if err != nil || !reached || result.Route == nil || apart < size.X/4 {
				t.Errorf("%s %d: reached is %v, %d px apart; the search gave %+v, %v", style, seed, reached, apart,
					result, err)
			}
		}
	}
}
