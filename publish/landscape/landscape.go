// Package landscape makes a generated terrain into a level that can be won.
package landscape

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/google/uuid"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/reach"
	"doodlepad/terrain"
)

// NewLevel returns a Bounded level of that size, with a start flag near the left,
// and an exit that the player has reached from it.
// If there is no such ground, as in a page that is all sky or all rock, they stand in the page's bottom corners.
// Its pixels are worked out as they are read. The same settings always give the same level.
func NewLevel(
	ctx context.Context, settings terrain.Settings, size image.Point,
) (d *levelio.Drawing, reached bool, err error) {
	page := image.Rectangle{Max: size}
	err = terrain.CheckArea(page, chunk.DefaultSize)
	if err != nil {
		return nil, false, err
	}
	id := func(of string) string {
		return uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "terrain ", of, settings, size)).String()
	}
	source := terrain.NewSource(settings, page, chunk.DefaultSize)
	d = levelio.NewLevel(terrain.Palette())
	style := string(settings.Style)
	d.Title = fmt.Sprintf("%s%s %d", strings.ToUpper(style[:1]), style[1:], settings.Seed)
	d.UUID, d.PageSize = id("level"), size
	d.Ground().Pixels = chunk.Remember(source, rememberedBytes)

	flags, reached, err := PlaceFlags(ctx, d, source)
	if !reached {
		corner := size.Sub(sizes().Flag)
		floor := max(corner.Y, 0)
		flags = Flags{image.Pt(0, floor), image.Pt(max(corner.X, 0), floor)}
	}
	d.Actors = d.Actors.With(
		&levelio.Actor{ID: id("start"), Filename: levelio.StartFlag, Point: flags.Start},
		&levelio.Actor{ID: id("exit"), Filename: doodads.ExitFlag, Point: flags.Exit},
	)
	return d, reached, err
}

func sizes() terrain.Sizes {
	flag, _ := doodads.FindBuiltin(doodads.ExitFlag)
	return terrain.Sizes{Player: play.PlayerSize(), Flag: flag.Size}
}

// Flags is the places of a start flag and an exit flag.
type Flags struct{ Start, Exit image.Point }

// AddTo returns some actors with both flags.
func (f Flags) AddTo(all levelio.Actors) levelio.Actors {
	all = all.With(actors.New(all, levelio.StartFlag, f.Start))
	return all.With(actors.New(all, doodads.ExitFlag, f.Exit))
}

// rememberedBytes spares the save working out again the chunks that the player has felt.
const rememberedBytes = 4 << 20

// PlaceFlags looks in a landscape for places that the player has gone between. d has that landscape drawn in it.
// It tries another start while the player gets less than half across from those so far.
func PlaceFlags(ctx context.Context, d *levelio.Drawing, source *terrain.Source) (best Flags, reached bool, err error) {
	const (
		mostCells     = 4000 // of play/reach; an exit further off, in more time
		leastCells    = 600  // likewise, in a narrow level
		pixelsPerCell = 5    // of its width, for each cell beyond those
		apart         = 150  // px from where the player has been, for a start to be worth trying
	)
	ground, width := reach.NewTerrain(d), source.Area().Dx()
	ground.RightTo = source.Area().Max.X - apart
	cells, furthest := min(leastCells+width/pixelsPerCell, mostCells), sizes().Flag.X
	var known []reach.Footing
	for start := range source.FlagPlaces(sizes()) {
		if slices.ContainsFunc(known, func(f reach.Footing) bool { return distance(f.Feet, start) < apart }) {
			continue
		}
		graph, err := ground.Explore(ctx, cells, start)
		if err != nil {
			return best, false, err
		}
		footings := graph.From(0)
		exit, found := furthestExit(source, start, footings)
		if found && distance(exit, start) > furthest {
			best, furthest, reached = Flags{start, exit}, distance(exit, start), true
		}
		known, cells = append(known, footings...), cells-graph.Cells()
		if cells <= 0 || furthest > width/2 {
			break
		}
	}
	return best, reached, nil
}

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// furthestExit returns a flag at the furthest footing where one fits.
func furthestExit(source *terrain.Source, start image.Point, footings []reach.Footing) (exit image.Point, found bool) {
	slices.SortStableFunc(footings, func(a, b reach.Footing) int {
		return cmp.Compare(distance(b.Feet, start), distance(a.Feet, start))
	})
	for _, footing := range footings {
		// FlagAt wants a player who is clear of the ground.
		exit, fits := source.FlagAt(geom.Middle(footing.Body()).Sub(image.Pt(0, play.HighestStep)), sizes())
		if fits && footing.Wins(exit) {
			return exit, true
		}
	}
	return exit, false
}
