package layers

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/layers"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
)

// thumbnailDelay lets a burst of strokes end before the small pictures are drawn.
const thumbnailDelay = 250 * time.Millisecond

// panel lists a level's layers, the top one first.
type panel struct {
	*list
	rows       *widget.List
	thumbnails layers.Thumbnails
	redrawing  *shell.Latest
	marked     int     // the layer that the rows show as active
	height     float32 // of the rows, when that was scrolled to
}

func newPanel(l *list) drawtab.Panel {
	t := l.tab
	p := &panel{list: l, marked: -1}
	p.rows = widget.NewList(
		func() int { return len(l.all()) },
		func() fyne.CanvasObject { return newRow(p) },
		func(place int, object fyne.CanvasObject) { object.(*row).show(p.flipped(place)) })
	p.rows.HideSeparators = true
	p.redrawing = t.Shell.NewLatest(shell.Pace{Settle: thumbnailDelay, Finish: true}, p.drawThumbnails)
	t.AddHooks(drawtab.Hooks{Close: p.redrawing.Cancel})

	more := ui.NewIconButton(theme.MoreHorizontalIcon(), "More for this layer", nil)
	more.OnTapped = func() { p.popUpMenu(fyne.CurrentApp().Driver().AbsolutePositionForObject(more)) }
	buttons := container.NewHBox(
		t.Buttons.Icons("layers.add", "layers.duplicate", "layers.up", "layers.down", "layers.merge", "layers.delete"),
		layout.NewSpacer(), more)
	return drawtab.Panel{
		Object: container.NewBorder(nil, buttons, nil, nil, p.rows),
		Reload: func() {
			p.rows.Refresh()
			p.redrawing.Request()
		},
		Changed: p.changed,
		Refresh: p.markActive,
		Poll:    p.markActive, // the list has no height to scroll in until the first frame
	}
}

// flipped turns a row's place into its layer's index, and back.
func (p *panel) flipped(i int) int { return len(p.all()) - 1 - i }

func (p *panel) changed(change document.Change) {
	if change.Layers {
		p.rows.Refresh()
	}
	if change.Layers || change.Palette || change.Header || !change.Pixels.Empty() {
		p.redrawing.Request()
	}
}

// markActive keeps the active layer in sight, also when another panel takes some of the room.
func (p *panel) markActive() {
	height := p.rows.Size().Height
	if p.marked == p.tab.Layer() && p.height == height || p.tab.Canvas.World().Empty() {
		return
	}
	p.marked, p.height = p.tab.Layer(), height
	p.rows.Refresh()
	p.rows.ScrollTo(p.flipped(p.marked))
}

func (p *panel) drawThumbnails() shell.Job {
	doc := p.tab.Doc()
	if doc.Editing() {
		p.redrawing.Request()
		return nil
	}
	level, old := doc.Snapshot(), p.thumbnails
	return func(ctx context.Context) func() {
		canvas.AwaitRest(ctx)
		made := old.Updated(level)
		return func() {
			p.thumbnails = made
			p.rows.Refresh()
		}
	}
}

// act does what a click on a row asks for, as a command would be run.
func (p *panel) act(layer int, do func(layer int)) {
	t := p.tab
	if t.Shell.Working() || layer >= len(p.all()) {
		return
	}
	id := p.all()[layer].ID
	t.Finish() // which may add a layer
	for i, now := range p.all() {
		if now.ID == id {
			do(i)
		}
	}
	t.Window.Refresh()
}

func (p *panel) popUpMenu(at fyne.Position) {
	p.tab.Window.Commands.PopUp(at, "layers.rename", "layers.duplicate", "layers.merge", "layers.delete", "",
		"layers.hide", "layers.alone", "layers.lock", "layers.guide", "", "layers.split", "view.moveTracing")
}
