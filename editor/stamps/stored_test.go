package stamps

import (
	"image"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio/chunk"
)

// 0.2.0 saved the whole meadow as the stamp.
func TestAStampOfTheSecondReleaseLoadsWhole(t *testing.T) {
	entries, err := Library("testdata/stored-0.2").List()
	if err != nil || len(entries) != 1 || entries[0].Name != "Meadow" {
		t.Fatalf("the library has %v: %v", entries, err)
	}
	stamp, err := Load(t.Context(), entries[0].Path, doodads.Library{})
	if err != nil {
		t.Fatal(err)
	}
	level, err := stamp.Clip.Level(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	pixels, src := 0, level.Looks()
	err = chunk.Sweep(t.Context(), src, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		for span := range blob.Spans(at.Rect(src.Size())) {
			pixels += span.X1 - span.X0
		}
		return nil
	})
	if err != nil || pixels != 27_489 || stamp.Clip.Size() != image.Pt(1400, 1366) {
		t.Errorf("it has %d pixels in %v: %v", pixels, stamp.Clip.Size(), err)
	}
	if len(level.Actors) != 6 || level.Files["doodads/spring.doodad"] == nil {
		t.Errorf("it has %d actors and %d attachments", len(level.Actors), len(level.Files))
	}
}
