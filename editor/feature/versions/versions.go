// Package versions shows what a file was before saves replaced it, and opens or restores that.
package versions

import (
	"context"
	"path/filepath"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/internal/versions"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.Commands.Add(&command.Command{
		ID: "file.versions", Title: "Earlier Versions…", Menu: "File", Group: 30, Icon: icons.History,
		Enabled: func() bool { return !w.HasTab() || !w.Front().Saving() },
		Run:     func() { chooseFile(w) },
	})
	w.EachTab(func(t *drawtab.Tab) { watchForLostLayers(w, t) })
}

// chooseFile shows the versions of the file in front, or else asks for a file.
func chooseFile(w *drawtab.Window) {
	if w.HasTab() && w.Front().Path() != "" {
		show(w, w.Front().Path())
		return
	}
	kinds := shell.Files("Levels, doodads and levelpacks", "level", "doodad", "levelpack")
	w.Shell.ChooseFile("Earlier Versions of a File", kinds, func(path string) { show(w, path) })
}

func show(w *drawtab.Window, path string) {
	find := func(ctx context.Context) (func() error, error) {
		kept, err := publish.Versions(ctx, w.Env.Files.Keep.Store, path)
		return func() error {
			showList(w, path, kept)
			return nil
		}, err
	}
	w.Shell.Attempt("Looking for earlier versions", "The earlier versions cannot be listed", find)
}

func showList(w *drawtab.Window, path string, kept []versions.Version) {
	name := words.OneLine(filepath.Base(path), 40)
	if len(kept) == 0 {
		w.Shell.Tell("No earlier versions",
			name+" has none yet. Each save, by the editor or by dpad, keeps the version that it replaces.")
		return
	}
	list := newList(w.Shell, w.DoodadFolders(), path, kept)
	w.Shell.Show("Earlier Versions of "+name, 560, list.object, shell.Choice{Label: "Close", Esc: true},
		shell.Choice{Label: "Restore", Do: func() { restore(w, path, kept[list.chosen]) }},
		shell.Choice{Label: "Open a Copy", Enter: true, Do: func() { openCopy(w, path, kept[list.chosen]) }})
}

// reloader is a tab that can read its file again.
type reloader interface{ Reload(remark string) }

// restore replaces the file, which becomes a version itself. Its tab keeps what it had as a step of undo.
func restore(w *drawtab.Window, path string, version versions.Version) {
	open := w.OpenFiles()
	var tab reloader
	write := func(context.Context) error {
		tab, _ = open.TabOf(path).(reloader) // this asks the disk
		return w.Env.Files.Restore(path, version)
	}
	w.Shell.Write("Restoring", "The version was not restored", write, func() {
		if tab != nil {
			tab.Reload("Restored the version of " + savedText(version) + ".")
		} else {
			w.Open(path)
		}
	})
}

// openCopy never opens the version itself, which a save would change.
func openCopy(w *drawtab.Window, path string, version versions.Version) {
	name := filename.TrimExt(filepath.Base(path)) + version.Saved.Format(" (2 Jan 15.04)")
	w.Shell.Attempt("Opening", "The version cannot be opened", func(ctx context.Context) (func() error, error) {
		file, err := pack.OpenAny(ctx, version.Path)
		if err != nil {
			return nil, err
		}
		if file.Pack != nil {
			file.Close()
			return func() error {
				openPack(w, filepath.Join(filepath.Dir(path), name), version)
				return nil
			}, nil
		}
		drawing := file.Drawing
		err = drawing.Detach()
		if err != nil {
			return nil, err
		}
		opening := w.Prepare(drawing)
		opening.Name = name + "." + string(drawing.Kind)
		return func() error {
			opening.Show()
			return nil
		}, nil
	})
}

// openPack asks where to put the copy, since a pack is opened from a file.
func openPack(w *drawtab.Window, suggested string, version versions.Version) {
	const kind = "levelpack"
	kinds := shell.Files("Levelpacks", kind)
	w.Shell.ChooseTarget("Save a Copy of That Version", suggested+"."+kind, kinds, func(path string) {
		write := func(context.Context) error { return w.Env.Files.Restore(path, version) }
		w.Shell.Write("Copying", "The version was not copied", write, func() { w.Open(path) })
	})
}
