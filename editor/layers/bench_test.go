package layers_test

import (
	"image"
	"path/filepath"
	"testing"

	"doodlepad/editor/document"
	"doodlepad/editor/layers/layerstest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// BenchmarkSaveAfterAStroke saves the painted level with its eight layers, and flattened.
func BenchmarkSaveAfterAStroke(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	layered := layerstest.Painted()
	flattened, err := layered.Flatten(b.Context())
	must(err)
	flat := levelio.NewLevel(flattened.Palette)
	flat.Ground().Pixels = flattened
	for name, level := range map[string]*levelio.Drawing{"flat": flat, "layered": layered} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "painted.level")
			_, err := levelio.Save(b.Context(), path, level, levelio.SaveOptions{})
			must(err)
			opened, err := levelio.Open(b.Context(), path)
			must(err)
			opened.Origin.VerifyFlat(b.Context())
			posted := make(chan func(), 1000)
			env := &document.Env{Post: func(f func()) { posted <- f }, RecoveryDir: b.TempDir()}
			doc := document.New(env, opened)
			defer env.Wait()
			defer doc.Close()
			for stroke := 0; b.Loop(); stroke++ {
				area := image.Rect(0, 0, 300, 6).Add(image.Pt(1000, 700+stroke%700))
				must(doc.Edit("Stroke", func(tx *document.Tx) error {
					return tx.Paint(doc.Drawing().GroundIndex(), chunk.RectRegion(area), chunk.Ink(stroke%2))
				}))
				saved := false
				doc.Save(b.Context(), document.SaveRequest{Done: func(_ levelio.Saved, err error) {
					must(err)
					saved = true
				}})
				for !saved {
					(<-posted)()
				}
			}
		})
	}
}
