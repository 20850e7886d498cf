package actortools

import (
	"image"

	"doodlepad/doodads"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
)

// Clip returns the selected actors for the clipboard, with their custom doodads.
func (e *Editor) Clip() *tools.Clip {
	set := make([]piece.Actor, len(e.selected))
	for i, actor := range e.selected {
		set[i] = piece.Actor{Actor: actor, Drawn: e.drawnArea(actor)}
	}
	return tools.NewActorClip(e.host, set, e.Bounds())
}

// Paste adds a clip's actors around a point, and selects them. Without one they go beside where they came
// from if that is in view, and else in its middle. A doodad that this level is not known to find is embedded.
func (e *Editor) Paste(clip *tools.Clip, at *image.Point) {
	const beside = 16
	set, box := clip.Actors()
	view, _ := e.host.View()
	corner := box.Min.Add(image.Pt(beside, beside))
	if at != nil {
		corner = at.Sub(box.Size().Div(2))
	} else if !box.In(view) {
		corner = geom.Middle(view).Sub(box.Size().Div(2))
	}
	copies := actors.Duplicate(e.all(), set, e.host.Snap(corner).Sub(box.Min))
	needed := clip.DoodadsFor(e.host)
	err := e.host.Doc().Update(named("Paste", len(copies)), func(d *levelio.Drawing) {
		d.Actors = d.Actors.With(copies...)
		doodads.Attach(d, needed)
	})
	e.host.Fail(err)
	if err == nil {
		e.SetPlacing("")
		e.Select(actors.IDs(copies)...)
	}
}
