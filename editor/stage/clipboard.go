package stage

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
func (s *Stage) Clip() *tools.Clip {
	riders, files := make([]piece.Rider, len(s.selected)), levelio.Files{}
	box := s.Bounds()
	for i, actor := range s.selected {
		riders[i] = piece.Rider{Actor: actor, Rect: s.frames[i].Sub(box.Min)}
	}
	for _, name := range doodads.Used(s.selected) {
		if sprite := s.Sprite(name); sprite.Doodad != nil && doodads.IsCustom(name) {
			files[levelio.DoodadsFolder+name] = sprite.Data
		}
	}
	return tools.NewActorClip(riders, box, files)
}

// Paste adds a clip's actors around a point, and selects them. Without one they go beside where they came
// from if that is in view, and else in its middle. A doodad that this level is not known to find is embedded.
func (s *Stage) Paste(clip *tools.Clip, at *image.Point) {
	const beside = 16
	set, box, files := clip.Actors()
	view, _ := s.host.View()
	corner := box.Min.Add(image.Pt(beside, beside))
	if at != nil {
		corner = at.Sub(box.Size().Div(2))
	} else if !box.In(view) {
		corner = geom.Middle(view).Sub(box.Size().Div(2))
	}
	copies, needed := actors.Duplicate(set, s.host.Snap(corner).Sub(box.Min)), levelio.Files{}
	for _, name := range doodads.EmbeddedNames(files) {
		if attachment := levelio.DoodadsFolder + name; s.Sprite(name).Doodad == nil {
			needed[attachment] = files[attachment]
		}
	}
	err := s.host.Doc().Update(named("Paste", len(copies)), func(d *levelio.Drawing) {
		d.Actors = d.Actors.With(copies...)
		doodads.Attach(d, needed)
	})
	s.host.Fail(err)
	if err == nil {
		s.SetPlacing("")
		s.Select(actors.IDs(copies)...)
	}
}
