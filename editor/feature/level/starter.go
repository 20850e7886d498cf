package level

import (
	"context"
	"image"
	"slices"

	"doodlepad/canvas/render/wallpaper"
	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

// shape is a page that New Level offers. The floor lies along the foot of its size, also on an endless page.
type shape struct {
	name string
	page levelio.PageType
	size image.Point
}

var shapes = []shape{
	{"Wide", levelio.Bounded, image.Pt(4000, 1200)},
	{"Tall", levelio.Bounded, image.Pt(1400, 4000)},
	{"Small", levelio.Bounded, image.Pt(1280, 720)},
	{"Sheet", levelio.Bounded, levelio.DefaultPageSize},
	{"Endless", levelio.Unbounded, image.Pt(2000, 600)},
}

// Where things are in a new level, in pixels. Both flags are in the first view of the smallest window.
const (
	floorThickness = 96
	startX, exitX  = 100, 520
)

// paletteFor returns swatches that show on a wallpaper.
func paletteFor(paper string) palette.Palette {
	if wallpaper.Dark(paper) {
		return palette.ForDarkPaper()
	}
	return palette.Default()
}

// furnish gives an empty level a floor, a start and an exit, so that it can be played and won at once.
func furnish(ctx context.Context, level *levelio.Drawing) error {
	floor := image.Rectangle{Max: level.PageSize}
	floor.Min.Y = floor.Max.Y - floorThickness
	solid := slices.IndexFunc(level.Palette, func(s palette.Swatch) bool { return s.Solid })
	pixels := chunk.NewChunker(level.Ground().Pixels.(*chunk.Snapshot))
	patch := chunk.NewPatch(pixels)
	err := patch.Paint(ctx, chunk.RectRegion(floor), chunk.Ink(solid))
	if err != nil {
		return err
	}
	pixels.Stage(patch.After)
	level.Ground().Pixels = pixels.Snapshot()

	exit, _ := doodads.FindBuiltin(doodads.ExitFlag)
	top := floor.Min.Y - max(exit.Size.Y, play.FlagFoot.Y)
	level.Actors = level.Actors.With(actors.New(level.Actors, levelio.StartFlag, image.Pt(startX, top)))
	level.Actors = level.Actors.With(actors.New(level.Actors, doodads.ExitFlag, image.Pt(exitX, top)))
	return nil
}
