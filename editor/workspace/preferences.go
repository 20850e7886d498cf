package workspace

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// PreferenceRow is a row of the Preferences dialog. Apply stores what the user has put in it, or says what is wrong.
type PreferenceRow struct {
	Field ui.Field
	Apply func() error
}

// AddPreference adds a row to the Preferences dialog. It is made anew each time.
func (w *Workspace) AddPreference(row func() PreferenceRow) {
	w.preferenceRows = append(w.preferenceRows, row)
}

func (w *Workspace) editPreferences() {
	var rows []PreferenceRow
	var fields []ui.Field
	for _, newRow := range w.preferenceRows {
		row := newRow()
		rows, fields = append(rows, row), append(fields, row.Field)
	}
	w.Shell.Form("Preferences", 560, ui.Fields(fields...), "OK", func() error {
		defer w.Prefs.Changed()
		for _, row := range rows {
			err := row.Apply()
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// SetAppearance changes the theme, and has it remembered.
func (w *Workspace) SetAppearance(appearance ui.Appearance) {
	if string(appearance) != w.Prefs.Appearance {
		w.Prefs.Appearance = string(appearance)
		w.Prefs.Changed()
		fyne.CurrentApp().Settings().SetTheme(ui.Theme{Appearance: appearance})
	}
}

func (w *Workspace) themeRow() PreferenceRow {
	appearances := []ui.Appearance{ui.System, ui.Light, ui.Dark}
	choice := widget.NewSelect([]string{"As the system", "Light", "Dark"}, nil)
	choice.SetSelectedIndex(max(slices.Index(appearances, ui.Appearance(w.Prefs.Appearance)), 0))
	return PreferenceRow{ui.Row("Theme", choice), func() error {
		w.SetAppearance(appearances[choice.SelectedIndex()])
		return nil
	}}
}

func (w *Workspace) authorRow() PreferenceRow {
	entry := ui.NewEntry(w.Prefs.Author)
	entry.PlaceHolder = "The author of new drawings"
	return PreferenceRow{ui.Row("Your name", entry), func() error {
		w.Prefs.Author = entry.Text
		return nil
	}}
}
