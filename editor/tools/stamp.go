package tools

import (
	"fmt"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// maxStamped is how many copies one drag may place.
const maxStamped = 1000

// HeldStamp returns the clip to place, or nil, and the picture to show for it, or nil.
type HeldStamp func() (*Clip, *render.Picture)

// stamp is a tool that places a clip: once with a click, and side by side with a drag.
type stamp struct {
	overlay
	held  HeldStamp
	first *image.Rectangle // where the button went down, or nil
	boxes []image.Rectangle
}

// NewStamp returns the tool that places stamps.
func NewStamp(host Host, held HeldStamp) Tool {
	return &stamp{overlay: overlay{host: host}, held: held}
}

func (t *stamp) Press(p Pointer) {
	t.first = nil
	t.Move(p)
	switch {
	case len(t.boxes) == 0:
		t.host.Say("Choose a stamp in the Stamps panel, or make one of a selection.")
	case !p.Secondary:
		first := t.boxes[0]
		t.first = &first
	}
}

func (t *stamp) Move(p Pointer) {
	t.track(p)
	t.boxes = nil
	clip, _ := t.held()
	switch {
	case clip == nil:
	case t.first == nil:
		t.boxes = []image.Rectangle{image.Rectangle{Max: clip.Size()}.Add(t.host.Snap(p.At.Sub(clip.Size().Div(2))))}
	default:
		t.boxes = tiles(*t.first, p.At)
	}
	var area image.Rectangle
	for _, box := range t.boxes {
		area = area.Union(box)
	}
	if len(t.boxes) > 1 {
		t.host.Say(fmt.Sprintf("%d copies", len(t.boxes)))
	}
	t.redraw(area)
}

// tiles returns copies of a box, side by side, from it to the one that holds a point.
func tiles(first image.Rectangle, to image.Point) (boxes []image.Rectangle) {
	size, way := first.Size(), to.Sub(first.Min)
	last := image.Pt(chunk.FloorDiv(way.X, size.X), chunk.FloorDiv(way.Y, size.Y))
	columns := min(abs(last.X)+1, maxStamped)
	for row := range min(abs(last.Y)+1, maxStamped/columns) {
		for column := range columns {
			boxes = append(boxes, first.Add(image.Pt(column*sign(last.X)*size.X, row*sign(last.Y)*size.Y)))
		}
	}
	return boxes
}

func (t *stamp) Release(p Pointer) {
	if t.first != nil {
		t.Move(p)
		t.Finish()
		t.Move(p)
	}
}

func (t *stamp) Finish() {
	clip, _ := t.held()
	boxes, area := t.boxes, t.shown
	if t.Cancel() && clip != nil {
		t.place(clip, boxes, isSmall(t.host, area))
	}
}

func (t *stamp) place(clip *Clip, boxes []image.Rectangle, quick bool) {
	ready, err := clip.into(t.host)
	if err != nil {
		t.host.Fail(err)
		return
	}
	s := &stamping{paste: ready, boxes: boxes, canvas: canvasOf(t.host), kind: t.host.Doc().Drawing().Kind}
	s.layers = slices.Clone(s.layers)
	for i := range s.layers {
		s.layers[i].Text = nil // so that all copies of a sign share one layer
	}
	Edit{Name: "Stamp", Quick: quick, Pixels: s.draw, Rest: func(tx *document.Tx) error {
		err := tx.Update(func(d *levelio.Drawing) {
			d.Actors = d.Actors.With(s.copiesOfActors(d.Actors)...)
			s.addTo(d)
		})
		remark(t.host, s.remark)
		return err
	}}.Do(t.host)
}

func (t *stamp) Cancel() bool {
	pressed := t.first != nil
	t.first, t.boxes = nil, nil
	t.redraw(image.Rectangle{})
	return pressed
}

func (t *stamp) Draw(p *render.Painter) {
	_, picture := t.held()
	if !t.hovering && t.first == nil {
		return
	}
	for _, box := range t.boxes {
		if picture != nil && box.Overlaps(p.World()) {
			p.Picture(picture, box.Min, 0xc0)
		}
	}
	if len(t.boxes) > 0 {
		p.DashedFrame(t.shown)
	}
}
