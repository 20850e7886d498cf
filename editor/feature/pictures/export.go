package pictures

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/picture"
	"doodlepad/publish"
)

// exportPicture first finds the drawing's bounds, which takes reading its outer chunks.
func exportPicture(t *drawtab.Tab) {
	drawing, sprites := t.Doc().Snapshot(), t.Doodads.Sprites.Art().Sprites(t.Doodads.Library())
	t.Run("Measuring", func(context.Context) (_ func() error, err error) {
		whole := map[bool]image.Rectangle{}
		for _, rendered := range []bool{false, true} {
			whole[rendered], err = (publish.Export{Render: rendered, Sprites: sprites}).WholeArea(drawing)
			if err != nil {
				return nil, err
			}
		}
		return func() error {
			askHowToExport(t, drawing, sprites, whole)
			return nil
		}, nil
	})
}

// askHowToExport is given the whole drawing's area, by whether it is rendered: actors can widen it.
func askHowToExport(t *drawtab.Tab, drawing *levelio.Drawing, sprites render.Sprites, whole map[bool]image.Rectangle) {
	const selection, everyLayer, flat = "The selection", "Every layer, a file for each", "Flat colours"
	region, parts := t.Selection().Region(), []string{"The whole " + string(drawing.Kind)}
	if len(drawing.Layers) > 1 {
		parts = []string{"This layer", everyLayer}
	}
	if len(region) > 0 {
		parts = slices.Insert(parts, 0, selection)
	}
	part := &widget.RadioGroup{Options: parts, Selected: parts[0], Required: true}
	style := &widget.RadioGroup{Options: []string{"As the editor shows it", flat}, Selected: "As the editor shows it", Required: true}
	transparent := &widget.Check{Text: "Transparent background", Checked: t.Is(levelio.Doodad)}
	scale, size := ui.NewEntry("1"), ui.NewParagraph("")

	export := publish.Export{Sprites: sprites, Files: t.Window.Env.Files}
	read := func() (err error) {
		export.Render, export.Transparent, export.Layer = style.Selected != flat, transparent.Checked, t.Layer()
		export.Area, export.Only = whole[export.Render], nil
		switch part.Selected {
		case selection:
			export.Area, export.Only = region.Bounds(), region
		case everyLayer:
			export.Layer = publish.AllLayers
		}
		export.Scale, err = picture.ParseScale(scale.Text)
		if err != nil {
			return err
		}
		return picture.Frame{Area: export.Area, Scale: export.Scale}.Check()
	}
	showSize := func(string) {
		if err := read(); err != nil {
			size.Importance = widget.DangerImportance
			size.SetText(words.Sentence(err))
			return
		}
		pixels := picture.Frame{Area: export.Area, Scale: export.Scale}.Size()
		size.Importance = widget.MediumImportance
		size.SetText(fmt.Sprintf("%d × %d px", pixels.X, pixels.Y))
	}
	part.OnChanged, style.OnChanged, scale.OnChanged = showSize, showSize, showSize
	showSize("")
	content := ui.Fields(ui.Row("What", part), ui.Row("Look", style), ui.Row("", transparent), ui.Row("Scale", scale), ui.Row("Size", size))
	t.Shell.Show("Export Picture", shell.MessageWidth, content, shell.Cancel, shell.Choice{Label: "Export…", Enter: true, Check: read, Do: func() {
		suggested := filename.TrimExt(t.SuggestedPath()) + ".png"
		t.Shell.ChooseTarget("Export Picture", suggested, shell.Files("PNG and BMP pictures", "png", "bmp"), func(path string) {
			confirmLayerFiles(t, drawing, export, path)
		})
	}})
}

// confirmLayerFiles asks before it replaces files whose names the user has not typed.
func confirmLayerFiles(t *drawtab.Tab, drawing *levelio.Drawing, export publish.Export, path string) {
	t.Shell.Run("Exporting", func(context.Context) func() {
		var existing []string
		for _, layerPath := range publish.LayerPaths(drawing, path) {
			if _, err := os.Lstat(layerPath); err == nil && export.Layer == publish.AllLayers {
				existing = append(existing, filepath.Base(layerPath))
			}
		}
		write := func() { writePictures(t, drawing, export, path) }
		if len(existing) == 0 {
			return write
		}
		return func() {
			t.Shell.Ask("Replace "+words.Counted(len(existing), "file")+"?", words.Bullets(existing), shell.Cancel, shell.Choice{Label: "Replace", Danger: true, Do: write})
		}
	})
}

func writePictures(t *drawtab.Tab, drawing *levelio.Drawing, export publish.Export, path string) {
	var paths []string
	t.Shell.Write("Exporting", "The picture was not exported", func(ctx context.Context) (err error) {
		paths, err = export.Save(ctx, drawing, path)
		return err
	}, func() {
		if len(paths) == 1 {
			t.Say("Exported " + filepath.Base(paths[0]) + ".")
		} else {
			t.Say("Exported " + words.Counted(len(paths), "picture") + " into " + filepath.Dir(path) + ".")
		}
	})
}
