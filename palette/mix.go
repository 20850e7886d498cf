package palette

import "slices"

// Mix is scenery that lies in front of a swatch with attributes. It holds the numbers of the two.
type Mix struct{ Look, Acts int }

// WithMix returns the number of a swatch with the one's colour and pattern and the other's name and attributes,
// and a palette that has it. If there is no room, the number is -1.
func (p Palette) WithMix(m Mix) (Palette, int) {
	swatch, look := p[m.Acts], p[m.Look]
	swatch.Color, swatch.Pattern = look.Color, look.Pattern
	index := slices.IndexFunc(p, func(s Swatch) bool { return s.Name == swatch.Name && s.Distance(swatch) == 0 })
	if index >= 0 || len(p) >= Max {
		return p, index
	}
	return append(slices.Clip(p), swatch), len(p)
}
