package pack

import (
	"os"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// dpad levelpack create of 0.2.0 wrote the pack, of the meadow in two encodings. It attached the doodad to both.
func TestAPackOfTheSecondReleaseOpensWhole(t *testing.T) {
	stored := must(parse(must(os.ReadFile("testdata/stored-0.2.levelpack"))))
	meadow := must(levelio.Parse(must(os.ReadFile(gzipMeadow))))
	for _, p := range []Pack{stored, must(parse(build(stored, Options{})))} {
		if p.Title != "Stored" || p.Description != "Two levels" || p.FreeLevels != 1 {
			t.Errorf("the index is %+v", p)
		}
		_, hasDoodad := p.others["doodads/spring.doodad"]
		if len(p.Levels) != 2 || p.Find("stored-0.2-rle.level") != 0 || !hasDoodad {
			t.Fatalf("it has the levels %s, and %d other members", filenames(p.Levels), len(p.others))
		}
		for _, level := range p.Levels {
			d := must(level.Open(t.Context()))
			if d.UUID != level.UUID || d.Files["doodads/spring.doodad"] == nil {
				t.Errorf("%s has lost its uuid or its doodad", level.Filename)
			}
			d.UUID, d.Files = meadow.UUID, meadow.Files // the build added these and thumbnails
			report := must(diff.Compare(t.Context(), meadow, d))
			if !report.Same() {
				t.Errorf("%s differs: %+v", level.Filename, report)
			}
		}
	}
}
