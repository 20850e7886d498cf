package palette

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// showPreviewing opens a dialog that leaves the canvas in sight. Either of its buttons ends the preview there.
func showPreviewing(t *drawtab.Tab, title string, content fyne.CanvasObject, confirm shell.Choice) *shell.Dialog {
	const width = 300
	cancel, do := shell.Cancel, confirm.Do
	cancel.Do = func() { t.Scene.PreviewPalette(nil) }
	confirm.Enter, confirm.Do = true, func() {
		t.Scene.PreviewPalette(nil)
		do()
	}
	return t.Shell.ShowBeside(title, width, content, cancel, confirm)
}

// newSwatch returns a plain blue one that does in the game what the selected one does, or on a
// layer for scenery nothing.
func newSwatch(t *drawtab.Tab) palette.Swatch {
	swatches := t.Drawing().Palette
	added := palette.Swatch{Name: fmt.Sprint("ink ", len(swatches)+1)}
	added.Color = palette.Color{R: 0x40, G: 0x70, B: 0xc0, A: 0xff}
	if t.Ink().Index() < len(swatches) && !isForScenery(t.Drawing().Layers[t.Layer()]) {
		selected := swatches[t.Ink().Index()]
		for _, a := range attributes {
			*a.of(&added) = *a.of(&selected)
		}
	}
	return added
}

func isForScenery(layer levelio.Layer) bool {
	return layer.Guide || layer.Name == levelio.BackgroundName || layer.Name == levelio.ForegroundName
}

func addSwatch(t *drawtab.Tab) {
	if !t.Editable() {
		return
	}
	index := len(t.Drawing().Palette)
	added := newSwatch(t)
	edited := append(slices.Clone(t.Drawing().Palette), added)
	askSwatch(t, "Add Swatch", edited, index, shell.Choice{Label: "Add", Do: func() {
		err := setPalette(t, "Add Swatch", edited)
		if err == nil {
			t.SetInk(chunk.Ink(index))
		}
		t.Fail(err)
	}})
}

func (s *selection) edit() {
	t := s.t
	if !t.Editable() {
		return
	}
	edited, indexes := slices.Clone(t.Drawing().Palette), s.indexes()
	confirm := shell.Choice{Label: "OK", Do: func() { t.Fail(setPalette(t, s.step("Edit"), edited)) }}
	if len(indexes) == 1 {
		askSwatch(t, "Edit Swatch", edited, indexes[0], confirm)
		return
	}
	preview := func() { t.Scene.PreviewPalette(edited) }
	showPreviewing(t, "Edit "+s.name(), container.NewVBox(
		ui.Fields(ui.Row("Pattern", patternChoice(edited, indexes, preview))),
		attributeChecks(edited, indexes, preview)), confirm)
}

// askSwatch lets the user change one swatch of edited, which the canvas shows meanwhile.
func askSwatch(t *drawtab.Tab, title string, edited palette.Palette, index int, confirm shell.Choice) {
	const chipWidth, chipHeight = 64, 28
	swatch := &edited[index]
	chip, picker := ui.NewPreview(chipWidth, chipHeight), ui.NewColorPicker()
	preview := func() {
		chip.Image = swatchChip(*swatch, chipWidth, chipHeight)
		chip.Refresh()
		t.Scene.PreviewPalette(edited)
	}
	name, hex := ui.NewEntry(swatch.Name), ui.NewEntry(swatch.Color.String())
	hex.PlaceHolder = "#rrggbb"
	hex.OnChanged = func(text string) {
		typed, err := palette.ParseColor(text)
		if err == nil && typed != swatch.Color {
			swatch.Color = typed
			picker.Set(color.NRGBA(typed))
			preview()
		}
	}
	picker.Set(color.NRGBA(swatch.Color))
	picker.OnChanged = func(picked color.NRGBA) {
		swatch.Color = palette.Color(picked)
		hex.SetText(swatch.Color.String())
		preview()
	}
	preview()

	confirm.Check = func() error {
		swatch.Name = strings.TrimSpace(name.Text)
		_, err := palette.ParseColor(hex.Text)
		return err
	}
	fields := ui.Fields(ui.Row("Name", name),
		ui.Row("Colour", container.NewBorder(nil, nil, nil, ui.Middle(chip), hex)),
		ui.Row("Pattern", patternChoice(edited, []int{index}, preview)))
	showPreviewing(t, title, container.NewVBox(ui.Inset(picker.Object, 4, 0), fields,
		attributeChecks(edited, []int{index}, preview)), confirm).Focus(name)
}

// patternChoice sets the pattern of some swatches.
func patternChoice(edited palette.Palette, indexes []int, changed func()) fyne.CanvasObject {
	first := edited[indexes[0]].Pattern
	patterns := append([]string{""}, palette.PatternNames()...)
	if !slices.Contains(patterns, first) {
		patterns = append(patterns, first)
	}
	chosen := first
	choice := ui.NewChoice(patterns, palette.PatternLabel, &chosen, func() {
		for _, i := range indexes {
			edited[i].Pattern = chosen
		}
		changed()
	})
	if slices.ContainsFunc(indexes, func(i int) bool { return edited[i].Pattern != first }) {
		choice.PlaceHolder, choice.Selected = "Each its own", ""
	}
	return choice
}

// attributeChecks sets what some swatches do in the game.
// Where they differ, each keeps its own until the box is clicked.
func attributeChecks(edited palette.Palette, indexes []int, changed func()) fyne.CanvasObject {
	rows := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for _, a := range attributes {
		first := *a.of(&edited[indexes[0]])
		differ := slices.ContainsFunc(indexes, func(i int) bool { return *a.of(&edited[i]) != first })
		rows.Add(container.NewHBox(widget.NewIcon(a.icon), &widget.Check{
			Text: a.name + ": " + a.meaning, Checked: first && !differ, Partial: differ,
			OnChanged: func(checked bool) {
				for _, i := range indexes {
					*a.of(&edited[i]) = checked
				}
				changed()
			},
		}))
	}
	return ui.Inset(rows, 6, 0)
}
