package levelio

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doodlepad/levelio/chunk"
)

const (
	zipMeadow  = "levels/meadow-zip-points.level"
	gzipMeadow = "levels/meadow-gzip.level"
)

var encodings = []chunk.Encoding{chunk.Points, chunk.RLE, chunk.JSON}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func fixture(t testing.TB, name string) []byte {
	return readFile(t, filepath.Join("../testdata", name))
}

// onDisk puts data in a folder of its own.
func onDisk(t testing.TB, data []byte) string {
	path := filepath.Join(t.TempDir(), "a.level")
	must(t, os.WriteFile(path, data, 0o644))
	return path
}

func open(t testing.TB, path string) *Drawing {
	t.Helper()
	d, err := Open(context.Background(), path)
	must(t, err)
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func parse(t testing.TB, data []byte) *Drawing {
	t.Helper()
	d, err := Parse(data)
	must(t, err)
	return d
}

func written(t testing.TB, d *Drawing, options WriteOptions) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, Write(context.Background(), &out, d, options))
	return out.Bytes()
}

func resaved(t testing.TB, data []byte, encoding chunk.Encoding) []byte {
	t.Helper()
	d := parse(t, data)
	d.Encoding = encoding
	return written(t, d, WriteOptions{Reencode: true})
}

// zipOf makes a zip, as the game does, of names and contents in turn.
func zipOf(t testing.TB, members ...string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for pair := range slices.Chunk(members, 2) {
		member, err := w.Create(pair[0])
		must(t, err)
		_, err = io.WriteString(member, pair[1])
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

// unzip reads a zip as the game does, or for raw gives each member as it is packed.
func unzip(t testing.TB, data []byte, raw bool) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	members := map[string]string{}
	for _, file := range archive.File {
		r, err := file.OpenRaw()
		if !raw {
			r, err = file.Open()
		}
		must(t, err)
		content, err := io.ReadAll(r)
		if _, twice := members[file.Name]; twice || err != nil {
			t.Fatalf("%s: twice %t, %v", file.Name, twice, err)
		}
		members[file.Name] = string(content)
	}
	return members
}

// digests gives each layer's pixel count, and the start of the SHA-256 of its longest runs
// as lines of "y,x,length,index".
func digests(t testing.TB, d *Drawing) (layers []string) {
	t.Helper()
	for _, layer := range d.Layers {
		var runs, joined []chunk.Run
		gather := func(at chunk.Coord, blob chunk.Blob) error {
			runs = slices.AppendSeq(runs, blob.Spans(at.Rect(layer.Pixels.Size())))
			return nil
		}
		must(t, chunk.Sweep(context.Background(), layer.Pixels, chunk.World, gather))
		slices.SortFunc(runs, func(a, b chunk.Run) int { return a.Compare(b.Span) })
		for _, run := range runs {
			last := len(joined) - 1
			if last >= 0 && joined[last].Y == run.Y && joined[last].X1 == run.X0 && joined[last].Pixel == run.Pixel {
				joined[last].X1 = run.X1
			} else {
				joined = append(joined, run)
			}
		}
		sum, count := sha256.New(), 0
		for _, run := range joined {
			fmt.Fprintf(sum, "%d,%d,%d,%d\n", run.Y, run.X0, run.X1-run.X0, run.Pixel.Index())
			count += run.X1 - run.X0
		}
		layers = append(layers, fmt.Sprintf("%d %.8x", count, sum.Sum(nil)))
	}
	return layers
}

func wantPixels(t testing.TB, d *Drawing, want []string) {
	t.Helper()
	if got := digests(t, d); !slices.Equal(got, want) {
		t.Errorf("the layers hold %q, not %q", got, want)
	}
}

func blobsOf(t testing.TB, d *Drawing) map[chunk.Coord]chunk.Blob {
	t.Helper()
	blobs, err := chunk.AllBlobs(d.Layers[0].Pixels)
	must(t, err)
	return blobs
}
