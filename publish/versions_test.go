package publish_test

import (
	"image"
	"path/filepath"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/publish"
	"doodlepad/publish/game/gametest"
)

func TestOnlyLayersThatTheGameDroppedAreOffered(t *testing.T) {
	flat := levelio.NewLevel(palette.Default())
	flat.UUID = "one"
	layered := *flat
	layered.AddUsualLayers()
	sky := chunk.NewPatch(layered.Layers[0].Pixels)
	err := sky.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 0, 9, 9)), chunk.Ink(1))
	if err != nil {
		t.Fatal(err)
	}
	layered.Layers[0].Pixels = sky
	another := *flat
	another.UUID = "another"

	var inTheGame *levelio.Drawing // stands for a save by the game's editor
	cases := map[string]struct {
		saves   []*levelio.Drawing
		offered bool
	}{
		"saved once by dpad":        {[]*levelio.Drawing{&layered, inTheGame}, true},
		"saved twice by the game":   {[]*levelio.Drawing{flat, &layered, inTheGame, inTheGame}, true},
		"never had layers":          {[]*levelio.Drawing{flat, flat, inTheGame}, false},
		"flattened by its author":   {[]*levelio.Drawing{&layered, flat, inTheGame}, false},
		"replaced by another level": {[]*levelio.Drawing{&layered, &another, inTheGame}, false},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			files, path := publish.UserFiles(t.TempDir()), filepath.Join(t.TempDir(), "a.level")
			for _, d := range c.saves {
				if d == inTheGame {
					err = gametest.SaveInEditor(path)
				} else {
					files.KeepResult = d == flat // as in the window
					_, err = levelio.Save(t.Context(), path, d, levelio.SaveOptions{File: files})
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			level := publish.Identify(t.Context(), path)
			_, offered := publish.VersionWithLayers(t.Context(), files.Keep.Store, path, level)
			if offered != c.offered {
				t.Errorf("offered is %t", offered)
			}
		})
	}
}
