package palette

import "slices"

// Adopt finds the place in p for a swatch from another drawing: one that looks and acts
// the same (of the same name if there is one), else a new last one, else, when p is full,
// the nearest. exact is false only in that last case. p itself is never changed.
func (p Palette) Adopt(s Swatch) (merged Palette, index int, exact bool) {
	same := func(other Swatch) bool { return s.distance(other) == 0 }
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
		if s.distance(other) < s.distance(p[index]) {
			index = i
		}
	}
	return p, index, false
}

// distance ranks behaviour above any colour, and colour above pattern: a floor that
// turns into fire is worse than one that changes its shade.
func (s Swatch) distance(other Swatch) int {
	const perAttribute = 1 << 21
	gap := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	a, b := s.Color, other.Color
	total := 3*gap(a.R, b.R) + 4*gap(a.G, b.G) + 2*gap(a.B, b.B) + 3*gap(a.A, b.A)
	if s.Pattern != other.Pattern {
		total++
	}
	for _, differs := range [...]bool{
		s.Solid != other.Solid, s.Semisolid != other.Semisolid, s.Fire != other.Fire,
		s.Water != other.Water, s.Slippery != other.Slippery,
	} {
		if differs {
			total += perAttribute
		}
	}
	return total
}
