package editor

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/document"
	"doodlepad/editor/swatches"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/safefile"
	"doodlepad/palette"
)

var paletteFiles = fileType{"Palettes (JSON, GIMP, hex)", []string{"json", "gpl", "hex"}}

func paletteCommands() []*command {
	// when tests the chosen swatch's index and the number of swatches.
	when := func(test func(index, count int) bool) func(*Window) bool {
		return whenDrawing(func(t *drawingTab) bool { return test(t.ink.Index(), len(t.swatches())) })
	}
	hasSwatch, hasOthers := when(func(i, n int) bool { return i < n }), when(func(i, n int) bool { return i < n && n > 1 })
	hasPrevious, hasNext := when(func(i, n int) bool { return i > 0 && i < n }), when(func(i, n int) bool { return i+1 < n })
	rows := []*command{
		{ID: "palette.add", Title: "Add Swatch…", Group: 10, Icon: icons.Add, Enabled: when(func(_, n int) bool { return n < palette.Max }), Run: onDrawing((*drawingTab).addSwatch)},
		{ID: "palette.edit", Title: "Edit Swatch…", Group: 10, Keys: "F2", Icon: icons.Edit, Enabled: hasSwatch, Run: onDrawing((*drawingTab).editSwatch)},
		{ID: "palette.merge", Title: "Merge Swatch…", Group: 10, Icon: icons.Merge, Enabled: hasOthers, Run: onDrawing((*drawingTab).mergeSwatch)},
		{ID: "palette.delete", Title: "Delete Swatch…", Group: 10, Icon: icons.Remove, Enabled: hasOthers, Run: onDrawing((*drawingTab).deleteSwatch)},
		{ID: "palette.up", Title: "Move Swatch Up", Group: 20, Icon: icons.Up, Enabled: hasPrevious, Run: onDrawing(func(t *drawingTab) { t.moveSwatch(-1) })},
		{ID: "palette.down", Title: "Move Swatch Down", Group: 20, Icon: icons.Down, Enabled: hasNext, Run: onDrawing(func(t *drawingTab) { t.moveSwatch(1) })},
		{ID: "palette.previous", Title: "Previous Swatch", Group: 30, Keys: ",", Light: true, Enabled: hasPrevious, Run: onDrawing(func(t *drawingTab) { t.SetInk(t.ink - 1) })},
		{ID: "palette.next", Title: "Next Swatch", Group: 30, Keys: ".", Light: true, Enabled: hasNext, Run: onDrawing(func(t *drawingTab) { t.SetInk(t.ink + 1) })},
		{ID: "palette.import", Title: "Import Palette…", Group: 50, Enabled: hasDrawing, Run: onDrawing((*drawingTab).importPalette)},
		{ID: "palette.export", Title: "Export Palette…", Group: 50, Enabled: hasDrawing, Run: onDrawing((*drawingTab).exportPalette)},
	}
	for _, row := range rows {
		row.Menu = "Palette"
	}
	for _, preset := range palette.Presets() {
		rows = append(rows, &command{ID: "palette.preset." + preset.Name, Title: preset.Name + " Palette…", Menu: "Palette/Presets", Group: 40, Enabled: hasDrawing,
			Run: onDrawing(func(t *drawingTab) { t.offerPalette(preset.Name, preset.Palette) })})
	}
	return rows
}

func (t *drawingTab) swatches() palette.Palette { return t.doc.Drawing().Palette }

func (t *drawingTab) setPalette(step string, p palette.Palette) error {
	return t.doc.Update(step, func(d *levelio.Drawing) { d.Palette = p })
}

// editable reports whether the drawing takes edits, and offers to unlock it if not: before a dialog is filled in for nothing.
func (t *drawingTab) editable() bool {
	if t.doc.Drawing().Locked {
		t.Fail(document.ErrLocked)
	}
	return !t.doc.Drawing().Locked
}

func (t *drawingTab) addSwatch() {
	fresh := palette.Swatch{Name: fmt.Sprint("ink ", len(t.swatches())+1), Color: palette.Color{R: 0x40, G: 0x70, B: 0xc0, A: 0xff}, Solid: t.is(levelio.Level)}
	t.askSwatch("Add Swatch", "Add", fresh, func(swatch palette.Swatch) error {
		err := t.setPalette("Add Swatch", append(slices.Clone(t.swatches()), swatch))
		if err == nil {
			t.SetInk(chunk.Ink(len(t.swatches()) - 1))
		}
		return err
	})
}

func (t *drawingTab) editSwatch() {
	index := t.ink.Index()
	t.askSwatch("Edit Swatch", "OK", t.swatches()[index], func(swatch palette.Swatch) error {
		edited := slices.Clone(t.swatches())
		edited[index] = swatch
		return t.setPalette("Edit Swatch", edited)
	})
}

// carryOut changes the palette and the pixels in one step. The chosen swatch stays chosen, if it is left.
func (t *drawingTab) carryOut(step string, plan *swatches.Plan) {
	snapshot, ink := t.doc.Snapshot(), plan.Table[t.ink]
	t.Run(step, func(ctx context.Context) (func() error, error) {
		edit, err := plan.Prepare(ctx, snapshot)
		return func() error {
			err := t.doc.Edit(step, edit)
			if err == nil {
				t.SetInk(ink)
			}
			return err
		}, err
	})
}

func (t *drawingTab) moveSwatch(by int) {
	t.carryOut("Move Swatch", swatches.Move(t.swatches(), t.ink.Index(), t.ink.Index()+by))
}

func (t *drawingTab) deleteSwatch() {
	index := t.ink.Index()
	t.w.ask("Delete "+swatchName(t.swatches()[index])+"?", "What is drawn with it is erased. To keep those pixels in another ink, merge it instead.",
		cancelChoice, choice{Label: "Merge…", Do: t.mergeSwatch},
		choice{Label: "Delete", Danger: true, Enter: true, Do: func() { t.carryOut("Delete Swatch", swatches.Delete(t.swatches(), index)) }})
}

func (t *drawingTab) mergeSwatch() {
	from := t.ink.Index()
	var names []string
	var indexes []int
	for i, swatch := range t.swatches() {
		if i != from {
			names, indexes = append(names, fmt.Sprintf("%d. %s", i+1, swatchName(swatch))), append(indexes, i)
		}
	}
	into := widget.NewSelect(names, nil)
	into.SetSelectedIndex(max(from-1, 0))
	t.w.show("Merge "+swatchName(t.swatches()[from]), 400, fields(field{"Into", into}, field{"", ui.NewParagraph("Its pixels take that ink, and it leaves the palette.")}),
		cancelChoice, choice{Label: "Merge", Enter: true, Do: func() {
			t.carryOut("Merge Swatch", swatches.Merge(t.swatches(), from, indexes[into.SelectedIndex()]))
		}})
}

// offerPalette asks how another palette is to join the drawing's.
func (t *drawingTab) offerPalette(name string, other palette.Palette) {
	t.w.ask(oneLine(name, 40)+": "+counted(len(other), "swatch"),
		"Add puts those that are new after your own. Replace lays them over your own, in order, which recolours what is drawn.",
		cancelChoice,
		choice{Label: "Replace", Do: func() { t.Fail(t.setPalette("Replace Palette", swatches.Replace(t.swatches(), other))) }},
		choice{Label: "Add", Enter: true, Do: func() {
			joined, leftOut := swatches.Append(t.swatches(), other)
			t.Fail(t.setPalette("Add Swatches", joined))
			if leftOut > 0 {
				t.w.tell("The palette is full", "It holds 256 swatches, so "+counted(leftOut, "swatch")+" had no room.")
			}
		}})
}

func (t *drawingTab) importPalette() {
	t.w.chooseFile("Import Palette", paletteFiles, func(path string) {
		t.w.attempt("Importing", "Cannot import the palette", func(context.Context) (func() error, error) {
			data, err := levelio.ReadFile(path)
			if err != nil {
				return nil, err
			}
			imported, err := palette.Import(path, data)
			return func() error { t.offerPalette(filepath.Base(path), imported); return nil }, safefile.Named(path, err)
		})
	})
}

func (t *drawingTab) exportPalette() {
	suggested := t.suggestedPath()
	t.w.chooseTarget("Export Palette", filename.TrimExt(suggested)+" palette.json", paletteFiles, func(path string) {
		exported := t.swatches()
		t.w.attempt("Exporting", "Cannot export the palette", func(context.Context) (func() error, error) {
			data, err := palette.Export(path, exported)
			if err == nil {
				err = safefile.WriteBytes(path, data)
			}
			return func() error { t.Say("Exported " + filepath.Base(path) + "."); return nil }, err
		})
	})
}
