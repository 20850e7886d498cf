// Package featuretest runs a window with only the features under test, on a fake shell and without a display.
package featuretest

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/editor/tools"
	"doodlepad/editor/workspace"
	"doodlepad/levelio"
	"doodlepad/palette"
)

// Editor is a window, and a user for it.
type Editor struct {
	*shelltest.Fake
	Window *drawtab.Window
	// Folder is an empty one for the test's files.
	Folder string

	t       testing.TB
	stopped bool
}

// Start opens a window on the start screen, for a user with an empty home folder.
func Start(t testing.TB, features ...func(*drawtab.Window)) *Editor {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for _, kind := range []string{"CONFIG", "STATE", "DATA", "CACHE"} {
		t.Setenv("XDG_"+kind+"_HOME", filepath.Join(home, "."+strings.ToLower(kind)))
	}
	xdg.Reload()
	return start(t, t.TempDir(), features)
}

func start(t testing.TB, folder string, features []func(*drawtab.Window)) *Editor {
	e := &Editor{Fake: shelltest.New(t), Folder: folder, t: t}
	e.Window = drawtab.NewWindow(e.App(), workspace.Config{
		Chooser: e.Fake, Clipboard: &shelltest.Clipboard{},
		ConfigDir: filepath.Join(xdg.ConfigHome, "doodlepad"), StateDir: filepath.Join(xdg.StateHome, "doodlepad"),
	})
	for _, install := range features {
		install(e.Window)
	}
	e.Window.Start(nil)
	t.Cleanup(func() {
		for len(e.Window.Tabs()) > 0 && !e.stopped {
			e.Window.RemoveTab(e.Window.Tabs()[0])
		}
		e.stop()
	})
	return e
}

func (e *Editor) stop() {
	if !e.stopped {
		e.stopped = true
		e.Window.Activate(nil)
		e.Window.Stop()
		e.Window.Frame().Close()
	}
}

// Restart ends the editor as a logout would, without asking, and starts another for the same user.
func (e *Editor) Restart(features ...func(*drawtab.Window)) *Editor {
	e.stop()
	return start(e.t, e.Folder, features)
}

// Must fails the test for an error.
func (e *Editor) Must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

// Idle waits until no task, file dialog or save is under way.
func (e *Editor) Idle() {
	e.t.Helper()
	e.WaitFor("the editor to come to rest", func() bool {
		return !e.Window.Shell.Working() && !slices.ContainsFunc(e.Window.Tabs(), workspace.Tab.Saving)
	})
}

// Do runs commands, each of which must be enabled, and waits for what they start.
func (e *Editor) Do(ids ...string) {
	e.t.Helper()
	for _, id := range ids {
		if !e.Enabled(id) || e.Window.Shell.Blocked() {
			e.t.Fatalf("%s cannot be used; the window shows: %s", id, e.Text())
		}
		e.Window.Commands.Do(id)
		e.Idle()
	}
}

// Enabled reports whether a command is there and can run.
func (e *Editor) Enabled(id string) bool {
	c := e.Window.Commands.Find(id)
	return c != nil && c.IsEnabled()
}

// Click clicks each label in turn, and waits for what that starts.
func (e *Editor) Click(labels ...string) {
	e.t.Helper()
	for _, label := range labels {
		e.Fake.Click(label)
		e.Idle()
	}
}

// Drag presses the tool on the first world pixel, moves it through the rest, and lets go. With one it is a click.
func (e *Editor) Drag(path ...image.Point) {
	e.t.Helper()
	tool := e.Window.Drawing().Tools.Tool()
	tool.Press(tools.Pointer{At: path[0]})
	for _, at := range path[1:] {
		tool.Move(tools.Pointer{At: at})
	}
	tool.Release(tools.Pointer{At: path[len(path)-1]})
	e.Window.Refresh()
	e.Idle()
}

// Show opens a drawing that has no file.
func (e *Editor) Show(d *levelio.Drawing) *drawtab.Tab {
	e.t.Helper()
	t := e.Window.Prepare(d).Show()
	e.Idle()
	return t
}

// NewLevel shows an empty level with the default palette.
func (e *Editor) NewLevel() *drawtab.Tab {
	e.t.Helper()
	return e.Show(levelio.NewLevel(palette.Default()))
}

// Open opens a file, and returns the drawing in front, or nil.
func (e *Editor) Open(path string) *drawtab.Tab {
	e.t.Helper()
	e.Window.Open(path)
	e.Idle()
	return e.Window.Drawing()
}
