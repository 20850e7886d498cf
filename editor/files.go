package editor

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"doodlepad/editor/document"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/picture"
)

const (
	clearRecentID = "file.clearRecent"
	quitID        = "file.quit"
)

func fileCommands() []*command {
	return []*command{
		{ID: "file.newLevel", Title: "New Level…", Menu: "File", Group: 10, Keys: "Ctrl+N", Icon: icons.New, OnStartScreen: true, Run: (*Window).newLevel},
		{ID: "file.open", Title: "Open…", Menu: "File", Group: 20, Keys: "Ctrl+O", Icon: icons.Open, OnStartScreen: true,
			Run: func(w *Window) { w.chooseFile("Open", drawingFiles, w.open) }},
		{ID: clearRecentID, Title: "Clear Recent Files", Menu: "File/Open Recent", Group: 20, Enabled: func(w *Window) bool { return len(w.prefs.Recent) > 0 },
			Run: func(w *Window) { w.prefs.Recent = nil; w.prefs.changed(); w.buildMenus() }},
		{ID: "file.save", Title: "Save", Menu: "File", Group: 30, Keys: "Ctrl+S", Icon: icons.Save, Enabled: hasTab, Run: func(w *Window) { w.active.save(false, nil) }},
		{ID: "file.saveAs", Title: "Save As…", Menu: "File", Group: 30, Keys: "Ctrl+Shift+S", Enabled: hasTab, Run: func(w *Window) { w.active.save(true, nil) }},
		{ID: "file.close", Title: "Close", Menu: "File", Group: 90, Keys: "Ctrl+W", Enabled: hasTab, Run: func(w *Window) { w.closeTab(w.active, nil) }},
		{ID: quitID, Title: "Quit", Menu: "File", Group: 90, Keys: "Ctrl+Q", Run: (*Window).quit},
	}
}

// fileDropper is a tab that takes dropped files itself.
type fileDropper interface {
	// dropFiles returns those that it leaves to be opened.
	dropFiles(paths []string) (rest []string)
}

func (w *Window) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	w.whenFree(func() {
		if dropper, ok := w.active.(fileDropper); ok {
			paths = dropper.dropFiles(paths)
		}
		w.openAll(paths)
	})
}

func (w *Window) openAll(paths []string) {
	var pictures []string
	for _, path := range paths {
		if picture.HasExtension(path) {
			pictures = append(pictures, path)
		} else {
			w.open(path)
		}
	}
	if len(pictures) > 0 {
		w.whenFree(func() { w.importPictures(pictures) })
	}
}

// open opens a file in a tab, or goes to the tab that has it.
func (w *Window) open(path string) {
	w.whenFree(func() {
		open := w.tabsByPath()
		w.run("Opening "+oneLine(filepath.Base(path), 40), func(ctx context.Context) func() {
			if t := sameFile(open, path); t != nil {
				return func() { w.activate(t) }
			}
			then, err := w.load(ctx, path)
			if err != nil {
				return func() { w.cannotOpen(path, err) }
			}
			return then
		})
	})
}

// load reads a file in the background, and returns what shows it.
func (w *Window) load(ctx context.Context, path string) (then func(), err error) {
	drawing, err := document.Open(ctx, path)
	if migrate.IsPack(path, err) {
		return w.loadPack(path)
	} else if err != nil {
		return nil, err
	}
	look := prepareLook(drawing)
	return func() {
		w.noteRecent(drawing.Origin.Path)
		w.addTab(newDrawingTab(w, document.New(w.env, drawing), look))
	}, nil
}

// addDrawing opens a drawing that has no file, and whose layers are snapshots. If it has
// a custom wallpaper or an archive, call prepareLook in the background and newDrawingTab instead.
func (w *Window) addDrawing(drawing *levelio.Drawing) *drawingTab {
	t := newDrawingTab(w, document.New(w.env, drawing), prepareLook(drawing))
	w.addTab(t)
	return t
}

func (w *Window) tabsByPath() map[string]tab {
	open := map[string]tab{}
	for _, t := range w.tabs {
		if t.path() != "" {
			open[t.path()] = t
		}
	}
	return open
}

// sameFile returns the tab whose file is at path under any name, or nil. It waits for the disk.
func sameFile(open map[string]tab, path string) tab {
	info, err := os.Stat(path)
	for other, t := range open {
		if otherInfo, otherErr := os.Stat(other); err == nil && otherErr == nil && os.SameFile(info, otherInfo) {
			return t
		}
	}
	return nil
}
