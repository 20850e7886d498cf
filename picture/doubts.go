package picture

import (
	"fmt"
	"slices"
	"strings"

	"doodlepad/palette"
)

// doubts says where the colours of some pictures could not tell which of the given swatches was meant.
func doubts(sources []*keyed, h *histogram, options ImportOptions) (messages []string) {
	given := options.Palette
	for _, c := range flatColours(given) {
		alike := slices.DeleteFunc(slices.Clone(given), func(s palette.Swatch) bool { return onWhite(s.Color) != c })
		if c == White && h.whitePaper && options.Key == nil {
			messages = append(messages, fmt.Sprintf("white became empty, although it is also the colour of %s "+
				"(another key colour keeps it)", namesOf(alike)))
		}
		if !h.mayHave(c) {
			continue
		}
		taken := alike[max(0, slices.IndexFunc(alike, func(s palette.Swatch) bool { return s.Color == c }))]
		differs := func(s palette.Swatch) bool { return !s.ActsLike(taken) || s.Pattern != taken.Pattern }
		if slices.ContainsFunc(alike, differs) {
			messages = append(messages, fmt.Sprintf("%s share the colour %v, which became %.40q everywhere",
				namesOf(alike), c, taken.Name))
		}
	}
	if slices.ContainsFunc(sources, func(k *keyed) bool { return k.lostMixes(h, given) }) {
		messages = append(messages, "the picture no longer records what its scenery hides, "+
			"so a floor behind scenery is missing")
	}
	return messages
}

// flatColours lists the colours that swatches have on white, once each.
func flatColours(swatches palette.Palette) (colours []palette.Color) {
	for _, swatch := range swatches {
		if !slices.Contains(colours, onWhite(swatch.Color)) {
			colours = append(colours, onWhite(swatch.Color))
		}
	}
	return colours
}

// lostMixes reports whether another program has kept an export's table of colours, but not our record of its mixes.
// A mix repeats the colour of a swatch, just after the palette.
func (k *keyed) lostMixes(h *histogram, given palette.Palette) bool {
	if len(k.numbers) <= len(given)+1 || len(k.mixes) > 0 {
		return false
	}
	next := tableOf(k.Image)[len(given)+1]
	return slices.Contains(flatColours(given), next) && (h.mayHave(next) || next == White)
}

func namesOf(swatches palette.Palette) string {
	var names []string
	for _, swatch := range swatches {
		names = append(names, fmt.Sprintf("%.40q", swatch.Name))
	}
	return strings.Join(names, " and ")
}
