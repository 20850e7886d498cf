package levelio

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"testing"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

func TestAWritesIndexIsWhatReadingFinds(t *testing.T) {
	cases := []string{"levels/meadow-zip-points.level", "doodads/spring-rle.doodad", "damaged/one-bad-chunk.level"}
	for _, name := range cases {
		for _, encoding := range []chunk.Encoding{chunk.Points, chunk.RLE, chunk.JSON} {
			data, err := os.ReadFile("../testdata/" + name)
			if err != nil {
				t.Fatal(err)
			}
			d, err := Parse(data)
			if err != nil {
				t.Fatal(err)
			}
			d.Encoding = encoding
			d.Origin.unknown = map[string]archive.Member{"notes.txt": d.Origin.layers[0].members[0].Member}
			var written bytes.Buffer
			index := &Origin{}
			if err := Write(t.Context(), &written, d, WriteOptions{Index: index}); err != nil {
				t.Fatal(err)
			}
			read, err := Parse(written.Bytes())
			if err != nil {
				t.Fatal(err)
			}
			same := func(a, b *archivedLayer) bool {
				return a.chunkSize == b.chunkSize && slices.Equal(a.coords, b.coords) &&
					slices.Equal(a.members, b.members)
			}
			o := read.Origin
			if o.Format != index.Format || len(o.unknown) != 1 || !maps.Equal(o.unknown, index.unknown) ||
				!maps.EqualFunc(o.layers, index.layers, same) {
				t.Errorf("%s as %s: the index differs from the file", name, encoding)
			}
		}
	}
}
