package workspace

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"doodlepad/editor/openfile"
	"doodlepad/editor/ui"
)

// Tab is something open in the window. It calls Workspace.Refresh when an answer below changes.
type Tab interface {
	Content() fyne.CanvasObject
	Name() string
	Path() string // "" if it has no file
	// Location tells it from a tab of the same name.
	Location() string
	// Home and Provides are those of its openfile.File.
	Home() openfile.Home
	Provides(openfile.Home) bool
	Modified() bool
	Saving() bool
	// Save stores it, first asking where if as is set or it has no file.
	// If it succeeds it calls then, unless that is nil.
	Save(as bool, then func())
	History() History
	// Finish completes what the user has under way, such as a stroke.
	Finish()
	// Refresh brings its buttons up to date.
	Refresh()
	// SetActive says that it has come to the front, or left it.
	SetActive(active bool)
	// Close gives it up, with any unsaved work. Abandon leaves that for the next start, and waits for the disk.
	Close()
	Abandon()
}

// History is a tab's undo.
type History interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// Tabs returns the open tabs from the left, only to be read.
func (w *Workspace) Tabs() []Tab { return w.tabs }

// Front returns the tab in front, or nil on the start screen.
func (w *Workspace) Front() Tab { return w.front }

// HasTab reports whether a tab is in front.
func (w *Workspace) HasTab() bool { return w.front != nil }

// AddTab puts a new tab in front.
func (w *Workspace) AddTab(t Tab) {
	w.tabs = append(w.tabs, t)
	if w.addingBehind {
		t.SetActive(false)
	} else {
		w.Activate(t)
	}
}

// Activate brings a tab to the front, or the start screen for nil.
func (w *Workspace) Activate(t Tab) {
	if t == w.front && t != nil {
		return
	}
	if w.front != nil {
		w.front.SetActive(false)
	}
	w.window.Canvas().Unfocus()
	w.leaveStartScreen()
	w.front = t
	if t == nil {
		var ctx context.Context
		ctx, w.leaveStartScreen = context.WithCancel(context.Background())
		ui.Swap(w.body, w.startScreen(ctx))
	} else {
		ui.Swap(w.body, t.Content())
		t.SetActive(true)
	}
	w.Refresh()
}

// RemoveTab closes a tab without asking.
func (w *Workspace) RemoveTab(t Tab) {
	i := slices.Index(w.tabs, t)
	if i < 0 {
		return
	}
	w.tabs = slices.Delete(w.tabs, i, i+1)
	if t == w.front && len(w.tabs) > 0 {
		w.Activate(w.tabs[min(i, len(w.tabs)-1)])
	} else if t == w.front {
		w.Activate(nil)
	}
	t.Close()
	w.tabClosed()
	w.Refresh()
}
