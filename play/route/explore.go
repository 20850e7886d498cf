package route

import (
	"cmp"
	"context"
	"image"

	"doodlepad/internal/geom"
	"doodlepad/play"
)

// Footing is a square in which the player has stood or swum.
type Footing struct {
	Middle image.Point // of the square
	moment moment
}

// Holds returns keys that lead there from the start.
func (f Footing) Holds() play.Holds { return holdsOf(f.moment.keys()) }

// Explore lets the player roam, with scripts left out, until it finds no more ground or has used up its tries.
// It returns the footings, and how many tries it took.
func (l *Level) Explore(ctx context.Context, tries int) (footings []Footing, used int, err error) {
	const patience = 5 // batches
	s := newSearch(l, 0, false)
	s.shares = []tier{cellOnly}
	all := s.archives[cellOnly][0]
	for idle := 0; idle < patience && s.tries < tries && ctx.Err() == nil; idle++ {
		known := len(all.entries)
		s.step(ctx)
		for _, entry := range all.entries[known:] {
			if entry.steady {
				idle = 0
			}
		}
	}
	for _, entry := range all.entries {
		for _, a := range entry.kept {
			if a.steady {
				footings = append(footings, Footing{geom.Middle(s.cells.cells[entry.cell].rect()), a.moment()})
				break
			}
		}
	}
	return footings, s.tries, cmp.Or(ctx.Err(), l.rules.Trouble())
}
