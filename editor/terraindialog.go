package editor

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/terrain"
	"doodlepad/palette"
)

func terrainCommands() []*command {
	return []*command{
		{ID: "level.terrain", Title: "Generate Terrain…", Menu: "Level", Group: 40, Icon: icons.Terrain, Enabled: hasLevel, Run: onDrawing((*drawingTab).askTerrain)},
	}
}

// terrainChoices is what the dialog has been told. The next one in that tab starts from it, so that a second area joins the first.
type terrainChoices struct {
	terrain.Settings
	// swatches has for each material an index into the palette, or one of the two below.
	swatches [terrain.Materials]int
	behind   bool
}

const (
	newSwatch = -2
	noSwatch  = -1
)

var materialNames = [terrain.Materials]string{"Surface", "Soil", "Rock", "Veins", "Water"}

// resolve returns the settings with their inks, and the palette with any swatches that those need.
func (c terrainChoices) resolve(swatches palette.Palette) (terrain.Settings, palette.Palette) {
	for material, index := range c.swatches {
		if index == newSwatch {
			swatches, index, _ = swatches.Adopt(terrain.Palette()[material])
		}
		c.Inks[material] = chunk.Ink(index) // noSwatch gives Empty
	}
	return c.Settings, swatches
}

type terrainDialog struct {
	t *drawingTab
	terrainChoices
	target terrain.Target
	// placed is set once the waterline is the user's, or that of earlier terrain. Until then it follows the style.
	placed bool

	seed, waterline *ui.Entry
	preview         *fynecanvas.Image
	drawing, stale  bool // the preview is being drawn; it is to be drawn again
}

func (t *drawingTab) askTerrain() {
	drawing := t.doc.Drawing()
	if drawing.Locked {
		t.Fail(document.ErrLocked)
		return
	}
	d, where := &terrainDialog{t: t, target: terrain.Target{Area: drawing.Page()}}, "the page"
	if region := t.selection.Region(); len(region) > 0 {
		d.target, where = terrain.Target{Area: region.Bounds(), Only: region}, "the selection"
	} else if drawing.HasEndlessPage() {
		d.target.Area, where = t.view.World().Intersect(drawing.Page()), "what is in view, since the page is endless"
	}
	if d.target.Area.Empty() {
		t.w.tell("Nowhere to generate", "Scroll to the page, or select an area first.")
		return
	}
	d.placed = t.lastTerrain != nil
	if d.placed {
		d.terrainChoices = *t.lastTerrain
	} else {
		d.Settings, d.behind = terrain.NewSettings(terrain.Hills, randomSeed(), d.target.Area), true
		d.Scale = min(max(d.target.Area.Dy(), terrain.MinScale), d.Scale) // so that a small area has both ground and sky
		d.swatches = namesakes(drawing.Palette)
	}
	d.preview = &fynecanvas.Image{FillMode: fynecanvas.ImageFillContain, ScaleMode: fynecanvas.ImageScaleFastest}
	size := d.target.Area.Size()
	caption := ui.NewClipped(fmt.Sprintf("%d × %d px: %s", size.X, size.Y, where))
	shown := container.NewBorder(nil, caption, nil, nil, ui.NewPlate(ui.ColorNameDesk, ui.Inset(d.preview, 6, 6)))
	content := container.NewBorder(nil, nil, ui.Inset(ui.Wide(330, d.controls()), 4, 0), nil, ui.Inset(shown, 4, 0))
	t.w.show("Generate Terrain", 860, content, cancelChoice, choice{Label: "Generate", Enter: true, Check: d.read, Do: d.generate})
	d.redraw()
}

// namesakes chooses for each material the palette's swatch of its name, if that acts the same.
func namesakes(swatches palette.Palette) (chosen [terrain.Materials]int) {
	for material, own := range terrain.Palette() {
		chosen[material] = slices.IndexFunc(swatches, func(s palette.Swatch) bool {
			return s.Name == own.Name && s.Solid == own.Solid && s.Water == own.Water && !s.Fire
		})
		if chosen[material] < 0 {
			chosen[material] = newSwatch
		}
	}
	return chosen
}

func randomSeed() int64 { return rand.Int64N(100_000) }

func (d *terrainDialog) controls() fyne.CanvasObject {
	d.seed, d.waterline = ui.NewEntry(strconv.FormatInt(d.Seed, 10)), ui.NewEntry(strconv.Itoa(d.Waterline))
	reread := func(string) {
		if d.read() == nil {
			d.redraw()
		}
	}
	d.seed.OnChanged = reread
	d.waterline.OnChanged = func(text string) {
		d.placed = d.placed || text != strconv.Itoa(d.Waterline)
		reread(text)
	}
	another := ui.NewIconButton(theme.ViewRefreshIcon(), "Another landscape", func() { d.seed.SetText(strconv.FormatInt(randomSeed(), 10)) })

	style := widget.NewRadioGroup([]string{"Hills", "Caves", "Islands"}, nil)
	style.Horizontal, style.Required, style.Selected = true, true, style.Options[slices.Index(terrain.Styles, d.Style)]
	style.OnChanged = func(name string) {
		d.Style, _ = terrain.ParseStyle(name)
		if !d.placed {
			d.Waterline = terrain.NewSettings(d.Style, d.Seed, d.target.Area).Waterline
			d.waterline.SetText(strconv.Itoa(d.Waterline))
		}
		d.redraw()
	}
	scale := widget.NewSlider(terrain.MinScale, terrain.MaxScale)
	scale.Step, scale.Value = 40, float64(d.Scale)
	scale.OnChanged = func(value float64) { d.Scale = int(value); d.redraw() }

	rows := []field{{"Style", style}, {"Seed", container.NewBorder(nil, nil, nil, another, d.seed)}, {"Feature size", scale}, {"Waterline at y", d.waterline}}
	for material, name := range materialNames {
		rows = append(rows, field{name, d.swatchChooser(material)})
	}
	behind := &widget.Check{Text: "Keep what is drawn there", Checked: d.behind, OnChanged: func(on bool) { d.behind = on }}
	return fields(append(rows, field{"", behind})...)
}

func (d *terrainDialog) swatchChooser(material int) fyne.CanvasObject {
	swatches := d.t.doc.Drawing().Palette
	options := []string{"New swatch: " + terrain.Palette()[material].Name, "None"}
	for i, swatch := range swatches {
		options = append(options, fmt.Sprintf("%d. %s", i+1, oneLine(swatch.Name, 24)))
	}
	if d.swatches[material] >= len(swatches) {
		d.swatches[material] = newSwatch
	}
	chooser := widget.NewSelect(options, nil)
	chooser.SetSelectedIndex(d.swatches[material] - newSwatch)
	chooser.OnChanged = func(string) { d.swatches[material] = chooser.SelectedIndex() + newSwatch; d.redraw() }
	return chooser
}

// read takes in what has been typed.
func (d *terrainDialog) read() error {
	seed, errSeed := d.seed.Int("the seed", math.MinInt32, math.MaxInt32)
	waterline, errWaterline := d.waterline.Int("the waterline", -chunk.MaxCoordinate, chunk.MaxCoordinate)
	if err := errors.Join(errSeed, errWaterline); err != nil {
		return err
	}
	d.Seed, d.Waterline = int64(seed), waterline
	return terrain.CheckArea(d.target.Area, d.t.pixels().Size())
}

// redraw has the preview drawn in the background, once more at most however often it is called meanwhile.
func (d *terrainDialog) redraw() {
	d.stale = d.drawing
	if d.stale {
		return
	}
	d.drawing = true
	settings, swatches := d.resolve(d.t.doc.Drawing().Palette)
	paper := d.t.paper
	go func() {
		picture := previewTerrain(settings, swatches, d.target, paper)
		d.t.w.post(func() {
			d.preview.Image, d.drawing = picture, false
			d.preview.Refresh()
			if d.stale {
				d.redraw()
			}
		})
	}()
}

// previewTerrain samples the landscape, so that its cost does not follow the area's size.
func previewTerrain(settings terrain.Settings, swatches palette.Palette, target terrain.Target, paper *render.Picture) *image.RGBA {
	const longestSide = 640
	scale := render.Scale{Num: 1, Den: (max(target.Area.Dx(), target.Area.Dy())-1)/longestSide + 1}
	picture, sample := image.NewRGBA(scale.DeviceRect(target.Area)), terrain.Sample(settings)
	grid := &chunk.Chunk{Rect: picture.Rect}
	for y := grid.Rect.Min.Y; y < grid.Rect.Max.Y; y++ {
		for x := grid.Rect.Min.X; x < grid.Rect.Max.X; x++ {
			pixel := chunk.Empty
			if at := scale.ToWorld(image.Pt(x, y)); target.Only == nil || target.Only.Contains(at) {
				pixel = sample(at)
			}
			grid.Pix = append(grid.Pix, pixel)
		}
	}
	scene := render.Scene{Backdrop: render.Backdrop{Wallpaper: paper, Page: chunk.World}, Layers: []render.Layer{{Inks: render.PatternInks(swatches)}}}
	scene.RenderFrom(&render.Painter{Dst: picture, Scale: scale, Unit: 1}, func(_ int, onto render.Plane) { onto.Draw(grid) })
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture
}

func (d *terrainDialog) generate() {
	t := d.t
	settings, swatches := d.resolve(t.doc.Drawing().Palette)
	t.lastTerrain, d.target.Behind = &d.terrainChoices, d.behind
	patch := chunk.NewPatch(t.pixels())
	t.Run("Generating terrain", func(ctx context.Context) (func() error, error) {
		return func() error {
			if len(patch.After) == 0 {
				t.Say("Nothing was generated: that area is all open, or all drawn on.")
				return nil
			}
			if len((&chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}).Coords(t.view.World())) == 0 {
				t.view.Fit(d.target.Area) // or it would seem that nothing has happened
			}
			return t.doc.Edit("Generate Terrain", func(tx *document.Tx) error {
				err := tx.Update(func(next *levelio.Drawing) { next.Palette = swatches })
				tx.Apply(t.layer, patch)
				return err
			})
		}, terrain.Paint(ctx, patch, settings, d.target)
	})
}
