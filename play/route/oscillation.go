package route

import "math/bits"

// watchFlips finds the facts that creatures keep changing. Each would double the archives, and teach nothing.
// One try is too short to tell, so a fact that often changes by itself gets a long one in which the player stands still.
func (s *search) watchFlips(t *try) {
	var flips []int // in this try
	for i := range t.samples[1:] {
		before, after := &t.samples[i], &t.samples[i+1]
		if after.state == before.state || after.worked {
			continue
		}
		if flips == nil {
			flips = make([]int, len(s.flips))
		}
		for f := range flips {
			role := s.observer.facts[f].role
			isBoxOnButton := role == button && max(before.values[f], after.values[f]) == byBox
			if after.values[f] == before.values[f] || role == pushable || role == givesWay || isBoxOnButton {
				continue
			}
			flips[f]++
			s.flips[f]++
			if flips[f] >= oscillationFlips {
				s.observer.facts[f].oscillates = true
			} else if s.flips[f] >= oscillationFlips && bits.OnesCount(uint(s.flips[f])) == 1 {
				s.standStill = moment{t.segment, after.at}
			}
		}
	}
}
