package game

import (
	"context"
	"errors"
	"log"

	"doodlepad/canvas/render"
	"doodlepad/doodads/gameart"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/levelio"
	"doodlepad/publish/game"
)

const artTopic = "game art"

// artSwitch gives every tab the game's own art, or the stand-ins.
type artSwitch struct {
	w        *drawtab.Window
	art      *render.GameArt // nil for the stand-ins
	loading  *shell.Latest   // at the start; the user's choice cancels it
	searched bool            // for the game, to offer its art
}

func newArtSwitch(w *drawtab.Window) *artSwitch {
	a := &artSwitch{w: w}
	a.loading = w.Shell.NewLatest(shell.Pace{}, func() shell.Job { return a.load })
	a.loading.Request()
	w.EachTab(func(t *drawtab.Tab) {
		t.Doodads.Sprites.UseArt(a.art)
		if t.Is(levelio.Level) {
			a.offerOnce(t)
		}
	})
	return a
}

func (a *artSwitch) load(context.Context) (show func()) {
	art, err := render.LoadGameArt()
	if err != nil {
		log.Print(err) // the stand-ins are shown, and the switch imports the art again
	}
	if art == nil {
		return nil
	}
	return func() { a.use(art) }
}

func (a *artSwitch) isOn() bool { return a.art != nil }

func (a *artSwitch) use(art *render.GameArt) {
	a.art = art
	a.loading.Cancel()
	for _, t := range a.w.Drawings() {
		t.Doodads.Sprites.UseArt(art)
		t.Notices.Hide(artTopic)
	}
	a.w.Refresh()
}

// offerOnce tells of the art on the first level that is opened where the game is found.
func (a *artSwitch) offerOnce(t *drawtab.Tab) {
	prefs := a.w.Prefs
	if prefs.GameArtOffered || a.searched {
		return
	}
	a.searched = true
	chosen := prefs.Game
	go func() {
		_, err := game.Find(context.Background(), chosen)
		offer := err == nil && !gameart.Imported()
		t.Shell.Post(func() {
			a.searched = err == nil && !t.Doc().Closed()
			if !offer || t.Doc().Closed() {
				return
			}
			prefs.GameArtOffered = true
			prefs.Changed()
			t.Notices.Show(artTopic,
				"Sketchy Maze is installed, so its doodads can be shown as they look in the game. "+
					"The View menu switches that.",
				shell.Choice{Label: "Use the Game's Art", Do: a.turnOn})
		})
	}()
}

func (a *artSwitch) toggle() {
	if a.art == nil {
		a.turnOn()
		return
	}
	turnOff := func(context.Context) error { return gameart.Switch(false) }
	a.w.Shell.Write("Switching", "The game's art is still on", turnOff, func() { a.use(nil) })
}

// turnOn takes the art from the cache, or else asks the game for it.
func (a *artSwitch) turnOn() {
	w, chosen := a.w, a.w.Prefs.Game
	w.Shell.Run("Getting the game's art", func(ctx context.Context) func() {
		art, err := keptArt()
		if err != nil {
			found, errFind := game.FindForArt(ctx, chosen)
			if errFind != nil {
				return func() { askForGame(w, errFind, a.turnOn) }
			}
			_, err = found.ImportArt(ctx)
			if err == nil {
				art, err = keptArt()
			}
		}
		return func() {
			if err == nil {
				a.use(art)
			}
			w.Shell.Fail("The game's art was not imported", err)
		}
	})
}

func keptArt() (*render.GameArt, error) {
	errSwitch := gameart.Switch(true)
	art, err := render.LoadGameArt()
	return art, errors.Join(errSwitch, err)
}
