package paper

import (
	"cmp"
	"math"
	"slices"
)

// profile is the tint across a line.
type profile [2*ruleReach + 1][3]float64

// total is the tint summed across the line.
func (p *profile) total() (sum [3]float64) {
	for _, t := range p {
		sum = [3]float64{sum[0] + t[0], sum[1] + t[1], sum[2] + t[2]}
	}
	return sum
}

func (p *profile) weight() float64 {
	t := p.total()
	return t[0] + t[1] + t[2]
}

func (p *profile) at(offset float64, channel int) float64 {
	offset += ruleReach
	if offset <= 0 || offset >= 2*ruleReach {
		return 0
	}
	i := int(offset)
	return p[i][channel] + (p[i+1][channel]-p[i][channel])*(offset-float64(i))
}

func (p *profile) scaled(by float64) (scaled profile) {
	for k, t := range p {
		scaled[k] = [3]float64{t[0] * by, t[1] * by, t[2] * by}
	}
	return scaled
}

func (p *profile) strengthAt(k int) float64 {
	return float64(tint{int16(p[k][0]), int16(p[k][1]), int16(p[k][2])}.strength())
}

// peak is the strength in the line's middle.
func (p *profile) peak() float64 { return p.strengthAt(ruleReach) }

// mass is the strength summed across the line's middle.
func (p *profile) mass() (sum float64) {
	for k := ruleReach - crestReach; k <= ruleReach+crestReach; k++ {
		sum += p.strengthAt(k)
	}
	return sum
}

func (p *profile) isReddish() bool {
	colour := chromaOf(p.total())
	return colour.length() > marginChroma && (colour.hue() > marginFromHue || colour.hue() < marginToHue)
}

// measure takes a segment's profile from the columns where it is weaker, since there nothing crosses it.
func (m *marks) measure(v view, s *segment) (mean profile) {
	type column struct {
		index, strength int
		share           float64
	}
	columns := make([]column, 0, stripColumns)
	for offset := columnWidth / 2; offset < stripWidth; offset += columnWidth {
		middle := s.depth + s.slope*float64(offset-stripWidth/2)
		middle = min(max(middle, ruleReach), float64(v.depth-ruleReach-2))
		c := column{index: v.index(s.strip*stripWidth+offset, int(middle)), share: middle - math.Floor(middle)}
		for k := -crestReach; k <= crestReach+1; k++ {
			c.strength += int(m.strength.pix[c.index+k*v.perDeep])
		}
		columns = append(columns, c)
	}
	slices.SortFunc(columns, func(a, b column) int { return a.strength - b.strength })
	plain := columns[plainFrom:plainTo]
	for _, c := range plain {
		for k := range mean {
			i := c.index + (k-ruleReach)*v.perDeep
			for channel := range mean[k] {
				here, next := float64(m.tints[i][channel]), float64(m.tints[i+v.perDeep][channel])
				mean[k][channel] += here + (next-here)*c.share
			}
		}
	}
	mean = mean.scaled(1 / float64(len(plain)))
	mean.trim()
	return mean
}

// trim ends the profile where it stops falling: what lies beyond is another line's.
func (p *profile) trim() {
	for _, way := range []int{-1, 1} {
		for k := ruleReach + way; k >= 0 && k < len(p); k += way {
			for c := range p[k] {
				if k != ruleReach+way {
					p[k][c] = min(p[k][c], p[k-way][c])
				}
				p[k][c] = max(p[k][c], 0)
			}
		}
	}
}

// usualProfile is that of the segments whose weight is about the median.
func usualProfile(segments []*segment) profile { return profileAt(segments, 1./2) }

// profileAt is the mean profile of the segments whose weight is about some quantile.
func profileAt(segments []*segment, share float64) (usual profile) {
	sorted := slices.Clone(segments)
	slices.SortFunc(sorted, func(a, b *segment) int { return cmp.Compare(a.weight, b.weight) })
	middle := int(share * float64(len(sorted)))
	middling := around(sorted, middle, middle/3)
	for _, s := range middling {
		for k, t := range s.profile {
			for c := range t {
				usual[k][c] += t[c] / float64(len(middling))
			}
		}
	}
	return usual
}

func colourGap(a, b *profile) float64 {
	return chromaOf(a.total()).minus(chromaOf(b.total())).length()
}

// reach returns how far from its middle the line shows.
func (p *profile) reach() int {
	reach := 1
	for reach < ruleReach && max(slices.Max(p[ruleReach+reach][:]), slices.Max(p[ruleReach-reach][:])) > leastRuleTint {
		reach++
	}
	return reach
}

// subtract takes a rule off the marks. Tints lose what it is likely to have added, so a pen keeps its colour.
// Strengths lose the most that it may have added, so nothing of it is left.
func (m *marks) subtract(v view, l line, printedAt func(*segment) profile) {
	var current *segment
	var printed profile
	var reach int
	var mass float64
	// A line goes on a little past its last segments, where it is too short or too crowded to be seen.
	beyond := min(len(l)-1, lineOverrun)
	end := (l.last().strip + 1 + beyond) * stripWidth
	for along := max(l[0].strip-beyond, 0) * stripWidth; along < min(end, v.length); along++ {
		middle, nearest := l.at(along)
		if nearest != current {
			current, printed = nearest, printedAt(nearest)
			reach, mass = printed.reach(), printed.mass()
		}
		from, to := max(int(middle+1)-reach, 0), min(int(middle)+reach, v.depth-1)
		crossing := m.crossingStrength(v, along, from, to)
		if m.massAlong(v, along, int(math.Round(middle))) > penOverRule*mass+crestReach*leastInk {
			crossing = math.MaxUint8
		}
		for depth := from; depth <= to; depth++ {
			i, offset := v.index(along, depth), float64(depth)-middle
			nearer := math.Copysign(max(math.Abs(offset)-ruleSlack, 0), offset)
			m.ruled.pix[i] = 1
			var least tint
			wasRed := 2*m.tints[i][0] < m.tints[i][1]+m.tints[i][2]
			for c, value := range m.tints[i] {
				likely := min(printed.at(offset, c), darkestRule)
				most := printed.at(nearer, c) * ruleSpare
				undimmed := 255 / (255 - likely)
				m.tints[i][c], least[c] = int16((float64(value)-likely)*undimmed), int16((float64(value)-most)*undimmed)
			}
			// Graphite hides a blue rule, and would turn red for losing it.
			t := &m.tints[i]
			if !wasRed && t.strength() > graphiteStrength {
				t[0] = max(t[0], min(t[1], t[2]))
			}
			// One channel alone says little here, since a JPEG moves a thin rule's colour about.
			left := uint8(min(max((int(least[0])+int(least[1])+int(least[2]))/3, 0), 255))
			m.strength.pix[i] = min(m.strength.pix[i], max(left, min(crossing, m.tints[i].strength())))
		}
	}
}

// massAlong is the strength, summed across a line, that it keeps up for a stretch. A pen along the line adds to it,
// and one across it does not.
func (m *marks) massAlong(v view, along, depth int) float64 {
	if depth < crestReach || depth+crestReach >= v.depth {
		return 0
	}
	least := math.MaxInt
	for shift := -penStretch; shift <= penStretch; shift += penStretch / 2 {
		i, sum := v.index(min(max(along+shift, 0), v.length-1), depth), 0
		for k := -crestReach; k <= crestReach; k++ {
			sum += int(m.withRules.pix[i+k*v.perDeep])
		}
		least = min(least, sum)
	}
	return float64(least)
}

// crossingStrength is that of a line which shows on both sides of a rule, and so must not be cut by it.
func (m *marks) crossingStrength(v view, along, from, to int) (strength uint8) {
	if from < 1 || to+1 >= v.depth || from > to {
		return 0
	}
	for shift := -(to - from + 1); shift <= to-from+1; shift++ {
		if along >= max(shift, -shift) && along+max(shift, -shift) < v.length {
			before, after := m.strength.pix[v.index(along-shift, from-1)], m.strength.pix[v.index(along+shift, to+1)]
			strength = max(strength, min(before, after))
		}
	}
	return strength
}
