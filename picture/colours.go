package picture

import (
	"context"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// mostCounted is how many colours are told apart. Past that, as in a photograph, like ones share a cell.
const mostCounted = 10_000

// tally sums pixels of like colours.
type tally struct {
	sum    [4]int
	pixels int
}

func channels(c palette.Color) [4]int { return [4]int{int(c.R), int(c.G), int(c.B), int(c.A)} }

func tallyOf(c palette.Color, pixels int) tally {
	return tally{[4]int{int(c.R) * pixels, int(c.G) * pixels, int(c.B) * pixels, int(c.A) * pixels}, pixels}
}

func (t *tally) add(other tally) {
	for i, v := range other.sum {
		t.sum[i] += v
	}
	t.pixels += other.pixels
}

func (t tally) mean() palette.Color {
	of := func(i int) uint8 { return uint8((t.sum[i] + t.pixels/2) / t.pixels) }
	return palette.Color{R: of(0), G: of(1), B: of(2), A: of(3)}
}

const cellCount = 1 << 15

// cellOf keeps five bits of each channel of an opaque colour.
func cellOf(c palette.Color) int { return int(c.R>>3)<<10 | int(c.G>>3)<<5 | int(c.B>>3) }

// histogram counts the colours of pictures.
type histogram struct {
	exact []tally // in the order of their first pixels
	index map[palette.Color]int
	cells []tally // takes over from exact past mostCounted
	// whitePaper is set if white became empty in a picture that had no other way to show a white swatch.
	whitePaper bool
}

func newHistogram() *histogram { return &histogram{index: map[palette.Color]int{}} }

func (h *histogram) overflowed() bool { return h.cells != nil }

// mayHave reports whether some pixel was read by that colour. Past mostCounted it cannot say no.
func (h *histogram) mayHave(c palette.Color) bool {
	_, met := h.index[c]
	return met || h.overflowed()
}

// addPicture counts the opaque colours. A see-through one that is left has its swatch already.
func (h *histogram) addPicture(ctx context.Context, k *keyed) error {
	const rows = 256
	for y := 0; y < k.Size().Y && ctx.Err() == nil; y += rows {
		k.eachRun(y, y+rows, func(s chunk.Span, m mark) {
			switch {
			case m.isEmpty:
				h.whitePaper = h.whitePaper || m.colour == White && k.key == White && k.numbers == nil
			case m.colour.A == 0xff:
				h.add(m.colour, s.X1-s.X0)
			}
		})
	}
	return ctx.Err()
}

func (h *histogram) add(c palette.Color, pixels int) {
	if h.overflowed() {
		h.cells[cellOf(c)].add(tallyOf(c, pixels))
		return
	}
	if i, met := h.index[c]; met {
		h.exact[i].add(tallyOf(c, pixels))
		return
	}
	h.index[c] = len(h.exact)
	h.exact = append(h.exact, tallyOf(c, pixels))
	if len(h.exact) > mostCounted {
		h.cells = make([]tally, cellCount)
		for _, t := range h.exact {
			h.cells[cellOf(t.mean())].add(t)
		}
	}
}

// inks is a palette for some pictures, and the pixel for each of their colours.
type inks struct {
	palette palette.Palette
	reduced bool
	exact   map[palette.Color]chunk.Pixel
	cells   []chunk.Pixel
}

func newInks(h *histogram, options ImportOptions) *inks {
	k := &inks{palette: slices.Clone(options.Palette), exact: map[palette.Color]chunk.Pixel{}}
	// A see-through swatch also claims the colour that it has in a flat export.
	for i, swatch := range slices.Backward(options.Palette) {
		k.exact[onWhite(swatch.Color)] = chunk.Ink(i)
	}
	// A swatch's true colour wins over that, and the first of two like swatches wins.
	for i, swatch := range slices.Backward(options.Palette) {
		k.exact[swatch.Color] = chunk.Ink(i)
	}
	tallies := h.exact
	if h.overflowed() {
		tallies, k.cells = h.cells, make([]chunk.Pixel, cellCount)
	}
	var unclaimed []tally
	for _, t := range tallies {
		if t.pixels > 0 && (h.overflowed() || k.exact[t.mean()] == chunk.Empty) {
			unclaimed = append(unclaimed, t)
		}
	}
	added, room := unclaimed, palette.Max-len(k.palette)
	k.reduced = len(added) > room || h.overflowed()
	if k.reduced {
		added = medianCut(slices.Clone(unclaimed), room)
	}
	for _, t := range added {
		k.palette = append(k.palette, palette.Swatch{Name: t.mean().String(), Color: t.mean(), Solid: options.Solid})
	}
	for _, t := range unclaimed {
		c := t.mean()
		if h.overflowed() {
			k.cells[cellOf(c)] = k.nearest(c)
		} else {
			k.exact[c] = k.nearest(c)
		}
	}
	return k
}

func (k *inks) of(m mark) chunk.Pixel {
	if m.ink != chunk.Empty {
		return m.ink
	}
	if ink := k.exact[m.colour]; ink != chunk.Empty || k.cells == nil {
		return ink
	}
	return k.cells[cellOf(m.colour)]
}

func (k *inks) nearest(c palette.Color) chunk.Pixel {
	best, least, want := 0, -1, channels(c)
	for i := range k.palette {
		distance := 0
		for channel, v := range channels(k.palette[i].Color) {
			distance += (v - want[channel]) * (v - want[channel])
		}
		if least < 0 || distance < least {
			best, least = i, distance
		}
	}
	return chunk.Ink(best)
}
