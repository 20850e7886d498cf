// Package problems keeps checking a drawing in the background, and lists what is wrong with it.
package problems

import (
	"context"
	"image"
	"slices"
	"strconv"
	"time"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/icons"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/check"
)

// Install adds the feature to a window.
// With report, a tab's list also gets problems that no check finds, in place of those last reported.
func Install(w *drawtab.Window) (report func(*drawtab.Tab, check.Problems)) {
	watches := drawtab.NewPerTab(w, newWatch)
	w.AddPanel(drawtab.PanelKind{ID: panelID, Title: "Problems", Keys: "F8", Icon: icons.Problems,
		New: func(t *drawtab.Tab) drawtab.Panel { return newPanel(t, watches.Of(t)) }})
	return func(t *drawtab.Tab, problems check.Problems) {
		p := watches.Of(t)
		p.reported = problems
		p.show()
	}
}

// checkDelay lets a burst of edits end before they are checked.
const checkDelay = 250 * time.Millisecond

// watch keeps a tab's problems current, with one check at a time in the background.
type watch struct {
	doc      *document.Document
	doodads  *drawtab.DoodadLibrary
	sidebar  *drawtab.Sidebar
	checking *shell.Latest

	found, reported    check.Problems // by the last check; by another feature
	counted, dismissed check.Problems // both of those, as they are shown
	checked            bool           // at least once

	checker *check.Checker
	layers  []levelio.Layer   // that checker knows
	edited  []image.Rectangle // since the last check began
}

func newWatch(t *drawtab.Tab) *watch {
	p := &watch{doc: t.Doc(), doodads: t.Doodads, sidebar: t.Sidebar}
	p.checking = t.Shell.NewLatest(shell.Pace{Settle: checkDelay, Finish: true}, p.start)
	t.AddHooks(drawtab.Hooks{Close: p.checking.Cancel, DoodadsChanged: p.checking.Request,
		Changed: func(change document.Change) {
			if !change.Pixels.Empty() && !slices.ContainsFunc(p.edited, change.Pixels.In) {
				p.edited = append(p.edited, change.Pixels)
			}
			if change.Content() || change.File {
				p.checking.Request()
			}
		}})
	p.checking.Request()
	return p
}

func (p *watch) start() shell.Job {
	doc := p.doc
	if doc.Closed() {
		return nil
	}
	if doc.Editing() {
		p.checking.Request()
		return nil
	}
	layers := doc.Drawing().Layers
	samePixels := func(a, b levelio.Layer) bool { return a.Pixels == b.Pixels && a.Guide == b.Guide }
	if !slices.EqualFunc(layers, p.layers, samePixels) {
		p.checker, p.layers = &check.Checker{}, layers
	}
	for _, area := range p.edited {
		p.checker.Changed(area)
	}
	p.edited = nil
	snapshot, library := doc.Snapshot(), p.doodads.Library()
	return func(ctx context.Context) func() {
		yielding := progress.With(ctx, func(done, _ int) {
			if done%64 == 63 {
				canvas.AwaitRest(ctx)
			}
		})
		found, err := p.checker.Check(yielding, snapshot, library)
		return func() { p.finish(found, err) }
	}
}

func (p *watch) finish(found check.Problems, err error) {
	if err == nil {
		p.set(found)
	} else if !p.checking.Outdated() { // else a save may have closed the file that was being read
		p.set(check.Failure(err))
	}
}

func (p *watch) set(found check.Problems) {
	p.found, p.checked = found, true
	p.show()
}

func (p *watch) show() {
	p.counted, p.dismissed = slices.Concat(p.found, p.reported).Split(p.doc.Drawing())
	p.sidebar.SetBadge(panelID, p.badge())
	p.sidebar.Refresh()
}

// badge spares a blank page a count of all that it still lacks.
func (p *watch) badge() string {
	isDrawn := func(layer levelio.Layer) bool { return !chunk.IsEmpty(layer.Pixels) }
	drawing := p.doc.Drawing()
	blank := len(drawing.Actors) == 0 && !slices.ContainsFunc(drawing.Layers, isDrawn)
	switch {
	case len(p.counted) == 0 || blank:
		return ""
	case len(p.counted) > 99:
		return "99+"
	}
	return strconv.Itoa(len(p.counted))
}
