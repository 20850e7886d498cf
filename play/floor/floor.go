// Package floor stands actors and the player on the ground, where the game would have them stand.
package floor

import (
	"context"
	"image"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/builtin"
)

// Drop lets each actor named fall straight down until the game would have it stand. One that is planted
// in the ground is lifted onto it, and one over no floor stays and is counted.
// body gives the part of an actor that is drawn, in the world. It waits for the disk.
func Drop(
	ctx context.Context, d *levelio.Drawing, ids []string, body func(*levelio.Actor) image.Rectangle,
) (all levelio.Actors, floorless int, err error) {
	bare := *d
	bare.Actors = nil
	world := play.NewLevel(&bare, doodads.Library{}, builtin.For).Start(play.Start{})
	set, falls := actors.Pick(d.Actors, ids), map[string]int{}
	for i, actor := range set {
		err := progress.Step(ctx, i, len(set))
		if err != nil {
			return nil, 0, err
		}
		rect := body(actor)
		floor, err := floorUnder(d, world, rect)
		if err != nil {
			return nil, 0, err
		}
		if floor < chunk.World.Max.Y {
			falls[actor.ID] = floor - rect.Max.Y
		} else {
			floorless++
		}
	}
	landing := func(actor *levelio.Actor) image.Point { return actor.Point.Add(image.Pt(0, falls[actor.ID])) }
	return actors.Place(d.Actors, ids, landing), floorless, nil
}

// floorUnder returns the row on which a body comes to rest, which at the lowest is the bottom of the page.
func floorUnder(d *levelio.Drawing, world *play.World, body image.Rectangle) (y int, err error) {
	bottom := d.Page().Max.Y
	legs := legsOf(body, bottom)
	if legs.Min.Y >= bottom {
		return chunk.World.Max.Y, nil
	}
	y, err = topOfGround(d, legs, true)
	if err != nil || y < legs.Max.Y {
		return y, err
	}
	falling := play.Actor{Hitbox: play.NewHitbox(play.Rect{W: body.Dx(), H: body.Dy()})}
	for y = body.Max.Y; y < bottom && !falling.Is(play.Grounded); y = int(falling.Y) + body.Dy() {
		// Empty air is passed at once, however deep it is.
		y, err = topOfGround(d, image.Rect(body.Min.X+1, y, body.Max.X, bottom), true)
		if err != nil || y == bottom {
			return y, err
		}
		falling.MoveTo(image.Pt(body.Min.X, y-body.Dy()))
		world.Fall(&falling)
		falling.Y = max(falling.Y, int32(y-body.Dy()))
	}
	return min(y, bottom), nil
}

// legsOf returns the middle column of a body's lower half, down to a row at most.
// Only ground there counts as planted: a corner may just graze a wall.
func legsOf(body image.Rectangle, bottom int) image.Rectangle {
	waist, middle := body.Max.Y-body.Dy()/2, geom.Middle(body).X
	return image.Rectangle{image.Pt(middle, waist), image.Pt(middle+1, min(body.Max.Y, bottom))}
}

// topOfGround returns the first row of an area that has solid pixels, or semisolid ones if those count.
// With none it is the area's end.
func topOfGround(d *levelio.Drawing, area image.Rectangle, semisolid bool) (y int, err error) {
	pixels := d.Acts()
	for _, at := range pixels.Coords(area) {
		rect := at.Rect(pixels.Size())
		if rect.Min.Y >= area.Max.Y {
			break
		}
		blob, err := pixels.Blob(at)
		if err != nil {
			return 0, err
		}
		for run := range blob.Spans(rect) {
			i := run.Pixel.Index()
			bears := i < len(d.Palette) && (d.Palette[i].Solid || semisolid && d.Palette[i].Semisolid)
			if bears && run.Rect().Overlaps(area) {
				area.Max.Y = run.Y
				break
			}
		}
	}
	return area.Max.Y, nil
}

// StandingRoom returns a place for the player's feet near a point: on the page, and up out of the ground
// if it is not far in. It waits for the disk.
func StandingRoom(d *levelio.Drawing, feet image.Point) image.Point {
	const furthest = 256
	box := geom.Within(geom.Standing(feet, play.PlayerSize()), d.Page())
	for lifted := box; box.Max.Y-lifted.Max.Y <= furthest && lifted.In(d.Page()); {
		top, err := topOfGround(d, lifted, false)
		if err != nil || top == lifted.Max.Y { // the run reports a chunk that cannot be read
			return geom.Foot(lifted)
		}
		lifted = lifted.Add(image.Pt(0, top-lifted.Max.Y))
	}
	return geom.Foot(box)
}
