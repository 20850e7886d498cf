package paper

import (
	"cmp"
	"math"
	"slices"
)

// ruleReach is how far from its middle a printed line can tint the paper, in pixels.
const ruleReach = 5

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

// measure takes a line's profile from the places where it is weakest but not missing. plainShare is
// how much of it is taken to have nothing drawn over it.
func (m *marks) measure(v view, l *line, plainShare float64) rule {
	type sample struct {
		profile
		weight float64
	}
	var samples []sample
	looked, least := 0, l.strength()*.3
	for along := 3; along < v.length; along += 13 {
		middle := between(l.path, along)
		depth, share := int(middle), middle-math.Floor(middle)
		if depth < ruleReach || depth+ruleReach+1 >= v.depth || m.unseen.pix[v.index(along, depth)] != 0 {
			continue
		}
		looked++
		sum := 0.0
		for d := depth - 1; d <= depth+2; d++ {
			sum += float64(m.strength.pix[v.index(along, d)])
		}
		if sum < least {
			continue
		}
		var s sample
		for k := range s.profile {
			i := v.index(along, depth+k-ruleReach)
			for c := range 3 {
				s.profile[k][c] = float64(m.tints[i][c])*(1-share) + float64(m.tints[i+v.perDeep][c])*share
			}
		}
		s.weight = s.profile.weight()
		samples = append(samples, s)
	}
	r := rule{line: l, presence: float64(len(samples)) / float64(max(looked, 8))}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.weight, b.weight) })
	plain := samples[int(float64(len(samples))*plainShare/4):int(float64(len(samples))*plainShare)]
	for _, s := range plain {
		for k, t := range s.profile {
			for c := range t {
				r.profile[k][c] += t[c] / float64(len(plain))
			}
		}
	}
	r.profile.trim()
	return r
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

// usualProfile is the median of some rules' profiles.
func usualProfile(rules []rule) (usual profile) {
	for k := range usual {
		for c := range usual[k] {
			usual[k][c] = medianOf(rules, func(r *rule) float64 { return r.profile[k][c] })
		}
	}
	return usual
}

func sameColour(a, b *profile) bool {
	return chromaOf(a.total()).minus(chromaOf(b.total())).length() < .25
}

// gains returns how much stronger than elsewhere some rules show in each strip, as focus and light have it.
func gains(rules []rule) []float64 {
	ratios := make([][]float64, len(rules[0].crests))
	for _, r := range rules {
		own := r.strength()
		for s, c := range r.crests {
			if c.strength > 0 && r.seen > 0 {
				ratios[s] = append(ratios[s], c.strength/own)
			}
		}
	}
	gain := make([]float64, len(ratios))
	for s := range gain {
		gain[s] = 1
		if len(ratios[s]) >= 3 {
			gain[s] = min(max(median(ratios[s]), .7), 1.8)
		}
	}
	return gain
}

// subtract takes a rule off the marks. Tints lose what it is likely to have added, so a pen keeps its colour.
// Strengths lose the most that it may have added, so nothing of it is left.
func (m *marks) subtract(v view, r rule, gain []float64) {
	const spare, slack = 1.2, .45 // in strength, and in pixels
	reach := 1
	for reach < ruleReach && max(slices.Max(r.profile[ruleReach+reach][:]), slices.Max(r.profile[ruleReach-reach][:])) > 6 {
		reach++
	}
	for along := range v.length {
		middle, scale := between(r.path, along), gain[min(along/stripWidth, len(gain)-1)]
		from, to := max(int(middle+1)-reach, 0), min(int(middle)+reach, v.depth-1)
		crossing := m.crossingStrength(v, along, from, to)
		for depth := from; depth <= to; depth++ {
			i, offset := v.index(along, depth), float64(depth)-middle
			nearer := math.Copysign(max(math.Abs(offset)-slack, 0), offset)
			m.ruled.pix[i] = 1
			var least tint
			wasRed := 2*m.tints[i][0] < m.tints[i][1]+m.tints[i][2]
			for c, value := range m.tints[i] {
				likely := min(r.profile.at(offset, c)*scale, 200)
				most := r.profile.at(nearer, c) * scale * spare
				undimmed := 255 / (255 - likely)
				m.tints[i][c], least[c] = int16((float64(value)-likely)*undimmed), int16((float64(value)-most)*undimmed)
			}
			// Graphite hides a blue rule, and would turn red for losing it.
			if t := &m.tints[i]; !wasRed && t.strength() > 20 {
				t[0] = max(t[0], min(t[1], t[2]))
			}
			// One channel alone says little here, since a JPEG moves a thin rule's colour about.
			left := uint8(min(max((int(least[0])+int(least[1])+int(least[2]))/3, 0), 255))
			m.strength.pix[i] = min(m.strength.pix[i], max(left, min(crossing, m.tints[i].strength())))
		}
	}
}

// crossingStrength is that of a line which shows on both sides of a rule, and so must not be cut by it.
func (m *marks) crossingStrength(v view, along, from, to int) (strength uint8) {
	if from < 1 || to+1 >= v.depth || from > to {
		return 0
	}
	for shift := -(to - from + 1); shift <= to-from+1; shift++ {
		if along >= max(shift, -shift) && along+max(shift, -shift) < v.length {
			strength = max(strength, min(m.strength.pix[v.index(along-shift, from-1)], m.strength.pix[v.index(along+shift, to+1)]))
		}
	}
	return strength
}
