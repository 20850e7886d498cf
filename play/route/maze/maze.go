// Package maze builds dense levels for the tests and benchmarks of the route search: a grid of
// rooms with gates on the way to the exit, each of which is opened from some room before it.
package maze

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Plan decides a level.
type Plan struct {
	Seed  uint64
	Rooms image.Point // across and down, of 600×480 px each
	Gates []Gate      // in the order in which the player meets them
	// Scenery and creatures are added until the level has so many actors, and so many that move.
	Actors, Mobile int
}

// Dense is like the largest levels of the game: 12,000×5,760 px, with 150 actors of which 34 move.
func Dense(seed uint64) Plan {
	gates := []Gate{
		Key, SmallKeys, StateBlocks, Warp, StateBlocks, ReleasedCreature,
		Key, BoxOnButton, Totems, Switch, PatrolledButton, Key,
	}
	return Plan{Seed: seed, Rooms: image.Pt(20, 12), Gates: gates, Actors: 150, Mobile: 34}
}

// Medium is like most levels of the game: 4,800×2,880 px, with 100 actors of which 10 move.
func Medium(seed uint64) Plan {
	gates := []Gate{Key, StateBlocks, Warp, SmallKeys, StateBlocks, BoxOnButton, ReleasedCreature, Totems}
	return Plan{Seed: seed, Rooms: image.Pt(8, 6), Gates: gates, Actors: 100, Mobile: 10}
}

const (
	roomWidth, roomHeight = 600, 480
	wall                  = 4
	doorHeight            = 76
)

// The swatches.
const (
	rock = iota
	plank
	water
	fire
)

type room struct {
	at       image.Point // in the grid
	parent   *room       // towards the start
	children int
	depth    int
	zone     int  // how many gates lie before it
	sealed   bool // from its parent: a warp leads in
	taken    bool // its middle holds something
}

func (r *room) left() int  { return r.at.X * roomWidth }
func (r *room) floor() int { return (r.at.Y+1)*roomHeight - wall }

// besideParent reports whether a doorway, and not a hole, leads in.
func (r *room) besideParent() bool { return r.parent != nil && r.parent.at.Y == r.at.Y }

// doorway is the x of the wall between a room and the parent beside it.
func (r *room) doorway() int { return max(r.left(), r.parent.left()) }

type builder struct {
	Plan
	random   *rand.Rand
	level    *levelio.Drawing
	pixels   *chunk.Patch
	rooms    []*room // each after its parent
	mobile   int
	keysUsed int
	stateOn  bool // as the player needs it at the last gate built
}

// Build returns the level. Creatures stray, so now and then one cannot be won.
func (p Plan) Build() *levelio.Drawing {
	b := newBuilder(p)
	b.connectRooms(image.Rectangle{Max: p.Rooms})
	last := b.deepestRoom()
	b.stand("start-flag", b.rooms[0], 260)
	b.stand("exit-flag", last, 260)
	b.rooms[0].taken, last.taken = true, true
	b.buildGates(last)
	b.drawRooms()
	b.populate()
	return b.finish()
}

func newBuilder(p Plan) *builder {
	level := levelio.NewLevel(palette.Palette{
		rock:  {Name: "rock", Color: palette.Color{R: 0x55, G: 0x55, B: 0x55, A: 0xff}, Solid: true},
		plank: {Name: "plank", Color: palette.Color{R: 0xaa, G: 0x77, B: 0x33, A: 0xff}, Semisolid: true},
		water: {Name: "water", Color: palette.Color{R: 0x88, G: 0xaa, B: 0xff, A: 0xff}, Water: true},
		fire:  {Name: "fire", Color: palette.Color{R: 0xff, G: 0x33, A: 0xff}, Fire: true},
	})
	level.Title = fmt.Sprint("Maze ", p.Seed)
	level.PageSize = image.Pt(p.Rooms.X*roomWidth, p.Rooms.Y*roomHeight)
	random := rand.New(rand.NewPCG(p.Seed, 0))
	return &builder{Plan: p, random: random, level: level, pixels: chunk.NewPatch(level.Ground().Pixels)}
}

func (b *builder) finish() *levelio.Drawing {
	b.level.Ground().Pixels = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: b.pixels.After}
	return b.level
}

func (b *builder) deepestRoom() *room {
	return slices.MaxFunc(b.rooms, func(a, b *room) int { return a.depth - b.depth })
}

// connectRooms fills an area of the grid with a tree of rooms, which replace b.rooms. The tree grows mostly from its
// newest room, which gives long ways with side branches.
func (b *builder) connectRooms(area image.Rectangle) {
	b.rooms = []*room{{at: area.Min}}
	met := map[image.Point]bool{area.Min: true}
	ways := []image.Point{{1, 0}, {-1, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for from := b.rooms[0]; len(b.rooms) < area.Dx()*area.Dy(); {
		next := from.at.Add(ways[b.random.IntN(len(ways))])
		if next.In(area) && !met[next] {
			met[next] = true
			from.children++
			from = &room{at: next, parent: from, depth: from.depth + 1}
			b.rooms = append(b.rooms, from)
		} else if b.random.IntN(12) == 0 {
			from = b.rooms[b.random.IntN(len(b.rooms))]
		}
	}
}

func (b *builder) paint(ink chunk.Pixel, x, y, width, height int) {
	area := chunk.RectRegion(image.Rect(x, y, x+width, y+height))
	_ = b.pixels.Paint(context.Background(), area, ink) // all is in memory, so it cannot fail
}

func (b *builder) drawRooms() {
	for _, r := range b.rooms {
		b.paint(chunk.Ink(rock), r.left(), r.floor(), roomWidth, wall)
		b.paint(chunk.Ink(rock), r.left(), r.floor()+wall-roomHeight, wall, roomHeight)
	}
	for _, r := range b.rooms[1:] {
		switch {
		case r.sealed:
		case r.besideParent():
			b.paint(chunk.Empty, r.doorway(), r.floor()-doorHeight, wall, doorHeight)
		case r.at.Y > r.parent.at.Y:
			b.drawWayUp(r)
		default:
			b.drawWayUp(r.parent)
		}
	}
}

// drawWayUp opens a room's ceiling, and leads there by water, a ride on a crusher, or planks.
func (b *builder) drawWayUp(r *room) {
	const hole = 110
	x := r.left() + 80 + r.at.Y%2*330 // never above the hole in its floor
	b.paint(chunk.Empty, x, r.floor()-roomHeight, hole, wall)
	switch choice := b.random.IntN(12); {
	case choice < 2:
		b.paint(chunk.Ink(water), x, r.floor()-roomHeight+wall, hole, roomHeight-wall)
	case choice == 2 && b.mobile < b.Mobile/2:
		b.place("crusher", x+5, r.floor()-370)
	default:
		for i := 1; i <= 3; i++ {
			b.paint(chunk.Ink(plank), x+i%2*60-50+b.random.IntN(20), r.floor()-i*120, 80, wall)
		}
	}
}
