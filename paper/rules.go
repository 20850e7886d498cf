package paper

import (
	"math"
	"slices"
)

// rule is a long line that may be printed.
type rule struct {
	*line
	profile  profile
	presence float64 // the share of the sheet's width that it runs across
}

// ruling is the lines that run one way.
type ruling struct {
	view    view
	crests  [][]crest
	regular []rule // printed at even distances
	others  []rule
}

// dropRules takes the printed lines and squares off the paper, and leaves what is drawn along and across them.
func (m *marks) dropRules() {
	w, h := m.strength.w, m.strength.h
	rulings := [2]ruling{m.findRuling(sideView(w, h, 0)), m.findRuling(sideView(w, h, 3))}
	printed := [2][]rule{m.printedLines(rulings[0], rulings[1]), m.printedLines(rulings[1], rulings[0])}
	for way, rules := range printed {
		for i, r := range rules {
			m.subtract(rulings[way].view, r, gains(around(rules, i, 4)))
		}
	}
}

// printedLines returns the rules and margins that run one way.
func (m *marks) printedLines(r, crossing ruling) []rule {
	printed := m.withHidden(r.view, r.withoutPens(), len(crossing.regular) > 0)
	if len(r.regular) == 0 && len(crossing.regular) > 0 { // a margin has no neighbours to be followed with
		slope := medianOf(crossing.regular, func(r *rule) float64 { return r.slope() })
		r.others = append(r.others, m.measureAll(r.view, findStraightLines(r.crests, r.view.depth, -slope))...)
	}
	for _, other := range r.others {
		isNew := !slices.ContainsFunc(printed, func(p rule) bool { return math.Abs(p.depth-other.depth) < 3 })
		if isNew && isMargin(other, r, crossing) {
			printed = append(printed, other)
		}
	}
	return printed
}

func around(rules []rule, i, reach int) []rule {
	return rules[max(i-reach, 0):min(i+reach+1, len(rules))]
}

func medianOf(rules []rule, of func(*rule) float64) float64 {
	values := make([]float64, len(rules))
	for i := range rules {
		values[i] = of(&rules[i])
	}
	return median(values)
}

func (m *marks) measureAll(v view, lines []*line) (long []rule) {
	for _, l := range lines {
		if measured := m.measure(v, l, .55); measured.presence > .4 {
			long = append(long, measured)
		}
	}
	return long
}

func (m *marks) findRuling(v view) ruling {
	r := ruling{view: v, crests: findCrests(m.strength, v)}
	all := withoutEchoes(m.measureAll(v, findLines(r.crests, v.depth)))
	for i, candidate := range all {
		if keepsStep(all, i) {
			r.regular = append(r.regular, candidate)
		} else {
			r.others = append(r.others, candidate)
		}
	}
	// A maze drawn along a ruler is regular too, but its walls are fewer, have gaps, and stop short of the edge.
	presence := medianOf(r.regular, func(r *rule) float64 { return r.presence })
	faint := medianOf(r.regular, func(r *rule) float64 { return r.strength() }) < 90
	count := len(r.regular)
	if count >= 5 && presence > .97 || count >= 12 && presence > .9 || count >= 24 && presence > .8 || count >= 16 && faint {
		return r
	}
	r.regular, r.others = nil, all
	return r
}

// withoutEchoes drops the faint lines that a JPEG or a camera's sharpening puts beside real ones.
func withoutEchoes(rules []rule) []rule {
	seen := medianOf(rules, func(r *rule) float64 { return float64(r.seen) })
	best := slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return float64(r.seen) < seen })
	usual := medianOf(best, func(r *rule) float64 { return r.profile.weight() })
	return slices.DeleteFunc(rules, func(r rule) bool { return r.profile.weight() < usual/4 })
}

// keepsStep reports whether a line has others at one and two of the usual distances from it.
func keepsStep(rules []rule, i int) bool {
	near := around(rules, i, 8)
	pitch, inStep := pitchOf(near), 0
	for _, steps := range []float64{-2, -1, 1, 2} {
		if slices.ContainsFunc(near, func(r rule) bool { return math.Abs(r.depth-rules[i].depth-steps*pitch) < 1+.06*pitch }) {
			inStep++
		}
	}
	return len(near) > 1 && inStep >= 2
}

// pitchOf returns the usual distance between rules.
func pitchOf(rules []rule) float64 {
	var gaps []float64
	for k := 1; k < len(rules); k++ {
		gaps = append(gaps, rules[k].depth-rules[k-1].depth)
	}
	return median(gaps)
}

// withoutPens returns the regular rules, less those that are mostly a pen's line. A heavier printed line
// differs from such a one in having others like it.
func (r ruling) withoutPens() (printed []rule) {
	for i, own := range r.regular {
		usual := usualProfile(around(r.regular, i, 5))
		weight := own.profile.weight()
		alike := 0
		for k := range r.regular {
			other := &r.regular[k].profile
			if math.Abs(other.weight()-weight) < .25*weight && sameColour(other, &own.profile) {
				alike++
			}
		}
		heavier := weight / usual.weight()
		if heavier < 1.35 || alike >= 4 && own.presence > .9 && (heavier < 2.2 || heavier < 5 && sameColour(&own.profile, &usual)) {
			printed = append(printed, own)
		}
	}
	return printed
}

// withHidden adds the rules that the even spacing calls for, but that were drawn over or leave the photo.
func (m *marks) withHidden(v view, rules []rule, squared bool) (all []rule) {
	const beyondEnds = 4
	for i := 1; i < len(rules); i++ {
		a, b, near := rules[i-1], rules[i], around(rules, i, 6)
		steps := int((b.depth-a.depth)/pitchOf(near) + .5)
		from, to := 0, steps
		if i == 1 {
			from = -beyondEnds
		}
		if i == len(rules)-1 {
			to += beyondEnds + 1
		}
		for step := from; steps > 0 && step < to; step++ {
			switch step {
			case 0:
				all = append(all, a)
			case steps:
				all = append(all, b)
			default:
				hidden := m.measure(v, a.towards(b.line, float64(step)/float64(steps)), .1)
				usual := usualProfile(near)
				isOnMargin := squared && hidden.isNearSide(v) && hidden.isReddish()
				if heavier := hidden.profile.weight() / usual.weight(); !isOnMargin && (heavier < 1 || heavier > 2.2) {
					hidden.profile = usual
				}
				if hidden.presence > .6 {
					all = append(all, hidden)
				}
			}
		}
	}
	return all
}

// isMargin reports whether a line that is out of step is printed all the same. It runs from edge to edge of ruled paper,
// and is either no heavier than the rules, or red, across them and near a side.
func isMargin(r rule, parallel, crossing ruling) bool {
	rules := slices.Concat(parallel.regular, crossing.regular)
	if len(rules) == 0 {
		return false
	}
	usual := usualProfile(rules)
	heavier := r.profile.weight() / usual.weight()
	if sameColour(&r.profile, &usual) && heavier < 1.5 && r.presence > .93 {
		return true
	}
	if !r.isNearSide(parallel.view) {
		return false
	}
	if n := len(crossing.regular); r.isReddish() && n > 0 { // on a pad it may end with the rules, below a heading
		ruled := (crossing.regular[n-1].depth - crossing.regular[0].depth) / float64(crossing.view.depth)
		return r.presence > min(.93, max(ruled, .8))
	}
	return r.presence > .93 && heavier < 2.2
}

func (r *rule) isNearSide(v view) bool {
	return min(r.depth, float64(v.depth)-r.depth) < .27*float64(v.depth)
}

func (r *rule) isReddish() bool {
	colour := chromaOf(r.profile.total())
	return colour.length() > .15 && (colour.hue() > 280 || colour.hue() < 40)
}
