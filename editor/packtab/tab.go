// Package packtab is the tab of a levelpack: its list of levels, its properties, and the levels opened from it.
package packtab

import (
	"fyne.io/fyne/v2"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/openfile"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/levelio/pack"
)

// Tab is an open levelpack.
type Tab struct {
	*openfile.File
	w        *drawtab.Window
	doc      *document.Pack
	selected int // in the order of play, or -1
	view     *packView
	routes   levelRoutes
	sources  *sources
	attaches bool // the doodads of the levels that are added
}

// Show puts a pack in front, in a new tab. Levels that are still open from it live in it again.
func Show(w *drawtab.Window, doc *document.Pack) *Tab {
	p := &Tab{w: w, doc: doc, routes: levelRoutes{notes: map[int64]routeNote{}}}
	p.sources = newSources(p)
	p.view = newPackView(p)
	p.File = w.NewFile(p, packFile{doc, p}, p.view.status, p.view.notices)
	doc.Listen(func(change document.Change) {
		if change.History {
			p.view.notices.Hide(lostWorkTopic)
		}
		p.FollowFile(change)
		p.show()
	})
	p.show()
	w.AddTab(p)
	for _, t := range w.Drawings() {
		if doc.IsHomeOf(t.Doc()) {
			p.rejoin(t)
		}
	}
	return p
}

// These make it a workspace.Tab.

func (p *Tab) Content() fyne.CanvasObject { return p.view.object }
func (p *Tab) History() workspace.History { return history{p.doc, p} }
func (p *Tab) Refresh()                   { p.view.buttons.Refresh() }
func (p *Tab) SetActive(bool)             { p.sources.watching.Request() }
func (p *Tab) Finish()                    {}
func (p *Tab) Abandon()                   { p.doc.Abandon() }

// Close leaves the levels that were opened from the pack open. Saving one opens the pack again.
func (p *Tab) Close() {
	p.view.cards.stop()
	p.sources.watching.Cancel()
	if p.routes.stop != nil {
		p.routes.stop()
	}
	p.doc.Close()
}

// history names each step that is undone or redone, since the rows may not show what it changed.
type history struct {
	*document.Pack
	tab *Tab
}

func (h history) Undo() {
	step, before := h.LastStep(), h.Current()
	h.Pack.Undo()
	h.tab.view.status.Say("Undone: " + step + ".")
	h.tab.warnOfLostWork(before, "Redo", h.Redo)
}

func (h history) Redo() {
	before := h.Current()
	h.Pack.Redo()
	h.tab.view.status.Say("Redone: " + h.LastStep() + ".")
	h.tab.warnOfLostWork(before, "Undo", h.Undo)
}

const lostWorkTopic = "lost work"

// warnOfLostWork names the levels that a step has taken out of the pack along with work that was saved in them.
func (p *Tab) warnOfLostWork(before pack.Pack, reverse string, takeBack func()) {
	remaining := map[int64]bool{}
	for _, level := range p.current().Levels {
		remaining[level.ID] = true
	}
	var names []string
	for _, level := range before.Levels {
		if p.doc.HasSavedWork(level) && !remaining[level.ID] {
			names = append(names, level.Filename)
		}
	}
	if len(names) > 0 {
		listed := words.OneLine(words.Listed(names), 120)
		text := "That took " + listed + " out of the pack, with the work that you saved there."
		p.view.notices.Show(lostWorkTopic, text, shell.Choice{Label: reverse, Do: takeBack})
	}
}

// current returns the pack as it is shown.
func (p *Tab) current() pack.Pack { return p.doc.Current() }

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
