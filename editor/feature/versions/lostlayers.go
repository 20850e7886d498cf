package versions

import (
	"context"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/publish"
)

const lostLayersTopic = "lost layers"

// lostLayers offers a level's version with layers, while its file is one that the game's editor saved without them.
type lostLayers struct {
	window *drawtab.Window
	tab    *drawtab.Tab
	origin *levelio.Origin // the file that was looked at last
	search *shell.Latest
}

func watchForLostLayers(w *drawtab.Window, t *drawtab.Tab) {
	l := &lostLayers{window: w, tab: t}
	l.search = t.Shell.NewLatest(shell.Pace{}, l.startSearch)
	t.AddHooks(drawtab.Hooks{Changed: func(document.Change) { l.followFile() }, Close: l.search.Cancel})
	l.followFile()
}

// followFile searches again after an open, a reload or a save.
func (l *lostLayers) followFile() {
	origin := l.tab.Drawing().Origin
	if origin != l.origin {
		l.origin = origin
		l.tab.Notices.Hide(lostLayersTopic)
		l.search.Request()
	}
}

func (l *lostLayers) startSearch() shell.Job {
	path := l.tab.Path()
	if path == "" || !publish.MayHaveLostLayers(l.tab.Drawing()) {
		return nil
	}
	store, level := l.window.Env.Files.Keep.Store, publish.IdentityOf(l.tab.Drawing())
	return func(ctx context.Context) func() {
		version, found := publish.VersionWithLayers(ctx, store, path, level)
		if !found {
			return nil
		}
		return func() { l.offer(path, version) }
	}
}

func (l *lostLayers) offer(path string, version versions.Version) {
	text := "The game's editor has dropped this level's layers. The version of " + savedText(version) +
		" has them, but not what was changed in the game."
	l.tab.Notices.Show(lostLayersTopic, text,
		shell.Choice{Label: "Open a Copy", Do: func() { openCopy(l.window, path, version) }},
		shell.Choice{Label: "Restore", Do: func() { restore(l.window, path, version) }})
}
