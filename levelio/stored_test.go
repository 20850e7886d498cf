package levelio_test

import (
	"bytes"
	"os"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// The files were written by dpad resave of the release in their names, and are never to be written again.
func TestFilesOfEarlierReleasesOpenWhole(t *testing.T) {
	parse := func(data []byte, err error) *levelio.Drawing {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		d, err := levelio.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	for name, source := range map[string]string{
		"stored-0.1.level": "levels/meadow-gzip.level", "stored-0.1-rle.level": "levels/meadow-gzip.level",
		"stored-0.1-json.level": "levels/meadow-gzip.level", "stored-0.1.doodad": "doodads/spring-gzip.doodad",
		"stored-0.2.level": "levels/meadow-gzip.level", "stored-0.2-rle.level": "levels/meadow-gzip.level",
		"stored-0.2.doodad": "doodads/spring-gzip.doodad",
	} {
		stored, original := parse(os.ReadFile("testdata/"+name)), parse(os.ReadFile("../testdata/"+source))
		var file bytes.Buffer
		err := levelio.Write(t.Context(), &file, stored, levelio.WriteOptions{})
		for _, d := range []*levelio.Drawing{stored, parse(file.Bytes(), err)} {
			report, err := diff.Compare(t.Context(), original, d)
			if err != nil || !report.Same() || !d.SameAttachments(original) || d.Origin.Migrates(stored.Encoding) {
				t.Errorf("%s: %+v, %v", name, report, err)
			}
		}
	}
}
