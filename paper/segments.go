package paper

import (
	"cmp"
	"math"
	"slices"
)

// A sheet is searched for printed lines in strips that cross them. A strip has columns of a few pixels, and is cut
// into tiles. Everything is judged from the tiles nearby, since a page bends and its light and focus vary.
const stripWidth = columnWidth * stripColumns

// crest is the middle of a thin line, where it crosses a column.
type crest struct {
	along float64 // from the middle of the strip
	depth float64
}

// segment is a straight, thin line across a strip.
type segment struct {
	strip        int
	depth, slope float64 // in the strip's middle
	profile      profile
	weight       float64 // of the profile
	inStep       bool    // with evenly spaced others
}

func (s *segment) tile() int { return int(s.depth) / tileDepth }

// findSegments returns the segments of each strip that run as most lines do around them, in the order of depth.
func (m *marks) findSegments(v view) [][]*segment {
	count := v.length / stripWidth
	crests, votes := make([][]crest, count), make([][]slopeVotes, count)
	inBands(count, func(from, to int) {
		for s := from; s < to; s++ {
			crests[s] = findCrests(m.strength, v, s)
			votes[s] = voteOnSlopes(crests[s], v.depth)
		}
	})
	strips := make([][]*segment, count)
	inBands(count, func(from, to int) {
		for s := from; s < to; s++ {
			strips[s] = gather(crests[s], commonSlopes(votes, s), v.depth)
			for _, found := range strips[s] {
				found.strip = s
				found.profile = m.measure(v, found)
				found.weight = found.profile.weight()
			}
		}
	})
	return strips
}

func findCrests(strength plane, v view, strip int) (crests []crest) {
	sums := make([]int, v.depth)
	for column := range stripColumns {
		for depth := range sums {
			i, sum := v.index(strip*stripWidth+column*columnWidth, depth), 0
			for k := range columnWidth {
				sum += int(strength.pix[i+k*v.perAlong])
			}
			sums[depth] = sum
		}
		for d := crestReach; d < v.depth-crestReach; d++ {
			before, here, after := sums[d-1], sums[d], sums[d+1]
			if here <= before || here < after {
				continue
			}
			above, below := sums[d-crestReach], sums[d+crestReach]
			if here-max(above, below) >= crestRise*columnWidth && min(above, below) < crestGround*columnWidth {
				along := (float64(column)+.5)*columnWidth - stripWidth/2
				offset := vertex(float64(before), float64(here), float64(after))
				crests = append(crests, crest{along, float64(d) + offset})
			}
		}
	}
	return crests
}

// vertex returns where a parabola through three values peaks, from the middle one, which is the highest.
func vertex(before, here, after float64) float64 {
	return (after - before) / max(2*(2*here-before-after), math.SmallestNonzeroFloat32)
}

// slopeVotes says for each slope how well a tile's crests line up along it.
type slopeVotes [2*slopeSteps + 1]float32

// voteOnSlopes projects the crests along each slope. The sharper the projection, the larger its sum of squares.
func voteOnSlopes(crests []crest, depth int) []slopeVotes {
	const spare = stripWidth
	votes, counts := make([]slopeVotes, depth/tileDepth+1), make([]float32, depth+2*spare)
	for step := range votes[0] {
		clear(counts)
		for _, c := range crests {
			at := c.depth - c.along*float64(step-slopeSteps)*slopeStep + spare
			share := float32(at - float64(int(at)))
			counts[int(at)] += 1 - share
			counts[int(at)+1] += share
		}
		for d := range depth {
			pair := counts[spare+d] + counts[spare+d+1]
			votes[d/tileDepth][step] += pair * pair
		}
	}
	return votes
}

// commonSlopes returns the slope of each tile in a strip, by its votes and its neighbours'.
func commonSlopes(votes [][]slopeVotes, strip int) []float64 {
	slopes := make([]float64, len(votes[strip]))
	for tile := range slopes {
		var sum [len(slopeVotes{})]float64
		for _, tiles := range around(votes, strip, slopeReach) {
			for _, each := range around(tiles, tile, 1) {
				for step, vote := range each {
					sum[step] += float64(vote)
				}
			}
		}
		inner := sum[1 : len(sum)-1]
		best := 1 + slices.Index(inner, slices.Max(inner))
		finer := min(max(vertex(sum[best-1], sum[best], sum[best+1]), -1), 1)
		slopes[tile] = (float64(best-slopeSteps) + finer) * slopeStep
	}
	return slopes
}

func around[T any](all []T, i, reach int) []T { return all[max(i-reach, 0):min(i+reach+1, len(all))] }

// gather makes a segment wherever crests line up in enough of a strip's columns.
func gather(crests []crest, slopes []float64, depth int) (segments []*segment) {
	for i, c := range crests {
		crests[i].depth -= c.along * slopes[int(c.depth)/tileDepth]
	}
	slices.SortFunc(crests, func(a, b crest) int { return cmp.Compare(a.depth, b.depth) })
	endOf := func(i int) int {
		end := i
		for end < len(crests) && crests[end].depth-crests[i].depth < segmentWidth {
			end++
		}
		return end
	}
	for i := 0; i < len(crests); i++ {
		if endOf(i)-i < segmentColumns {
			continue
		}
		for i+1 < len(crests) && endOf(i+1) > endOf(i) && crests[i+1].depth-crests[i].depth < segmentWidth/2 {
			i++
		}
		end := endOf(i)
		found := &segment{depth: min(max(crests[(i+end)/2].depth, 0), float64(depth-1))}
		found.slope = slopes[found.tile()]
		segments = append(segments, found)
		i = end - 1
	}
	return segments
}

// line is segments that continue each other, in the order of their strips. Some strips may be missing.
type line []*segment

// follow joins the segments of all strips into lines.
func follow(strips [][]*segment) (lines []line) {
	var open []int // the lines that may go on
	for s, segments := range strips {
		taken := make([]bool, len(segments))
		open = slices.DeleteFunc(open, func(i int) bool { return s-lines[i].last().strip > lineGap+1 })
		for _, i := range open {
			k := lines[i].continuation(segments, s)
			if k >= 0 && !taken[k] {
				lines[i], taken[k] = append(lines[i], segments[k]), true
			}
		}
		for k, first := range segments {
			if !taken[k] {
				open, lines = append(open, len(lines)), append(lines, line{first})
			}
		}
	}
	return lines
}

func (l line) last() *segment { return l[len(l)-1] }

// continuation returns the index of the segment in a later strip that carries the line on, or -1.
func (l line) continuation(segments []*segment, strip int) int {
	last := l.last()
	strips := float64(strip - last.strip)
	after := searchDepth(segments, last.depth+last.slope*strips*stripWidth)
	best, least := -1, lineMiss*math.Sqrt(strips)
	for k := max(after-1, 0); k < min(after+1, len(segments)); k++ {
		miss := math.Abs(last.depth + (last.slope+segments[k].slope)/2*strips*stripWidth - segments[k].depth)
		if miss < least {
			best, least = k, miss
		}
	}
	return best
}

// searchDepth returns the index of the first segment that is at least so deep.
func searchDepth(segments []*segment, depth float64) int {
	i, _ := slices.BinarySearchFunc(segments, depth, func(s *segment, d float64) int { return cmp.Compare(s.depth, d) })
	return i
}

// at returns the line's depth at some point along the view, and its segment that is nearest to there.
func (l line) at(along int) (depth float64, nearest *segment) {
	strip := (float64(along)+.5)/stripWidth - .5
	after, _ := slices.BinarySearchFunc(l, strip, func(s *segment, at float64) int {
		return cmp.Compare(float64(s.strip), at)
	})
	a, b := l[max(after-1, 0)], l[min(after, len(l)-1)]
	if a == b {
		return a.depth + a.slope*(strip-float64(a.strip))*stripWidth, a
	}
	share := (strip - float64(a.strip)) / float64(b.strip-a.strip)
	nearest = a
	if 2*share > 1 {
		nearest = b
	}
	return a.depth + (b.depth-a.depth)*share, nearest
}
