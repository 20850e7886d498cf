package palette

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/palette"
)

// askSwatch lets the user change a swatch, and hands the result to submit.
func askSwatch(t *drawtab.Tab, title, confirm string, swatch palette.Swatch, submit func(palette.Swatch) error) {
	if !t.Editable() {
		return
	}
	const previewWidth, previewHeight = 220, 48
	preview, picker := ui.NewPreview(previewWidth, previewHeight), ui.NewColorPicker()
	redraw := func() {
		preview.Image = swatchChip(swatch, previewWidth, previewHeight)
		preview.Refresh()
	}
	name, hex := ui.NewEntry(swatch.Name), ui.NewEntry(swatch.Color.String())
	hex.PlaceHolder = "#rrggbb or #rrggbbaa"
	hex.OnChanged = func(text string) {
		if typed, err := palette.ParseColor(text); err == nil && typed != swatch.Color {
			swatch.Color = typed
			picker.Set(color.NRGBA(typed))
			redraw()
		}
	}
	picker.Set(color.NRGBA(swatch.Color))
	picker.OnChanged = func(picked color.NRGBA) {
		swatch.Color = palette.Color(picked)
		hex.SetText(swatch.Color.String())
		redraw()
	}

	patterns := append([]string{""}, palette.PatternNames()...)
	if !slices.Contains(patterns, swatch.Pattern) {
		patterns = append(patterns, swatch.Pattern)
	}
	pattern := ui.NewChoice(patterns, palette.PatternLabel, &swatch.Pattern, redraw)
	checks := container.NewVBox()
	for _, a := range attributes {
		checks.Add(container.NewHBox(widget.NewIcon(a.icon), ui.NewSwitch(a.name+": "+a.meaning, a.of(&swatch))))
	}
	redraw()

	form := ui.Fields(ui.Row("Name", name), ui.Row("Colour", hex), ui.Row("Pattern", pattern), ui.Row("In the game", checks))
	t.Shell.Form(title, 600, container.NewBorder(nil, nil, ui.Inset(container.NewVBox(picker.Object, preview), 6, 0), nil, form), confirm, func() error {
		if _, err := palette.ParseColor(hex.Text); err != nil {
			return err
		}
		swatch.Name = strings.TrimSpace(name.Text)
		return submit(swatch)
	}).Focus(name)
}
