package actortools

import (
	"image"

	"doodlepad/canvas/render"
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
	return tools.NewActorClip(set, e.Bounds(), CustomDoodads(e.selected, e.sprites))
}

// CustomDoodads returns the custom doodads of some actors as attachments, wherever they were found.
func CustomDoodads(set levelio.Actors, sprites *render.SpriteCache) levelio.Files {
	files := levelio.Files{}
	for _, name := range doodads.Used(set) {
		if sprite := sprites.Get(name); sprite.Doodad != nil && doodads.IsCustom(name) {
			files[levelio.DoodadsFolder+name] = sprite.Data
		}
	}
	return files
}

// Paste adds a clip's actors around a point, and selects them. Without one they go beside where they came
// from if that is in view, and else in its middle. A doodad that this level is not known to find is embedded.
func (e *Editor) Paste(clip *tools.Clip, at *image.Point) {
	const beside = 16
	set, box, files := clip.Actors()
	view, _ := e.host.View()
	corner := box.Min.Add(image.Pt(beside, beside))
	if at != nil {
		corner = at.Sub(box.Size().Div(2))
	} else if !box.In(view) {
		corner = geom.Middle(view).Sub(box.Size().Div(2))
	}
	copies, needed := actors.Duplicate(e.all(), set, e.host.Snap(corner).Sub(box.Min)), levelio.Files{}
	for _, name := range doodads.EmbeddedNames(files) {
		attachment := levelio.DoodadsFolder + name
		if e.Sprite(name).Doodad == nil {
			needed[attachment] = files[attachment]
		}
	}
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
