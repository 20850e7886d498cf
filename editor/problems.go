package editor

import (
	"context"
	"image"
	"slices"
	"strconv"
	"time"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/publish/check"
)

// checkDelay lets a burst of edits end before they are checked.
const checkDelay = 250 * time.Millisecond

// problemWatch keeps a tab's problems current, with one check at a time in the background.
type problemWatch struct {
	t   *drawingTab
	ctx context.Context

	found   check.Problems
	checked bool // at least once

	checker     *check.Checker
	layers      []levelio.Layer   // that checker knows
	edited      []image.Rectangle // since the last check began
	due, active bool
}

func newProblemWatch(t *drawingTab) *problemWatch {
	ctx, cancel := context.WithCancel(context.Background())
	p := &problemWatch{t: t, ctx: ctx}
	t.whenClosed = append(t.whenClosed, cancel)
	t.doc.Listen(func(change document.Change) {
		if !change.Pixels.Empty() && !slices.ContainsFunc(p.edited, change.Pixels.In) {
			p.edited = append(p.edited, change.Pixels)
		}
		if change.Content() || change.File {
			p.recheck()
		}
	})
	p.recheck()
	return p
}

// recheck asks for a check soon. It is also for a change outside the document, such as to a doodad's file.
func (p *problemWatch) recheck() {
	p.due = true
	if !p.active {
		p.active = true
		time.AfterFunc(checkDelay, func() { p.t.w.post(p.start) })
	}
}

func (p *problemWatch) start() {
	doc := p.t.doc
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
	snapshot, library := doc.Snapshot(), p.t.library()
	go func() {
		found, err := p.checker.Check(progress.With(p.ctx, func(done, _ int) {
			if done%64 == 63 {
				canvas.AwaitRest(p.ctx)
			}
		}), snapshot, library)
		p.t.w.post(func() { p.finish(found, err) })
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
	p.t.sidebar.buttons[problemsPanelID].SetBadge(badge)
	p.t.refreshSidebar()
}
