// Package terrain generates a landscape in a level.
package terrain

import (
	"context"
	"slices"

	"doodlepad/doodads"
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/landscape"
	"doodlepad/terrain"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	generators := drawtab.NewPerTab(w, func(t *drawtab.Tab) *generator { return &generator{t: t} })
	w.Commands.Add(&command.Command{ID: "level.terrain", Title: "Generate Terrain…", Menu: "Level", Group: 40,
		Icon: icons.Terrain, Enabled: w.HasLevel, Run: generators.On((*generator).ask)})
}

// generator makes one tab's terrain.
type generator struct {
	t    *drawtab.Tab
	last *terrainChoices // what its dialog was last told, or nil
}

func (d *terrainDialog) generate() {
	t := d.t
	settings, swatches := d.resolve(t.Drawing().Palette)
	d.last, d.target.Behind = &d.terrainChoices, d.behind
	patch := chunk.NewPatch(t.Pixels())
	level := *t.Drawing()
	level.Palette, level.Layers = swatches, slices.Clone(level.Layers)
	level.Layers[t.Layer()].Pixels = patch
	t.Run("Generating terrain", func(ctx context.Context) (func() error, error) {
		err := terrain.Paint(ctx, patch, settings, d.target)
		flagged := false
		if err == nil && d.addsFlags {
			flagged, err = replaceFlags(ctx, &level, terrain.NewSource(settings, d.target.Area, patch.Size()))
		}
		return func() error {
			if len(patch.After) == 0 {
				t.Say("Nothing was generated: that area is all open, or all drawn on.")
				return nil
			}
			generated := &chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}
			if len(generated.Coords(t.Canvas.World())) == 0 {
				t.FitArea(d.target.Area) // or it would seem that nothing has happened
			}
			if d.addsFlags && !flagged {
				t.Say("No start and exit were put on it: the player found no ground to cross.")
			}
			return t.Doc().Edit("Generate Terrain", func(tx *document.Tx) error {
				err := tx.Update(func(next *levelio.Drawing) { next.Palette, next.Actors = swatches, level.Actors })
				if err != nil {
					return err
				}
				return tx.Apply(t.Layer(), patch)
			})
		}, err
	})
}

func isFlag(a *levelio.Actor) bool {
	return a.Filename == levelio.StartFlag || a.Filename == doodads.ExitFlag
}

// replaceFlags gives a level a start, and an exit that the player has reached, if there is ground for them.
func replaceFlags(ctx context.Context, level *levelio.Drawing, source *terrain.Source) (reached bool, err error) {
	bare := *level
	bare.Actors = nil
	flags, reached, err := landscape.PlaceFlags(ctx, &bare, source)
	if reached {
		level.Actors = flags.AddTo(nil)
	}
	return reached, err
}
