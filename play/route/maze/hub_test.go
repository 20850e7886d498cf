package maze

import (
	"testing"

	"doodlepad/doodads"
)

func TestTheHubHasTheShapeOfTheGamesLargestLevel(t *testing.T) {
	for seed := range uint64(4) {
		level := Hub(seed)
		keys, characters, farMobile := 0, 0, 0
		for _, actor := range level.Actors {
			builtin, _ := doodads.FindBuiltin(actor.Filename)
			switch {
			case builtin.Role == doodads.RoleKey:
				keys++
			case actor.Filename == "checkpoint-flag.doodad" && len(actor.Links) == 1:
				characters++
			case builtin.Mobile && actor.Point.Y >= farArea.Min.Y*roomHeight:
				farMobile++
			}
		}
		if len(level.Actors) != 150 || keys != 12 || characters != 8 || farMobile != 34 {
			t.Errorf("seed %d: %d actors, %d keys, %d characters and %d far mobile actors",
				seed, len(level.Actors), keys, characters, farMobile)
		}
	}
}
