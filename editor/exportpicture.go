package editor

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/ui"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/picture"
	"doodlepad/publish"
)

func pictureCommands() []*command {
	return []*command{
		{ID: "file.importPicture", Title: "Import Picture…", Menu: "File", Group: 40, Keys: "Ctrl+Shift+O",
			Run: func(w *Window) {
				w.chooseFile("Import Picture", pictureFiles, func(path string) { w.importPictures([]string{path}) })
			}},
		{ID: "file.exportPicture", Title: "Export Picture…", Menu: "File", Group: 40, Keys: "Ctrl+Shift+E", Enabled: hasDrawing, Run: onDrawing((*drawingTab).exportPicture)},
	}
}

// exportPicture first finds the drawing's bounds, which takes reading its outer chunks.
func (t *drawingTab) exportPicture() {
	drawing, sprites := t.doc.Snapshot(), render.LibrarySprites(t.library())
	t.Run("Measuring", func(context.Context) (_ func() error, err error) {
		whole := map[bool]image.Rectangle{}
		for _, rendered := range []bool{false, true} {
			whole[rendered], err = (publish.Export{Render: rendered, Sprites: sprites}).WholeArea(drawing)
			if err != nil {
				return nil, err
			}
		}
		return func() error { t.askHowToExport(drawing, sprites, whole); return nil }, nil
	})
}

// askHowToExport is given the whole drawing's area, by whether it is rendered: actors can widen it.
func (t *drawingTab) askHowToExport(drawing *levelio.Drawing, sprites render.Sprites, whole map[bool]image.Rectangle) {
	const selection, everyLayer, flat = "The selection", "Every layer, a file for each", "Flat colours"
	region, parts := t.selection.Region(), []string{"The whole " + string(drawing.Kind)}
	if len(drawing.Layers) > 1 {
		parts = []string{"This layer", everyLayer}
	}
	if len(region) > 0 {
		parts = slices.Insert(parts, 0, selection)
	}
	part := &widget.RadioGroup{Options: parts, Selected: parts[0], Required: true}
	style := &widget.RadioGroup{Options: []string{"As the editor shows it", flat}, Selected: "As the editor shows it", Required: true}
	transparent := &widget.Check{Text: "Transparent background", Checked: t.is(levelio.Doodad)}
	scale, size := ui.NewEntry("1"), ui.NewParagraph("")

	export := publish.Export{Sprites: sprites}
	read := func() (err error) {
		export.Render, export.Transparent, export.Layer = style.Selected != flat, transparent.Checked, t.layer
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
			size.SetText(sentence(err))
			return
		}
		pixels := picture.Frame{Area: export.Area, Scale: export.Scale}.Size()
		size.Importance = widget.MediumImportance
		size.SetText(fmt.Sprintf("%d × %d px", pixels.X, pixels.Y))
	}
	part.OnChanged, style.OnChanged, scale.OnChanged = showSize, showSize, showSize
	showSize("")
	content := fields(field{"What", part}, field{"Look", style}, field{"", transparent}, field{"Scale", scale}, field{"Size", size})
	t.w.show("Export Picture", messageWidth, content, cancelChoice, choice{Label: "Export…", Enter: true, Check: read, Do: func() {
		suggested := filename.TrimExt(t.suggestedPath()) + ".png"
		t.w.chooseTarget("Export Picture", suggested, fileType{"PNG and BMP pictures", []string{"png", "bmp"}}, func(path string) {
			t.confirmLayerFiles(drawing, export, path)
		})
	}})
}

// confirmLayerFiles asks before it replaces files whose names the user has not typed.
func (t *drawingTab) confirmLayerFiles(drawing *levelio.Drawing, export publish.Export, path string) {
	t.w.run("Exporting", func(context.Context) func() {
		var existing []string
		for _, layerPath := range publish.LayerPaths(drawing, path) {
			if _, err := os.Lstat(layerPath); err == nil && export.Layer == publish.AllLayers {
				existing = append(existing, filepath.Base(layerPath))
			}
		}
		write := func() { t.writePictures(drawing, export, path) }
		if len(existing) == 0 {
			return write
		}
		return func() {
			t.w.ask("Replace "+counted(len(existing), "file")+"?", bullets(existing), cancelChoice, choice{Label: "Replace", Danger: true, Do: write})
		}
	})
}

func (t *drawingTab) writePictures(drawing *levelio.Drawing, export publish.Export, path string) {
	t.w.attempt("Exporting", "The picture was not exported", func(ctx context.Context) (func() error, error) {
		paths, err := export.Save(ctx, drawing, path)
		return func() error {
			if len(paths) == 1 {
				t.Say("Exported " + filepath.Base(paths[0]) + ".")
			} else {
				t.Say("Exported " + counted(len(paths), "picture") + " into " + filepath.Dir(path) + ".")
			}
			return nil
		}, err
	})
}
