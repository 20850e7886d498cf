package editor

import (
	"slices"
	"time"
)

// closeTab closes a tab, first waiting for its save and asking about unsaved work. Then it calls then, unless that is nil.
func (w *Window) closeTab(t tab, then func()) {
	w.settle(t, func() {
		w.removeTab(t)
		if then != nil {
			then()
		}
	})
}

// settle calls then once nothing of a tab would be lost that the user has not given up.
func (w *Window) settle(t tab, then func()) {
	again := func() { w.whenFree(func() { w.settle(t, then) }) }
	if drawing, ok := t.(*drawingTab); ok {
		drawing.finishTool()
	}
	switch {
	case !slices.Contains(w.tabs, t):
		then()
	case w.blocked():
		again()
	case t.saving():
		w.awaitSave(t, again)
	case t.modified():
		w.activate(t)
		w.ask("Save "+oneLine(t.name(), 40)+"?", "It has changes that will be lost unless you save them.",
			choice{Label: "Don't Save", Danger: true, Do: then}, cancelChoice,
			choice{Label: "Save", Enter: true, Do: func() { t.save(false, again) }})
	default:
		then()
	}
}

// awaitSave calls then when a tab's save has ended, unless the user would rather go on working.
func (w *Window) awaitSave(t tab, then func()) {
	var dialog *modal
	var look func()
	start, gaveUp := time.Now(), false
	look = func() {
		switch {
		case gaveUp:
		case t.saving():
			if dialog == nil && time.Since(start) > longTask {
				dialog = w.ask("Saving "+oneLine(t.name(), 40)+"…", "It closes as soon as it is saved.", choice{Label: "Keep It Open", Esc: true, Do: func() { gaveUp = true }})
			}
			time.AfterFunc(20*time.Millisecond, func() { w.post(look) })
		case dialog != nil:
			dialog.closeThen(then)
		default:
			then()
		}
	}
	look()
}

// quit settles every tab before it closes any, so that Cancel leaves them all open.
func (w *Window) quit() {
	if w.blocked() {
		return
	}
	// The last opened come first: a level from a pack is saved into that pack. All
	// are looked at again after each, since the user can go on drawing during a save.
	givenUp := map[tab]bool{}
	var next func()
	next = func() {
		for _, t := range slices.Backward(w.tabs) {
			if drawing, ok := t.(*drawingTab); ok {
				drawing.finishTool()
			}
			if t.saving() || t.modified() && !givenUp[t] {
				w.settle(t, func() {
					givenUp[t] = t.modified()
					next()
				})
				return
			}
		}
		for _, t := range w.tabs {
			t.close()
		}
		w.tabs, w.prefs.WindowSize = nil, w.win.Canvas().Size()
		w.app.Quit()
	}
	next()
}
