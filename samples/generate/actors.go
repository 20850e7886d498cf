package main

import (
	"fmt"
	"image"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// place adds an actor with its top left at a point, and returns its index.
func (s *sheet) place(name string, at image.Point) int {
	index := len(s.doc.Drawing().Actors)
	actor := &levelio.Actor{ID: fmt.Sprintf("00000000-0000-7000-8000-%012d", index+1), Filename: name + doodads.Ext, Point: at}
	s.update(func(d *levelio.Drawing) { d.Actors = d.Actors.With(actor) })
	return index
}

// stand puts a built-in doodad on the first floor below a point.
func (s *sheet) stand(name string, over pt) int {
	builtin, _ := doodads.FindBuiltin(name + doodads.Ext)
	return s.place(name, s.floorBelow(over).Sub(image.Pt(builtin.Size.X/2, builtin.DrawnArea.Max.Y)))
}

func (s *sheet) floorBelow(over pt) image.Point {
	d, at := s.doc.Drawing(), over.pixel()
	for ; at.Y < d.PageSize.Y; at.Y++ {
		pixel, err := chunk.PixelAt(s.doc.Layer(0), at)
		s.Fail(err)
		if pixel != chunk.Empty && (d.Palette[pixel-1].Solid || d.Palette[pixel-1].Semisolid) {
			return at
		}
	}
	s.Fail(fmt.Errorf("%s has no floor below %v", d.Title, over))
	return at
}

func (s *sheet) link(a, b int) {
	s.update(func(d *levelio.Drawing) {
		d.Actors = slices.Clone(d.Actors)
		for _, pair := range [][2]int{{a, b}, {b, a}} {
			linked := *d.Actors[pair[0]]
			linked.Links = slices.Concat(linked.Links, []string{d.Actors[pair[1]].ID})
			d.Actors[pair[0]] = &linked
		}
	})
}
