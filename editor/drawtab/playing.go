package drawtab

import (
	"fyne.io/fyne/v2"

	"doodlepad/editor/ui"
)

// Player has a tab while it is played instead of edited: the tools and the plain shortcuts rest, and it gets the keys.
type Player interface {
	// Hold hears every key go down and up.
	Hold(key fyne.KeyName, down bool)
	// Stopped says that the tab is being edited again.
	Stopped()
}

// Playing reports whether a Player has the tab.
func (t *Tab) Playing() bool { return t.player != nil }

// StartPlaying hands the tab to a player, with its controls in the tool bar and an overlay on the canvas.
// Any edit, or command that is not light, ends that.
func (t *Tab) StartPlaying(player Player, controls, overlay fyne.CanvasObject) {
	t.Finish()
	t.Tools.holdSpace(false)
	t.Shell.Canvas().Unfocus()
	t.player = player
	ui.Swap(t.Tools.options, controls)
	ui.Swap(t.overlay, overlay)
	t.Scene.Show()
}

// StopPlaying returns to editing, if the tab is being played.
func (t *Tab) StopPlaying() {
	player := t.player
	if player == nil {
		return
	}
	t.player = nil
	t.overlay.Objects = nil
	t.Scene.Show()
	t.Tools.show()
	player.Stopped()
	t.Window.Refresh()
}
