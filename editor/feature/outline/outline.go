// Package outline is the command that paints along the edge of the selection, or of a swatch's area.
package outline

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/outline"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	style := &outline.Style{Width: 4, TopOnly: true} // all tabs share the last one
	dialogs := drawtab.NewPerTab(w, func(t *drawtab.Tab) *dialog {
		d := &dialog{tab: t, style: style}
		d.previewing = t.Shell.NewLatest(shell.Pace{}, d.findPreview)
		t.AddHooks(drawtab.Hooks{Draw: d.draw, Close: d.previewing.Cancel})
		return d
	})
	w.Commands.Add(&command.Command{ID: "edit.outline", Title: "Outline…", Menu: "Edit", Group: 25, Keys: "Shift+O",
		Enabled: w.HasDrawing, Run: dialogs.On((*dialog).show)})
}

// subject is what can be outlined.
type subject struct {
	label string
	inks  *outline.Inks // nil for the selection
}

type dialog struct {
	tab        *drawtab.Tab
	style      *outline.Style
	subject    subject
	previewing *shell.Latest
	preview    chunk.Region
}

func inksWhere(swatches palette.Palette, wanted func(palette.Swatch) bool) (inks outline.Inks) {
	for i, swatch := range swatches {
		inks[chunk.Ink(i)] = wanted(swatch)
	}
	return inks
}

func isGround(s palette.Swatch) bool { return s.Solid || s.Semisolid }

// subjects lists the likeliest first.
func (d *dialog) subjects() (list []subject) {
	swatches := d.tab.Drawing().Palette
	if d.tab.Selection().Active() {
		list = append(list, subject{label: "The selection"})
	}
	list = append(list,
		subject{"All solid ground", new(inksWhere(swatches, isGround))},
		subject{"All that is drawn", new(inksWhere(swatches, func(palette.Swatch) bool { return true }))})
	for i := range swatches {
		var inks outline.Inks
		inks[chunk.Ink(i)] = true
		list = append(list, subject{d.labelOf(chunk.Ink(i)), &inks})
	}
	return list
}

func (d *dialog) show() {
	if !d.tab.Editable() {
		return
	}
	subjects, changed := d.subjects(), d.previewing.Request
	d.subject = subjects[0]
	width := ui.NewEntry(strconv.Itoa(d.style.Width))
	readWidth := func() error {
		pixels, err := width.Int("The width", 1, outline.MaxWidth)
		if err == nil {
			d.style.Width = pixels
		}
		return err
	}
	width.OnChanged = func(string) {
		_ = readWidth() // the button reports a bad one
		changed()
	}
	fields := ui.Fields(
		ui.Row("Of", ui.NewChoice(subjects, func(s subject) string { return s.label }, &d.subject, changed)),
		ui.Row("Side", either(&d.style.Inside, "Outside", "Inside", changed)),
		ui.Row("Edges", either(&d.style.TopOnly, "All round", "On top only", changed)),
		ui.Row("Width in pixels", width),
		ui.Row("Swatch", d.swatchChoice()))
	d.tab.Shell.ShowBeside("Outline", 300, fields,
		shell.Choice{Label: "Cancel", Esc: true, Do: d.endPreview},
		shell.Choice{Label: "Paint", Enter: true, Check: readWidth, Do: d.paint})
	changed()
}

// swatchChoice stands in for the palette, which the dialog covers.
func (d *dialog) swatchChoice() *widget.Select {
	var inks []chunk.Pixel
	for i := range d.tab.Drawing().Palette {
		inks = append(inks, chunk.Ink(i))
	}
	chosen := d.tab.Ink()
	return ui.NewChoice(inks, d.labelOf, &chosen, func() {
		d.tab.SetInk(chosen)
		d.tab.Canvas.InvalidateAll()
	})
}

func (d *dialog) labelOf(ink chunk.Pixel) string {
	return words.NumberedSwatch(d.tab.Drawing().Palette, ink.Index())
}

func either(value *bool, off, on string, changed func()) *widget.Select {
	labels := map[bool]string{false: off, true: on}
	return ui.NewChoice([]bool{false, true}, func(is bool) string { return labels[is] }, value, changed)
}

// request takes the choices and the drawing as they are now.
func (d *dialog) request() outline.Request {
	drawing := d.tab.Doc().Snapshot()
	layers := []chunk.Source{drawing.Layers[d.tab.Layer()].Pixels}
	for i, layer := range drawing.Layers {
		if d.tab.Is(levelio.Level) && i != d.tab.Layer() && !layer.Hidden && !layer.Guide && layer.Text == nil {
			layers = append(layers, layer.Pixels)
		}
	}
	return outline.Request{
		Style: *d.style, Swatches: d.subject.inks, Selection: d.tab.Selection().Region(),
		Spared: inksWhere(drawing.Palette, func(s palette.Swatch) bool { return !s.IsScenery() }),
		Layers: layers,
	}
}

func (d *dialog) paint() {
	d.endPreview()
	request, page := d.request(), d.tab.Drawing().Page()
	tools.PaintFound(d.tab, "Outline", "There is nothing to outline.", func(ctx context.Context) (chunk.Region, error) {
		return request.Within(ctx, page)
	})
}

func (d *dialog) findPreview() shell.Job {
	view, _ := d.tab.View()
	request, area := d.request(), view.Intersect(d.tab.Drawing().Page())
	return func(ctx context.Context) func() {
		band, _ := request.Within(ctx, area) // painting meets any error again, and reports it
		return func() { d.setPreview(band) }
	}
}

func (d *dialog) endPreview() {
	d.previewing.Cancel()
	d.setPreview(nil)
}

func (d *dialog) setPreview(band chunk.Region) {
	d.preview = band
	d.tab.Canvas.InvalidateAll()
}

func (d *dialog) draw(p *render.Painter) {
	if len(d.preview) > 0 {
		p.InkRegion(d.preview, d.tab.Ink())
	}
}
