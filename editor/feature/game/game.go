// Package game joins the editor to the user's copy of Sketchy Maze: playing in it, installing in its profile,
// sharing with other players, and showing its art.
package game

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/publish/game"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	art := newArtSwitch(w)
	go rescueSavedWork(w, game.AllPlayedCopies()) // the game may have outlived the last window
	w.AddPreference(func() workspace.PreferenceRow { return gameRow(w) })
	w.AddImporter(workspace.Importer{Accepts: isZip, Import: func(paths []string) { receiveAll(w, paths) }})
	w.Commands.Add(
		&command.Command{ID: "play.game", Title: "Play in Sketchy Maze", Menu: "Play", Group: 30, Keys: "Shift+P",
			Enabled: w.HasLevel, Run: w.On(playFromStart)},
		&command.Command{ID: "play.gameHere", Title: "Play in Sketchy Maze from the Cursor", Menu: "Play", Group: 30,
			Keys: "Ctrl+Alt+Shift+P", Enabled: w.HasLevel, Run: w.On(playFromCursor)},
		&command.Command{ID: "file.install", Title: "Install in Sketchy Maze", Menu: "File", Group: 60,
			Enabled: w.HasTab, Run: func() { installFront(w) }},
		&command.Command{ID: "file.share", Title: "Share…", Menu: "File", Group: 60,
			Enabled: func() bool { return w.HasTab() && !w.HasDoodad() }, Run: func() { shareFront(w) }},
		&command.Command{ID: "file.gameFolder", Title: "Open the Game's Folder", Menu: "File", Group: 60, Light: true,
			Run: func() { openProfile(w) }},
		&command.Command{ID: "view.gameArt", Title: "Use the Game's Art", Menu: "View", Group: 40, Light: true,
			Checked: art.isOn, Run: art.toggle},
	)
}

// askForGame has the user locate the game, and then calls again.
func askForGame(w *drawtab.Window, cause error, again func(), others ...shell.Choice) {
	locate := shell.Choice{Label: "Locate…", Enter: true, Do: func() {
		w.Shell.ChooseProgram("Locate Sketchy Maze", func(path string) {
			w.Prefs.Game = path
			w.Prefs.Changed()
			again()
		})
	}}
	text := words.Sentence(cause) + " Locate its program, AppImage or app once: it is kept in Preferences."
	choices := slices.Concat([]shell.Choice{shell.Cancel}, others, []shell.Choice{locate})
	w.Shell.Ask("Where is Sketchy Maze?", text, choices...)
}

func gameRow(w *drawtab.Window) workspace.PreferenceRow {
	entry, found := ui.NewEntry(w.Prefs.Game), ui.NewHint("Looking…")
	entry.PlaceHolder = "Look in the usual places"
	chosen := func() string { return strings.Trim(entry.Text, " \t\r\n\"") } // Windows copies a path in quotes
	search := w.Shell.NewLatest(shell.Pace{Rest: 200 * time.Millisecond}, func() shell.Job {
		choice := chosen()
		return func(ctx context.Context) func() {
			text := describe(game.Find(ctx, choice))
			return func() { found.Set(text) }
		}
	})
	entry.OnChanged = func(string) { search.Request() }
	search.Request()
	locate := widget.NewButton("Locate…", func() { w.Shell.ChooseProgram("Locate Sketchy Maze", entry.SetText) })
	field := ui.Row("Sketchy Maze", container.NewBorder(nil, ui.Inset(found, 6, 0), nil, locate, entry))
	return workspace.PreferenceRow{Field: field, Apply: func() error {
		w.Prefs.Game = chosen()
		return nil
	}}
}

func describe(found game.Game, err error) string {
	const width = 58
	switch {
	case errors.Is(err, game.ErrNotFound):
		return "Not found. Locate its program, AppImage or app."
	case err != nil:
		return words.Tail(words.Sentence(err), width)
	}
	return "Found " + words.Tail(found.String(), width)
}

// profilesOf returns where to install. Where the game is not found, the profiles that exist tell.
func profilesOf(ctx context.Context, chosen string) ([]string, error) {
	found, _ := game.Find(ctx, chosen)
	return found.Profiles()
}

// openProfile shows the folder of the player's levels and doodads in the system's file manager.
func openProfile(w *drawtab.Window) {
	chosen := w.Prefs.Game
	const failure = "The game's folder was not opened"
	w.Shell.Attempt("Looking for the game", failure, func(ctx context.Context) (func() error, error) {
		profiles, err := profilesOf(ctx, chosen)
		if err != nil {
			return nil, err
		}
		folder := profiles[0]
		address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")}
		return func() error { return fyne.CurrentApp().OpenURL(address) }, os.MkdirAll(folder, 0o755)
	})
}
