package pictures

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"

	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/picture"
)

var pictureFiles = shell.Files("Pictures", picture.Extensions...)

const notImported = "The picture cannot be imported"

// What pictures can become.
const (
	asLevel  = "A new level"
	asPaper  = "A photo of a drawing on paper…"
	asDoodad = "A new doodad"
	asLayers = "More frames of this doodad"
	asPaste  = "A floating paste in this drawing"
)

// importPictures shows the first picture, and asks what is to become of them.
func importPictures(w *drawtab.Window, paths []string, importPhoto func(string)) {
	name := words.OneLine(filepath.Base(paths[0]), 40)
	w.Shell.Attempt("Reading "+name, notImported, func(context.Context) (func() error, error) {
		first, err := picture.Load(paths[0])
		if errors.Is(err, picture.ErrOnlyPhoto) && len(paths) == 1 {
			return func() error {
				importPhoto(paths[0])
				return nil
			}, nil
		}
		if err != nil {
			return nil, err
		}
		const previewSide = 400
		size := first.Bounds().Size()
		divisor := (max(size.X, size.Y)-1)/previewSide + 1
		preview := image.NewRGBA(chunk.Cover(image.Rectangle{Max: size}, divisor))
		if first.Lossy { // picking pixels would break up a photo's thin lines
			preview = picture.Reduce(first.Image, divisor)
		} else {
			draw.ApproxBiLinear.Scale(preview, preview.Rect, first, first.Bounds(), draw.Src, nil)
		}
		return func() error {
			askHowToImport(w, paths, preview, captionOf(first, len(paths)), likelyUse(first, len(paths)), importPhoto)
			return nil
		}, nil
	})
}

// captionOf describes so many pictures by the first of them.
func captionOf(first picture.Picture, count int) string {
	size := fmt.Sprintf("%d × %d px", first.Bounds().Dx(), first.Bounds().Dy())
	switch {
	case count > 1:
		return words.Counted(count, "picture") + ", the first: " + size
	case first.Frames > 1:
		return words.Counted(first.Frames, "frame") + " of " + size
	}
	return words.OneLine(filepath.Base(first.Path), 24) + ": " + size
}

// likelyUse guesses what so many pictures are for, by the first of them.
func likelyUse(first picture.Picture, count int) string {
	const smallestPhoto = 1_000_000 // pixels
	size := first.Bounds().Size()
	switch {
	case count > 1 || first.Frames > 1:
		return asDoodad
	case first.Lossy && size.X*size.Y >= smallestPhoto:
		return asPaper
	}
	return asLevel
}

func askHowToImport(
	w *drawtab.Window, paths []string, preview image.Image, caption, likely string, importPhoto func(string),
) {
	const usual, keepAll, chosen = "Transparency, or else white", "Only transparency", "Transparency and a colour"
	t := w.Drawing()
	uses := []string{asDoodad, asLevel}
	if len(paths) == 1 {
		uses = []string{asLevel, asDoodad, asPaper}
	}
	if t != nil && t.Is(levelio.Doodad) {
		uses = append(uses, asLayers)
	}
	if t != nil && len(paths) == 1 {
		uses = append(uses, asPaste)
	}
	use := &widget.RadioGroup{Options: uses, Required: true}
	key, solid := ui.NewEntry("#ff00ff"), &widget.Check{Text: "Make the new swatches solid"}
	empty := widget.NewSelect([]string{usual, keepAll, chosen}, nil)
	empty.OnChanged = func(choice string) { ui.SetEnabled(key, choice == chosen) }
	empty.SetSelected(usual)
	use.OnChanged = func(choice string) {
		ui.SetEnabled(empty, choice != asPaper)
		ui.SetEnabled(solid, choice != asPaper)
	}
	use.SetSelected(likely)

	var options picture.ImportOptions
	read := func() (err error) {
		options = picture.ImportOptions{Solid: solid.Checked}
		if empty.Selected != usual {
			options.Key = new(palette.Color)
		}
		if empty.Selected == chosen {
			*options.Key, err = palette.ParseColor(key.Text)
		}
		return err
	}
	shown := fynecanvas.NewImageFromImage(preview)
	shown.FillMode, shown.ScaleMode = fynecanvas.ImageFillContain, fynecanvas.ImageScalePixels
	left := container.NewVBox(ui.OnDesk(230, 170, shown), ui.NewHint(caption))
	right := ui.Fields(ui.Row("Import as", use), ui.Row("Empty", empty), ui.Row("Colour", key), ui.Row("", solid))
	w.Shell.Show("Import Picture", 660, container.NewBorder(nil, nil, ui.Inset(left, 6, 0), nil, right),
		shell.Cancel, shell.Choice{Label: "Import", Enter: true, Check: read, Do: func() {
			if use.Selected == asPaper {
				importPhoto(paths[0])
			} else {
				importAs(w, use.Selected, paths, options)
			}
		}})
}

func importAs(w *drawtab.Window, use string, paths []string, options picture.ImportOptions) {
	t, kind := w.Drawing(), levelio.Doodad
	if use == asLevel || use == asPaste {
		kind = levelio.Level
	}
	if use == asLayers || use == asPaste {
		options.Palette = t.Drawing().Palette
	}
	w.Shell.Attempt("Importing", notImported, func(ctx context.Context) (func() error, error) {
		made, err := picture.Import(ctx, kind, paths, options)
		var clip *tools.Clip
		if err == nil && use == asPaste {
			clip, err = tools.NewClip(ctx, made.Looks(), made.Page(), made.Palette)
		}
		if err != nil {
			return nil, err
		}
		return func() error {
			switch use {
			case asLayers:
				addImportedLayers(t, made.Drawing)
			case asPaste:
				t.Tools.ChooseSelecting()
				t.Selection().Paste("Import Picture", clip)
			default:
				made.Author = w.Prefs.Author
				opening := w.Prepare(made.Drawing)
				opening.Unsaved = true
				t = opening.Show()
			}
			if made.Message != "" {
				t.Notices.Show("import", words.Capitalised(made.Message)+".")
			}
			return nil
		}, nil
	})
}

// addImportedLayers takes the frames of a drawing whose palette starts with this one's.
func addImportedLayers(t *drawtab.Tab, from *levelio.Drawing) {
	err := t.Doc().Update("Import Frames", func(d *levelio.Drawing) {
		d.Palette = from.Palette
		for _, layer := range from.Layers {
			layer.Name = d.FreeLayerName(layer.Name)
			d.Layers = append(d.Layers, layer)
		}
	})
	t.Fail(err)
	if err == nil {
		t.SetLayer(len(t.Drawing().Layers) - 1)
		t.Say("Added " + words.Counted(len(from.Layers), "frame") + ".")
	}
}
