package editor

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	native "github.com/sqweek/dialog"

	"doodlepad/editor/ui/gtk"
	"doodlepad/internal/filename"
)

// fileType is a filter of a file dialog. Its extensions have no dot.
type fileType struct {
	name       string
	extensions []string
}

var (
	drawingFiles = fileType{"Levels, doodads and levelpacks", []string{"level", "doodad", "levelpack"}}
	allFiles     = fileType{"All files", []string{"*"}}
)

// nativeThread runs every native dialog: GTK wants one thread, and aborts on two dialogs at once.
// Fyne's own save dialog is no option, since it empties the chosen file before it calls back.
var nativeThread = sync.OnceValue(func() chan<- func() {
	requests := make(chan func())
	go func() {
		runtime.LockOSThread()
		for request := range requests {
			request()
			gtk.Flush()
		}
	}()
	return requests
})

// chooseNatively blocks editing while a native dialog is up. Unless that is cancelled, chosen gets its path.
func (w *Window) chooseNatively(dialog func() (string, error), chosen func(path string)) {
	w.tasks.running++
	shield := w.raiseShield()
	go func() {
		nativeThread() <- func() {
			path, err := dialog()
			w.post(func() {
				w.takeOff(shield)
				w.tasks.running--
				if err == nil && path != "" {
					w.prefs.Folder = filepath.Dir(path)
					chosen(path)
				} else if !errors.Is(err, native.ErrCancelled) {
					w.fail("The file dialog failed", err)
				}
				w.runWaiting()
				w.refresh()
			})
		}
	}()
}

func (w *Window) fileDialog(title, folder string, types []fileType) *native.FileBuilder {
	dialog := native.File().Title(title).SetStartDir(cmp.Or(folder, w.prefs.Folder))
	for _, t := range types {
		dialog = dialog.Filter(t.name, t.extensions...)
	}
	return dialog
}

// chooseFile asks for a file to read.
func (w *Window) chooseFile(title string, kind fileType, chosen func(path string)) {
	w.chooseNatively(w.fileDialog(title, "", []fileType{kind, allFiles}).Load, chosen)
}

// chooseFolder asks for a folder.
func (w *Window) chooseFolder(title string, chosen func(path string)) {
	w.chooseNatively(native.Directory().Title(title).SetStartDir(w.prefs.Folder).Browse, chosen)
}

// chooseTarget asks for a file to write, starting from a name or a path. A name without one of
// kind's extensions gets the first. The user has agreed to replace whatever is at the path chosen.
func (w *Window) chooseTarget(title, suggested string, kind fileType, chosen func(path string)) {
	folder, name := filepath.Split(suggested)
	dialog, unasked := w.fileDialog(title, folder, []fileType{kind}).SetStartFile(name), false
	w.chooseNatively(func() (string, error) {
		path, err := dialog.Save()
		extension := strings.TrimPrefix(filename.Ext(path), ".")
		if err == nil && !slices.Contains(kind.extensions, extension) && kind.extensions[0] != "*" {
			path += "." + kind.extensions[0]
			_, absent := os.Lstat(path)
			unasked = absent == nil
		}
		return path, err
	}, func(path string) {
		if !unasked {
			chosen(path)
			return
		}
		w.ask("Replace "+oneLine(filepath.Base(path), 60)+"?", "A file of that name is already in "+filepath.Dir(path)+".",
			cancelChoice, choice{Label: "Replace", Danger: true, Do: func() { chosen(path) }})
	})
}
