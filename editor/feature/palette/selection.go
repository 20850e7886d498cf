package palette

import (
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/levelio/chunk"
)

// selection is the swatches that a tab's commands work on. The one that the tools paint with is always among them.
type selection struct {
	t       *drawtab.Tab
	several []int       // in order; nil for that one alone
	ink     chunk.Pixel // and
	size    int         // the palette's length, when they were selected
}

func newSelection(t *drawtab.Tab) *selection {
	s := &selection{t: t}
	t.AddHooks(drawtab.Hooks{
		Changed: func(change document.Change) {
			if change.Palette && (!change.Pixels.Empty() || s.size != s.count()) { // the indexes mean other swatches
				s.several = nil
			}
		},
		Refresh: func() {
			if s.ink != t.Ink() {
				s.several = nil
			}
		},
	})
	return s
}

// count returns the number of swatches in the palette.
func (s *selection) count() int { return len(s.t.Drawing().Palette) }

// indexes returns the selected swatches in order, only to be read.
func (s *selection) indexes() []int {
	if s.several != nil && s.ink == s.t.Ink() {
		return s.several
	}
	index := s.t.Ink().Index()
	if index < s.count() {
		return []int{index}
	}
	return nil
}

func (s *selection) has(index int) bool { return slices.Contains(s.indexes(), index) }

func (s *selection) set(ink int, several []int) {
	s.several, s.ink, s.size = several, chunk.Ink(ink), s.count()
	s.t.SetInk(s.ink)
	s.t.Window.Refresh()
}

func (s *selection) only(index int) { s.set(index, nil) }

// toggle adds a swatch, or takes it out unless it is the last.
func (s *selection) toggle(index int) {
	several := slices.Clone(s.indexes())
	at, found := slices.BinarySearch(several, index)
	switch {
	case !found:
		s.set(index, slices.Insert(several, at, index))
	case len(several) > 1:
		several = slices.Delete(several, at, at+1)
		ink := s.t.Ink().Index()
		if ink == index {
			ink = several[0]
		}
		s.set(ink, several)
	}
}

// extend selects all from the tools' swatch to another.
func (s *selection) extend(to int) { s.setRange(s.t.Ink().Index(), to) }

func (s *selection) all() { s.setRange(0, s.count()-1) }

func (s *selection) setRange(a, b int) {
	var several []int
	for i := min(a, b); i <= min(max(a, b), s.count()-1); i++ {
		several = append(several, i)
	}
	s.set(s.t.Ink().Index(), several)
}
