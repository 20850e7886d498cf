// Package terrain generates a landscape in a level.
package terrain

import (
	"context"

	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/terrain"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	generators := drawtab.NewPerTab(w, func(t *drawtab.Tab) *generator { return &generator{t: t} })
	w.Commands.Add(&command.Command{ID: "level.terrain", Title: "Generate Terrain…", Menu: "Level", Group: 40, Icon: icons.Terrain, Enabled: w.HasLevel, Run: generators.On((*generator).ask)})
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
	t.Run("Generating terrain", func(ctx context.Context) (func() error, error) {
		return func() error {
			if len(patch.After) == 0 {
				t.Say("Nothing was generated: that area is all open, or all drawn on.")
				return nil
			}
			if len((&chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}).Coords(t.Canvas.World())) == 0 {
				t.FitArea(d.target.Area) // or it would seem that nothing has happened
			}
			return t.Doc().Edit("Generate Terrain", func(tx *document.Tx) error {
				err := tx.Update(func(next *levelio.Drawing) { next.Palette = swatches })
				tx.Apply(t.Layer(), patch)
				return err
			})
		}, terrain.Paint(ctx, patch, settings, d.target)
	})
}
