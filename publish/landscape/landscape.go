// Package landscape makes a generated terrain into a level that can be won.
package landscape

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/play/route"
	"doodlepad/terrain"
)

// NewLevel returns a Bounded level of that size, with a start flag near the left and an exit that the player has reached from it.
// If there is no such ground, as in a page that is all sky or all rock, they stand in the page's bottom corners.
// Its pixels are worked out as they are read. The same settings always give the same level.
func NewLevel(ctx context.Context, settings terrain.Settings, size image.Point) (d *levelio.Drawing, reached bool, err error) {
	page := image.Rectangle{Max: size}
	if err := terrain.CheckArea(page, chunk.DefaultSize); err != nil {
		return nil, false, err
	}
	id := func(of string) string {
		return uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "terrain ", of, settings, size)).String()
	}
	source := terrain.NewSource(settings, page, chunk.DefaultSize)
	d = levelio.NewLevel(terrain.Palette())
	style := string(settings.Style)
	d.Title = fmt.Sprintf("%s%s %d", strings.ToUpper(style[:1]), style[1:], settings.Seed)
	d.UUID, d.PageSize, d.Layers[0].Pixels = id("level"), size, &remembered{Source: source}

	flags, reached, err := PlaceFlags(ctx, d, source)
	if !reached {
		floor := max(size.Y-terrain.FlagSide, 0)
		flags = Flags{image.Pt(0, floor), image.Pt(max(size.X-terrain.FlagSide, 0), floor)}
	}
	d.Actors = d.Actors.With(
		&levelio.Actor{ID: id("start"), Filename: levelio.StartFlag, Point: flags.Start},
		&levelio.Actor{ID: id("exit"), Filename: doodads.ExitFlag, Point: flags.Exit},
	)
	return d, reached, err
}

// Flags is the places of a start flag and an exit flag.
type Flags struct{ Start, Exit image.Point }

// AddTo returns some actors with both flags.
func (f Flags) AddTo(all levelio.Actors) levelio.Actors {
	all = all.With(actors.New(all, levelio.StartFlag, f.Start))
	return all.With(actors.New(all, doodads.ExitFlag, f.Exit))
}

// PlaceFlags looks in a landscape for places that the player has gone between. d has that landscape drawn in it, and no actors.
func PlaceFlags(ctx context.Context, d *levelio.Drawing, source *terrain.Source) (flags Flags, reached bool, err error) {
	p := &placer{level: d, source: source}
	err = p.place(ctx)
	return p.best, p.distance > 0, err
}

// remembered keeps the first chunks that it is asked for, so that the save need not work out again what the player has felt.
type remembered struct {
	*terrain.Source
	mu    sync.Mutex
	blobs map[chunk.Coord]chunk.Blob
}

func (r *remembered) Blob(at chunk.Coord) (blob chunk.Blob, err error) {
	const most = 2000
	r.mu.Lock()
	blob, known := r.blobs[at]
	r.mu.Unlock()
	if known {
		return blob, nil
	}
	blob, err = r.Source.Blob(at)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.blobs == nil {
		r.blobs = map[chunk.Coord]chunk.Blob{}
	}
	if err == nil && len(r.blobs) < most {
		r.blobs[at] = blob
	}
	return blob, err
}

// placer looks for the two flags that are furthest apart.
type placer struct {
	level    *levelio.Drawing
	source   *terrain.Source
	best     Flags
	distance int // between those, or 0 while there are none
}

func (p *placer) levelWith(flags levelio.Actors) *route.Level {
	d := *p.level
	d.Actors = flags
	return route.NewLevel(&d, doodads.Library{})
}

// place tries another start while the player gets less than half across from those so far.
func (p *placer) place(ctx context.Context) error {
	const apart = 3 * route.PlaceSize
	width := p.source.Area().Dx()
	tries := min(300+width/10, 2000)
	var known []route.Footing
	for start := range p.source.FlagPlaces() {
		near := func(f route.Footing) bool { return distance(f.Middle, start) < apart }
		if slices.ContainsFunc(known, near) {
			continue
		}
		footings, used, err := p.levelWith(levelio.Actors{actors.New(nil, levelio.StartFlag, start)}).Explore(ctx, tries)
		if err != nil {
			return err
		}
		if err := p.placeExit(ctx, start, footings); err != nil {
			return err
		}
		known, tries = append(known, footings...), tries-used
		if tries <= 0 || p.distance > width/2 {
			break
		}
	}
	return nil
}

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// placeExit takes the furthest footing where a flag fits and a replay wins, if that is further than the last.
func (p *placer) placeExit(ctx context.Context, start image.Point, footings []route.Footing) error {
	slices.SortStableFunc(footings, func(a, b route.Footing) int { return cmp.Compare(distance(b.Middle, start), distance(a.Middle, start)) })
	for _, footing := range footings {
		exit, fits := p.source.FlagAt(footing.Middle)
		if !fits || distance(exit, start) <= max(p.distance, terrain.FlagSide) {
			continue
		}
		run, err := p.levelWith(Flags{start, exit}.AddTo(nil)).Replay(ctx, footing.Holds())
		if err != nil {
			return err
		}
		if run.Won() {
			p.best, p.distance = Flags{start, exit}, distance(exit, start)
			break
		}
	}
	return nil
}
