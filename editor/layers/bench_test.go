package layers_test

import (
	"image"
	"path/filepath"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/layers/layerstest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// BenchmarkRepaint paints a whole view of the painted level from decoded chunks, as after hiding or moving a layer.
func BenchmarkRepaint(b *testing.B) {
	level := layerstest.Painted()
	scene := render.NewScene(level, 0, nil)
	inks := scene.Layers[0].Inks
	scene.Layers = nil
	for _, layer := range level.Layers {
		scene.Layers = append(scene.Layers, render.Layer{Pixels: chunk.NewChunker(layer.Pixels.(*chunk.Snapshot)), Inks: inks})
	}
	view := image.NewRGBA(image.Rect(0, 768, 1280, 1488))
	for b.Loop() {
		scene.RenderFrom(&render.Painter{Dst: view, Scale: render.Actual, Unit: 1}, func(layer int, onto render.Plane) {
			pixels := scene.Layers[layer].Pixels.(*chunk.Chunker)
			for _, at := range pixels.Coords(onto.Cells()) {
				decoded, _ := pixels.Get(at) // all in memory
				onto.Draw(decoded)
			}
		})
	}
}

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
