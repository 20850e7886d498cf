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

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	watches := drawtab.NewPerTab(w, newProblemWatch)
	w.AddPanel(drawtab.PanelKind{ID: problemsPanelID, Title: "Problems", Keys: "F8", Icon: icons.Problems,
		New: func(t *drawtab.Tab) drawtab.Panel { return newProblemsPanel(t, watches.Of(t)) }})
}

// checkDelay lets a burst of edits end before they are checked.
const checkDelay = 250 * time.Millisecond

// problemWatch keeps a tab's problems current, with one check at a time in the background.
type problemWatch struct {
	t   *drawtab.Tab
	ctx context.Context

	found   check.Problems
	checked bool // at least once

	checker     *check.Checker
	layers      []levelio.Layer   // that checker knows
	edited      []image.Rectangle // since the last check began
	due, active bool
}

func newProblemWatch(t *drawtab.Tab) *problemWatch {
	ctx, cancel := context.WithCancel(context.Background())
	p := &problemWatch{t: t, ctx: ctx}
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
func (p *problemWatch) recheck() {
	p.due = true
	if !p.active {
		p.active = true
		p.t.Shell.After(checkDelay, p.start)
	}
}

func (p *problemWatch) start() {
	doc := p.t.Doc()
	if p.ctx.Err() != nil {
		return
	}
	if doc.Editing() {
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

func (p *problemWatch) finish(found check.Problems, err error) {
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

func (p *problemWatch) set(found check.Problems) {
	p.found, p.checked = found, true
	badge := ""
	if len(found) > 99 {
		badge = "99+"
	} else if len(found) > 0 {
		badge = strconv.Itoa(len(found))
	}
	p.t.Sidebar.SetBadge(problemsPanelID, badge)
	p.t.Sidebar.Refresh()
}
