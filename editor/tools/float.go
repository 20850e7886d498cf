package tools

import (
	"context"
	"errors"
	"image"
	"maps"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

var errNoRoom = errors.New("turned, it would not fit on the canvas and would lose pixels: make the canvas larger first")

// float is pixels that have been moved or pasted. Each move is a finished edit, so a save or a
// crash finds them in the drawing. What they cover is kept here, and comes back when they move on.
type float struct {
	piece     *piece.Piece // before any scaling, so that scaling twice loses no more than once
	layer     *chunk.Chunker
	ground    map[chunk.Coord]chunk.Blob // the chunks as they would be without it
	overflows bool                       // a part of it lies off a doodad's canvas, and is only here
	// pasted counts the steps of undo from the paste on. It is 0 unless Escape would take them back.
	pasted int
}

// lifter reads the selected pixels and takes them out, on any goroutine.
type lifter struct {
	region chunk.Region
	float  *float
	actors []piece.Actor  // those that go along, unless it floats
	all    levelio.Actors // of the level
}

func (s *Selection) lifter() lifter {
	return lifter{s.region, s.floating(), s.actorsIn(s.box), s.host.Doc().Drawing().Actors}
}

func (l lifter) read(ctx context.Context, src chunk.Source) (*piece.Piece, error) {
	if l.float != nil {
		return l.float.piece, nil
	}
	return piece.Read(ctx, src, l.region, l.actors)
}

// cut is read, and clears the place.
func (l lifter) cut(ctx context.Context, patch *chunk.Patch) (*piece.Piece, error) {
	if l.float != nil {
		return l.float.piece, setAll(patch, l.float.ground)
	}
	return piece.Cut(ctx, patch, l.region, l.actors)
}

func setAll(patch *chunk.Patch, blobs map[chunk.Coord]chunk.Blob) error {
	for at, blob := range blobs {
		if err := patch.Set(at, blob); err != nil {
			return err
		}
	}
	return nil
}

// isLight reports whether the selection has no more than that many chunks to read.
func (s *Selection) isLight(chunks int) bool {
	return len(s.region) < quickSpans && len(pixelsOf(s.host).Coords(s.box)) <= chunks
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
}

func (s *Selection) place(how placement) {
	if !s.Active() && how.paste == nil {
		return
	}
	old, from, canvas := s.selected, s.lifter(), canvasOf(s.host)
	next := selected{float: &float{layer: pixelsOf(s.host)}}
	if how.paste != nil {
		next.float.pasted = 1
	} else if !how.copies && from.float != nil && from.float.pasted > 0 {
		next.float.pasted = from.float.pasted + 1
	}
	warning, quick := "", isSmall(s.host, how.box) && s.isLight(quickChunks)
	s.edit(how.name, how.joins && from.float != nil, quick, &next, func(ctx context.Context, patch *chunk.Patch) error {
		p, err := how.take(ctx, patch, from)
		if err != nil {
			return err
		}
		if err := p.CheckSize(how.box.Size()); err != nil {
			return err
		}
		drawn := p.DrawnAt(how.box)
		shift := intoCanvas(drawn, canvas)
		next.box, next.float.piece, next.float.overflows = how.box.Add(shift), p, !drawn.Add(shift).In(canvas)
		switch {
		case next.float.overflows && how.turn != piece.Turn{} && (from.float == nil || !from.float.overflows):
			return errNoRoom
		case next.float.overflows:
			warning = "It is larger than the canvas: what stays outside is left out. "
		case shift != image.Point{}:
			warning = "It stops at the edge of the canvas, so that no pixel is lost. "
		}
		next.region, next.moved = p.ShapeAt(next.box), how.moved(old, next.box)
		if len(next.region) == 0 {
			next.region = chunk.RectRegion(next.box)
		}
		next.float.ground, err = p.Draw(ctx, patch, next.box, canvas)
		return err
	}, func(d *levelio.Drawing) {
		d.Actors = withPlaced(d.Actors, next.float.piece.ActorsAt(next.box))
		if how.paste != nil {
			how.paste.addTo(d)
			warning += how.paste.remark + "Drag it into place. Enter keeps it, Esc takes it back."
		}
		remark(s.host, warning)
	})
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
func (how placement) take(ctx context.Context, patch *chunk.Patch, from lifter) (*piece.Piece, error) {
	if how.paste != nil {
		return how.paste.piece.WithCopiedActors(from.all), nil
	}
	if how.copies {
		p, err := from.read(ctx, patch)
		if err != nil {
			return nil, err
		}
		return p.WithCopiedActors(from.all), nil
	}
	p, err := from.cut(ctx, patch)
	if err != nil || how.turn == (piece.Turn{}) {
		return p, err
	}
	return p.Turned(how.turn)
}

// edit is an edit of pixels and of the rest of the drawing, after which next is selected.
func (s *Selection) edit(name string, joins, quick bool, next *selected, pixels func(context.Context, *chunk.Patch) error, rest func(*levelio.Drawing)) {
	edit(s.host, name, quick, func(ctx context.Context, patch *chunk.Patch) error {
		err := pixels(ctx, patch)
		maps.DeleteFunc(patch.After, func(at chunk.Coord, blob chunk.Blob) bool { return blob == patch.Before[at] })
		return err
	}, func(tx *document.Tx) error {
		before, after, done := s.selected, *next, s.stepsDone()
		if err := tx.Update(rest); err != nil {
			return err
		}
		tx.Carry(document.Carried{Name: "selection", Bulky: true,
			Undo: func() { s.restore(before) }, Redo: func() { s.restore(after) }})
		if joins {
			tx.CommitJoined()
		} else {
			tx.Commit()
		}
		if s.stepsDone() == done && after.float != nil && after.float.pasted > 0 {
			after.float.pasted-- // it added no step
		}
		s.restore(after)
		return nil
	})
}

// intoCanvas returns the shift that brings an area inside the canvas, on each axis where it fits.
func intoCanvas(area, canvas image.Rectangle) image.Point {
	shift := func(from, to, least, most int) int {
		if from == to || to-from > most-least {
			return 0
		}
		return max(least-from, 0) + min(most-to, 0)
	}
	return image.Pt(shift(area.Min.X, area.Max.X, canvas.Min.X, canvas.Max.X), shift(area.Min.Y, area.Max.Y, canvas.Min.Y, canvas.Max.Y))
}

// withPlaced brings actors to their new places, and adds those that are new.
func withPlaced(all levelio.Actors, placed []piece.Actor) levelio.Actors {
	return all.With(slices.DeleteFunc(piece.Plain(placed), func(actor *levelio.Actor) bool {
		now := all.Find(actor.ID)
		return now != nil && now.Point == actor.Point && now.Filename == actor.Filename
	})...)
}

// Nudge moves the selected pixels. A run of nudges is one step of undo.
func (s *Selection) Nudge(by image.Point) {
	s.place(placement{name: "Nudge", box: s.box.Add(by), moves: true, joins: true})
}

// Duplicate puts down a copy of the selected pixels, and selects that. It lies as far from
// them as they have been moved from their own original, so that repeating it makes a row.
func (s *Selection) Duplicate() {
	offset := s.moved
	if offset == (image.Point{}) {
		offset = image.Pt(1, 1).Mul(max(OnScreen(s.host, 2*reach), 1))
	}
	s.place(placement{name: "Duplicate", box: s.box.Add(offset), copies: true})
}

// FlipAcross swaps the selection's left and right.
func (s *Selection) FlipAcross() {
	s.place(placement{name: "Flip Horizontally", box: s.box, turn: piece.FlipAcross})
}

// FlipDown turns the selection upside down.
func (s *Selection) FlipDown() {
	s.place(placement{name: "Flip Vertically", box: s.box, turn: piece.FlipDown})
}

// TurnRight rotates the selection a quarter turn clockwise about its centre.
func (s *Selection) TurnRight() { s.rotate("Rotate Right", piece.TurnRight) }

// TurnLeft rotates the selection a quarter turn anticlockwise about its centre.
func (s *Selection) TurnLeft() { s.rotate("Rotate Left", piece.TurnLeft) }

func (s *Selection) rotate(name string, turn piece.Turn) {
	s.place(placement{name: name, box: geom.Centred(s.box, image.Pt(s.box.Dy(), s.box.Dx())), turn: turn})
}

// Scale gives the selection another size, about its centre.
func (s *Selection) Scale(size image.Point) {
	s.place(placement{name: "Scale", box: geom.Centred(s.box, size)})
}

// Escape takes back a paste that has not settled, and else ends the selection.
// It reports whether there was anything to do.
func (s *Selection) Escape() bool {
	if f := s.floating(); f != nil && f.pasted > 0 {
		s.host.Doc().GoTo(s.stepsDone() - f.pasted)
		s.host.Say("Took the pasted pixels back. Redo puts them there again.")
		return true
	}
	return s.None()
}

// Keep makes Escape leave a paste where it is.
func (s *Selection) Keep() {
	if f := s.floating(); f != nil {
		f.pasted = 0
	}
}
