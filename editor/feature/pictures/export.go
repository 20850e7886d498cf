package pictures

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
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
		areas := map[extent]image.Rectangle{}
		for _, e := range []extent{{false, false}, {false, true}, {true, false}, {true, true}} {
			export := publish.Export{Render: e.rendered, PageOnly: e.pageOnly, Sprites: sprites}
			areas[e], err = export.WholeArea(drawing)
			if err != nil {
				return nil, err
			}
		}
		return func() error {
			newExportDialog(t, drawing, sprites, areas).show()
			return nil
		}, nil
	})
}

// extent is what decides a whole drawing's area. Actors can widen a rendered one.
type extent struct{ rendered, pageOnly bool }

// What is exported, and how it looks.
const (
	selectionPart, pagePart   = "The selection", "The page only"
	layerPart, everyLayerPart = "This layer", "Every layer, a file for each"
	framePart, everyFramePart = "This frame", "Every frame, a file for each"
	renderedLook, flatLook    = "As the editor shows it", "Flat colours"
)

const previewWidth, previewHeight = 330, 250

type exportDialog struct {
	t       *drawtab.Tab
	drawing *levelio.Drawing
	areas   map[extent]image.Rectangle
	export  publish.Export

	part, look  *widget.RadioGroup
	transparent *widget.Check
	scale       *ui.Entry
	size        *widget.Label
	preview     *fynecanvas.Image
	redrawing   *shell.Latest
}

func newExportDialog(
	t *drawtab.Tab, drawing *levelio.Drawing, sprites render.Sprites, areas map[extent]image.Rectangle,
) *exportDialog {
	parts := []string{"The whole " + string(drawing.Kind), pagePart}
	if drawing.HasLayers() {
		parts = append(parts, layerPart, everyLayerPart)
	} else if drawing.Kind == levelio.Doodad && len(drawing.Layers) > 1 {
		parts = []string{framePart, everyFramePart}
	}
	if len(t.Selection().Region()) > 0 {
		parts = slices.Insert(parts, 0, selectionPart)
	}
	d := &exportDialog{t: t, drawing: drawing, areas: areas}
	d.export = publish.Export{Sprites: sprites, Files: t.Window.Env.Files}
	changed := func(string) { d.follow() }
	d.part = &widget.RadioGroup{Options: parts, Selected: parts[0], Required: true, OnChanged: changed}
	d.look = &widget.RadioGroup{Options: []string{renderedLook, flatLook},
		Selected: renderedLook, Required: true, OnChanged: changed}
	d.transparent = &widget.Check{Text: "Transparent background", Checked: t.Is(levelio.Doodad),
		OnChanged: func(bool) { d.follow() }}
	d.scale, d.size = ui.NewEntry("1"), ui.NewParagraph("")
	d.scale.OnChanged = changed
	d.preview = &fynecanvas.Image{FillMode: fynecanvas.ImageFillContain, ScaleMode: fynecanvas.ImageScaleFastest}
	d.redrawing = t.Shell.NewLatest(shell.Pace{}, d.drawPreview)
	return d
}

func (d *exportDialog) show() {
	t := d.t
	fields := ui.Fields(ui.Row("What", d.part), ui.Row("Look", d.look), ui.Row("", d.transparent),
		ui.Row("Scale", d.scale), ui.Row("Size", d.size))
	preview := ui.OnDesk(previewWidth, previewHeight, d.preview)
	choose := func() {
		d.redrawing.Cancel()
		suggested := filename.TrimExt(t.SuggestedPath()) + ".png"
		kinds := shell.Files("PNG and BMP pictures", "png", "bmp")
		t.Shell.ChooseTarget("Export Picture", suggested, kinds, func(path string) {
			confirmLayerFiles(t, d.drawing, d.export, path)
		})
	}
	d.follow()
	t.Shell.Show("Export Picture", 720, container.NewBorder(nil, nil, ui.Inset(preview, 6, 0), nil, fields),
		shell.Choice{Label: "Cancel", Esc: true, Do: d.redrawing.Cancel},
		shell.Choice{Label: "Export…", Enter: true, Check: d.read, Do: choose})
}

// read takes in the choices.
func (d *exportDialog) read() (err error) {
	e := &d.export
	e.Render, e.Transparent, e.Layer = d.look.Selected == renderedLook, d.transparent.Checked, d.t.Layer()
	e.Area, e.Only = d.areas[extent{e.Render, d.part.Selected == pagePart}], nil
	e.Alone = d.part.Selected == layerPart
	switch d.part.Selected {
	case selectionPart:
		e.Only = d.t.Selection().Region()
		e.Area = e.Only.Bounds()
	case everyLayerPart, everyFramePart:
		e.Layer = publish.AllLayers
	}
	e.Scale, err = picture.ParseScale(d.scale.Text)
	if err != nil {
		return err
	}
	return picture.Frame{Area: e.Area, Scale: e.Scale}.Check()
}

// follow shows the size and the picture that the choices give.
func (d *exportDialog) follow() {
	err := d.read()
	d.redrawing.Request()
	if err != nil {
		d.size.Importance = widget.DangerImportance
		d.size.SetText(words.Sentence(err))
		return
	}
	pixels := picture.Frame{Area: d.export.Area, Scale: d.export.Scale}.Size()
	d.size.Importance = widget.MediumImportance
	d.size.SetText(fmt.Sprintf("%d × %d px", pixels.X, pixels.Y))
}

func (d *exportDialog) drawPreview() shell.Job {
	export := d.export
	export.Scale = picture.MaxScale
	return func(ctx context.Context) func() {
		stream, err := export.Within(d.drawing, 2*previewWidth)
		if err != nil {
			return nil // the export itself says why
		}
		shown, err := stream.Image(ctx)
		if err != nil {
			return nil
		}
		return func() {
			d.preview.Image = shown
			d.preview.Refresh()
		}
	}
}

// confirmLayerFiles asks before it replaces files whose names the user has not typed.
func confirmLayerFiles(t *drawtab.Tab, drawing *levelio.Drawing, export publish.Export, path string) {
	t.Shell.Run("Exporting", func(context.Context) func() {
		var existing []string
		for _, layerPath := range publish.LayerPaths(drawing, path) {
			_, err := os.Lstat(layerPath)
			if err == nil && export.Layer == publish.AllLayers {
				existing = append(existing, filepath.Base(layerPath))
			}
		}
		write := func() { writePictures(t, drawing, export, path) }
		if len(existing) == 0 {
			return write
		}
		return func() {
			t.Shell.Ask("Replace "+words.Counted(len(existing), "file")+"?", words.Bullets(existing),
				shell.Cancel, shell.Choice{Label: "Replace", Danger: true, Do: write})
		}
	})
}

func writePictures(t *drawtab.Tab, drawing *levelio.Drawing, export publish.Export, path string) {
	var paths []string
	var note string
	export.Note = func(message string) { note = message }
	t.Shell.Write("Exporting", "The picture was not exported", func(ctx context.Context) (err error) {
		paths, err = export.Save(ctx, drawing, path)
		return err
	}, func() {
		t.Notices.Hide("export") // it was about the last picture
		if note != "" {
			t.Notices.Show("export", filepath.Base(path)+": "+note+".")
		}
		if len(paths) == 1 {
			t.Say("Exported " + filepath.Base(paths[0]) + ".")
		} else {
			t.Say("Exported " + words.Counted(len(paths), "picture") + " into " + filepath.Dir(path) + ".")
		}
	})
}
