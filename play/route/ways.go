package route

import (
	"image"
	"slices"

	"doodlepad/play"
)

// Ways holds keys that lead to every square that was reached. Most ways share their beginnings, so they form a tree.
type Ways struct {
	Branches []Branch
	// Ends has a square's way, by its column and row.
	Ends map[image.Point]Fork
}

// Branch is keys that go on from a point of another branch. The first branch goes on from nothing.
type Branch struct {
	From Fork
	Keys []play.Keys
}

// Fork is some ticks into a branch.
type Fork struct{ Branch, Ticks int }

// To returns keys that lead to the reached square that is nearest to a point, if one is within two squares of it.
func (w *Ways) To(point image.Point) (holds play.Holds, found bool) {
	const reach = 2
	at, least := cellOf(point), 0
	var end Fork
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			fork, reached := w.Ends[image.Pt(int(at.x)+dx, int(at.y)+dy)]
			distance := dx*dx + dy*dy
			if reached && (!found || distance < least) {
				end, least, found = fork, distance, true
			}
		}
	}
	if !found {
		return nil, false
	}
	parts := [][]play.Keys{w.Branches[end.Branch].Keys[:end.Ticks]}
	for end.Branch != 0 {
		end = w.Branches[end.Branch].From
		parts = append(parts, w.Branches[end.Branch].Keys[:end.Ticks])
	}
	slices.Reverse(parts)
	return holdsOf(slices.Concat(parts...)), true
}

// ways returns the quickest way that is known to each cell.
func (m *cellMap) ways(c *course) *Ways {
	first := slices.Collect(c.after.Holds.All())
	w := &Ways{Branches: []Branch{{Keys: first}}, Ends: map[image.Point]Fork{}}
	branches := map[*segment]int{}
	var forkOf func(moment) Fork
	forkOf = func(at moment) Fork {
		if at.segment.from.segment == nil {
			return Fork{0, len(first)}
		}
		if branches[at.segment] == 0 {
			from := forkOf(at.segment.from)
			branches[at.segment], w.Branches = len(w.Branches), append(w.Branches, Branch{from, at.segment.keys})
		}
		return Fork{branches[at.segment], at.at}
	}
	for i, earliest := range m.earliest {
		if earliest.segment != nil {
			w.Ends[image.Pt(int(m.cells[i].x), int(m.cells[i].y))] = forkOf(earliest.moment())
		}
	}
	return w
}
