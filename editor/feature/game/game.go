// Package game plays a level in Sketchy Maze itself, and installs files in its profile.
package game

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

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
	w.AddPreference(func() workspace.PreferenceRow { return gameRow(w) })
	w.Commands.Add(
		&command.Command{ID: "play.game", Title: "Play in Sketchy Maze", Menu: "Play", Group: 30, Keys: "Shift+P", Enabled: w.HasLevel, Run: w.On(playInGame)},
		&command.Command{ID: "file.install", Title: "Install in Sketchy Maze", Menu: "File", Group: 60, Enabled: w.HasTab, Run: func() { installFront(w) }},
	)
}

func playInGame(t *drawtab.Tab) {
	w, chosen, level, library := t.Window, t.Window.Prefs.Game, t.Doc().Snapshot(), t.Doodads.Library()
	w.Shell.Attempt("Starting Sketchy Maze", "Sketchy Maze did not start", func(ctx context.Context) (func() error, error) {
		program, err := game.Find(chosen)
		if err != nil {
			return func() error {
				askForGame(t, err)
				return nil
			}, nil
		}
		level.NoEmbedding = false // the copy lies where the game finds no doodads beside it
		library.Embed(level)
		session, err := game.Play(ctx, program, *level, filepath.Join(xdg.CacheHome, "doodlepad"))
		if err != nil {
			return nil, err
		}
		go func() {
			if err := session.Wait(); err != nil {
				w.Shell.Post(func() { t.Notices.Show("game", words.Sentence(err)) })
			}
		}()
		return func() error {
			t.Say("Sketchy Maze is playing a copy of this level.")
			return nil
		}, nil
	})
}

func askForGame(t *drawtab.Tab, cause error) {
	w, text := t.Window, words.Sentence(cause)
	if errors.Is(cause, game.ErrNotFound) {
		text = "Its program, " + game.Program + ", is not on the PATH."
	}
	w.Shell.Ask("Where is Sketchy Maze?", text+" Install the game, and locate its program once: it is kept in Preferences. A test run needs no game.",
		shell.Cancel, shell.Choice{Label: "Test Run", Do: func() { w.Commands.Do("play.start") }}, shell.Choice{Label: "Locate…", Enter: true, Do: func() {
			w.Shell.ChooseProgram("Locate Sketchy Maze", func(path string) {
				w.Prefs.Game = path
				w.Prefs.Changed()
				playInGame(t)
			})
		}})
}

func gameRow(w *drawtab.Window) workspace.PreferenceRow {
	entry := ui.NewEntry(w.Prefs.Game)
	entry.PlaceHolder = game.Program + ", on the PATH"
	locate := widget.NewButton("Locate…", func() { w.Shell.ChooseProgram("Locate Sketchy Maze", entry.SetText) })
	return workspace.PreferenceRow{Field: ui.Row("Sketchy Maze", container.NewBorder(nil, nil, nil, locate, entry)), Apply: func() error {
		w.Prefs.Game = strings.Trim(entry.Text, " \t\r\n\"") // Windows copies a path in quotes
		return nil
	}}
}
