package tools

import (
	"context"
	"fmt"
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// drag is the selection being moved or scaled by the pointer. It is all preview until its end.
type drag struct {
	handle image.Point // -1, 0 or 1 on each axis; the middle one moves the whole
	copies bool
	box    image.Rectangle
	canvas image.Rectangle

	// A selection too large to read between two frames has only its outline dragged.
	piece *piece.Piece
	// shrunk is the piece with one pixel for each of the screen, so that showing it costs no more when zoomed out.
	shrunk *piece.Piece
	tx     *document.Tx // shows the hole that it leaves, and its actors on their way
}

// draggedChunks is the largest floating piece whose pixels are shown on their way: a 30-megapixel picture.
const draggedChunks = 2000

var handles = []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}

// handlePlace returns the corner between pixels on which a handle sits.
func handlePlace(box image.Rectangle, handle image.Point) image.Point {
	return box.Min.Add(image.Pt(box.Dx()*(handle.X+1)/2, box.Dy()*(handle.Y+1)/2))
}

// shownHandles leaves out those on the sides of a small selection, where they would crowd the corners.
func (s *Selection) shownHandles() []image.Point {
	switch {
	case !s.Active():
		return nil
	case s.isCramped():
		return handles[:4]
	}
	return handles
}

func (s *Selection) isCramped() bool {
	return min(s.box.Dx(), s.box.Dy()) < max(OnScreen(s.host, 5*reach), 5)
}

// handleAt returns the handle at a pixel. The inside of a small selection is all for moving it.
func (s *Selection) handleAt(at image.Point) (handle image.Point, found bool) {
	if s.isCramped() && at.In(s.box) {
		return handle, false
	}
	for _, handle := range s.shownHandles() {
		place := handlePlace(s.box, handle)
		if at.In(image.Rectangle{place, place}.Inset(-max(OnScreen(s.host, reach), 1))) {
			return handle, true
		}
	}
	return handle, false
}

func (s *Selection) drawHandles(p *render.Painter, lit *image.Point) {
	box := s.box
	if s.drag != nil {
		box = s.drag.box
	}
	for _, handle := range s.shownHandles() {
		fill := color.NRGBA{0xff, 0xff, 0xff, 0xff}
		if lit != nil && *lit == handle {
			fill = color.NRGBA{0x20, 0x90, 0xff, 0xff}
		}
		p.Handle(handlePlace(box, handle), fill)
	}
}

func (s *Selection) startDrag(handle image.Point, copies bool) error {
	doc := s.host.Doc()
	err := canEdit(doc, s.layers())
	if err != nil {
		return err
	}
	d := &drag{handle: handle, copies: copies, box: s.box, canvas: canvasOf(s.host)}
	d.tx, err = doc.Begin("Move")
	if err == nil && s.canBeShownMoving() {
		err = s.lift(d)
		if err != nil {
			d.tx.Rollback()
		}
	}
	if err != nil {
		return err
	}
	s.invalidate(s.box)
	s.drag = d
	return nil
}

func (s *Selection) canBeShownMoving() bool {
	f := s.floating()
	if f == nil {
		return s.isLight(2 * quickChunks)
	}
	covered := 0
	for _, chunks := range f.covered {
		covered += len(chunks)
	}
	return f.piece.Chunks() <= draggedChunks && covered < quickSpans
}

// lift takes the selected pixels into a drag.
func (s *Selection) lift(d *drag) (err error) {
	draft := NewDraft(s.host.Doc().Drawing())
	d.piece, err = placement{copies: d.copies}.take(context.Background(), draft, s.lifter())
	if err == nil {
		err = draft.Apply(d.tx)
	}
	if err != nil {
		return err
	}
	d.shrunk = d.piece
	_, scale := s.host.View()
	size := chunk.Cover(image.Rectangle{Max: s.box.Size()}, scale.Den).Size()
	if size.X < d.piece.Size().X && d.piece.CheckSize(size) == nil {
		d.shrunk, err = d.piece.WithoutActors().Scaled(context.Background(), size)
	}
	return err
}

// dragBy follows the pointer, which is that far from where it was pressed.
func (s *Selection) dragBy(by image.Point, constrained bool) {
	d := s.drag
	s.host.Invalidate(d.box)
	if d.handle == (image.Point{}) {
		d.box = s.movedBox(by, constrained)
		by = d.box.Min.Sub(s.box.Min)
		s.host.Say(fmt.Sprintf("Moved by %d, %d", by.X, by.Y))
	} else {
		d.box = s.scaledBox(d.handle, by, constrained)
		across, down := 100*d.box.Dx()/s.box.Dx(), 100*d.box.Dy()/s.box.Dy()
		s.host.Say(fmt.Sprintf("%s (%d%% × %d%%)", sizeOf(d.box), across, down))
	}
	s.host.Invalidate(d.box)
	if d.piece != nil && len(d.piece.Actors()) > 0 {
		// This is a preview: the edit at the end meets any error again, and reports it.
		_ = d.tx.Update(func(drawing *levelio.Drawing) {
			drawing.Actors = withPlaced(drawing.Actors, d.piece.ActorsAt(d.box))
		})
	}
}

func (s *Selection) movedBox(by image.Point, straight bool) image.Rectangle {
	level := abs(by.X) >= abs(by.Y)
	by = s.host.Snap(s.box.Min.Add(by)).Sub(s.box.Min)
	if straight && level {
		by.Y = 0
	} else if straight {
		by.X = 0
	}
	box := s.box.Add(by)
	if d := s.drag; d.piece != nil && d.piece.Size() == box.Size() {
		box = box.Add(intoCanvas(d.piece.DrawnAt(box), d.canvas))
	}
	return box
}

// scaledBox moves a handle while the opposite one stays.
func (s *Selection) scaledBox(handle, by image.Point, proportional bool) image.Rectangle {
	place, old := handlePlace(s.box, handle), s.box.Size()
	by = s.host.Snap(place.Add(by)).Sub(place)
	size := old.Add(image.Pt(by.X*handle.X, by.Y*handle.Y))
	wider := handle.Y == 0 || handle.X != 0 && size.X*old.Y > size.Y*old.X
	if proportional && wider {
		size.Y = (size.X*old.Y + old.X/2) / old.X
	} else if proportional {
		size.X = (size.Y*old.X + old.Y/2) / old.Y
	}
	box := image.Rectangle{Max: image.Pt(max(size.X, 1), max(size.Y, 1))}
	opposite := image.Point{}.Sub(handle)
	return box.Add(handlePlace(s.box, opposite).Sub(handlePlace(box, opposite)))
}

// endDrag ends the preview, and if keep is set makes the edit that it showed.
func (s *Selection) endDrag(keep bool) {
	d := s.drag
	s.drag = nil
	d.tx.Rollback()
	s.host.Invalidate(d.box)
	s.invalidate(s.box)
	switch {
	case !keep || d.box == s.box:
	case d.copies:
		s.place(placement{name: "Duplicate", box: d.box, copies: true})
	case d.handle == image.Point{}:
		s.place(placement{name: "Move", box: d.box, moves: true})
	default:
		s.place(placement{name: "Scale", box: d.box})
	}
}

// draw shows the pixels on their way: one row for each that the screen has.
func (d *drag) draw(p *render.Painter) {
	if d.piece == nil {
		return
	}
	den := p.Scale.Den
	d.shrunk.Blocks(d.box, p.World().Intersect(d.canvas), func(block image.Rectangle, pixel chunk.Pixel) {
		for y := chunk.FloorDiv(block.Min.Y+den-1, den) * den; y < block.Max.Y; y += den {
			p.Ink(chunk.Span{Y: y, X0: block.Min.X, X1: block.Max.X}, pixel)
		}
	})
}
