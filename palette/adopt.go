package palette

import "slices"

// Adopt finds the place in p for a swatch from another drawing: one that looks and acts
// the same (of the same name if there is one), else a new last one, else, when p is full,
// the nearest. exact is false only in that last case. p itself is never changed.
func (p Palette) Adopt(s Swatch) (merged Palette, index int, exact bool) {
	same := func(other Swatch) bool { return s.Distance(other) == 0 }
	index = slices.IndexFunc(p, func(other Swatch) bool { return other.Name == s.Name && same(other) })
	if index < 0 {
		index = slices.IndexFunc(p, same)
	}
	if index >= 0 {
		return p, index, true
	}
	if len(p) < Max {
		return append(slices.Clip(p), s), len(p), true
	}
	index = 0
	for i, other := range p[:Max] {
		if s.Distance(other) < s.Distance(p[index]) {
			index = i
		}
	}
	return p, index, false
}

// Distance ranks behaviour above any colour, and colour above pattern: a floor that
// turns into fire is worse than one that changes its shade.
func (s Swatch) Distance(other Swatch) int {
	const perAttribute = 1 << 21
	gap := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	a, b := s.Color, other.Color
	total := 3*gap(a.R, b.R) + 4*gap(a.G, b.G) + 2*gap(a.B, b.B) + 3*gap(a.A, b.A)
	if s.Pattern != other.Pattern {
		total++
	}
	others := other.attributes()
	for i, has := range s.attributes() {
		if has != others[i] {
			total += perAttribute
		}
	}
	return total
}

// ActsLike reports whether two swatches do the same in the game.
func (s Swatch) ActsLike(other Swatch) bool { return s.attributes() == other.attributes() }

// IsScenery reports whether a swatch has no attribute, and so does nothing in the game.
func (s Swatch) IsScenery() bool { return s.ActsLike(Swatch{}) }

func (s Swatch) attributes() [5]bool {
	return [...]bool{s.Solid, s.Semisolid, s.Fire, s.Water, s.Slippery}
}
