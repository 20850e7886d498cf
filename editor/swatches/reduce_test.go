package swatches

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestAReducedLevelPlaysTheSame(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		p := make(palette.Palette, rapid.IntRange(1, 12).Draw(t, "swatches"))
		counts, kinds, used := make([]int, len(p)), map[[2]bool]bool{}, 0
		for i := range p {
			p[i] = palette.Swatch{Color: palette.Color{R: rapid.Byte().Draw(t, "red"), A: 0xff},
				Solid: rapid.Bool().Draw(t, "solid"), Fire: rapid.Bool().Draw(t, "fire")}
			counts[i] = rapid.SampledFrom([]int{0, 1, 500, 1 << 30}).Draw(t, "count")
			if counts[i] > 0 {
				kinds[[2]bool{p[i].Solid, p[i].Fire}] = true
				used++
			}
		}
		reductions, err := Reduce(ctx, p, counts)
		if err != nil || reductions.Fewest() != max(len(kinds), 1) {
			t.Fatalf("%d kinds of swatch come down to %d: %v", len(kinds), reductions.Fewest(), err)
		}
		for left := reductions.Fewest(); left <= len(p); left++ {
			plan := MergeEach(p, reductions.To(left))
			if len(plan.Palette) != left {
				t.Fatalf("%d swatches are left, not %d", len(plan.Palette), left)
			}
			for i, old := range p {
				now := plan.Palette[plan.Table[chunk.Ink(i)].Index()]
				if counts[i] > 0 && (!now.ActsLike(old) || left >= used && now.Color != old.Color) {
					t.Fatalf("with %d left, %+v becomes %+v", left, old, now)
				}
			}
		}
	})
}

func TestReducingKeepsAThinLineOverShadesOfAWash(t *testing.T) {
	grey := func(level uint8) palette.Swatch {
		return palette.Swatch{Color: palette.Color{R: level, G: level, B: level, A: 0xff}}
	}
	p := palette.Palette{grey(200), grey(210), {Color: palette.Color{R: 0xff, A: 0xff}}, grey(220), grey(10)}
	reductions, _ := Reduce(t.Context(), p, []int{1e6, 1e6, 3000, 1e6, 5000})
	if got, want := reductions.To(3), []int{1, 1, 2, 1, 4}; !slices.Equal(got, want) {
		t.Errorf("the targets are %v, not %v", got, want)
	}
}

func BenchmarkReduce256(b *testing.B) {
	p, counts := make(palette.Palette, palette.Max), make([]int, palette.Max)
	for i := range p {
		p[i].Color, counts[i] = palette.Color{R: uint8(i * 7), G: uint8(i * 29), B: uint8(i * 83), A: 0xff}, i*i+1
	}
	for b.Loop() {
		_, _ = Reduce(context.Background(), p, counts)
	}
}
