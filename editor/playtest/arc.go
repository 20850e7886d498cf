package playtest

import (
	"image"
	"image/color"
	"sync"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
)

// Arc is the way of the player's feet through a whole jump to the right, from 0,0 on down past that level.
type Arc struct {
	points []image.Point
	// Height is how far the feet rise, and Length how far they have come when they are back at their level.
	Height, Length int
}

const arcDepth = 160

// RunningJump and StandingJump are worked out by the run's own physics.
var (
	RunningJump  = sync.OnceValue(func() Arc { return jumpAt(walkSpeed) })
	StandingJump = sync.OnceValue(func() Arc { return jumpAt(0) })
)

func jumpAt(speed float64) Arc {
	void := newTerrain(chunk.NewChunker(&chunk.Snapshot{ChunkSize: chunk.DefaultSize}), nil, chunk.World)
	p := player{body: body{box: standingAt(image.Point{}), vx: speed, footing: solid}}
	arc := Arc{points: []image.Point{{}}}
	for feet := (image.Point{}); feet.Y < arcDepth; {
		airborne := feet.Y < 0
		p.tick(void, Keys{Right: true, Jump: true})
		feet = geom.Foot(p.box)
		arc.points, arc.Height = append(arc.points, feet), max(arc.Height, -feet.Y)
		if airborne {
			arc.Length = feet.X
		}
	}
	return arc
}

// ArcBounds returns the area that DrawArcs paints on.
func ArcBounds(feet image.Point) image.Rectangle {
	arc := RunningJump()
	end := arc.points[len(arc.points)-1]
	return image.Rect(-end.X, -arc.Height-PlayerSize.Y, end.X+1, end.Y+1).Add(feet)
}

var (
	runningColor  = color.NRGBA{0x10, 0x70, 0xe0, 0xff}
	standingColor = color.NRGBA{0x10, 0x98, 0x60, 0xff}
	levelColor    = color.NRGBA{0x70, 0x80, 0x98, 0xc0}
)

// DrawArcs shows the player at feet, and its running and standing jumps to either side.
func DrawArcs(p *render.Painter, feet image.Point) {
	if !ArcBounds(feet).Overlaps(p.Near()) {
		return
	}
	running := RunningJump()
	p.Line(feet.Sub(image.Pt(running.Length, 0)), feet.Add(image.Pt(running.Length, 0)), 1, levelColor)
	apex := feet.Sub(image.Pt(0, running.Height))
	p.Line(feet, apex, 1, levelColor)
	p.Line(apex.Sub(image.Pt(running.Length/2, 0)), apex.Add(image.Pt(running.Length/2, 0)), 1, levelColor)
	StandingJump().draw(p, feet, standingColor)
	running.draw(p, feet, runningColor)
	p.Picture(playerPictures()[look{}], standingAt(feet).Min, 0xb0)
	p.Picture(playerPictures()[leaping], standingAt(apex).Min, 0x60)
}

func (a Arc) draw(p *render.Painter, feet image.Point, c color.Color) {
	mirrored := make([]image.Point, len(a.points))
	for i, at := range a.points {
		mirrored[i] = image.Pt(-at.X, at.Y)
	}
	polyline(p, a.points, feet, c)
	polyline(p, mirrored, feet, c)
	p.Handle(feet.Add(image.Pt(a.Length, 0)), c)
	p.Handle(feet.Sub(image.Pt(a.Length, 0)), c)
}
