package paint

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
)

func sizeOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.PixelsOption(t, &t.Tools.Settings().BrushSize, tools.BrushSizes, func() bool { return true })
}

// outlineOption is the size for a figure, which a filled one has no use for.
func outlineOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	settings := t.Tools.Settings()
	return drawtab.PixelsOption(t, &settings.BrushSize, tools.BrushSizes, func() bool { return !settings.Filled })
}

func nibOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	isSquare := &t.Tools.Settings().SquareBrush
	round := ui.NewIconButton(icons.BrushRound, "Round Brush", func() { drawtab.SetOption(t, isSquare, false) })
	square := ui.NewIconButton(icons.BrushSquare, "Square Brush", func() { drawtab.SetOption(t, isSquare, true) })
	return container.NewHBox(round, square), func() {
		round.SetLit(!*isSquare)
		square.SetLit(*isSquare)
	}
}

func handOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return t.Buttons.Icons("tool.rough", "tool.mirrorAcross", "tool.mirrorDown"), func() {}
}

func mirrorOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return t.Buttons.Icons("", "tool.mirrorAcross", "tool.mirrorDown"), func() {}
}

func gapOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.LabelledOption(t, "Close gaps", "px", &t.Tools.Settings().Gap, tools.GapSizes)
}

func smoothOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.CheckOption(t, "Smooth", &t.Tools.Settings().Smooth)
}

func filledOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.CheckOption(t, "Filled", &t.Tools.Settings().Filled)
}

func overOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return restrictionOption(t, "Only over ", "Over everything", "Only on empty space")
}

func eraseOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return restrictionOption(t, "Erase only ", "Erase everything")
}

// restrictionOption chooses what a tool may paint over.
// fixed names tools.OverAll and, if it has a use, tools.OverEmpty.
func restrictionOption(t *drawtab.Tab, only string, fixed ...string) (fyne.CanvasObject, func()) {
	settings := t.Tools.Settings()
	return drawtab.ListOption(t, 180, func() (rows []string, chosen string) {
		rows = slices.Clone(fixed)
		for _, swatch := range t.Drawing().Palette {
			rows = append(rows, only+words.OneLine(swatch.Name, 40))
		}
		switch settings.Over {
		case tools.OverSwatch:
			return rows, only + words.OneLine(settings.OverSwatch, 40)
		case tools.OverEmpty:
			return rows, fixed[len(fixed)-1]
		}
		return rows, fixed[0]
	}, func(row int) {
		if row < len(fixed) {
			settings.Over = []tools.Over{tools.OverAll, tools.OverEmpty}[row]
		} else {
			settings.Over, settings.OverSwatch = tools.OverSwatch, t.Drawing().Palette[row-len(fixed)].Name
		}
	})
}
