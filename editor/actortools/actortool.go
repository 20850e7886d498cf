package actortools

import (
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

// actorTool places, selects and moves actors.
type actorTool struct {
	hover
	ghost string // the doodad that is shown at the pointer

	press    *tools.Pointer // nil between gestures
	grabbed  *levelio.Actor // nil for a box
	dragging bool
}

// ActorTool returns the tool that places, selects and moves actors.
func (e *Editor) ActorTool() tools.Tool { return &actorTool{hover: hover{Editor: e}} }

func (t *actorTool) Press(p tools.Pointer) {
	t.abandon()
	if p.Secondary && t.placing != "" {
		t.SetPlacing("")
		return
	}
	t.press, t.grabbed = &p, t.grab(p.At)
	t.Move(p)
}

// grab prefers a selected actor, so that a copy which lies on its original can be dragged off it.
func (t *actorTool) grab(at image.Point) *levelio.Actor {
	best := t.At(at)
	if i := slices.IndexFunc(t.frames, at.In); i >= 0 && best != nil && t.Rect(best).Size() == t.frames[i].Size() {
		return t.selected[i]
	}
	return best
}

func (t *actorTool) Move(p tools.Pointer) {
	t.ghost = t.placing
	switch {
	case t.placing != "":
		t.redraw(nil, t.placeFor(t.placing, p.At))
	case t.press == nil:
		if under := t.At(p.At); under != t.under {
			t.redraw(under, image.Rectangle{})
		}
	case t.press.Secondary || !t.dragging && p.At.In(t.reach(t.press.At)):
	case t.grabbed == nil:
		t.dragging = true
		t.redraw(nil, geom.Box(t.press.At, p.At))
	default:
		t.dragActors(p)
	}
}

func (t *actorTool) dragActors(p tools.Pointer) {
	t.dragging = true
	if t.selected.Find(t.grabbed.ID) == nil {
		t.selectAlso(t.press.Shift, t.grabbed.ID)
	}
	if copying := p.Alt || p.Ctrl; t.drag == nil || t.drag.copying != copying {
		t.redraw(nil, image.Rectangle{})
		t.startDrag(copying)
	}
	offset := t.host.Snap(t.grabbed.Point.Add(p.At.Sub(t.press.At))).Sub(t.grabbed.Point)
	switch {
	case p.Shift && max(offset.X, -offset.X) > max(offset.Y, -offset.Y):
		offset.Y = 0
	case p.Shift:
		offset.X = 0
	case len(t.selected) == 1:
		offset = t.landed(t.grabbed, offset)
	}
	t.dragTo(offset)
}

func (t *actorTool) selectAlso(keep bool, ids ...string) {
	if keep {
		ids = append(ids, t.IDs()...)
	}
	t.Select(ids...)
}

func (t *actorTool) Release(p tools.Pointer) {
	if t.press == nil {
		return
	}
	t.Move(p)
	press, drag, dragged := *t.press, t.drag, t.dragging
	t.abandon()
	switch {
	case t.placing != "":
		t.place(p)
	case drag != nil && drag.offset == image.Point{}:
	case drag != nil && drag.copying:
		t.Duplicate(drag.offset)
	case drag != nil:
		t.Editor.Move(drag.offset)
	case dragged:
		var ids []string
		box := geom.Box(press.At, p.At)
		for actor := range t.placed.In(box) {
			if t.drawnArea(actor).Overlaps(box) {
				ids = append(ids, actor.ID)
			}
		}
		t.selectAlso(press.Shift || press.Ctrl, ids...)
	default:
		t.click(press)
	}
}

// place is for a release in the view: one that ends elsewhere is a change of mind.
func (t *actorTool) place(p tools.Pointer) {
	if view, _ := t.host.View(); p.At.In(view) {
		t.Place(t.placing, p.At)
	}
	if !p.Shift {
		t.SetPlacing("")
	}
}

func (t *actorTool) click(p tools.Pointer) {
	actor, extend := t.grabbed, p.Shift || p.Ctrl
	if actor == nil {
		t.selectAlso(extend)
		return
	}
	switch selected := t.selected.Find(actor.ID) != nil; {
	case p.Secondary:
		t.selectAlso(selected, actor.ID)
		t.OnRightClick()
	case extend:
		t.Toggle(actor.ID)
	default:
		t.Select(actor.ID)
		if p.Double {
			t.OnDoubleClick()
		}
	}
}

// abandon ends the gesture without its edit, and reports whether there was one.
func (t *actorTool) abandon() bool {
	pressed := t.press != nil
	t.press, t.dragging, t.ghost = nil, false, ""
	t.endDrag()
	t.redraw(nil, image.Rectangle{})
	return pressed
}

func (t *actorTool) Leave() {
	t.ghost = ""
	t.redraw(nil, image.Rectangle{})
}

func (t *actorTool) Cancel() bool {
	switch pressed := t.abandon(); {
	case t.placing != "":
		t.SetPlacing("")
	case pressed:
	case len(t.selected) > 0:
		t.Select()
	default:
		return false
	}
	return true
}

func (t *actorTool) Finish() { t.abandon() }

func (t *actorTool) Draw(p *render.Painter) {
	switch {
	case t.ghost != "" && t.ghost == t.placing:
		if picture := t.sprites.Picture(t.placing); picture != nil {
			p.Picture(picture, t.shown.Min, 0xc0)
		}
		p.DashedFrame(t.shown)
	case t.dragging && t.grabbed == nil:
		p.Fill(t.shown, hoverColor)
		p.Frame(t.shown, selectionColor)
	case t.current(t.under):
		p.Fill(t.shown, hoverColor)
	}
}
