package diff

import (
	"errors"
	"image"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func TestPixelsMatchAModel(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		point := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(-5, 5).Draw(t, "x"), rapid.IntRange(-5, 5).Draw(t, "y"))
		})
		side := func() (*levelio.Drawing, map[image.Point]int) {
			model := rapid.MapOf(point, rapid.IntRange(1, 2)).Draw(t, "pixels")
			patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: rapid.IntRange(1, 6).Draw(t, "size")})
			for p, index := range model {
				if err := patch.Paint(ctx, chunk.Region{{Y: p.Y, X0: p.X, X1: p.X + 1}}, chunk.Ink(index)); err != nil {
					t.Fatal(err)
				}
			}
			return &levelio.Drawing{Layers: []levelio.Layer{{Pixels: patch}}}, model
		}
		a, inA := side()
		b, inB := side()
		var want Pixels
		for i := range 11 * 11 {
			p := image.Pt(i%11-5, i/11-5)
			switch {
			case inA[p] == inB[p]:
				continue
			case inA[p] == 0:
				want.Added++
			case inB[p] == 0:
				want.Removed++
			default:
				want.Changed++
			}
			want.Bounds = want.Bounds.Union(image.Rect(0, 0, 1, 1).Add(p))
		}
		report, err := Compare(ctx, a, b)
		if err != nil || report.Same() != (want.Total() == 0) || !report.Same() && report.Pixels[0] != want {
			t.Fatalf("got %+v, %v; want %+v", report, err, want)
		}
	})
}

func TestVerifyMissesNothingThatCompareForgives(t *testing.T) {
	written := levelio.NewLevel(nil)
	for name, spoil := range map[string]func(*levelio.Drawing){
		"scroll":    func(d *levelio.Drawing) { d.Scroll.X++ },
		"uuid":      func(d *levelio.Drawing) { d.UUID = "" },
		"thumbnail": func(d *levelio.Drawing) { d.Files = d.Files.With("screenshots/tiny.png", []byte{1}) },
	} {
		read := *written
		spoil(&read)
		if report, err := Compare(t.Context(), written, &read); err != nil || !report.Same() {
			t.Errorf("%s: Compare gave %+v, %v", name, report, err)
		}
		if err := Verify(t.Context(), written, &read); !errors.Is(err, ErrMismatch) {
			t.Errorf("%s: Verify gave %v", name, err)
		}
	}
}
