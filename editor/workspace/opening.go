package workspace

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"golang.org/x/sync/errgroup"

	"doodlepad/editor/words"
	"doodlepad/internal/progress"
)

// Loader reads a file in the background. It returns what shows the file in a new tab, or says why
// it cannot and returns nil. For a file that is not of its kind, the Loader itself returns nil.
type Loader func(ctx context.Context, path string) (show func() Tab)

// Importer takes the files that are not opened as they are, such as pictures.
type Importer struct {
	Accepts func(path string) bool
	Import  func(paths []string)
}

// FileDropper is a tab that takes dropped files itself.
type FileDropper interface {
	// DropFiles returns those that it leaves to be opened.
	DropFiles(paths []string) (rest []string)
}

// AddLoader adds a kind of file. Loaders are asked in the order in which they were added.
func (w *Workspace) AddLoader(loader Loader) { w.loaders = append(w.loaders, loader) }

// AddImporter adds a kind of file that can be dropped, or named on the command line.
func (w *Workspace) AddImporter(importer Importer) { w.importers = append(w.importers, importer) }

func (w *Workspace) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	w.Shell.WhenFree(func() {
		if dropper, ok := w.front.(FileDropper); ok {
			paths = dropper.DropFiles(paths)
		}
		w.OpenAll(paths)
	})
}

// OpenAll opens some files, and hands the others to their importers.
func (w *Workspace) OpenAll(paths []string) {
	var opened []string
	imported := make([][]string, len(w.importers))
	for _, path := range paths {
		if i := slices.IndexFunc(w.importers, func(importer Importer) bool { return importer.Accepts(path) }); i >= 0 {
			imported[i] = append(imported[i], path)
		} else {
			opened = append(opened, path)
		}
	}
	if len(opened) == 1 {
		w.Open(opened[0])
	} else if len(opened) > 1 {
		w.Shell.WhenFree(func() { w.openSeveral(opened) })
	}
	for i, paths := range imported {
		if len(paths) > 0 {
			w.Shell.WhenFree(func() {
				w.fillBackground()
				w.importers[i].Import(paths)
			})
		}
	}
}

// openSeveral reads files in one task, and brings only the last to the front. Cancel keeps those that have been read.
func (w *Workspace) openSeveral(paths []string) {
	open := w.OpenFiles()
	w.Shell.Run("Opening "+words.Counted(len(paths), "file"), func(ctx context.Context) func() {
		shows := w.loadSeveral(ctx, paths, open)
		return func() { w.showSeveral(shows, "") }
	})
}

// loadSeveral reads files in the background, on every core, until ctx ends.
func (w *Workspace) loadSeveral(ctx context.Context, paths []string, open OpenFiles) []func() Tab {
	paths = distinctFiles(paths)
	shows := make([]func() Tab, len(paths))
	var readers errgroup.Group
	readers.SetLimit(min(runtime.NumCPU(), mostReaders))
	for i, path := range paths {
		err := progress.Step(ctx, i, len(paths))
		if err != nil {
			break
		}
		readers.Go(func() error {
			shows[i] = w.load(progress.Silent(ctx), path, open)
			return nil
		})
	}
	_ = readers.Wait() // each file's show tells of its own error
	return slices.DeleteFunc(shows, func(show func() Tab) bool { return show == nil })
}

// mostReaders bounds the memory that large files take while they are read.
const mostReaders = 4

// showSeveral adds tabs behind the front one. Then it brings the file at the path front to the front, or else
// the last. A file that cannot be opened holds up the rest until its dialog is closed.
func (w *Workspace) showSeveral(shows []func() Tab, front string) {
	var last Tab
	w.addingBehind = true
	for len(shows) > 0 && !w.Shell.Blocked() {
		t := shows[0]()
		if t != nil {
			last = t
			w.Prefs.AddRecent(t.Path())
		}
		shows = shows[1:]
	}
	w.addingBehind = false
	w.Commands.RebuildMenus()
	if last != nil {
		w.Activate(cmp.Or(w.OpenFiles()[front], last))
	}
	w.fillBackground()
	if len(shows) > 0 {
		w.Shell.WhenFree(func() { w.showSeveral(shows, front) })
	}
}

// distinctFiles leaves out each path that is another name of an earlier one. It waits for the disk.
func distinctFiles(paths []string) (distinct []string) {
	var seen []os.FileInfo
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		distinct = append(distinct, path)
		if err == nil {
			seen = append(seen, info)
		}
	}
	return distinct
}

// fillBackground shows the start screen behind a dialog, if the files named at the start have given no tab.
func (w *Workspace) fillBackground() {
	if len(w.body.Objects) == 0 {
		w.Activate(nil)
	}
}

// Open opens a file in a tab, or goes to the tab that has it.
func (w *Workspace) Open(path string) { w.OpenThen(path, func(Tab) {}) }

// OpenThen is Open that hands the tab to then, if there is one.
func (w *Workspace) OpenThen(path string, then func(Tab)) {
	w.Shell.WhenFree(func() {
		open := w.OpenFiles()
		w.Shell.Run("Opening "+words.OneLine(filepath.Base(path), 40), func(ctx context.Context) func() {
			show := w.load(ctx, path, open)
			return func() {
				t := show()
				if t == nil {
					w.fillBackground()
					return
				}
				w.Activate(t)
				w.NoteRecent(t.Path())
				then(t)
			}
		})
	})
}

func (w *Workspace) load(ctx context.Context, path string, open OpenFiles) (show func() Tab) {
	if t := open.TabOf(path); t != nil {
		return func() Tab { return t }
	}
	for _, loader := range w.loaders {
		show = loader(ctx, path)
		if show != nil {
			return show
		}
	}
	return w.CannotOpen(path, errors.New("it is not a kind of file that can be opened here"))
}

// CannotOpen is a Loader's answer for a file of its kind that it cannot read.
func (w *Workspace) CannotOpen(path string, err error) (show func() Tab) {
	return func() Tab {
		w.Shell.Fail("Cannot open "+words.OneLine(filepath.Base(path), 40), err)
		return nil
	}
}

// OpenFiles is the tabs that have a file, by its path. Any goroutine may read it.
type OpenFiles map[string]Tab

// OpenFiles returns the files that are open now.
func (w *Workspace) OpenFiles() OpenFiles {
	open := OpenFiles{}
	for _, t := range w.tabs {
		if t.Path() != "" {
			open[t.Path()] = t
		}
	}
	return open
}

// TabOf returns the tab whose file is at path under any name, or nil. It waits for the disk.
func (open OpenFiles) TabOf(path string) Tab {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for other, t := range open {
		otherInfo, err := os.Stat(other)
		if err == nil && os.SameFile(info, otherInfo) {
			return t
		}
	}
	return nil
}
