package featuretest

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Path returns the path of a name in Folder.
func (e *Editor) Path(name string) string { return filepath.Join(e.Folder, name) }

// CopyIn puts a file of the repository, such as "testdata/levels/meadow-gzip.level", into Folder,
// and returns its path there.
func (e *Editor) CopyIn(name string) string {
	e.t.Helper()
	root := "."
	for range 8 {
		_, err := os.Stat(filepath.Join(root, "go.mod"))
		if err != nil {
			root = filepath.Join(root, "..")
		}
	}
	data, err := os.ReadFile(filepath.Join(root, name))
	e.Must(err)
	path := e.Path(filepath.Base(name))
	e.Must(os.WriteFile(path, data, 0o644))
	return path
}

// ReadDrawing reads a file that the editor has saved.
func ReadDrawing(t testing.TB, path string) *levelio.Drawing {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	drawing, err := levelio.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return drawing
}

// PixelsOf returns the drawn pixels of a level as it looks, or of a doodad's first frame.
func PixelsOf(t testing.TB, d *levelio.Drawing) map[image.Point]chunk.Pixel {
	t.Helper()
	pixels, layer := map[image.Point]chunk.Pixel{}, d.Looks()
	err := chunk.Sweep(context.Background(), layer, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		for run := range blob.Spans(at.Rect(layer.Size())) {
			for x := run.X0; x < run.X1; x++ {
				pixels[image.Pt(x, run.Y)] = run.Pixel
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

// Paint fills a small rectangle of the drawing in front with a swatch, as one step of undo.
func (e *Editor) Paint(area image.Rectangle, swatch int) {
	e.t.Helper()
	t := e.Window.Drawing()
	e.Must(t.Doc().Edit("Paint", func(tx *document.Tx) error {
		return tx.Paint(t.Layer(), chunk.RectRegion(area), chunk.Ink(swatch))
	}))
}
