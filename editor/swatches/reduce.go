package swatches

import (
	"context"
	"math"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Count returns how many pixels each swatch has, in all layers of a snapshot.
func Count(ctx context.Context, snapshot *levelio.Drawing) ([]int, error) {
	counts := make([]int, len(snapshot.Palette))
	for _, layer := range snapshot.Layers {
		usage, err := chunk.Usage(ctx, layer.Pixels)
		if err != nil {
			return nil, err
		}
		for i := range min(len(counts), palette.Max) {
			counts[i] += usage[chunk.Ink(i)]
		}
	}
	return counts, nil
}

// Unused returns the swatches without a pixel. If that is all of them it leaves out keep, since a drawing needs one.
func Unused(counts []int, keep int) (unused []int) {
	for i, count := range counts {
		if count == 0 {
			unused = append(unused, i)
		}
	}
	if len(unused) == len(counts) {
		return slices.DeleteFunc(unused, func(i int) bool { return i == keep })
	}
	return unused
}

// Reductions is the targets, for MergeEach, that leave a palette with none, one, two… swatches fewer.
type Reductions [][]int

// Fewest returns the least number of swatches that can be left.
func (r Reductions) Fewest() int { return len(r[0]) - len(r) + 1 }

// To returns the targets that leave that many swatches.
func (r Reductions) To(count int) []int { return r[len(r[0])-count] }

// group is swatches that have been merged, and the one that stands for them.
type group struct {
	members []int
	target  int
	weight  float64
}

// Reduce merges, again and again, the two groups of swatches whose loss shows least. Unused swatches go first.
// Pixels never get a swatch that acts otherwise, so the level plays the same.
func Reduce(ctx context.Context, p palette.Palette, counts []int) (Reductions, error) {
	groups, weights := make([]group, len(p)), make([]float64, len(p))
	for i := range p {
		weights[i] = math.Sqrt(float64(counts[i])) // by count alone, a large wash would swallow every thin line
		groups[i] = group{[]int{i}, i, weights[i]}
	}
	distances, reductions := distancesIn(p), Reductions{indexesWithout(p)}
	for {
		err := progress.Step(ctx, len(reductions), len(p))
		if err != nil {
			return nil, err
		}
		a, b, found := closestPair(distances, groups)
		if !found {
			return reductions, nil
		}
		members := slices.Concat(groups[a].members, groups[b].members)
		groups[a] = group{members, mostTypical(distances, members, weights), groups[a].weight + groups[b].weight}
		targets := slices.Clone(reductions[len(reductions)-1])
		for _, member := range members {
			targets[member] = groups[a].target
		}
		groups, reductions = slices.Delete(groups, b, b+1), append(reductions, targets)
	}
}

// distancesIn returns how unlike each two swatches are: infinitely, if they act differently.
func distancesIn(p palette.Palette) [][]float64 {
	distances := make([][]float64, len(p))
	for i, a := range p {
		distances[i] = make([]float64, len(p))
		for j, b := range p {
			distances[i][j] = math.Inf(1)
			if a.ActsLike(b) {
				distances[i][j] = float64(a.Distance(b))
			}
		}
	}
	return distances
}

// closestPair returns the two groups, a before b, whose merging costs least by Ward's measure.
func closestPair(distances [][]float64, groups []group) (a, b int, found bool) {
	if unused := slices.IndexFunc(groups, func(g group) bool { return g.weight == 0 }); unused >= 0 && len(groups) > 1 {
		return 0, max(unused, 1), true
	}
	least := math.Inf(1)
	for i, first := range groups {
		for j := i + 1; j < len(groups); j++ {
			second := groups[j]
			weight := first.weight * second.weight / (first.weight + second.weight)
			cost := distances[first.target][second.target] * weight
			if cost < least {
				least, a, b, found = cost, i, j, true
			}
		}
	}
	return a, b, found
}

// mostTypical returns the member that is nearest to the others' pixels. An unused one is chosen only among its like.
func mostTypical(distances [][]float64, members []int, weights []float64) int {
	best, least := members[0], math.Inf(1)
	for _, candidate := range members {
		var cost float64
		for _, member := range members {
			if weights[member] > 0 {
				cost += weights[member] * distances[candidate][member]
			}
		}
		if weights[candidate] > 0 && cost < least {
			best, least = candidate, cost
		}
	}
	return best
}
