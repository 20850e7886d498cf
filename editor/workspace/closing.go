package workspace

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/levelio/pack"
)

// closeTab closes a tab, first waiting for its save and asking about unsaved work.
func (w *Workspace) closeTab(t Tab) { w.whenSafeToClose(t, func() {}, func() { w.RemoveTab(t) }) }

// whenSafeToClose calls then once nothing of a tab would be lost that the user has not given up.
// If the answer is Save, beforeSave comes first.
func (w *Workspace) whenSafeToClose(t Tab, beforeSave, then func()) {
	again := func() { w.Shell.WhenFree(func() { w.whenSafeToClose(t, beforeSave, then) }) }
	t.Finish()
	switch {
	case !slices.Contains(w.tabs, t):
		then()
	case w.Shell.Blocked():
		again()
	case t.Saving():
		w.awaitSave(t, again)
	case t.Modified():
		w.Activate(t)
		w.Shell.Ask("Save "+words.OneLine(t.Name(), 40)+"?", "It has changes that will be lost unless you save them.",
			shell.Choice{Label: "Don't Save", Danger: true, Do: then}, shell.Cancel,
			shell.Choice{Label: "Save", Enter: true, Do: func() {
				beforeSave()
				t.Save(false, again)
			}})
	default:
		then()
	}
}

// awaitSave calls then when a tab's save has ended, unless the user would rather go on working.
func (w *Workspace) awaitSave(t Tab, then func()) {
	var dialog *shell.Dialog
	var poll func()
	start, gaveUp := time.Now(), false
	poll = func() {
		switch {
		case gaveUp:
		case t.Saving():
			if dialog == nil && time.Since(start) > shell.LongTask {
				dialog = w.Shell.Ask("Saving "+words.OneLine(t.Name(), 40)+"…", "It closes as soon as it is saved.",
					shell.Choice{Label: "Keep It Open", Esc: true, Do: func() { gaveUp = true }})
			}
			w.Shell.After(20*time.Millisecond, poll)
		case dialog != nil:
			dialog.CloseThen(then)
		default:
			then()
		}
	}
	poll()
}

// quit asks about every tab before it closes any, so that Cancel leaves them open.
func (w *Workspace) quit() {
	if w.Shell.Blocked() {
		return
	}
	// All are looked at again after each, since the user can go on drawing during a save.
	givenUp := map[Tab]bool{}
	var next func()
	next = func() {
		for _, t := range w.inOrderOfAsking() {
			t.Finish()
			if t.Saving() || t.Modified() && !givenUp[t] {
				w.whenSafeToClose(t, func() { w.closeHome(t, givenUp) }, func() {
					givenUp[t] = t.Modified()
					next()
				})
				return
			}
		}
		w.quitting = true
		for _, t := range w.tabs {
			t.Close()
		}
		w.tabs, w.front, w.Prefs.WindowSize = nil, nil, w.window.Canvas().Size()
		fyne.CurrentApp().Quit()
	}
	next()
}

// inOrderOfAsking puts packs first, as saving a level of theirs writes their other changes too.
// Of the rest the last opened come first: saving an embedded doodad changes its level.
func (w *Workspace) inOrderOfAsking() []Tab {
	var packs, others []Tab
	for _, t := range slices.Backward(w.tabs) {
		if isPack(t) {
			packs = append(packs, t)
		} else {
			others = append(others, t)
		}
	}
	return append(packs, others...)
}

func isPack(t Tab) bool { return filename.Ext(t.Name()) == pack.Extension }

// closeHome closes the pack of a level that is about to be saved, if the pack's changes have been given up.
// The level then goes into the pack as it is on the disk.
func (w *Workspace) closeHome(saved Tab, givenUp map[Tab]bool) {
	for t, gone := range givenUp {
		if gone && isPack(t) && t.Provides(saved.Home()) {
			delete(givenUp, t)
			w.RemoveTab(t)
		}
	}
}
