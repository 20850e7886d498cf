// Package packtab is the tab of a levelpack: its list of levels, its properties, and the levels opened from it.
package packtab

import (
	"cmp"
	"context"
	"path/filepath"
	"reflect"

	"fyne.io/fyne/v2"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
)

// Tab is an open levelpack. Its levels lie in a private store, so other programs cannot pull them from under it.
type Tab struct {
	w     *drawtab.Window
	store *pack.Store
	file  string // "" until it is saved
	stamp safefile.Stamp
	// holdsOriginal is set while the file is as it was opened, and so worth a backup if a save migrates it.
	holdsOriginal bool

	states  []pack.Pack // every step of undo
	at      int
	savedAt int    // -1 once undo cannot get back there
	typing  string // the field whose edits join the last step
	lenient bool   // the user has chosen to save in spite of what is wrong with doodads

	selected int // in the order of play, or -1
	editing  map[string]*drawtab.Tab
	view     *packView
}

func newTab(w *drawtab.Window, store *pack.Store, first pack.Pack) *Tab {
	p := &Tab{w: w, store: store, states: []pack.Pack{first}, editing: map[string]*drawtab.Tab{}}
	p.view = newPackView(p)
	p.show()
	return p
}

// These make it a workspace.Tab.

func (p *Tab) Content() fyne.CanvasObject { return p.view.object }
func (p *Tab) Name() string               { return filepath.Base(cmp.Or(p.file, "Untitled"+pack.Extension)) }
func (p *Tab) Path() string               { return p.file }
func (p *Tab) Modified() bool             { return p.at != p.savedAt }
func (p *Tab) Saving() bool               { return false } // a pack is saved behind a progress bar
func (p *Tab) History() workspace.History { return p }
func (p *Tab) Refresh()                   { p.view.buttons.Refresh() }
func (p *Tab) SetActive(bool)             {}
func (p *Tab) Finish()                    {}
func (p *Tab) Abandon()                   { _ = p.store.Close() } // it holds only copies

// Close leaves the levels that were opened from the pack without a home.
func (p *Tab) Close() {
	for _, t := range p.editing {
		t.SetHome(nil)
		t.Notices.Show("pack", "Its levelpack is closed, so saving will ask for a file of its own.")
	}
	p.view.cards.stop()
	go p.Abandon()
}

func (p *Tab) CanUndo() bool { return p.at > 0 }
func (p *Tab) CanRedo() bool { return p.at < len(p.states)-1 }
func (p *Tab) Undo()         { p.goTo(p.at - 1) }
func (p *Tab) Redo()         { p.goTo(p.at + 1) }

func (p *Tab) goTo(state int) {
	p.at, p.typing = state, ""
	p.show()
}

// current returns the pack as it is shown.
func (p *Tab) current() pack.Pack { return p.states[p.at] }

func (p *Tab) has(row int) bool { return row >= 0 && row < len(p.current().Levels) }

func (p *Tab) show() {
	p.selected = min(max(p.selected, 0), len(p.current().Levels)-1)
	p.view.show()
	p.w.Refresh()
}

func (p *Tab) choose(row int) {
	if p.has(row) {
		p.selected = row
		p.view.showSelected()
		p.w.Refresh()
	}
}

// record makes next a step of undo.
func (p *Tab) record(next pack.Pack) {
	if p.savedAt > p.at {
		p.savedAt = -1
	}
	p.states = append(p.states[:p.at+1], next)
	p.goTo(p.at + 1)
}

// typed records a change to a text field. A run of them in one field is one step.
func (p *Tab) typed(field string, change func(*pack.Pack)) {
	next := p.current()
	change(&next)
	if reflect.DeepEqual(next, p.current()) {
		p.show() // which takes back a letter typed where a number belongs
		return
	}
	if p.typing == field && p.at != p.savedAt {
		p.at--
	}
	p.record(next)
	p.typing = field
}

// confirmSignatureLoss calls then, for a signed pack only once the user has given up its signature.
func (p *Tab) confirmSignatureLoss(then func()) {
	if p.current().Signature == "" {
		then()
		return
	}
	p.w.Shell.Ask("This pack is signed", "Its publisher's signature will not hold once the pack is changed and saved, and only they can sign it again. "+
		"The game will treat it like any pack that a player has made.",
		shell.Choice{Label: "Leave It as It Is", Enter: true, Esc: true}, shell.Choice{Label: "Drop the Signature", Danger: true, Do: func() {
			next := p.current()
			next.Signature = ""
			p.record(next)
			then()
		}})
}

func (p *Tab) move(from, to int) {
	p.confirmSignatureLoss(func() {
		p.record(p.current().Move(from, to))
		p.choose(to)
	})
}

func (p *Tab) removeLevel() {
	p.confirmSignatureLoss(func() { p.record(p.current().Remove(p.selected)) })
}

func (p *Tab) extractLevel() {
	level := p.current().Levels[p.selected]
	p.w.Shell.ChooseTarget("Extract Level", filepath.Base(level.Filename), levelFiles, func(path string) {
		p.w.Shell.Write("Extracting", "The level was not extracted", func(context.Context) error {
			data, err := level.Bytes()
			if err != nil {
				return err
			}
			return safefile.WriteBytes(path, data)
		}, func() { p.view.status.Say("Extracted " + filepath.Base(path) + ".") })
	})
}

func (p *Tab) extractAll() {
	whole := p.current()
	p.w.Shell.ChooseFolder("Extract Into", func(folder string) {
		var paths []string
		p.w.Shell.Write("Extracting", "The pack was not extracted", func(ctx context.Context) (err error) {
			paths, err = pack.Extract(ctx, whole, folder, false)
			return err
		}, func() { p.view.status.Say("Extracted " + words.Counted(len(paths), "file") + " into " + folder + ".") })
	})
}
