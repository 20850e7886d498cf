package route

import (
	"image"
	"math"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/play"
)

// cellMap is every cell reached, with the moves seen between them. It leads the player back
// to a door once it has the key, which spares finding the whole way anew.
type cellMap struct {
	cells    []cell
	indexes  map[cell]int32
	before   [][]int32 // for each cell, those from which it was reached
	moves    int
	earliest []visit // at each cell
	reported int     // of the cells
	// crowding has, for each cell, the count of visits in the larger square around it.
	crowding []*int
	squares  map[cell]*int
	targets  []*target
}

func newCellMap(level *play.Level, o *observer) *cellMap {
	const mostTargets = 500 // each costs a distance for every cell
	m := &cellMap{indexes: map[cell]int32{}, squares: map[cell]*int{}}
	for i := range level.Actors {
		t := o.roles[i]
		isExit := t == exit || slices.Contains(o.presumedExits, i)
		if isExit || t != scenery && t < givesWay && len(m.targets) < mostTargets {
			m.targets = append(m.targets, newTarget(level, o, i))
		}
	}
	return m
}

func (m *cellMap) index(p cell) int32 {
	i, known := m.indexes[p]
	if known {
		return i
	}
	i = int32(len(m.cells))
	m.indexes[p], m.cells, m.before = i, append(m.cells, p), append(m.before, nil)
	m.earliest = append(m.earliest, visit{})
	square := cell{p.x >> 2, p.y >> 2}
	if m.squares[square] == nil {
		m.squares[square] = new(int)
	}
	m.crowding = append(m.crowding, m.squares[square])
	for _, t := range m.targets {
		t.consider(i, p)
	}
	return i
}

func (m *cellMap) noteEarliest(cell int32, v visit) {
	earliest := &m.earliest[cell]
	if earliest.segment == nil || v.tick < earliest.tick {
		*earliest = v
	}
}

// nearestTo returns the square reached that is closest to any of some areas, or else the last one found.
func (m *cellMap) nearestTo(areas ...image.Rectangle) (nearest image.Rectangle, least float64) {
	least = math.Inf(1)
	for _, p := range m.cells {
		gap := math.MaxFloat64
		for _, area := range areas {
			d := geom.Middle(area).Sub(geom.Middle(p.rect()))
			gap = min(gap, math.Hypot(float64(d.X), float64(d.Y)))
		}
		if gap <= least {
			nearest, least = p.rect(), gap
		}
	}
	return nearest, least
}

func (m *cellMap) noteMove(from, to int32) {
	*m.crowding[to]++
	if from != to && !slices.Contains(m.before[to], from) {
		m.before[to] = append(m.before[to], from)
		m.moves++
	}
}
