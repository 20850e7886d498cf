package paper

import (
	"image"
	"math"
	"slices"
)

// ruling is the thin lines that run one way.
type ruling struct {
	view    view
	strips  [][]*segment
	lines   []line
	usual   [][]profile // of the rules around each tile, by strip
	overall profile     // of the rules on the whole sheet
	isRuled bool
}

// dropRules takes the printed lines and squares off the paper, and leaves what is drawn along and across them.
func (m *marks) dropRules() {
	w, h := m.strength.w, m.strength.h
	boldest := m.boldest()
	m.withRules = plane{w, h, slices.Clone(m.strength.pix)}
	rulings := [2]*ruling{m.findRuling(sideView(w, h, 0), boldest), m.findRuling(sideView(w, h, 3), boldest)}
	for way, r := range rulings {
		m.dropFolds(r, boldest)
		rules := r
		if !r.isRuled { // lined paper has its margin across the rules
			rules = rulings[1-way]
		}
		if !rules.isRuled {
			continue
		}
		if m.tintsWithRules == nil {
			m.tintsWithRules = slices.Clone(m.tints)
		}
		if rules.overall.peak() > m.rules.peak() {
			m.rules = rules.overall
		}
		for _, l := range r.lines {
			switch {
			case m.isHeavyPrint(r, l, rules):
				m.subtract(r.view, l, l.ownProfiles(&rules.overall))
			case r.isRuled && l.isInStep():
				m.subtract(r.view, l, r.rulesUnder(l))
			case r.isRuled:
				m.dropStubs(r, l)
			}
		}
	}
}

// dropStubs takes off the segments of a drawn line that are plain rules: those that it was followed onto.
func (m *marks) dropStubs(r *ruling, l line) {
	for i, gain := range r.gains(l) {
		if l[i].inStep && gain < ruleVariation && colourGap(&l[i].profile, &r.overall) < samePrint {
			m.subtract(r.view, l[i:i+1], r.rulesUnder(l[i:i+1]))
		}
	}
}

// dropFolds takes off a faint, dull line that halves the sheet's longer side and runs from edge to edge.
func (m *marks) dropFolds(r *ruling, boldest float64) {
	for _, l := range r.lines {
		offMiddle := math.Abs(l[len(l)/2].depth/float64(r.view.depth) - 1./2)
		if r.view.depth < r.view.length || offMiddle > foldSlack || 2*len(l) < len(r.strips) {
			continue
		}
		own := usualProfile(l)
		span, _ := m.spanOf(r, l)
		if span > mostSpan && own.peak() < boldFold*boldest && chromaOf(own.total()).isNatural() {
			m.subtract(r.view, l, func(s *segment) profile { return s.profile })
		}
	}
}

// boldest returns the strength of the boldest marks.
func (m *marks) boldest() float64 {
	var counts [256]int
	for _, v := range m.strength.pix {
		counts[v]++
	}
	strength := 255
	for seen := 0; strength > 0 && float64(seen) <= boldestShare*float64(len(m.strength.pix)); strength-- {
		seen += counts[strength]
	}
	return float64(strength)
}

func (m *marks) findRuling(v view, boldest float64) *ruling {
	r := &ruling{view: v, strips: withoutEchoes(m.findSegments(v))}
	r.lines = follow(r.strips)
	covered := r.markInStep() * stripWidth / float64(v.length*v.depth)
	r.overall = usualProfile(slices.DeleteFunc(slices.Concat(r.strips...), func(s *segment) bool { return !s.inStep }))
	// A maze drawn along a ruler is regular too, but it has gaps, and nothing on the sheet is much bolder.
	bold := r.overall.peak() / boldest
	r.isRuled = covered > surelyRuled || covered > mostlyRuled && bold < boldRule ||
		covered > partlyRuled && bold < faintRule
	heaviest := localRule * r.overall.weight()
	r.usual = make([][]profile, len(r.strips))
	for s := 0; r.isRuled && s < len(r.strips); s++ {
		for tile := range v.depth/tileDepth + 1 {
			var rules []*segment
			for _, strip := range around(r.strips, s, 1) {
				rules = append(rules, nearTile(strip, tile)...)
			}
			usual := r.overall
			rules = slices.DeleteFunc(rules, func(s *segment) bool { return !s.inStep || s.weight > heaviest })
			if len(rules) >= leastPeers {
				usual = usualProfile(rules)
			}
			r.usual[s] = append(r.usual[s], usual)
		}
	}
	return r
}

// withoutEchoes drops the faint lines that a JPEG or a camera's sharpening puts beside real ones.
func withoutEchoes(strips [][]*segment) [][]*segment {
	for s, strip := range strips {
		usual := usualProfile(strip)
		asRules := usual.weight() / ruleVariation
		strips[s] = slices.DeleteFunc(slices.Clone(strip), func(own *segment) bool {
			near := strip[searchDepth(strip, own.depth-echoReach):searchDepth(strip, own.depth+echoReach)]
			drowns := func(other *segment) bool { return own.weight < echoShare*other.weight }
			return own.weight < leastRuleTint || own.weight < asRules && slices.ContainsFunc(near, drowns)
		})
	}
	return strips
}

// nearTile returns those of a strip's segments that are in a tile or beside it.
func nearTile(strip []*segment, tile int) []*segment {
	return strip[searchDepth(strip, float64((tile-1)*tileDepth)):searchDepth(strip, float64((tile+2)*tileDepth))]
}

// markInStep marks the segments that have others at multiples of the usual distance, and returns the sum of those
// distances.
func (r *ruling) markInStep() (sum float64) {
	for s, strip := range r.strips {
		tile, pitch := -1, 0.0
		for _, own := range strip {
			if own.tile() != tile {
				tile, pitch = own.tile(), r.pitchNear(s, own.tile())
			}
			peers, slack := 0, 1+pitchSlack*pitch
			for _, steps := range []float64{-3, -2, -1, 1, 2, 3} {
				expected := own.depth + steps*pitch
				k := searchDepth(strip, expected-slack)
				if k < len(strip) && strip[k] != own && strip[k].depth < expected+slack {
					peers++
				}
			}
			own.inStep = peers >= peersInStep && pitch*leastRules < float64(r.view.depth)
			if own.inStep {
				sum += pitch
			}
		}
	}
	return sum
}

// pitchNear returns the usual distance between the lines around a tile.
func (r *ruling) pitchNear(strip, tile int) float64 {
	var gaps []float64
	for _, segments := range around(r.strips, strip, pitchReach) {
		near := nearTile(segments, tile)
		for k := 1; k < len(near); k++ {
			gaps = append(gaps, near[k].depth-near[k-1].depth)
		}
	}
	return quantile(gaps, pitchQuantile)
}

func (l line) isInStep() bool {
	count := 0
	for _, s := range l {
		if s.inStep {
			count++
		}
	}
	return float64(count) >= inStepShare*float64(len(l))
}

// rulesUnder returns what is printed at each segment of an ordinary rule: the usual rule there, times what this one
// weighs where nothing is drawn on it.
func (r *ruling) rulesUnder(l line) func(*segment) profile {
	share := bareShare
	if l.isBare() {
		share = 1. / 2
	}
	gain := max(quantile(r.gains(l), share), 1)
	if gain > ruleVariation {
		gain = 1
	}
	return func(s *segment) profile { return r.usual[s.strip][s.tile()].scaled(gain) }
}

// gains returns how much heavier each of a line's segments is than the rules around it.
func (r *ruling) gains(l line) []float64 {
	gains := make([]float64, len(l))
	for i, s := range l {
		gains[i] = s.weight / max(r.usual[s.strip][s.tile()].weight(), 1)
	}
	return gains
}

// ownProfiles returns what is printed at each segment of a line that is heavier than the rules. Where it is much
// heavier than it usually is, a pen has been along it.
func (l line) ownProfiles(rules *profile) func(*segment) profile {
	bare, isBare := l.bareProfile(rules), l.isBare()
	return func(s *segment) profile {
		usual := bare
		if isBare && colourGap(&s.profile, &bare) < ruleChroma {
			usual = usualProfile(around(l, slices.Index(l, s), leastPeers))
		}
		if s.weight > ruleVariation*usual.weight() {
			return usual
		}
		return s.profile
	}
}

// bareProfile returns a line's profile where nothing is drawn on it: at its lightest, short of where it fades out.
func (l line) bareProfile(rules *profile) profile {
	faded := rules.weight() / ruleVariation
	return profileAt(slices.DeleteFunc(slices.Clone(l), func(s *segment) bool { return s.weight < faded }), bareShare)
}

// isBare reports whether a line is steadier than any hand, so that little can be drawn along it.
func (l line) isBare() bool { return len(l) >= leastPeers && l.wobble() < bareWobble }

// spanOf returns how much of its way across the paper in view a line runs, and whether it reaches an edge.
func (m *marks) spanOf(r *ruling, l line) (span float64, atEdge bool) {
	before, after := 0, 0
	for s := range r.strips {
		along := s*stripWidth + stripWidth/2
		depth, _ := l.at(along)
		inView := depth > ruleReach && depth < float64(r.view.depth-ruleReach)
		switch {
		case !inView || m.unseen.pix[r.view.index(along, int(depth))] != 0:
		case s < l[0].strip:
			before++
		case s > l.last().strip:
			after++
		}
	}
	length := l.last().strip - l[0].strip + 1
	return float64(length) / float64(before+length+after), before == 0 || after == 0
}

// isHeavyPrint reports whether a line is a margin or one of the heavier rules. Those come in from the edge, and are
// either red and near a side, or as straight as the rules, of their colour and not much heavier.
func (m *marks) isHeavyPrint(r *ruling, l line, ruled *ruling) bool {
	rules := &ruled.overall
	if len(l) < max(len(r.strips)/marginParts, 2) {
		return false
	}
	span, atEdge := m.spanOf(r, l)
	own, depth := l.bareProfile(rules), l[len(l)/2].depth
	nearSide := min(depth, float64(r.view.depth)-depth) < marginDepth*float64(r.view.depth)
	if own.isReddish() && colourGap(&own, rules) > ruleChroma {
		isDrawn := own.weight() > heaviestRule*rules.weight() && (!l.isBare() || own.mass() > 255*m.mm(widestMargin))
		return !isDrawn && (nearSide && span > mostSpan || l.isBare() && l.bordersOn(ruled.extent(r)))
	}
	heavier, usual := own.weight()/rules.weight(), usualProfile(l)
	gap := min(colourGap(&own, rules), colourGap(&usual, rules))
	if gap > samePrint || heavier > heaviestRule || l.wobble() > printWobble {
		return false
	}
	if r.isRuled && l.isInStep() {
		return heavier > ruleVariation && (span > wholeSpan || atEdge && l.isBare())
	}
	return nearSide && span > wholeSpan
}

// extent returns the part of the picture that has rules, with X along the lines of a ruling. It is the sheet, where
// that could not be told from the desk.
func (r *ruling) extent(seenBy *ruling) image.Rectangle {
	var xs, ys []float64
	for _, s := range slices.Concat(r.strips...) {
		if s.inStep && colourGap(&s.profile, &r.overall) < ruleChroma {
			xs, ys = append(xs, float64(s.strip*stripWidth)), append(ys, s.depth)
		}
	}
	box := image.Rect(int(quantile(xs, outlierShare)), int(quantile(ys, outlierShare)),
		int(quantile(xs, 1-outlierShare))+stripWidth, int(quantile(ys, 1-outlierShare)))
	if seenBy != r {
		return image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X)
	}
	return box
}

// bordersOn reports whether a line runs along most of an area, near one of its sides.
func (l line) bordersOn(area image.Rectangle) bool {
	depth, length := int(l[len(l)/2].depth), (l.last().strip+1-l[0].strip)*stripWidth
	nearSide := float64(min(depth-area.Min.Y, area.Max.Y-depth)) < marginDepth*float64(area.Dy())
	return !area.Empty() && nearSide && float64(length) > mostSpan*float64(area.Dx())
}

// wobble returns how far a line's segments usually lie from between their neighbours.
func (l line) wobble() float64 {
	var misses []float64
	for i := 2; i < len(l); i++ {
		a, b, c := l[i-2], l[i-1], l[i]
		between := a.depth + (c.depth-a.depth)*float64(b.strip-a.strip)/float64(c.strip-a.strip)
		misses = append(misses, math.Abs(b.depth-between))
	}
	return quantile(misses, wobbleShare)
}
