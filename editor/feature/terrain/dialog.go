package terrain

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/terrain"
)

// terrainChoices is what the dialog has been told.
// The next one in that tab starts from it, so that a second area joins the first.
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
	*generator
	terrainChoices
	target terrain.Target
	// placed is set once the waterline is the user's, or that of earlier terrain. Until then it follows the style.
	placed    bool
	addsFlags bool // offered while the level has no actors but a start and an exit

	seed, waterline *ui.Entry
	preview         *fynecanvas.Image
	previewer       *previewer
	redrawing       *shell.Latest
}

func (g *generator) ask() {
	t := g.t
	drawing := t.Drawing()
	if !t.Editable() {
		return
	}
	d, where := &terrainDialog{generator: g, target: terrain.Target{Area: drawing.Page()}}, "the page"
	region := t.Selection().Region()
	if len(region) > 0 {
		d.target, where = terrain.Target{Area: region.Bounds(), Only: region}, "the selection"
	} else if drawing.HasEndlessPage() {
		d.target.Area, where = t.Canvas.World().Intersect(drawing.Page()), "what is in view, since the page is endless"
	}
	if d.target.Area.Empty() {
		t.Shell.Tell("Nowhere to generate", "Scroll to the page, or select an area first.")
		return
	}
	d.placed = g.last != nil
	if d.placed {
		d.terrainChoices = *g.last
	} else {
		d.Settings, d.behind = terrain.NewSettings(terrain.Hills, randomSeed(), d.target.Area), true
		// so that a small area has both ground and sky
		d.Scale = min(max(d.target.Area.Dy(), terrain.MinScale), d.Scale)
		d.swatches = swatchesByName(drawing.Palette)
	}
	d.preview = &fynecanvas.Image{FillMode: fynecanvas.ImageFillContain, ScaleMode: fynecanvas.ImageScaleFastest}
	d.previewer = newPreviewer(t.Doc().Snapshot(), t.Layer(), d.target.Area, t.Scene.Wallpaper())
	d.redrawing = t.Shell.NewLatest(shell.Pace{Finish: true}, d.drawPreview)
	size := d.target.Area.Size()
	caption := ui.NewClipped(fmt.Sprintf("%d × %d px: %s", size.X, size.Y, where))
	shown := container.NewBorder(nil, caption, nil, nil, ui.NewPlate(ui.ColorNameDesk, ui.Inset(d.preview, 6, 6)))
	content := container.NewBorder(nil, nil, ui.Inset(ui.Wide(330, d.controls()), 4, 0), nil, ui.Inset(shown, 4, 0))
	t.Shell.Show("Generate Terrain", 860, content,
		shell.Cancel, shell.Choice{Label: "Generate", Enter: true, Check: d.read, Do: d.generate})
	d.redrawing.Request()
}

// swatchesByName chooses for each material the palette's swatch of its name, if that acts the same.
func swatchesByName(swatches palette.Palette) (chosen [terrain.Materials]int) {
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
			d.redrawing.Request()
		}
	}
	d.seed.OnChanged = reread
	d.waterline.OnChanged = func(text string) {
		d.placed = d.placed || text != strconv.Itoa(d.Waterline)
		reread(text)
	}
	another := ui.NewIconButton(theme.ViewRefreshIcon(), "Another landscape", func() {
		d.seed.SetText(strconv.FormatInt(randomSeed(), 10))
	})

	style := widget.NewRadioGroup([]string{"Hills", "Caves", "Islands"}, nil)
	style.Horizontal, style.Required, style.Selected = true, true, style.Options[slices.Index(terrain.Styles, d.Style)]
	style.OnChanged = func(name string) {
		d.Style, _ = terrain.ParseStyle(name)
		if !d.placed {
			d.Waterline = terrain.NewSettings(d.Style, d.Seed, d.target.Area).Waterline
			d.waterline.SetText(strconv.Itoa(d.Waterline))
		}
		d.redrawing.Request()
	}
	scale := ui.NewSlider(terrain.MinScale, terrain.MaxScale)
	scale.Step, scale.Value = 40, float64(d.Scale)
	scale.OnChanged = func(value float64) {
		d.Scale = int(value)
		d.redrawing.Request()
	}

	rows := []ui.Field{
		ui.Row("Style", style), ui.Row("Seed", container.NewBorder(nil, nil, nil, another, d.seed)),
		ui.Row("Feature size", scale), ui.Row("Waterline at y", d.waterline),
	}
	for material, name := range materialNames {
		rows = append(rows, ui.Row(name, d.swatchChooser(material)))
	}
	behind := &widget.Check{Text: "Keep what is drawn there", Checked: d.behind, OnChanged: func(on bool) {
		d.behind = on
		d.redrawing.Request()
	}}
	rows = append(rows, ui.Row("", behind))
	if len(d.t.Drawing().Actors.Without(isFlag)) == 0 { // as in a new level, whose flags the terrain would bury
		d.addsFlags = d.target.Only == nil
		rows = append(rows, ui.Row("", ui.NewSwitch("Put a start and an exit on it", &d.addsFlags)))
	}
	return ui.Fields(rows...)
}

func (d *terrainDialog) swatchChooser(material int) fyne.CanvasObject {
	swatches := d.t.Drawing().Palette
	options := []string{"New swatch: " + terrain.Palette()[material].Name, "None"}
	for i := range swatches {
		options = append(options, words.NumberedSwatch(swatches, i))
	}
	if d.swatches[material] >= len(swatches) {
		d.swatches[material] = newSwatch
	}
	chooser := widget.NewSelect(options, nil)
	chooser.SetSelectedIndex(d.swatches[material] - newSwatch)
	chooser.OnChanged = func(string) {
		d.swatches[material] = chooser.SelectedIndex() + newSwatch
		d.redrawing.Request()
	}
	return chooser
}

// read takes in what has been typed.
func (d *terrainDialog) read() error {
	seed, errSeed := d.seed.Int("the seed", math.MinInt32, math.MaxInt32)
	waterline, errWaterline := d.waterline.Int("the waterline", -chunk.MaxCoordinate, chunk.MaxCoordinate)
	err := errors.Join(errSeed, errWaterline)
	if err != nil {
		return err
	}
	d.Seed, d.Waterline = int64(seed), waterline
	return terrain.CheckArea(d.target.Area, d.t.Pixels().Size())
}
