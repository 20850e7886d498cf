package tools

import (
	"context"
	"image"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// float is pixels that have been moved or pasted. Each move is a finished edit, so a save or a
// crash finds them in the drawing. What they cover is kept here, and comes back when they move on.
type float struct {
	piece   *piece.Piece  // before any scaling, so that scaling twice loses no more than once
	layers  []int         // on which its planes lie
	covered []piece.Blobs // by each plane
	// pasted counts the steps of undo from the paste on. It is 0 unless Escape would take them back.
	pasted int

	// It settles when the user turns to other layers than these say.
	active        int
	withAllLayers bool
}

// draw puts the piece down on its layers. What lies off a doodad's canvas is kept too.
func (f *float) draw(ctx context.Context, draft *Draft, box image.Rectangle) error {
	for plane, layer := range f.layers {
		covered, err := f.piece.Draw(ctx, plane, draft.Patch(layer), box, chunk.World)
		if err != nil {
			return err
		}
		f.covered = append(f.covered, covered)
	}
	return nil
}

// lift takes it off them again. The top plane goes first, since several may share a layer.
func (f *float) lift(draft *Draft) error {
	for plane, layer := range slices.Backward(f.layers) {
		err := f.covered[plane].SetIn(draft.Patch(layer))
		if err != nil {
			return err
		}
	}
	return nil
}

// lifter reads the selected pixels and takes them out, on any goroutine.
type lifter struct {
	region chunk.Region
	float  *float
	layers []int
	actors []piece.Actor  // those that go along, unless it floats
	all    levelio.Actors // of the level
}

func (s *Selection) lifter() lifter {
	return lifter{s.region, s.floating(), s.layers(), s.actorsIn(s.box), s.host.Doc().Drawing().Actors}
}

func (l lifter) read(ctx context.Context, draft *Draft) (*piece.Piece, error) {
	if l.float != nil {
		return l.float.piece, nil
	}
	var sources []chunk.Source
	for _, layer := range l.layers {
		sources = append(sources, draft.layers[layer].Pixels)
	}
	return piece.Read(ctx, sources, l.region, l.actors)
}

// cut is read, and clears the place.
func (l lifter) cut(ctx context.Context, draft *Draft) (*piece.Piece, error) {
	if l.float != nil {
		return l.float.piece, l.float.lift(draft)
	}
	return piece.Cut(ctx, draft.Patches(l.layers), l.region, l.actors)
}

// isLight reports whether the selection has no more than that many chunks to read.
func (s *Selection) isLight(chunks int) bool {
	for _, layer := range s.layers() {
		chunks -= len(s.host.Doc().Layer(layer).Coords(s.box))
	}
	return len(s.region) < quickSpans && chunks >= 0
}

// placement is one step of undo that puts pixels down as the floating selection.
type placement struct {
	name   string
	box    image.Rectangle
	turn   piece.Turn
	moves  bool   // it is a move, which Duplicate repeats
	copies bool   // the selected pixels stay, and their copy moves
	joins  bool   // with the step before, if that is of the same name
	paste  *paste // in place of the selected pixels
	onto   *int   // the layer to which they go, if not their own
	then   func() // or nil
}

func (s *Selection) place(how placement) {
	if !s.Active() && how.paste == nil {
		return
	}
	old, from, canvas := s.selected, s.lifter(), canvasOf(s.host)
	next := selected{float: how.newFloat(s, from)}
	changed := slices.Concat(from.layers, next.float.layers)
	if how.paste != nil {
		changed = nil // which layers it needs is found with its pixels
	}
	var warning string
	pixels := func(ctx context.Context, draft *Draft) (err error) {
		f := next.float
		f.piece, err = how.take(ctx, draft, from)
		if err != nil {
			return err
		}
		err = f.piece.CheckSize(how.box.Size())
		if err != nil {
			return err
		}
		next.box, warning = fit(f.piece, how.box, canvas)
		next.region, next.moved = f.piece.ShapeAt(next.box), how.moved(old, next.box)
		if len(next.region) == 0 {
			next.region = chunk.RectRegion(next.box)
		}
		if how.paste != nil {
			f.layers = how.paste.land(draft)
		}
		return f.draw(ctx, draft, next.box)
	}
	quick := isSmall(s.host, how.box) && s.isLight(quickChunks)
	s.edit(selectionEdit{
		Edit:  Edit{Name: how.name, Layers: changed, Quick: quick, Pixels: pixels},
		joins: how.joins && from.float != nil,
		next:  &next,
		rest: func(d *levelio.Drawing) {
			d.Actors = withPlaced(d.Actors, next.float.piece.ActorsAt(next.box))
			if how.paste != nil {
				how.paste.addTo(d)
				warning += how.paste.remark + "Drag it into place. Enter keeps it, Esc takes it back."
			} else if next.float.piece.IsEmpty() {
				warning = s.whyEmpty()
			}
		},
		then: func() {
			if how.then != nil {
				how.then()
			}
			remark(s.host, warning)
		},
	})
}

// newFloat returns the float that the placement makes, as yet without pixels.
func (how placement) newFloat(s *Selection, from lifter) *float {
	f := &float{layers: from.layers, active: s.host.Layer(), withAllLayers: s.settings.WithAllLayers}
	if how.onto != nil {
		f.layers, f.active = slices.Repeat([]int{*how.onto}, len(from.layers)), *how.onto
	}
	if how.paste != nil {
		f.pasted = 1
	} else if !how.copies && from.float != nil && from.float.pasted > 0 {
		f.pasted = from.float.pasted + 1
	}
	return f
}

// fit moves a piece's box so that as much of the piece as can be is on the canvas.
func fit(p *piece.Piece, box, canvas image.Rectangle) (fitted image.Rectangle, warning string) {
	drawn := p.DrawnAt(box)
	shift := intoCanvas(drawn, canvas)
	switch {
	case !drawn.Add(shift).In(canvas):
		warning = "It is larger than the canvas. What lies outside is kept for when that grows. "
	case shift != image.Point{}:
		warning = "It stops at the edge of the canvas. "
	}
	return box.Add(shift), warning
}

// moved returns how far the pixels have come, once they are in box, from where they were selected, pasted or copied.
func (how placement) moved(old selected, box image.Rectangle) image.Point {
	switch {
	case how.paste != nil:
		return image.Point{}
	case how.copies:
		return box.Min.Sub(old.box.Min)
	case how.moves:
		return old.moved.Add(box.Min.Sub(old.box.Min))
	}
	return old.moved
}

// take returns the piece to put down, and clears the place that it leaves.
func (how placement) take(ctx context.Context, draft *Draft, from lifter) (*piece.Piece, error) {
	if how.paste != nil {
		return how.paste.piece.WithCopiedActors(from.all), nil
	}
	if how.copies {
		p, err := from.read(ctx, draft)
		if err != nil {
			return nil, err
		}
		return p.WithCopiedActors(from.all), nil
	}
	p, err := from.cut(ctx, draft)
	if err != nil || how.turn == (piece.Turn{}) {
		return p, err
	}
	return p.Turned(how.turn)
}

// selectionEdit is an edit of pixels and of the rest of the drawing, after which next is selected.
type selectionEdit struct {
	Edit
	joins bool // with the step before, if that is of the same name
	next  *selected
	rest  func(*levelio.Drawing)
	then  func() // once the step is made
}

func (s *Selection) edit(e selectionEdit) {
	e.Rest = func(tx *document.Tx) error {
		before, after, done := s.selected, *e.next, s.stepsDone()
		err := tx.Update(e.rest)
		if err != nil {
			return err
		}
		tx.Carry(document.Carried{Name: "selection", Bulky: true,
			Undo: func() { s.restore(before) }, Redo: func() { s.restore(after) }})
		if e.joins {
			tx.CommitJoined()
		} else {
			tx.Commit()
		}
		if s.stepsDone() == done && after.float != nil && after.float.pasted > 0 {
			after.float.pasted-- // it added no step
		}
		s.restore(after)
		e.then()
		return nil
	}
	e.Do(s.host)
}

// intoCanvas returns the shift that brings an area inside the canvas, on each axis where it fits.
func intoCanvas(area, canvas image.Rectangle) image.Point {
	shift := func(from, to, least, most int) int {
		if from == to || to-from > most-least {
			return 0
		}
		return max(least-from, 0) + min(most-to, 0)
	}
	return image.Pt(
		shift(area.Min.X, area.Max.X, canvas.Min.X, canvas.Max.X),
		shift(area.Min.Y, area.Max.Y, canvas.Min.Y, canvas.Max.Y))
}

// withPlaced brings actors to their new places, and adds those that are new.
func withPlaced(all levelio.Actors, placed []piece.Actor) levelio.Actors {
	return all.With(slices.DeleteFunc(piece.Plain(placed), func(actor *levelio.Actor) bool {
		now := all.Find(actor.ID)
		return now != nil && now.Point == actor.Point && now.Filename == actor.Filename
	})...)
}
