package packtab

import (
	"context"

	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/workspace"
	"doodlepad/icons"
	"doodlepad/levelio/pack"
)

// Install lets a window open and make levelpacks.
func Install(w *drawtab.Window) {
	w.AddLoader(func(ctx context.Context, path string) func() workspace.Tab { return load(ctx, w, path) })
	w.Commands.Add(commands(w)...)
}

func commands(w *drawtab.Window) []*command.Command {
	on := func(run func(*Tab)) func() { return func() { run(Front(w)) } }
	when := func(test func(*Tab) bool) func() bool {
		return func() bool { return Front(w) != nil && test(Front(w)) }
	}
	hasPack := when(func(*Tab) bool { return true })
	hasRow := func(offset int) func() bool {
		return when(func(p *Tab) bool { return p.has(p.selected) && p.has(p.selected+offset) })
	}
	move := func(by int) func() { return on(func(p *Tab) { p.move(p.selected, p.selected+by) }) }
	step := func(by int) func() { return on(func(p *Tab) { p.choose(max(p.selected+by, 0)) }) }
	return []*command.Command{
		{ID: "file.newPack", Title: "New Levelpack", Menu: "File", Group: 10, Icon: icons.Pack, StartScreen: 40,
			Run: func() { newPack(w) }},

		{ID: "pack.addFile", Title: "Add Levels…", Menu: "Pack", Group: 10, Icon: icons.Add,
			Enabled: hasPack, Run: on((*Tab).chooseLevels)},
		{ID: "pack.addFolder", Title: "Add Folder…", Menu: "Pack", Group: 10, Icon: icons.Open,
			Enabled: hasPack, Run: on((*Tab).chooseLevelFolder)},
		{ID: "pack.addOpen", Title: "Add Open Levels…", Menu: "Pack", Group: 10, Icon: icons.Level,
			Enabled: when(func(p *Tab) bool { return len(p.addableTabs()) > 0 }), Run: on((*Tab).chooseOpenLevels)},
		{ID: "pack.edit", Title: "Edit Level", Menu: "Pack", Group: 20, Keys: "Enter", Icon: icons.Edit,
			Enabled: hasRow(0), Run: on((*Tab).editLevel)},
		{ID: "pack.earlier", Title: "Move Level Up", Menu: "Pack", Group: 20, Keys: "Ctrl+Up", Icon: icons.Up,
			Enabled: hasRow(-1), Run: move(-1)},
		{ID: "pack.later", Title: "Move Level Down", Menu: "Pack", Group: 20, Keys: "Ctrl+Down", Icon: icons.Down,
			Enabled: hasRow(1), Run: move(1)},
		{ID: "pack.remove", Title: "Remove Level", Menu: "Pack", Group: 20, Keys: "Delete", Icon: icons.Remove,
			Enabled: hasRow(0), Run: on((*Tab).removeLevel)},
		{ID: "pack.newUUID", Title: "Give Level a New UUID…", Menu: "Pack", Group: 20,
			Enabled: hasRow(0), Run: on((*Tab).askForNewUUID)},
		{ID: "pack.findRoutes", Title: "Playtest Each Level", Menu: "Pack", Group: 25, Icon: icons.Map,
			Enabled: when((*Tab).canFindRoutes), Run: on((*Tab).findRoutes)},
		{ID: "pack.extract", Title: "Extract Level…", Menu: "Pack", Group: 30, Icon: theme.DownloadIcon(),
			Enabled: hasRow(0), Run: on((*Tab).extractLevel)},
		{ID: "pack.extractAll", Title: "Extract Everything…", Menu: "Pack", Group: 30,
			Enabled: hasPack, Run: on((*Tab).extractAll)},
		{ID: "pack.previous", Title: "Choose Previous Level", Keys: "Up", Enabled: hasPack, Run: step(-1)},
		{ID: "pack.next", Title: "Choose Next Level", Keys: "Down", Enabled: hasPack, Run: step(1)},
	}
}

// Front returns the levelpack in front, or nil.
func Front(w *drawtab.Window) *Tab {
	p, _ := w.Front().(*Tab)
	return p
}

func newPack(w *drawtab.Window) {
	empty := pack.New()
	empty.Author = w.Prefs.Author
	Show(w, document.NewPack(w.Env, empty))
}

// LoadCopy reads a pack's bytes in the background. It returns what shows them under a name, without a file.
func LoadCopy(w *drawtab.Window, name string, data []byte) (show func(), err error) {
	open, err := document.CopyPack(w.Env, data)
	if err != nil {
		return nil, err
	}
	return func() {
		doc := open()
		doc.SetName(name)
		Show(w, doc)
	}, nil
}

// load is the workspace.Loader of levelpacks.
func load(ctx context.Context, w *drawtab.Window, path string) func() workspace.Tab {
	open, err := document.OpenPack(ctx, w.Env, path)
	if err != nil {
		return w.CannotOpen(path, err)
	}
	return func() workspace.Tab { return Show(w, open()) }
}
