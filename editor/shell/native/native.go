// Package native shows the system's file dialogs. Fyne's own save dialog is no option, since it empties the chosen file before it calls back.
package native

import (
	"errors"
	"runtime"
	"sync"

	"github.com/sqweek/dialog"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui/gtk"
)

// Chooser is a shell.Chooser.
type Chooser struct{}

// thread runs every dialog: GTK wants one thread, and aborts on two dialogs at once.
var thread = sync.OnceValue(func() chan<- func() {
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

// Choose shows a dialog, and waits for the user.
func (Chooser) Choose(request shell.Request) (path string, err error) {
	done := make(chan struct{})
	thread() <- func() {
		path, err = show(request)
		close(done)
	}
	<-done
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

func show(request shell.Request) (string, error) {
	if request.Purpose == shell.Folder {
		return dialog.Directory().Title(request.Title).SetStartDir(request.Folder).Browse()
	}
	builder := dialog.File().Title(request.Title).SetStartDir(request.Folder)
	for _, kind := range request.Types {
		builder = builder.Filter(kind.Name, kind.Extensions...)
	}
	if request.Purpose == shell.FileToWrite {
		return builder.SetStartFile(request.Name).Save()
	}
	return builder.Load()
}
