// Package reach answers where the player can get to on a level's bare terrain, quickly enough to follow a drag.
//
// It builds a graph. A node is a cell in which the player stands, swims or falls, with the state of its earliest
// arrival. An edge is one of a few plain moves, played by the game's rules. So whatever is reached can be reached in
// the game, without fine timing. Doodads have no part in it: play/route searches a level with those.
package reach

import (
	"cmp"
	"container/heap"
	"context"
	"image"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/builtin"
)

// Footing is a place where the player stands or swims.
type Footing struct {
	Feet image.Point
	// Ticks is how long the plain moves take to get there. A good player is quicker.
	Ticks int
}

// Body returns the player's hitbox there.
func (f Footing) Body() image.Rectangle { return geom.Standing(f.Feet, playerSize) }

// Wins reports whether the player there is well within an exit flag that has its top left at a point.
func (f Footing) Wins(exit image.Point) bool {
	return f.Body().Overlaps(exitBox.Add(exit).Inset(exitOverlap))
}

var (
	playerSize = play.PlayerSize()
	exitBox    = func() image.Rectangle {
		flag, _ := doodads.FindBuiltin(doodads.ExitFlag)
		return play.HitboxOf(flag.Doodad()).Rect().Rectangle()
	}()
)

// Terrain is a level without its actors. It belongs to one goroutine.
type Terrain struct {
	// OnVisit, if set, hears where the player's body is every few ticks.
	OnVisit func(body image.Rectangle)

	// RightTo, unless it is 0, is an x to get past, where exploring ends. The cell that is furthest right then goes
	// first, and not the earliest. That crosses a level that is too large to be seen whole, but by no short way.
	RightTo int

	world  *play.World
	atRest *play.Snapshot
}

// NewTerrain prepares a level, whose pixels must stay as they are.
func NewTerrain(d *levelio.Drawing) *Terrain {
	bare := *d
	bare.Actors = nil
	world := play.NewLevel(&bare, doodads.Library{}, builtin.For).Start(play.Start{})
	return &Terrain{world: world, atRest: world.Snapshot()}
}

// DeathLine returns the y below which the player dies.
func (t *Terrain) DeathLine() int { return t.world.Level.DeathLine }

// Graph is where the player can go from some start flags. What it says is exact if there is one flag. With more it
// is an estimate, since the player leaves each cell at the speed of whichever arrival came first.
type Graph struct {
	nodes  []node
	byCell map[cell]int
	starts []int // the node of each flag, or nowhere
	queue  arrivals
}

const nowhere = -1

type node struct {
	Footing
	posture posture
	state   *play.Snapshot // nil once its moves have been played
	next    []int
}

// Explore plays from start flags, given by their top left, until nothing new is found or the graph has most cells.
func (t *Terrain) Explore(ctx context.Context, most int, flags ...image.Point) (*Graph, error) {
	g := &Graph{byCell: map[cell]int{}}
	for _, flag := range flags {
		t.world.Restore(t.atRest)
		t.world.Player().MoveTo(play.StartPosition(t.world.Level.Character(), flag))
		g.starts = append(g.starts, g.follow(t, move{}, 0))
	}
	for len(g.queue) > 0 && len(g.nodes) < most && ctx.Err() == nil {
		i := heap.Pop(&g.queue).(arrival).node
		from := g.nodes[i]
		if from.state == nil {
			continue
		}
		if t.RightTo != 0 && from.Feet.X > t.RightTo && from.posture == standing {
			break
		}
		g.nodes[i].state = nil
		for _, m := range movesFrom(from.posture) {
			t.world.Restore(from.state)
			to := g.follow(t, m, from.Ticks)
			if to != nowhere && to != i {
				g.nodes[i].next = append(g.nodes[i].next, to)
			}
		}
	}
	return g, cmp.Or(ctx.Err(), t.world.Level.Trouble())
}

// follow plays a move that begins at some tick, and returns the node where it ends.
func (g *Graph) follow(t *Terrain, m move, began int) int {
	ticks, arrived := t.play(m)
	if !arrived {
		return nowhere
	}
	at, here := cellOf(t.world), Footing{t.world.Feet(), began + ticks}
	i, known := g.byCell[at]
	if !known {
		i = len(g.nodes)
		g.byCell[at] = i
		g.nodes = append(g.nodes, node{posture: at.posture})
	}
	n := &g.nodes[i]
	if !known || n.state != nil && here.Ticks < n.Ticks {
		n.Footing, n.state = here, t.world.Snapshot()
		order := here.Ticks
		if t.RightTo != 0 {
			order = -here.Feet.X
		}
		heap.Push(&g.queue, arrival{order, i})
	}
	return i
}

// Cells returns how large the graph is.
func (g *Graph) Cells() int { return len(g.nodes) }

// From returns the footings that are reached from one of the flags, by its index. It is empty if the player dies
// there. Their Ticks count from the nearest flag.
func (g *Graph) From(flag int) (footings []Footing) {
	if g.starts[flag] == nowhere {
		return nil
	}
	seen, found := make([]bool, len(g.nodes)), []int{g.starts[flag]}
	seen[found[0]] = true
	for k := 0; k < len(found); k++ {
		n := &g.nodes[found[k]]
		if n.posture != falling {
			footings = append(footings, n.Footing)
		}
		for _, next := range n.next {
			if !seen[next] {
				seen[next], found = true, append(found, next)
			}
		}
	}
	return footings
}

// FlagFor returns the top left of a start flag that stands the player's feet at a point.
func FlagFor(feet image.Point) image.Point { return feet.Sub(startFeet) }

var startFeet = geom.Foot(play.StartBody(play.DefaultPlayer(), image.Point{}))

type arrival struct{ order, node int }

// arrivals is a heap with the lowest order on top.
type arrivals []arrival

func (a arrivals) Len() int           { return len(a) }
func (a arrivals) Less(i, j int) bool { return a[i].order < a[j].order }
func (a arrivals) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(next any)     { *a = append(*a, next.(arrival)) }

func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
