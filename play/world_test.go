package play_test

import (
	"image"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/roomtest"
	"doodlepad/play/route/maze"
)

func TestACopyAndASnapshotPlayOnAsTheOriginalDoes(t *testing.T) {
	random, _ := filepath.Glob(recordings + "/random/*.level")
	rules, _ := filepath.Glob(recordings + "/rules/*.level")
	if len(random) == 0 || len(rules) == 0 {
		t.Fatal("no levels were found")
	}
	levels := []*play.Level{play.NewLevel(maze.Medium(1).Build(), doodads.Library{}, builtin.For)}
	for _, path := range slices.Concat(random, rules) {
		levels = append(levels, load(t, path))
	}
	for i, level := range levels {
		original := level.Start(play.Start{})
		restored := original.Clone()
		playOn(restored, roomtest.Keys(99, 500)) // it has a past of its own
		playOn(original, roomtest.Keys(uint64(i), 300))
		copied := original.Clone()
		restored.Restore(original.Snapshot())

		var group sync.WaitGroup
		for _, w := range []*play.World{original, copied, restored} {
			group.Go(func() { playOn(w, roomtest.Keys(7, 600)) })
		}
		group.Wait()
		for name, w := range map[string]*play.World{"copy": copied, "snapshot": restored} {
			same := slices.Equal(w.Actors, original.Actors) && slices.Equal(w.AllItems(), original.AllItems())
			if !same || w.Character() != original.Character() || w.Checkpoint != original.Checkpoint {
				t.Errorf("in level %d the %s has gone another way", i, name)
			}
		}
	}
}

func TestEveryBuiltinDoodadStartsAsTheCatalogueSays(t *testing.T) {
	for _, doodad := range doodads.Catalogue() {
		d := levelio.NewLevel(palette.Default())
		d.Actors = levelio.Actors{{ID: "1", Filename: doodad.Filename, Point: image.Pt(900, 100)}}
		level := play.NewLevel(d, doodads.Library{}, builtin.For)
		a := level.Start(play.Start{}).Actors[0]
		inert := builtin.For(level.Actors[0]) == play.Inert{}
		if a.Is(play.Mobile) != doodad.Mobile || a.Is(play.Gravity) != doodad.Gravity || inert {
			t.Errorf("%s starts with the flags %b; inert: %v", doodad.Filename, a.Flags, inert)
		}
	}
}

// countingSource counts the chunks that are read.
type countingSource struct {
	chunk.Source
	reads int
}

func (s *countingSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	s.reads++
	return s.Source.Blob(at)
}

func TestARunReadsOnlyTheChunksThatItFeelsWhereverItIs(t *testing.T) {
	for _, origin := range []image.Point{{}, {-1_000_003, -70_001}} {
		d := levelio.NewLevel(palette.Palette{{Solid: true}})
		floor := chunk.NewPatch(d.Layers[0].Pixels)
		must(t, floor.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 400, 100_000, 410).Add(origin)), chunk.Ink(0)))
		source := &countingSource{Source: floor}
		d.PageType, d.Layers[0].Pixels = levelio.Unbounded, source
		start := play.Start{Feet: new(origin.Add(image.Pt(100, 300)))}
		w := play.NewLevel(d, doodads.Library{}, builtin.For).Start(start)
		playOn(w, play.Holds{{Ticks: 100, Keys: play.Right}})
		if feet := w.Feet().Sub(origin); feet.Y != 400 || feet.X < 500 || source.reads > 60 {
			t.Errorf("from %v the player has come to %v, and %d chunks were read", origin, feet, source.reads)
		}
	}
}

func FuzzParseKeys(f *testing.F) {
	f.Add("# flags: -actors\n20 -\r\n5 ru # jump\n")
	f.Fuzz(func(t *testing.T, text string) {
		run, err := play.ParseKeys(text)
		if err != nil {
			return
		}
		again, err := play.ParseKeys(run.String())
		if err != nil || !reflect.DeepEqual(run, again) {
			t.Errorf("%v came back as %v, %v", run, again, err)
		}
	})
}
