package actortools

import (
	"fmt"
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

var (
	hitboxColor = color.NRGBA{0xff, 0x3b, 0x30, 0xff}
	hitboxTint  = color.NRGBA{0xff, 0x3b, 0x30, 0x28}
)

// hitboxTool draws a doodad's hitbox anew, or drags it or its sides.
type hitboxTool struct {
	host    tools.Host
	reshape func(to image.Point) image.Rectangle // nil between gestures
	start   image.Point
	box     image.Rectangle
}

// HitboxTool returns the tool that sets a doodad's hitbox.
func HitboxTool(host tools.Host) tools.Tool { return &hitboxTool{host: host} }

func (t *hitboxTool) doodad() *levelio.Drawing { return t.host.Doc().Drawing() }

func (t *hitboxTool) Press(p tools.Pointer) {
	t.Cancel()
	if p.Secondary {
		t.set(image.Rectangle{})
		return
	}
	box, page := t.doodad().Hitbox.Rectangle(), t.doodad().Page()
	grip := max(tools.OnScreen(t.host, 6), 1)
	near := func(at, side int) bool { return at >= side-grip && at < side+grip }
	// Min and Max are 1 where that side is held.
	var held image.Rectangle
	switch {
	case near(p.At.X, box.Max.X):
		held.Max.X = 1
	case near(p.At.X, box.Min.X):
		held.Min.X = 1
	}
	switch {
	case near(p.At.Y, box.Max.Y):
		held.Max.Y = 1
	case near(p.At.Y, box.Min.Y):
		held.Min.Y = 1
	}
	t.start, t.box = p.At, box
	t.reshape = func(to image.Point) image.Rectangle {
		by := to.Sub(p.At)
		switch {
		case box.Empty() || p.Shift || !p.At.In(box.Inset(-grip)) || held == (image.Rectangle{}) && page.In(box):
			return geom.Box(p.At, to).Intersect(page)
		case held == image.Rectangle{}:
			return geom.Within(box.Add(by), page.Union(box))
		}
		moved := image.Rect(
			box.Min.X+held.Min.X*by.X, box.Min.Y+held.Min.Y*by.Y,
			box.Max.X+held.Max.X*by.X, box.Max.Y+held.Max.Y*by.Y)
		return moved.Intersect(page)
	}
}

func (t *hitboxTool) Move(p tools.Pointer) {
	if t.reshape == nil {
		return
	}
	if box := t.reshape(p.At); box != t.box && !box.Empty() && p.At != t.start {
		t.host.Invalidate(t.box.Union(box))
		t.box = box
		t.host.Say(fmt.Sprintf("Hitbox: %d×%d at %d, %d", box.Dx(), box.Dy(), box.Min.X, box.Min.Y))
	}
}

func (t *hitboxTool) Release(p tools.Pointer) {
	t.Move(p)
	if t.Cancel() && p.At != t.start {
		t.set(t.box)
	}
}

func (t *hitboxTool) set(box image.Rectangle) {
	t.host.Fail(t.host.Doc().Update("Set Hitbox", func(d *levelio.Drawing) {
		doodads.Reshape(&d.Header, d.Size, levelio.RectOf(box))
	}))
}

func (t *hitboxTool) Leave()  {}
func (t *hitboxTool) Finish() { t.Cancel() }

func (t *hitboxTool) Cancel() bool {
	begun := t.reshape != nil
	t.reshape = nil
	t.host.Invalidate(t.box.Union(doodads.HitboxOf(&t.doodad().Header)))
	return begun
}

func (t *hitboxTool) Draw(p *render.Painter) {
	box := t.doodad().Hitbox.Rectangle()
	if t.reshape != nil {
		box = t.box
	}
	if box.Empty() {
		return
	}
	p.Fill(box, hitboxTint)
	drawFrame(p, box, hitboxColor)
	for _, corner := range []image.Point{box.Min, box.Max, {box.Min.X, box.Max.Y}, {box.Max.X, box.Min.Y}} {
		p.Handle(corner, color.White)
	}
}
