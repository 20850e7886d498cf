package game

import (
	"strings"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/publish/game"
)

// rescueSavedWork keeps what the game's editor has saved over played copies, and offers it. It waits for the disk.
func rescueSavedWork(w *drawtab.Window, copies game.PlayedCopies) {
	paths, err := copies.Rescue()
	show := func(dialog func()) { w.Shell.Post(func() { w.Shell.WhenFree(dialog) }) }
	if err != nil {
		show(func() { w.Shell.Fail("What you saved in Sketchy Maze cannot be put among your levels", err) })
	}
	if len(paths) == 0 {
		return
	}
	text := "The game was playing a copy, so your own level is unchanged. " +
		"What you saved there is now among the game's levels:\n\n" + strings.Join(paths, "\n")
	show(func() {
		w.Shell.Ask("You saved in Sketchy Maze", text, shell.Choice{Label: "Close", Esc: true},
			shell.Choice{Label: "Open", Enter: true, Do: func() { w.OpenAll(paths) }})
	})
}
