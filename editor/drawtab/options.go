package drawtab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// Option makes one control of the tool bar, and what brings it up to date after any command.
type Option = func(*Tab) (object fyne.CanvasObject, refresh func())

// Options puts controls in a row.
func Options(options ...Option) Option {
	return func(t *Tab) (fyne.CanvasObject, func()) {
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

// SetOption changes one of the tools' settings from a control.
func SetOption[T comparable](t *Tab, setting *T, value T) {
	if *setting != value {
		*setting = value
		t.Tools.SettingsChanged()
	}
}

// CheckOption is a check box for a setting.
func CheckOption(t *Tab, label string, setting *bool) (fyne.CanvasObject, func()) {
	check := widget.NewCheck(label, func(on bool) { SetOption(t, setting, on) })
	return check, func() { check.SetChecked(*setting) }
}

// ToleranceOption is how far a colour may differ from the one clicked.
func ToleranceOption(t *Tab) (fyne.CanvasObject, func()) {
	return LabelledOption(t, "Tolerance", "%", &t.Tools.Settings().Tolerance, tools.Tolerances)
}

// LabelledOption is PixelsOption for a number that needs a name.
func LabelledOption(t *Tab, label, unit string, setting *int, stops []int) (fyne.CanvasObject, func()) {
	object, refresh := numberOption(t, 76, unit, setting, stops, func() bool { return true })
	return container.NewHBox(ui.Inset(ui.NewText(label), 4, 0), object), refresh
}

// PixelsOption is a slider and an entry for a size. The slider gives the small sizes most of its room.
func PixelsOption(t *Tab, setting *int, stops []int, enabled func() bool) (fyne.CanvasObject, func()) {
	return numberOption(t, 110, "px", setting, stops, enabled)
}

func numberOption(
	t *Tab, width float32, unit string, setting *int, stops []int, enabled func() bool,
) (fyne.CanvasObject, func()) {
	slider, entry := ui.NewSlider(0, float64(len(stops)-1)), ui.NewEntry("")
	slider.OnChanged = func(stop float64) { SetOption(t, setting, stops[int(stop)]) }
	entry.OnChanged = func(string) {
		size, err := entry.Int("", stops[0], stops[len(stops)-1])
		if err == nil {
			SetOption(t, setting, size)
		}
	}
	entry.OnLeft = func() {
		typed, err := strconv.Atoi(entry.Text)
		if err == nil {
			SetOption(t, setting, min(max(typed, stops[0]), stops[len(stops)-1]))
		}
		entry.SetText(strconv.Itoa(*setting))
	}
	shown := -1
	return container.NewHBox(ui.Wide(width, slider), ui.Wide(46, entry), ui.Inset(ui.NewHint(unit), 2, 0)), func() {
		ui.SetEnabled(slider, enabled())
		ui.SetEnabled(entry, enabled())
		if shown != *setting {
			stop, _ := slices.BinarySearch(stops, *setting)
			shown, slider.Value = *setting, float64(stop)
			slider.Refresh()
			typed, err := strconv.Atoi(entry.Text)
			if err != nil || typed != shown {
				entry.SetText(strconv.Itoa(shown))
			}
		}
	}
}

// ListOption is a drop-down list. now returns its rows, and the text of the chosen one.
func ListOption(
	t *Tab, width float32, now func() ([]string, string), choose func(row int),
) (fyne.CanvasObject, func()) {
	list := widget.NewSelect(nil, nil)
	list.OnChanged = func(string) {
		choose(list.SelectedIndex())
		t.Tools.SettingsChanged()
	}
	return ui.Wide(width, list), func() {
		if rows, chosen := now(); chosen != list.Selected || !slices.Equal(rows, list.Options) {
			list.Options, list.Selected = rows, chosen
			list.Refresh()
		}
	}
}

// LevelOption is a check box for a setting that only levels have.
func LevelOption(t *Tab, label string, setting *bool) (fyne.CanvasObject, func()) {
	check, refresh := CheckOption(t, label, setting)
	ui.SetShown(check, t.Is(levelio.Level))
	return check, refresh
}

// LookAtAllOption has a tool find its area in all the layers that are shown.
func LookAtAllOption(t *Tab) (fyne.CanvasObject, func()) {
	return LevelOption(t, "Look at all layers", &t.Tools.Settings().LookAtAllLayers)
}
