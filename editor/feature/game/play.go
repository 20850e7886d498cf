package game

import (
	"context"
	"image"
	"path/filepath"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/publish/game"
)

const notStarted = "Sketchy Maze did not start"

func playFromStart(t *drawtab.Tab) { play(t, nil) }

func playFromCursor(t *drawtab.Tab) { play(t, new(t.Cursor())) }

// play starts the game on the level as it is now, with the player at feet unless that is nil.
func play(t *drawtab.Tab, feet *image.Point) {
	w, chosen, level, library := t.Window, t.Window.Prefs.Game, t.Doc().Snapshot(), t.Doodads.Library()
	w.Shell.Attempt("Looking for Sketchy Maze", notStarted, func(ctx context.Context) (func() error, error) {
		found, err := game.Find(ctx, chosen)
		if err != nil {
			return func() error {
				testRun := shell.Choice{Label: "Test Run Instead", Do: func() { w.Commands.Do("play.start") }}
				askForGame(w, err, func() { play(t, feet) }, testRun)
				return nil
			}, nil
		}
		if feet != nil {
			game.StartAt(level, *feet, library)
		}
		needed, err := found.PlanDoodads(ctx, *level, library)
		return func() error {
			offerDoodads(t, needed, func() { start(t, found, level) })
			return nil
		}, err
	})
}

// offerDoodads asks about the doodads that the game would lack or show in another version, and then calls then.
func offerDoodads(t *drawtab.Tab, needed *game.Installation, then func()) {
	lacking := ""
	if len(needed.Missing) > 0 {
		lacking = "Not found anywhere, so the game will lack them: " + words.Listed(needed.Missing) + "."
	}
	if len(needed.Copies) == 0 && lacking == "" {
		then()
		return
	}
	if len(needed.Copies) == 0 {
		t.Shell.Ask("Play without some doodads?", lacking,
			shell.Cancel, shell.Choice{Label: "Play", Enter: true, Do: then})
		return
	}
	var lines []string
	for _, c := range needed.Copies {
		state := " is missing there"
		if c.Replaces {
			state = " will replace another version"
		}
		lines = append(lines, words.OneLine(filepath.Base(c.Path), 40)+state)
	}
	text := "The game takes custom doodads from its own folder.\n\n" + words.Bullets(lines)
	if lacking != "" {
		text += "\n\n" + lacking
	}
	t.Shell.Ask("Install "+words.Counted(len(lines), "doodad")+" in the game?", text,
		shell.Cancel, shell.Choice{Label: "Play Without", Do: then},
		shell.Choice{Label: "Install and Play", Enter: true, Do: func() {
			t.Shell.Write("Installing", notInstalled, installer(t.Window, needed), func() {
				t.Window.ReloadDoodads()
				then()
			})
		}})
}

func start(t *drawtab.Tab, found game.Game, level *levelio.Drawing) {
	t.Notices.Hide("game")
	copies := game.AllPlayedCopies()
	t.Shell.Attempt("Starting Sketchy Maze", notStarted, func(ctx context.Context) (func() error, error) {
		session, err := found.Play(ctx, *level)
		if err != nil {
			return nil, err
		}
		go func() {
			err := session.Wait()
			if err != nil {
				t.Shell.Post(func() { t.Notices.Show("game", words.Sentence(err)) })
			}
			rescueSavedWork(t.Window, copies)
		}()
		return func() error {
			t.Say("Sketchy Maze is playing a copy of this level.")
			for _, warning := range session.Warnings {
				t.Notices.Show("game", warning+".")
			}
			return nil
		}, nil
	})
}
