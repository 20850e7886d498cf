package tools

import (
	"image"

	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
)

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

// MoveToLayer takes the selected pixels to another layer, where they float. Then it calls moved.
func (s *Selection) MoveToLayer(layer int, moved func()) {
	s.place(placement{name: "Move to Layer", box: s.box, onto: &layer, then: moved})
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
