package palette

import (
	"context"
	"path/filepath"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/swatches"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/palette"
)

var paletteFiles = shell.Files("Palettes (JSON, GIMP, JASC, Paint.NET, hex, PNG)", palette.Extensions...)

// offerPalette asks how another palette is to join the drawing's.
func offerPalette(t *drawtab.Tab, name string, other palette.Palette) {
	t.Shell.Ask(words.OneLine(name, 40)+": "+words.Counted(len(other), "swatch"),
		"Add puts those that are new after your own. "+
			"Replace lays them over your own, in order, which recolours what is drawn.",
		shell.Cancel,
		shell.Choice{Label: "Replace", Do: func() {
			t.Fail(setPalette(t, "Replace Palette", swatches.Replace(t.Drawing().Palette, other)))
		}},
		shell.Choice{Label: "Add", Enter: true, Do: func() {
			joined, leftOut := swatches.Append(t.Drawing().Palette, other)
			t.Fail(setPalette(t, "Add Swatches", joined))
			if leftOut > 0 {
				t.Shell.Tell("The palette is full", "It holds 256 swatches, so "+words.Counted(leftOut, "swatch")+
					" had no room.")
			}
		}})
}

func importPalette(t *drawtab.Tab) {
	t.Shell.ChooseFile("Import Palette", paletteFiles, func(path string) {
		t.Shell.Attempt("Importing", "Cannot import the palette", func(context.Context) (func() error, error) {
			data, err := levelio.ReadFile(path)
			if err != nil {
				return nil, err
			}
			imported, err := palette.Import(path, data)
			return func() error {
				offerPalette(t, filepath.Base(path), imported)
				return nil
			}, safefile.Named(path, err)
		})
	})
}

func exportPalette(t *drawtab.Tab) {
	suggested := t.SuggestedPath()
	t.Shell.ChooseTarget("Export Palette", filename.TrimExt(suggested)+" palette.json",
		paletteFiles, func(path string) {
			exported := t.Drawing().Palette
			t.Shell.Write("Exporting", "Cannot export the palette", func(context.Context) error {
				data, err := palette.Export(path, exported)
				if err != nil {
					return err
				}
				return t.Window.Env.Files.WriteBytes(path, data)
			}, func() { t.Say("Exported " + filepath.Base(path) + ".") })
		})
}
