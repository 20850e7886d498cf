package playback

import (
	"context"
	"image"
	"sync"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
)

// Arc is the way of the player's feet through a whole jump to the right, from 0,0 on down past that level.
type Arc struct {
	Points []image.Point
	// Height is how far the feet rise, and Length how far they have come when they are back at their level.
	Height, Length int
}

// RunningJump and StandingJump are played in the simulation.
var (
	RunningJump  = sync.OnceValue(func() Arc { return jump(true) })
	StandingJump = sync.OnceValue(func() Arc { return jump(false) })
)

func jump(running bool) Arc {
	const depth, runUp, edge, floor = 160, 1000, 1100, 400
	d := levelio.NewLevel(palette.Palette{{Solid: true}})
	ground := chunk.NewPatch(d.Ground().Pixels)
	line := chunk.RectRegion(image.Rect(0, floor, edge, floor+1))
	_ = ground.Paint(context.Background(), line, chunk.Ink(0)) // all in memory
	d.Ground().Pixels = ground

	feet, keys := image.Pt(edge, floor), play.Keys(0)
	if running {
		feet.X, keys = edge-runUp, play.Right
	}
	w := play.NewLevel(d, doodads.Library{}, builtin.For).Start(play.Start{Feet: &feet})
	for !w.Player().Is(play.Grounded) || w.Feet().X < edge {
		w.Step(keys)
	}
	arc, origin := Arc{Points: []image.Point{{}}}, w.Feet()
	for at := (image.Point{}); at.Y < depth; {
		airborne := at.Y < 0
		w.Step(play.Right | play.Up)
		at = w.Feet().Sub(origin)
		arc.Points, arc.Height = append(arc.Points, at), max(arc.Height, -at.Y)
		if airborne {
			arc.Length = at.X
		}
	}
	return arc
}
