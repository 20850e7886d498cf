package editor

import (
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/actors"
	"doodlepad/editor/feature/attachments"
	"doodlepad/editor/feature/chunks"
	"doodlepad/editor/feature/doodad"
	"doodlepad/editor/feature/game"
	"doodlepad/editor/feature/history"
	"doodlepad/editor/feature/layers"
	"doodlepad/editor/feature/level"
	"doodlepad/editor/feature/library"
	"doodlepad/editor/feature/manual"
	"doodlepad/editor/feature/migrate"
	"doodlepad/editor/feature/outline"
	"doodlepad/editor/feature/page"
	"doodlepad/editor/feature/paint"
	"doodlepad/editor/feature/palette"
	"doodlepad/editor/feature/paper"
	"doodlepad/editor/feature/pictures"
	"doodlepad/editor/feature/playtest"
	"doodlepad/editor/feature/problems"
	"doodlepad/editor/feature/recovery"
	"doodlepad/editor/feature/script"
	"doodlepad/editor/feature/selection"
	"doodlepad/editor/feature/space"
	"doodlepad/editor/feature/stamps"
	"doodlepad/editor/feature/start"
	"doodlepad/editor/feature/terrain"
	"doodlepad/editor/feature/testrun"
	"doodlepad/editor/feature/text"
	"doodlepad/editor/feature/versions"
	"doodlepad/editor/feature/view"
	"doodlepad/editor/packtab"
)

// installFeatures is the one list of features. Its order is that of the tools, the
// panels, the menu items of a group, and the commands that share a key.
func installFeatures(w *drawtab.Window) {
	paint.Install(w)
	text.Install(w)
	selection.Install(w) // before the view, whose arrows pan
	space.Install(w)
	outline.Install(w)
	palette.Install(w)
	view.Install(w)
	level.Install(w)
	layers.Install(w)
	page.Install(w)
	actors.Install(w)
	stamps.Install(w)
	doodad.Install(w)
	script.Install(w)
	attachments.Install(w)
	packtab.Install(w)
	pictures.Install(w, paper.Install(w))
	terrain.Install(w)
	migrate.Install(w)
	versions.Install(w)
	report := problems.Install(w)
	runs := testrun.Install(w, script.EditAt)
	playtest.Install(w, playtest.Uses{Watch: runs.Watch, SaveClip: runs.SaveClip, Report: report})
	game.Install(w)
	library.Install(w)
	history.Install(w)
	chunks.Install(w)
	recovery.Install(w)
	manual.Install(w)
	start.Install(w)
}
