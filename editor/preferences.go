package editor

import (
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// preferenceRow is a row of the Preferences dialog. apply stores what the user has put in it, or says what is wrong.
type preferenceRow struct {
	field
	apply func() error
}

func (w *Window) preferenceRows() []preferenceRow {
	return []preferenceRow{
		w.themeRow(),

		w.authorRow(),

		w.gameRow(),

		w.doodadFoldersRow(),
	}
}

func preferenceCommands() []*command {
	return []*command{{ID: "edit.preferences", Title: "Preferences…", Menu: "Edit", Group: 90, Keys: "Ctrl+,", Run: (*Window).editPreferences}}
}

func (w *Window) editPreferences() {
	rows := w.preferenceRows()
	var shown []field
	for _, row := range rows {
		shown = append(shown, row.field)
	}
	w.form("Preferences", 560, fields(shown...), "OK", func() error {
		defer w.prefs.changed()
		for _, row := range rows {
			if err := row.apply(); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *Window) themeRow() preferenceRow {
	appearances := []ui.Appearance{ui.System, ui.Light, ui.Dark}
	choice := widget.NewSelect([]string{"As the system", "Light", "Dark"}, nil)
	choice.SetSelectedIndex(max(slices.Index(appearances, w.prefs.Appearance), 0))
	return preferenceRow{field{"Theme", choice}, func() error {
		if chosen := appearances[choice.SelectedIndex()]; chosen != w.prefs.Appearance {
			w.setAppearance(chosen)
		}
		return nil
	}}
}

func (w *Window) authorRow() preferenceRow {
	entry := ui.NewEntry(w.prefs.Author)
	entry.PlaceHolder = "The author of new drawings"
	return preferenceRow{field{"Your name", entry}, func() error { w.prefs.Author = entry.Text; return nil }}
}
