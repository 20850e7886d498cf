package selection

import (
	"image"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/words"
)

// selected is what a tab's selection holds.
type selected interface {
	// Cut and Copy hand keep a clip, at once or when that is ready.
	Cut(keep func(*tools.Clip))
	Copy(keep func(*tools.Clip))
	Duplicate()
	Delete()
	Deselect()
	// FollowsArrows reports whether the arrow keys nudge it, and do not pan the view.
	FollowsArrows() bool
	Nudge(by image.Point)
}

// selectedIn returns a tab's selected actors, or else its selected pixels, or nil.
func selectedIn(t *drawtab.Tab) selected {
	switch {
	case t.Playing():
		return nil
	case len(t.Actors.Selected()) > 0:
		return selectedActors{t}
	case t.Selection().Active():
		return selectedPixels{t.Selection(), t}
	}
	return nil
}

type selectedPixels struct {
	*tools.Selection
	tab *drawtab.Tab
}

func (s selectedPixels) Deselect()           { s.None() }
func (s selectedPixels) FollowsArrows() bool { return s.tab.Tools.Selects() }

func (s selectedPixels) Duplicate() {
	s.tab.Tools.ChooseSelecting()
	s.Selection.Duplicate()
}

type selectedActors struct{ tab *drawtab.Tab }

func (s selectedActors) Duplicate()           { s.tab.Actors.Repeat(image.Pt(1, 1).Mul(farNudge(s.tab))) }
func (s selectedActors) Delete()              { s.tab.Actors.Delete() }
func (s selectedActors) Deselect()            { s.tab.Actors.Select() }
func (s selectedActors) FollowsArrows() bool  { return true }
func (s selectedActors) Nudge(by image.Point) { s.tab.Actors.Nudge(by) }

func (s selectedActors) Cut(keep func(*tools.Clip)) {
	keep(s.tab.Actors.Clip())
	s.Delete()
}

func (s selectedActors) Copy(keep func(*tools.Clip)) {
	keep(s.tab.Actors.Clip())
	s.tab.Say("Copied " + words.Counted(len(s.tab.Actors.Selected()), "actor") + ".")
}
