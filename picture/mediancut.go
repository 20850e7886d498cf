package picture

import (
	"cmp"
	"slices"
)

// box is some colours that are to become one.
type box struct {
	tallies []tally
	total   tally
	widest  int     // the channel in which they differ most
	spread  float64 // the squared error in that channel
}

func newBox(tallies []tally) box {
	b := box{tallies: tallies}
	for _, t := range tallies {
		b.total.add(t)
	}
	for channel := range 4 {
		mean, spread := b.total.level(channel), 0.0
		for _, t := range tallies {
			gap := t.level(channel) - mean
			spread += gap * gap * float64(t.pixels)
		}
		if spread > b.spread {
			b.widest, b.spread = channel, spread
		}
	}
	return b
}

func (t tally) level(channel int) float64 { return float64(t.sum[channel]) / float64(t.pixels) }

// medianCut reduces colours to at most so many, by halving the box with the largest error again and again.
func medianCut(tallies []tally, most int) (reduced []tally) {
	if most == 0 || len(tallies) == 0 {
		return nil
	}
	boxes := []box{newBox(tallies)}
	for len(boxes) < most {
		slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		worst := boxes[0]
		if len(worst.tallies) < 2 {
			break
		}
		channel := worst.widest
		slices.SortStableFunc(worst.tallies, func(a, b tally) int {
			return cmp.Compare(a.level(channel), b.level(channel))
		})
		middle := worst.total.level(channel)
		half := max(1, slices.IndexFunc(worst.tallies, func(t tally) bool { return t.level(channel) > middle }))
		boxes = append(boxes[1:], newBox(worst.tallies[:half]), newBox(worst.tallies[half:]))
	}
	for _, b := range boxes {
		reduced = append(reduced, b.total)
	}
	return reduced
}
