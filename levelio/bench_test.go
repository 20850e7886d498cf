package levelio

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"doodlepad/levelio/chunk"
)

// generated returns a level whose chunks each have some thousand pixels of hillside.
func generated(chunks int, encoding chunk.Encoding) *Drawing {
	var hills [16]chunk.Blob
	for i := range hills {
		c := chunk.New(image.Rect(0, 0, chunk.DefaultSize, chunk.DefaultSize))
		for y := range chunk.DefaultSize {
			chunk.Fill(c.Row(y)[y/2:][:8+(y*i)%48], chunk.Ink(y/32))
		}
		hills[i] = c.Blob()
	}
	d, staged := NewLevel(nil), map[chunk.Coord]chunk.Blob{}
	for i := range chunks {
		staged[chunk.Coord{X: i % 400, Y: i / 400}] = hills[i%len(hills)]
	}
	d.Encoding, d.Layers[0].Pixels = encoding, &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: staged}
	return d
}

// BenchmarkMigrate opens a gzip level of a million pixels, and saves it in each encoding.
func BenchmarkMigrate(b *testing.B) {
	var chunks [][]byte
	for at, blob := range blobsOf(b, generated(280, chunk.JSON)) {
		chunks = append(chunks,
			chunk.JSON.Append(fmt.Appendf(nil, `"%d,%d":`, at.X, at.Y), blob, at.Rect(chunk.DefaultSize)))
	}
	path := onDisk(b, gzipOf(b, `{"chunks":{"size":128,"chunks":{`, string(bytes.Join(chunks, []byte(","))), 1, "}}}"))
	for _, encoding := range encodings {
		b.Run(string(encoding), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d, err := Open(b.Context(), path)
				must(b, err)
				d.Encoding = encoding
				_, err = Save(b.Context(), path+"."+string(encoding), d, SaveOptions{NoBackup: true})
				must(b, err)
			}
		})
	}
}

// BenchmarkZip opens an rle level, and saves it after a change to one chunk.
func BenchmarkZip(b *testing.B) {
	for _, chunks := range []int{300, 100_000} {
		path := onDisk(b, written(b, generated(chunks, chunk.RLE), WriteOptions{}))
		b.Run(fmt.Sprint("open/", chunks), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d, err := Open(b.Context(), path)
				must(b, err)
				must(b, d.Close())
			}
		})
		b.Run(fmt.Sprint("save/", chunks), func(b *testing.B) {
			d := open(b, path)
			d.Layers[0].Pixels.(*chunk.Snapshot).Staged = blobsOf(b, generated(1, chunk.RLE))
			b.ReportAllocs()
			for b.Loop() {
				_, err := Save(b.Context(), path+".out", d, SaveOptions{NoBackup: true})
				must(b, err)
			}
		})
	}
}
