package editor

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"doodlepad/editor/ui"
	"doodlepad/publish/game"
)

// chooseGame sets no filter: even that of all files hides a program, whose name has no dot.
func (w *Window) chooseGame(chosen func(path string)) {
	w.chooseNatively(w.fileDialog("Locate Sketchy Maze", "", nil).Load, chosen)
}

func (t *drawingTab) playInGame() {
	w, chosen, level, library := t.w, t.w.prefs.Game, t.doc.Snapshot(), t.library()
	w.attempt("Starting Sketchy Maze", "Sketchy Maze did not start", func(ctx context.Context) (func() error, error) {
		program, err := game.Find(chosen)
		if err != nil {
			return func() error { t.askForGame(err); return nil }, nil
		}
		level.NoEmbedding = false // the copy lies where the game finds no doodads beside it
		library.Embed(level)
		session, err := game.Play(ctx, program, *level, filepath.Join(xdg.CacheHome, "doodlepad"))
		if err != nil {
			return nil, err
		}
		go func() {
			if err := session.Wait(); err != nil {
				w.post(func() { t.notices.show("game", sentence(err)) })
			}
		}()
		return func() error {
			t.Say("Sketchy Maze is playing a copy of this level.")
			return nil
		}, nil
	})
}

func (t *drawingTab) askForGame(cause error) {
	w, text := t.w, sentence(cause)
	if errors.Is(cause, game.ErrNotFound) {
		text = "Its program, " + game.Program + ", is not on the PATH."
	}
	w.ask("Where is Sketchy Maze?", text+" Install the game, and locate its program once: it is kept in Preferences. A test run needs no game.",
		cancelChoice, choice{Label: "Test Run", Do: t.runFromStart}, choice{Label: "Locate…", Enter: true, Do: func() {
			w.chooseGame(func(path string) {
				w.prefs.Game = path
				w.prefs.changed()
				t.playInGame()
			})
		}})
}

func (w *Window) gameRow() preferenceRow {
	entry := ui.NewEntry(w.prefs.Game)
	entry.PlaceHolder = game.Program + ", on the PATH"
	locate := widget.NewButton("Locate…", func() { w.chooseGame(entry.SetText) })
	return preferenceRow{field{"Sketchy Maze", container.NewBorder(nil, nil, nil, locate, entry)}, func() error {
		w.prefs.Game = strings.Trim(entry.Text, " \t\r\n\"") // Windows copies a path in quotes
		return nil
	}}
}
