package route

import "math/bits"

// watchFlips finds the facts that creatures keep changing. Each would double the layers, and teach nothing.
// One try is too short to tell, so a fact that often changes by itself gets a long one in which the player stands still.
func (s *search) watchFlips(t *try) {
	var flips []int // in this try
	for i := range t.samples[1:] {
		before, after := &t.samples[i], &t.samples[i+1]
		if after.situation == before.situation || after.worked {
			continue
		}
		if flips == nil {
			flips = make([]int, len(s.flips))
		}
		for f := range flips {
			role := s.observer.facts[f].role
			if after.values[f] == before.values[f] || role == pushable || role == button && max(before.values[f], after.values[f]) == byBox {
				continue
			}
			flips[f]++
			s.flips[f]++
			if flips[f] >= 4 {
				s.observer.facts[f].restless = true
			} else if s.flips[f] >= 4 && bits.OnesCount(uint(s.flips[f])) == 1 {
				s.standStill = moment{t.leg, after.at}
			}
		}
	}
}
