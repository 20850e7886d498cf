package play

import (
	"cmp"
	"image"
	"slices"

	"doodlepad/levelio/chunk"
)

// pair is two actors whose boxes meet: b may touch a.
type pair struct{ a, b int32 }

// rank orders pairs by a, and then by b.
func (p pair) rank() int64 { return int64(p.a)<<32 | int64(p.b) }

// actorGrid finds the fixed actors near a box. Each is listed in every cell
// in which the top left of a small box that meets it can lie.
type actorGrid struct {
	corner        image.Point
	shift         uint // of a cell's side
	columns, rows int
	starts        []int32 // of each cell's part of listed, and one more
	listed        []placed
}

// placed is an actor with its box.
type placed struct {
	box   Rect
	index int32
}

// smallBox is the longest side of a box that the grid serves, which every built-in doodad's is within.
const smallBox = 128

func newActorGrid(actors []*Info) (g actorGrid) {
	const mostCells = 1 << 16
	reach := func(info *Info) image.Rectangle {
		return image.Rect(-smallBox, -smallBox, info.Size.X+1, info.Size.Y+1).Add(info.Point)
	}
	var all image.Rectangle
	for _, info := range actors {
		all = all.Union(reach(info))
	}
	g.corner, g.shift = all.Min, 6
	for (all.Dx()>>g.shift+1)*(all.Dy()>>g.shift+1) > mostCells {
		g.shift++
	}
	g.columns, g.rows = all.Dx()>>g.shift+1, all.Dy()>>g.shift+1
	cells := make([][]placed, g.columns*g.rows)
	for i, info := range actors {
		covered := chunk.Cover(reach(info).Sub(g.corner), 1<<g.shift)
		for y := covered.Min.Y; y < covered.Max.Y; y++ {
			for x := covered.Min.X; x < covered.Max.X; x++ {
				cells[y*g.columns+x] = append(cells[y*g.columns+x], placed{spriteAt(info.Point, info), int32(i)})
			}
		}
	}
	for _, cell := range cells {
		g.starts, g.listed = append(g.starts, int32(len(g.listed))), append(g.listed, cell...)
	}
	g.starts = append(g.starts, int32(len(g.listed)))
	return g
}

// near returns the actors that a box may meet, if they are where the level has them. For a large box it repeats some.
func (g *actorGrid) near(box Rect) []placed {
	if box.W > smallBox || box.H > smallBox {
		return g.listed
	}
	x, y := (box.X-g.corner.X)>>g.shift, (box.Y-g.corner.Y)>>g.shift
	if uint(x) >= uint(g.columns) || uint(y) >= uint(g.rows) {
		return nil
	}
	cell := y*g.columns + x
	return g.listed[g.starts[cell]:g.starts[cell+1]]
}

// meetingLists is what a tick needs to find its pairs, kept for its memory and its order.
type meetingLists struct {
	movers []mover // beside World.Actors; only those of the unfixed ones are set
	byLeft []int32 // the unfixed actors, nearly sorted by their boxes' left edges from the last tick
	pairs  []pair
	next   []pair // World.touching, as it will be
}

type mover struct {
	box     Rect
	from    image.Point // where it began the tick
	present bool
	frozen  bool
	// stays is set, once it is judged, if no meeting of this tick can move it or is minded.
	judged, stays bool
}

func (m *meetingLists) begin(actors int) {
	if missing := actors - len(m.movers); missing > 0 {
		m.movers = append(m.movers, make([]mover, missing)...)
	}
}

func (m *meetingLists) absent(index int32) { m.movers[index].present = false }

func (m *meetingLists) present(a *Actor, from image.Point, box Rect) {
	own := &m.movers[a.Index]
	own.box, own.from = box, from
	own.present, own.frozen, own.judged = true, false, false
}

// frozen notes an actor whose box is 0×0 at the origin, since the game never works it out.
func (m *meetingLists) frozen(a *Actor) {
	m.movers[a.Index] = mover{from: a.Position(), present: true, frozen: true}
}

// findPairs lists, in the game's order, every ordered pair whose boxes meet and of which one is mobile.
func findPairs(w *World) []pair {
	m := &w.meeting
	m.begin(len(w.Actors))
	m.sortByLeft(w.moving)
	pairs := m.pairs[:0]
	for k, i := range m.byLeft {
		own := &m.movers[i]
		if !own.present {
			continue
		}
		mobile := w.Actors[i].Is(Mobile)
		for _, j := range m.byLeft[k+1:] {
			other := &m.movers[j]
			if other.box.X > own.box.X+own.box.W {
				break
			}
			if !own.box.touches(other.box) || !other.present {
				continue
			}
			if (mobile || w.Actors[j].Is(Mobile)) && own.box.Meets(other.box) {
				pairs = append(pairs, pair{i, j}, pair{j, i})
			}
		}
		if !mobile {
			continue
		}
		near := w.Level.grid.near(own.box)
		for n := range near {
			fixed := &near[n]
			if own.box.touches(fixed.box) && !w.Actors[fixed.index].Is(unfixed|Gone) && own.box.Meets(fixed.box) {
				m.movers[fixed.index] = mover{box: fixed.box, from: image.Pt(fixed.box.X, fixed.box.Y)}
				pairs = append(pairs, pair{i, fixed.index}, pair{fixed.index, i})
			}
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	pairs = dropIdlePairs(w, pairs)
	slices.SortFunc(pairs, func(p, q pair) int { return cmp.Compare(p.rank(), q.rank()) })
	m.pairs = slices.Compact(pairs)
	return m.pairs
}

// dropIdlePairs leaves out the pairs that can change nothing, which in a crowd of creatures is nearly all.
// One whose A does not mind its B only takes B along its way again. That matters if the way falls short,
// or if B is moved in this tick.
func dropIdlePairs(w *World, pairs []pair) []pair {
	const crowd = 8
	if len(pairs) < crowd || w.scripted {
		return pairs
	}
	movers := w.meeting.movers
	for _, p := range pairs {
		if b := &movers[p.b]; !b.judged {
			actor := &w.Actors[p.b]
			mayBeMoved := actor.Is(Player | Invulnerable) // power moves a box or an anvil
			b.judged = true
			b.stays = !mayBeMoved && lastOnLine(b.from, actor.Position()) == actor.Position()
		}
		// A flag may replace the player, by one who minds more, before its pairs are played.
		if a := &w.Actors[p.a]; !a.Is(MindsOnlyPlayer) || a.Is(Player) {
			movers[p.b].stays = false
		}
	}
	return slices.DeleteFunc(pairs, func(p pair) bool { return movers[p.b].stays })
}

// sortByLeft sorts by insertion, which costs one pass while nobody has overtaken another.
func (m *meetingLists) sortByLeft(moving []int32) {
	if len(m.byLeft) != len(moving) {
		m.byLeft = slices.SortedFunc(slices.Values(moving), func(i, j int32) int {
			return cmp.Compare(m.movers[i].box.X, m.movers[j].box.X)
		})
	}
	for k := 1; k < len(m.byLeft); k++ {
		for at := k; at > 0 && m.movers[m.byLeft[at-1]].box.X > m.movers[m.byLeft[at]].box.X; at-- {
			m.byLeft[at-1], m.byLeft[at] = m.byLeft[at], m.byLeft[at-1]
		}
	}
}
