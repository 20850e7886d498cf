package gameart

import (
	"regexp"
	"slices"
	"strings"

	"doodlepad/doodads/standin"
)

// LayerFor picks the layer that shows a state. The scripts that do so in the game are never run, so it goes
// by the words in the layers' names, and else takes the first layer for at rest and the last for active.
func LayerFor(layers []Layer, state standin.State) int {
	names := make([]layerName, len(layers))
	for i, layer := range layers {
		names[i] = wordOrNumber.FindAllString(strings.ToLower(layer.Name), -1)
	}
	first := func(words ...string) int {
		return slices.IndexFunc(names, func(n layerName) bool { return n.has(words...) })
	}
	atRest := first("inactive", "empty")
	if last := len(names) - 1; last > 0 && names[last].has("0") { // numbered frames, and after them none of those
		atRest = last
	}
	switch {
	case first("unlocked") >= 0 && state.Active: // a locked door, which swings only while it is touched
		if !state.Shaking {
			return first("unlocked")
		}
		if state.FacingLeft {
			return max(first(leftWords...), 0)
		}
		return max(first(rightWords...), 0)
	case first("closed", "sleep") < 0 && first(leftWords...) >= 0 && first(rightWords...) >= 0:
		return creatureLayer(names, state)
	case state.Shaking:
		return max(first("shake"), 0)
	case !state.Active:
		return max(atRest, 0)
	case first("angry", "fallen") >= 0:
		return first("angry", "fallen")
	case atRest > 0:
		return 0
	case first("off") == 0:
		return min(1, len(layers)-1)
	}
	return max(len(layers)-1, 0)
}

type layerName []string

func (n layerName) has(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(n, word) })
}

var (
	wordOrNumber = regexp.MustCompile(`[a-z]+|[0-9]+`)
	leftWords    = []string{"left", "wl"}
	rightWords   = []string{"right", "wr"}
)

// creatureLayer picks among layers that face both ways.
func creatureLayer(names []layerName, state standin.State) int {
	side, best, bestScore := rightWords, 0, 0
	if state.FacingLeft {
		side = leftWords
	}
	for i, name := range names {
		score := 0
		for _, test := range []bool{ // the weightiest first
			name.has(side...),
			name.has("dive", "attack") == state.Active,
			name.has("walk", "wl", "wr") == (state.Pose != standin.Standing),
			name.has("2") == (state.Pose == standin.Stepping),
		} {
			score *= 2
			if test {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}
