package workspace

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/command"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/icons"
)

var openableFiles = shell.Files("Levels, doodads, levelpacks and shared zips", "level", "doodad", "levelpack", "zip")

// commands returns those that any kind of tab has.
func (w *Workspace) commands() []*command.Command {
	several := func() bool { return len(w.tabs) > 1 }
	turn := func(by int) func() {
		return func() { w.Activate(w.tabs[(slices.Index(w.tabs, w.front)+by+len(w.tabs))%len(w.tabs)]) }
	}
	return []*command.Command{
		{ID: "file.open", Title: "Open…", Menu: "File", Group: 20, Keys: "Ctrl+O", Icon: icons.Open, StartScreen: 20,
			Run: func() { w.Shell.ChooseFile("Open", openableFiles, func(path string) { w.OpenAll([]string{path}) }) }},
		{ID: "file.clearRecent", Title: "Clear Recent Files", Menu: "File/Open Recent", Group: 20,
			ItemsAbove: w.recentItems,
			Enabled:    func() bool { return len(w.Prefs.Recent) > 0 }, Run: w.clearRecent},
		{ID: "file.save", Title: "Save", Menu: "File", Group: 30, Keys: "Ctrl+S", Icon: icons.Save, Enabled: w.HasTab,
			Run: func() { w.front.Save(false, nil) }},
		{ID: "file.saveAs", Title: "Save As…", Menu: "File", Group: 30, Keys: "Ctrl+Shift+S", Enabled: w.HasTab,
			Run: func() { w.front.Save(true, nil) }},
		{ID: "file.close", Title: "Close", Menu: "File", Group: 90, Keys: "Ctrl+W", Enabled: w.HasTab,
			Run: func() { w.closeTab(w.front) }},
		{ID: "file.quit", Title: "Quit", Menu: "File", Group: 90, Keys: "Ctrl+Q", Quits: true, Run: w.quit},

		{ID: "edit.undo", Title: "Undo", Menu: "Edit", Group: 10, Keys: "Ctrl+Z", Icon: icons.Undo,
			Enabled: func() bool { return w.HasTab() && w.front.History().CanUndo() },
			Run:     func() { w.front.History().Undo() }},
		{ID: "edit.redo", Title: "Redo", Menu: "Edit", Group: 10, Keys: "Ctrl+Y Ctrl+Shift+Z", Icon: icons.Redo,
			Enabled: func() bool { return w.HasTab() && w.front.History().CanRedo() },
			Run:     func() { w.front.History().Redo() }},
		{ID: "edit.preferences", Title: "Preferences…", Menu: "Edit", Group: 90, Keys: "Ctrl+,",
			Run: w.editPreferences},

		{ID: "tab.next", Title: "Next Tab", Menu: "View/Tabs", Group: 50, Keys: "Ctrl+Tab Ctrl+PageDown",
			Enabled: several, Run: turn(1)},
		{ID: "tab.previous", Title: "Previous Tab", Menu: "View/Tabs", Group: 50, Keys: "Ctrl+Shift+Tab Ctrl+PageUp",
			Enabled: several, Run: turn(-1)},
		{ID: "tab.start", Title: "Start Screen", Menu: "View/Tabs", Group: 50, Icon: theme.HomeIcon(),
			Checked: func() bool { return w.front == nil }, Run: func() { w.Activate(nil) }},
	}
}

// NoteRecent puts a file at the top of Open Recent.
func (w *Workspace) NoteRecent(path string) {
	changed := w.Prefs.AddRecent(path)
	if changed {
		w.Commands.RebuildMenus()
	}
}

func (w *Workspace) clearRecent() {
	w.Prefs.Recent = nil
	w.Prefs.Changed()
	w.Commands.RebuildMenus()
}

func (w *Workspace) recentItems() (items []*fyne.MenuItem) {
	for _, path := range w.Prefs.Recent {
		name, folder := filepath.Base(path), filepath.Base(filepath.Dir(path))
		label := words.OneLine(name, 40) + "  –  " + words.OneLine(folder, 24)
		items = append(items, fyne.NewMenuItem(label, func() { w.Open(path) }))
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return items
}
