package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/tools"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

// toolOption makes one control of the tool bar, and what brings it up to date.
type toolOption = func(*drawingTab) (object fyne.CanvasObject, refresh func())

// toolOptions puts controls in a row.
func toolOptions(options ...toolOption) toolOption {
	return func(t *drawingTab) (fyne.CanvasObject, func()) {
		row, refreshes := container.NewHBox(), []func(){}
		for _, option := range options {
			object, refresh := option(t)
			row.Add(ui.Middle(object))
			refreshes = append(refreshes, refresh)
		}
		return row, func() {
			for _, refresh := range refreshes {
				refresh()
			}
		}
	}
}

// setOption changes a setting from a control.
func setOption[T comparable](t *drawingTab, setting *T, value T) {
	if *setting != value {
		*setting = value
		t.settingsChanged()
	}
}

// pixelsOption is a slider and an entry for a size. The slider gives the small sizes most of its room.
func pixelsOption(t *drawingTab, setting *int, stops []int, enabled func() bool) (fyne.CanvasObject, func()) {
	slider, entry := widget.NewSlider(0, float64(len(stops)-1)), ui.NewEntry("")
	slider.OnChanged = func(stop float64) { setOption(t, setting, stops[int(stop)]) }
	entry.OnChanged = func(string) {
		if size, err := entry.Int("", stops[0], stops[len(stops)-1]); err == nil {
			setOption(t, setting, size)
		}
	}
	entry.OnLeft = func() {
		if typed, err := strconv.Atoi(entry.Text); err == nil {
			setOption(t, setting, min(max(typed, stops[0]), stops[len(stops)-1]))
		}
		entry.SetText(strconv.Itoa(*setting))
	}
	shown := 0
	return container.NewHBox(ui.Wide(110, slider), ui.Wide(46, entry), ui.Inset(ui.NewHint("px"), 2, 0)), func() {
		ui.SetEnabled(slider, enabled())
		ui.SetEnabled(entry, enabled())
		if shown != *setting {
			stop, _ := slices.BinarySearch(stops, *setting)
			shown, slider.Value = *setting, float64(stop)
			slider.Refresh()
			if typed, _ := strconv.Atoi(entry.Text); typed != shown {
				entry.SetText(strconv.Itoa(shown))
			}
		}
	}
}

func sizeOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return pixelsOption(t, &t.settings().BrushSize, tools.BrushSizes, func() bool { return true })
}

// outlineOption is the size for a figure, which a filled one has no use for.
func outlineOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return pixelsOption(t, &t.settings().BrushSize, tools.BrushSizes, func() bool { return !t.settings().Filled })
}

func textSizeOption(t *drawingTab) (fyne.CanvasObject, func()) {
	object, refresh := pixelsOption(t, &t.settings().TextSize, tools.TextSizes, func() bool { return true })
	return object, func() {
		refresh()
		if text := t.typing(); text != nil { // it follows the options and the swatch, wherever the pointer is
			text.Refresh()
		}
	}
}

func nibOption(t *drawingTab) (fyne.CanvasObject, func()) {
	isSquare := &t.settings().SquareBrush
	round := ui.NewIconButton(icons.BrushRound, "Round Brush", func() { setOption(t, isSquare, false) })
	square := ui.NewIconButton(icons.BrushSquare, "Square Brush", func() { setOption(t, isSquare, true) })
	return container.NewHBox(round, square), func() {
		round.SetLit(!*isSquare)
		square.SetLit(*isSquare)
	}
}

func checkOption(t *drawingTab, label string, setting *bool) (fyne.CanvasObject, func()) {
	check := widget.NewCheck(label, func(on bool) { setOption(t, setting, on) })
	return check, func() { check.SetChecked(*setting) }
}

func smoothOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return checkOption(t, "Smooth", &t.settings().Smooth)
}

func filledOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return checkOption(t, "Filled", &t.settings().Filled)
}

func contiguousOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return checkOption(t, "Only touching", &t.settings().Contiguous)
}

// listOption is a drop-down list. now returns its rows, and the text of the chosen one.
func listOption(t *drawingTab, width float32, now func() ([]string, string), choose func(row int)) (fyne.CanvasObject, func()) {
	list := widget.NewSelect(nil, nil)
	list.OnChanged = func(string) {
		choose(list.SelectedIndex())
		t.settingsChanged()
	}
	return ui.Wide(width, list), func() {
		if rows, chosen := now(); chosen != list.Selected || !slices.Equal(rows, list.Options) {
			list.Options, list.Selected = rows, chosen
			list.Refresh()
		}
	}
}

func faceOption(t *drawingTab) (fyne.CanvasObject, func()) {
	faces := lettering.Faces()
	return listOption(t, 120, func() ([]string, string) { return faces, t.settings().TextFace }, func(row int) { t.settings().TextFace = faces[row] })
}

func overOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return restrictionOption(t, "Only over ", "Over everything", "Only on empty space")
}

func eraseOption(t *drawingTab) (fyne.CanvasObject, func()) {
	return restrictionOption(t, "Erase only ", "Erase everything")
}

// restrictionOption chooses what a tool may paint over. fixed names tools.OverAll and, if it has a use, tools.OverEmpty.
func restrictionOption(t *drawingTab, only string, fixed ...string) (fyne.CanvasObject, func()) {
	settings := t.settings()
	return listOption(t, 180, func() (rows []string, chosen string) {
		rows = slices.Clone(fixed)
		for _, swatch := range t.doc.Drawing().Palette {
			rows = append(rows, only+oneLine(swatch.Name, 40))
		}
		switch settings.Over {
		case tools.OverSwatch:
			return rows, only + oneLine(settings.OverSwatch, 40)
		case tools.OverEmpty:
			return rows, fixed[len(fixed)-1]
		}
		return rows, fixed[0]
	}, func(row int) {
		if row < len(fixed) {
			settings.Over = []tools.Over{tools.OverAll, tools.OverEmpty}[row]
		} else {
			settings.Over, settings.OverSwatch = tools.OverSwatch, t.doc.Drawing().Palette[row-len(fixed)].Name
		}
	})
}
