package layers

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// contents returns each layer's chunks.
func contents(t rapid.TB, d *levelio.Drawing) []string {
	all := make([]string, len(d.Layers))
	for i, layer := range d.Layers {
		for _, at := range layer.Pixels.Coords(chunk.World) {
			blob, err := layer.Pixels.Blob(at)
			if err != nil {
				t.Fatal(err)
			}
			all[i] += fmt.Sprintf("%v%x", at, blob)
		}
	}
	return all
}

func TestLayersOfAZipKeepTheirPixels(t *testing.T) {
	fixture, err := os.ReadFile("../../testdata/doodads/spring-points.doodad")
	if err != nil {
		t.Fatal(err)
	}
	ctx, dir := t.Context(), t.TempDir()
	path := filepath.Join(dir, "spring.doodad")
	rapid.Check(t, func(t *rapid.T) {
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		must(os.WriteFile(path, fixture, 0o644))
		d, err := document.Open(ctx, path)
		must(err)
		posted := make(chan func(), 1000)
		env := &document.Env{Post: func(f func()) { posted <- f }, RecoveryDir: filepath.Join(dir, "recovery")}
		doc := document.New(env, d)
		defer env.Wait()
		defer doc.Close()

		history := [][]string{contents(t, doc.Drawing())}
		for range rapid.IntRange(1, 10).Draw(t, "steps") {
			_, done := doc.Steps()
			model := slices.Clone(history[done])
			i, j := rapid.IntRange(0, len(model)-1).Draw(t, "i"), rapid.IntRange(0, len(model)-1).Draw(t, "j")
			switch rapid.SampledFrom([]string{"add", "duplicate", "move", "delete", "paint", "undo", "save"}).Draw(t, "action") {
			case "add":
				must(Add(doc, i))
				model = slices.Insert(model, i+1, "")
			case "duplicate":
				must(Duplicate(doc, i))
				model = slices.Insert(model, i+1, model[i])
			case "move":
				must(Move(doc, i, j))
				moved := model[i]
				model = slices.Insert(slices.Delete(model, i, i+1), j, moved)
			case "delete":
				err := Delete(doc, i)
				if len(model) > 1 {
					must(err)
					model = slices.Delete(model, i, i+1)
				}
			case "paint":
				must(doc.Edit("Paint", func(tx *document.Tx) error {
					return tx.Paint(i, chunk.RectRegion(image.Rect(done, 0, done+1, 2)), chunk.Ink(0))
				}))
				model[i] = contents(t, doc.Drawing())[i]
			case "undo":
				doc.Undo()
				model = history[max(done-1, 0)]
			case "save":
				doc.Save(ctx, document.SaveRequest{Done: func(_ levelio.Saved, err error) { must(err) }})
				for doc.Saving() {
					(<-posted)()
				}
				saved, err := levelio.Open(ctx, path)
				must(err)
				if got := contents(t, saved); !slices.Equal(got, model) {
					must(errors.New("the file's layers differ"))
				}
				must(saved.Close())
			}
			_, done = doc.Steps()
			history = append(history[:done], model)
			if !slices.Equal(contents(t, doc.Drawing()), model) {
				t.Fatal("the document's layers differ")
			}
		}
	})
}

func TestNamesStayApart(t *testing.T) {
	doc := document.New(nil, levelio.NewDoodad(image.Pt(8, 8), nil))
	if err := errors.Join(Duplicate(doc, 0), Duplicate(doc, 1), Add(doc, 2), Rename(doc, 0, " up ")); err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, layer := range doc.Drawing().Layers {
		names = append(names, layer.Name)
	}
	if !slices.Equal(names, []string{"up", "main 2", "main 3", "frame 4"}) || Rename(doc, 1, "up") == nil || Rename(doc, 1, " ") == nil {
		t.Errorf("names: %q", names)
	}
}
