// Package palette is a drawing's swatches: their panel, their dialog, and palettes from elsewhere.
package palette

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/swatches"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddPanel(drawtab.PanelKind{ID: "palette", Title: "Palette", Keys: "F5", Icon: icons.Palette, New: newPanel})

	// when tests the chosen swatch's index and the number of swatches.
	when := func(test func(index, count int) bool) func() bool {
		return w.When(func(t *drawtab.Tab) bool { return test(t.Ink().Index(), len(t.Drawing().Palette)) })
	}
	hasSwatch, hasOthers := when(func(i, n int) bool { return i < n }), when(func(i, n int) bool { return i < n && n > 1 })
	hasPrevious, hasNext := when(func(i, n int) bool { return i > 0 && i < n }), when(func(i, n int) bool { return i+1 < n })
	w.Commands.Add(command.Under("Palette", nil, []*command.Command{
		{ID: "palette.add", Title: "Add Swatch…", Group: 10, Icon: icons.Add, Enabled: when(func(_, n int) bool { return n < palette.Max }), Run: w.On(addSwatch)},
		{ID: "palette.edit", Title: "Edit Swatch…", Group: 10, Keys: "F2", Icon: icons.Edit, Enabled: hasSwatch, Run: w.On(editSwatch)},
		{ID: "palette.merge", Title: "Merge Swatch…", Group: 10, Icon: icons.Merge, Enabled: hasOthers, Run: w.On(mergeSwatch)},
		{ID: "palette.delete", Title: "Delete Swatch…", Group: 10, Icon: icons.Remove, Enabled: hasOthers, Run: w.On(deleteSwatch)},
		{ID: "palette.up", Title: "Move Swatch Up", Group: 20, Icon: icons.Up, Enabled: hasPrevious, Run: w.On(func(t *drawtab.Tab) { moveSwatch(t, -1) })},
		{ID: "palette.down", Title: "Move Swatch Down", Group: 20, Icon: icons.Down, Enabled: hasNext, Run: w.On(func(t *drawtab.Tab) { moveSwatch(t, 1) })},
		{ID: "palette.previous", Title: "Previous Swatch", Group: 30, Keys: ",", Light: true, Enabled: hasPrevious, Run: w.On(func(t *drawtab.Tab) { t.SetInk(t.Ink() - 1) })},
		{ID: "palette.next", Title: "Next Swatch", Group: 30, Keys: ".", Light: true, Enabled: hasNext, Run: w.On(func(t *drawtab.Tab) { t.SetInk(t.Ink() + 1) })},
		{ID: "palette.import", Title: "Import Palette…", Group: 50, Enabled: w.HasDrawing, Run: w.On(importPalette)},
		{ID: "palette.export", Title: "Export Palette…", Group: 50, Enabled: w.HasDrawing, Run: w.On(exportPalette)},
	})...)
	for _, preset := range palette.Presets() {
		w.Commands.Add(&command.Command{ID: "palette.preset." + preset.Name, Title: preset.Name + " Palette…", Menu: "Palette/Presets", Group: 40, Enabled: w.HasDrawing,
			Run: w.On(func(t *drawtab.Tab) { offerPalette(t, preset.Name, preset.Palette) })})
	}
}

func setPalette(t *drawtab.Tab, step string, p palette.Palette) error {
	return t.Doc().Update(step, func(d *levelio.Drawing) { d.Palette = p })
}

func addSwatch(t *drawtab.Tab) {
	added := palette.Swatch{Name: fmt.Sprint("ink ", len(t.Drawing().Palette)+1), Color: palette.Color{R: 0x40, G: 0x70, B: 0xc0, A: 0xff}, Solid: t.Is(levelio.Level)}
	askSwatch(t, "Add Swatch", "Add", added, func(swatch palette.Swatch) error {
		err := setPalette(t, "Add Swatch", append(slices.Clone(t.Drawing().Palette), swatch))
		if err == nil {
			t.SetInk(chunk.Ink(len(t.Drawing().Palette) - 1))
		}
		return err
	})
}

func editSwatch(t *drawtab.Tab) {
	index := t.Ink().Index()
	askSwatch(t, "Edit Swatch", "OK", t.Drawing().Palette[index], func(swatch palette.Swatch) error {
		edited := slices.Clone(t.Drawing().Palette)
		edited[index] = swatch
		return setPalette(t, "Edit Swatch", edited)
	})
}

// remap changes the palette and the pixels in one step. The chosen swatch stays chosen, if it is left.
func remap(t *drawtab.Tab, step string, plan *swatches.Plan) {
	snapshot, ink := t.Doc().Snapshot(), plan.Table[t.Ink()]
	t.Run(step, func(ctx context.Context) (func() error, error) {
		edit, err := plan.Prepare(ctx, snapshot)
		return func() error {
			err := t.Doc().Edit(step, edit)
			if err == nil {
				t.SetInk(ink)
			}
			return err
		}, err
	})
}

func moveSwatch(t *drawtab.Tab, by int) {
	remap(t, "Move Swatch", swatches.Move(t.Drawing().Palette, t.Ink().Index(), t.Ink().Index()+by))
}

func deleteSwatch(t *drawtab.Tab) {
	index := t.Ink().Index()
	t.Shell.Ask("Delete "+swatchName(t.Drawing().Palette[index])+"?", "What is drawn with it is erased. To keep those pixels in another ink, merge it instead.",
		shell.Cancel, shell.Choice{Label: "Merge…", Do: func() { mergeSwatch(t) }},
		shell.Choice{Label: "Delete", Danger: true, Enter: true, Do: func() { remap(t, "Delete Swatch", swatches.Delete(t.Drawing().Palette, index)) }})
}

func mergeSwatch(t *drawtab.Tab) {
	from := t.Ink().Index()
	var names []string
	var indexes []int
	for i, swatch := range t.Drawing().Palette {
		if i != from {
			names, indexes = append(names, fmt.Sprintf("%d. %s", i+1, swatchName(swatch))), append(indexes, i)
		}
	}
	into := widget.NewSelect(names, nil)
	into.SetSelectedIndex(max(from-1, 0))
	t.Shell.Show("Merge "+swatchName(t.Drawing().Palette[from]), 400, ui.Fields(ui.Row("Into", into), ui.Row("", ui.NewParagraph("Its pixels take that ink, and it leaves the palette."))),
		shell.Cancel, shell.Choice{Label: "Merge", Enter: true, Do: func() {
			remap(t, "Merge Swatch", swatches.Merge(t.Drawing().Palette, from, indexes[into.SelectedIndex()]))
		}})
}
