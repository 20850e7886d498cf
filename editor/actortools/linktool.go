package actortools

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

// linkTool links two actors, or parts two that are linked: by a drag between them, or a click on each.
type linkTool struct {
	hover
	at   image.Point
	from *levelio.Actor
}

// LinkTool returns the tool that links and unlinks actors.
func (e *Editor) LinkTool() tools.Tool { return &linkTool{hover: hover{Editor: e}} }

func (t *linkTool) Press(p tools.Pointer) {
	switch under := t.At(p.At); {
	case under == nil || under == t.from || p.Secondary && t.current(t.from):
		t.from = nil
	case p.Secondary:
		t.Select(under.ID)
		t.Isolate()
	case !t.current(t.from):
		t.Select(under.ID)
		t.StartLink(t)
	}
	t.Move(p)
}

// StartLink has the editor's link tool begin at the selected actor.
func (e *Editor) StartLink(tool tools.Tool) {
	if t, ok := tool.(*linkTool); ok && len(e.selected) == 1 {
		t.from, t.at = e.selected[0], geom.Middle(e.drawnArea(e.selected[0]))
		t.redraw(nil, e.Bounds())
		e.host.Say("Now choose the actor to link " + e.Title(t.from.Filename) + " to.")
	}
}

func (t *linkTool) Move(p tools.Pointer) {
	var area image.Rectangle
	t.at = p.At
	if t.current(t.from) {
		area = t.Rect(t.from).Union(geom.Box(p.At, p.At))
	}
	t.redraw(t.At(p.At), area)
}

func (t *linkTool) Release(p tools.Pointer) {
	if from, to := t.from, t.At(p.At); t.current(from) && to != nil && to != from {
		t.ToggleLink(from, to)
		t.from = nil
		if p.Shift {
			t.from = t.all().Find(from.ID)
		}
	}
	t.Move(p)
}

func (t *linkTool) Leave() { t.redraw(nil, t.shown) }

func (t *linkTool) Cancel() bool {
	begun := t.current(t.from)
	t.Finish()
	return begun
}

func (t *linkTool) Finish() {
	t.from = nil
	t.redraw(nil, image.Rectangle{})
}

func (t *linkTool) Draw(p *render.Painter) {
	to := t.at
	if t.current(t.under) {
		to = geom.Middle(t.drawnArea(t.under))
		drawFrame(p, t.Rect(t.under), linkColor)
	}
	if t.current(t.from) {
		drawLink(p, geom.Middle(t.drawnArea(t.from)), to)
	}
}
