package main

import (
	"fmt"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
)

func firstSteps() (*levelio.Drawing, error) {
	d := levelio.NewLevel(swatches())
	d.Title, d.Author, d.UUID = "First Steps", "Doodlepad", "5f1e57a0-57e9-4d00-8d1e-9ad000000001"
	d.PageSize = image.Pt(pageWidth, pageHeight)

	s := newSheet(d)
	for _, draw := range []func(*sheet){sky, distance, woods, castle, waters, land, underground, cellar, planks, hints} {
		draw(s)
	}
	if s.err != nil {
		return nil, s.err
	}
	d = s.drawing()

	for i, c := range placements() {
		builtin, _ := doodads.FindBuiltin(c.name + doodads.Ext)
		at := c.foot.Sub(image.Pt(builtin.Size.X/2, builtin.DrawnArea.Max.Y))
		d.Actors = append(d.Actors, &levelio.Actor{ID: fmt.Sprintf("00000000-0000-7000-8000-%012d", i+1), Filename: builtin.Filename, Point: at})
	}
	link(d.Actors, "warp-door", "warp-door")
	link(d.Actors, "button-sticky", "door-electric")
	var err error
	d.Files, err = render.WithThumbnails(d, render.LibrarySprites(doodads.Library{}))
	return d, err
}

// link joins the first actor of one doodad and the last of another.
func link(actors levelio.Actors, first, last string) {
	var a, b *levelio.Actor
	for _, actor := range actors {
		if a == nil && actor.Filename == first+doodads.Ext {
			a = actor
		}
		if actor.Filename == last+doodads.Ext {
			b = actor
		}
	}
	a.Links, b.Links = []string{b.ID}, []string{a.ID}
}

type placed struct {
	name string
	foot image.Point
}

func placements() []placed {
	standing := func(name string, x float64) placed { return placed{name, pt{x, groundAt(x) - 2}.pixel()} }
	return []placed{
		standing("start-flag", 130),
		standing("checkpoint-flag", 775),
		standing("checkpoint-flag", 1790),
		standing("door-blue", 2292),
		standing("warp-door", 2440),
		{"warp-door", image.Pt(2440, cellarFloor-2)},
		{"button-sticky", image.Pt(2660, cellarFloor-2)},
		standing("door-electric", 2585),
		standing("exit-flag", 2760),
		{"key-blue", image.Pt(2060, 486)},
		{"gem-green", image.Pt(585, 578)},
		{"gem-blue", image.Pt(1240, 358)},
		{"gem-red", image.Pt(385, 358)},
		{"gem-yellow", image.Pt(1915, 586)},
	}
}
