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
	"doodlepad/icons"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/publish/check"
)

// Install adds the feature to a window. With report, a tab's list also gets problems that no check finds, in place of those last reported.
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
	t   *drawtab.Tab
	ctx context.Context

	found, reported    check.Problems // by the last check; by another feature
	counted, dismissed check.Problems // both of those, as they are shown
	checked            bool           // at least once

	checker     *check.Checker
	layers      []levelio.Layer   // that checker knows
	edited      []image.Rectangle // since the last check began
	due, active bool
	changing    bool // since the wait for a check began
}

func newWatch(t *drawtab.Tab) *watch {
	ctx, cancel := context.WithCancel(context.Background())
	p := &watch{t: t, ctx: ctx}
	t.AddHooks(drawtab.Hooks{Close: cancel, DoodadsChanged: p.recheck, Changed: func(change document.Change) {
		if !change.Pixels.Empty() && !slices.ContainsFunc(p.edited, change.Pixels.In) {
			p.edited = append(p.edited, change.Pixels)
		}
		if change.Content() || change.File {
			p.recheck()
		}
	}})
	p.recheck()
	return p
}

// recheck asks for a check soon. It is also for a change outside the document, such as to a doodad's file.
func (p *watch) recheck() {
	p.due, p.changing = true, p.active
	if !p.active {
		p.active = true
		p.t.Shell.After(checkDelay, p.start)
	}
}

func (p *watch) start() {
	doc := p.t.Doc()
	if p.ctx.Err() != nil {
		return
	}
	if doc.Editing() || p.changing {
		p.active = false
		p.recheck()
		return
	}
	if layers := doc.Drawing().Layers; !slices.EqualFunc(layers, p.layers, func(a, b levelio.Layer) bool { return a.Pixels == b.Pixels }) {
		p.checker, p.layers = &check.Checker{}, layers
	}
	for _, area := range p.edited {
		p.checker.Changed(area)
	}
	p.edited, p.due = nil, false
	snapshot, library := doc.Snapshot(), p.t.Doodads.Library()
	go func() {
		found, err := p.checker.Check(progress.With(p.ctx, func(done, _ int) {
			if done%64 == 63 {
				canvas.AwaitRest(p.ctx)
			}
		}), snapshot, library)
		p.t.Shell.Post(func() { p.finish(found, err) })
	}()
}

func (p *watch) finish(found check.Problems, err error) {
	if p.ctx.Err() != nil {
		return
	}
	p.active = false
	if p.due {
		p.recheck()
	}
	if err == nil {
		p.set(found)
	} else if !p.due { // else a save may have closed the file that was being read
		p.set(check.Failure(err))
	}
}

func (p *watch) set(found check.Problems) {
	p.found, p.checked = found, true
	p.show()
}

func (p *watch) show() {
	p.counted, p.dismissed = slices.Concat(p.found, p.reported).Split(p.t.Drawing())
	p.t.Sidebar.SetBadge(panelID, p.badge())
	p.t.Sidebar.Refresh()
}

// badge spares a blank page a count of all that it still lacks.
func (p *watch) badge() string {
	stats := p.t.Pixels().Stats()
	blank := stats.Archived+stats.Changed == 0 && len(p.t.Drawing().Actors) == 0
	switch {
	case len(p.counted) == 0 || blank:
		return ""
	case len(p.counted) > 99:
		return "99+"
	}
	return strconv.Itoa(len(p.counted))
}
