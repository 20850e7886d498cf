// Package editor puts the window together: the real display and the list of features.
package editor

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2/app"
	"github.com/adrg/xdg"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/shell/native"
	"doodlepad/editor/workspace"
	"doodlepad/icons"
)

// Editor is the program's window.
type Editor struct{ *drawtab.Window }

// New makes the window, and starts opening the files.
func New(chooser shell.Chooser, paths []string) (*Editor, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return nil, errors.New("there is no display to open a window on (DISPLAY is not set); dpad works without one")
	}
	tuneRuntime()
	application := app.New()
	application.SetIcon(icons.App)
	e := &Editor{drawtab.NewWindow(application, workspace.Config{
		Chooser:      chooser,
		Clipboard:    native.Clipboard{},
		ConfigDir:    filepath.Join(xdg.ConfigHome, "doodlepad"),
		StateDir:     filepath.Join(xdg.StateHome, "doodlepad"),
		ReturnMemory: returnMemory,
	})}
	application.Lifecycle().SetOnStarted(e.interceptKeys)
	installFeatures(e.Window)
	e.Start(paths)
	return e, nil
}

// Run shows the window until the user quits.
func (e *Editor) Run() {
	e.Frame().ShowAndRun()
	e.Stop()
}
