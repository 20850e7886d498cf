// Package native shows the system's file dialogs.
// Fyne's own save dialog is no option, since it empties the chosen file before it calls back.
package native

import (
	"errors"
	"net/url"
	"runtime"
	"slices"
	"strings"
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
		prepareThread()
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
		path, err = show(adapted(request, runtime.GOOS))
		close(done)
	}
	<-done
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

// adapted steps around two faults of sqweek/dialog on macOS. It reads the start folder as a URL, and
// its panel for opening has no choice of types, and offers only the named ones even beside "All files".
func adapted(request shell.Request, system string) shell.Request {
	if system != "darwin" {
		return request
	}
	if request.Folder != "" {
		request.Folder = (&url.URL{Scheme: "file", Path: request.Folder}).String()
	}
	takesAll := func(kind shell.FileType) bool { return slices.Contains(kind.Extensions, "*") }
	if slices.ContainsFunc(request.Types, takesAll) {
		request.Types = nil
	}
	return request
}

func show(request shell.Request) (string, error) {
	if request.Purpose == shell.Folder {
		return dialog.Directory().Title(request.Title).SetStartDir(request.Folder).Browse()
	}
	builder := dialog.File().Title(request.Title).SetStartDir(request.Folder)
	for _, kind := range request.Types {
		// GTK minds the case, and cameras write IMG_1.JPG
		capitals := strings.Fields(strings.ToUpper(strings.Join(kind.Extensions, " ")))
		builder = builder.Filter(kind.Name, slices.Concat(kind.Extensions, capitals)...)
	}
	if request.Purpose == shell.FileToWrite {
		return builder.SetStartFile(request.Name).Save()
	}
	return builder.Load()
}
