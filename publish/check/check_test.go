package check

import (
	"bytes"
	"context"
	"errors"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const solid, fire = 0, 3 // in the default palette

// soundLevel has a start flag at 100,100, and an exit.
func soundLevel() *levelio.Drawing {
	d := levelio.NewLevel(palette.Default())
	place(d, "start-flag", 100, 100)
	place(d, "exit-flag", 900, 100)
	return d
}

func place(d *levelio.Drawing, name string, x, y int, links ...string) *levelio.Actor {
	actor := &levelio.Actor{
		ID: strconv.FormatInt(int64(len(d.Actors)), 36), Filename: name + ".doodad", Point: image.Pt(x, y),
		Links: links,
	}
	d.Actors = append(d.Actors, actor)
	return actor
}

func paint(d *levelio.Drawing, index int, area image.Rectangle) {
	paintRegion(d, index, chunk.RectRegion(area))
}

func paintRegion(d *levelio.Drawing, index int, region chunk.Region) {
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	if err := patch.Paint(context.Background(), region, chunk.Ink(index)); err != nil {
		panic(err)
	}
	staged := map[chunk.Coord]chunk.Blob{}
	maps.Copy(staged, d.Layers[0].Pixels.(*chunk.Snapshot).Staged)
	maps.Copy(staged, patch.After)
	d.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: staged}
}

func option(name, optionType, value string) map[string]levelio.Option {
	return map[string]levelio.Option{name: {Name: name, Type: optionType, Value: []byte(value)}}
}

func scripted(source string) *levelio.Drawing {
	doodad := levelio.NewDoodad(image.Pt(8, 8), nil)
	doodad.Script = source
	return doodad
}

func withoutHitbox(source string) *levelio.Drawing {
	doodad := scripted(source)
	doodad.Hitbox = levelio.Rect{}
	return doodad
}

func embed(d *levelio.Drawing, name string, doodad *levelio.Drawing) {
	data, err := doodads.Encode(context.Background(), doodad)
	if err != nil {
		panic(err)
	}
	d.Files = d.Files.With(levelio.DoodadsFolder+name+doodads.Ext, data)
}

func mustCheck(t *testing.T, d *levelio.Drawing) Problems {
	t.Helper()
	problems, err := Drawing(t.Context(), d, doodads.Library{})
	if err != nil {
		t.Fatal(err)
	}
	return problems
}

func TestEachProblemIsFoundAndFixed(t *testing.T) {
	type level = *levelio.Drawing
	nowhere := image.Point{}
	cases := []struct {
		kind  Kind
		at    image.Point
		fixes bool
		spoil func(level)
	}{
		{MissingDoodad, image.Pt(5, 6), true, func(d level) { place(d, "gone", 5, 6); place(d, "gone", 50, 6) }},
		{MissingDoodad, image.Pt(5, 6), false, func(d level) {
			place(d, "bad", 5, 6)
			d.Files = d.Files.With("doodads/bad.doodad", []byte("?"))
		}},
		{MissingWallpaper, nowhere, true, func(d level) { d.Wallpaper = levelio.CustomWallpaper }},
		{MissingWallpaper, nowhere, false, func(d level) {
			d.Wallpaper, d.Files = levelio.CustomWallpaper, d.Files.With("wallpapers/custom.png", []byte("?"))
		}},
		{DamagedChunk, image.Pt(128, 128), true, func(d level) {
			d.Layers[0].Pixels = &chunk.Snapshot{
				ChunkSize: 128, Staged: map[chunk.Coord]chunk.Blob{{X: 1, Y: 1}: chunk.Damaged("cut", nil)},
			}
		}},
		{LinkToNothing, image.Pt(5, 6), true, func(d level) { place(d, "anvil", 5, 6, "nobody", "nobody") }},
		{IndexPastPalette, image.Pt(500, 600), true, func(d level) {
			paint(d, len(d.Palette), image.Rect(500, 600, 900, 601))
		}},
		{NoStart, nowhere, true, func(d level) { d.Actors = d.Actors[1:] }},
		{SeveralStarts, image.Pt(5, 6), true, func(d level) { place(d, "start-flag", 5, 6) }},
		{NoExit, nowhere, true, func(d level) { d.Actors = d.Actors[:1] }},
		{StartInSolid, image.Pt(100, 100), true, func(d level) { paint(d, solid, image.Rect(0, 150, 300, 300)) }},
		{StartInSolid, image.Pt(100, 100), true, func(d level) { place(d, "reg-solid-64", 120, 150) }},
		{StartInFire, image.Pt(100, 100), false, func(d level) { paint(d, fire, image.Rect(140, 150, 141, 151)) }},
		{StartInFire, image.Pt(100, 100), false, func(d level) { place(d, "reg-fire", 100, 100) }},
		{OutsidePage, image.Pt(-500, 9000), true, func(d level) { place(d, "anvil", -500, 9000) }},
		{UnlinkedGizmo, image.Pt(5, 6), false, func(d level) { place(d, "door-electric", 5, 6) }},
		{UnlinkedGizmo, image.Pt(5, 6), false, func(d level) { place(d, "button-sticky", 5, 6) }},
		{SunkInSolid, image.Pt(500, 500), true, func(d level) {
			place(d, "key-red", 500, 500)
			paint(d, solid, image.Rect(400, 504, 600, 600))
		}},
		{SunkInSolid, image.Pt(900, 100), true, func(d level) { paint(d, solid, image.Rect(800, 90, 1000, 300)) }},
		{NotACharacter, image.Pt(100, 100), true, func(d level) {
			d.Actors[0].Links = []string{place(d, "gem-red", 5, 6, "0").ID}
		}},
		{TooLow, image.Pt(5, 1300), false, func(d level) {
			paint(d, solid, image.Rect(0, 200, 9, 201))
			place(d, "reg-goal", 5, 1300)
		}},
		{TooLarge, nowhere, false, func(d level) { paint(d, solid, image.Rect(0, 900, 6000*128, 901)) }},
		{OneSidedLink, image.Pt(5, 6), true, func(d level) { place(d, "button", 5, 6, "1") }},
		{LoneWarpDoor, image.Pt(5, 6), false, func(d level) {
			place(d, "warp-door", 5, 6, "3")
			place(d, "button", 0, 0, "2")
		}},
		{DoorWithoutKey, image.Pt(5, 6), true, func(d level) {
			place(d, "door-red", 5, 6)
			place(d, "key-blue", 0, 0)
		}},
		{WrongOptionType, image.Pt(5, 6), true, func(d level) {
			place(d, "snake", 5, 6).Options = option("No A.I.", "str", `"true"`)
		}},
		{WrongOptionType, image.Pt(5, 6), true, func(d level) {
			place(d, "snake", 5, 6).Options = option("No A.I.", "bool", `7`)
		}},
		{WrongOptionType, nowhere, true, func(d level) {
			*d = *levelio.NewDoodad(image.Pt(8, 8), nil)
			d.Options = map[string]levelio.Option{"speed": {Type: "int", Default: []byte(`"fast"`)}}
		}},
		{BrokenScript, nowhere, false, func(d level) { *d = *scripted("function start() {}") }},
		{BrokenScript, image.Pt(5, 6), false, func(d level) {
			embed(d, "mine", scripted("function main( {"))
			place(d, "mine", 5, 6)
			place(d, "mine", 50, 6)
		}},
		{BrokenScript, nowhere, false, func(d level) { *d = *scripted("function main() { a ||= 1 }") }},
		{NoHitbox, nowhere, true, func(d level) { *d = *withoutHitbox("") }},
		{NoHitbox, image.Pt(5, 6), true, func(d level) {
			embed(d, "mine", withoutHitbox("function main() {}"))
			place(d, "mine", 5, 6)
		}},
		{UnnamedFire, nowhere, true, func(d level) {
			d.Palette = append(d.Palette, palette.Swatch{Fire: true})
			paint(d, len(d.Palette)-1, image.Rect(100, 100, 200, 200))
			d.Actors[0].Point.X = 300
		}},
		{SlowStart, nowhere, true, func(d level) { paint(d, solid, image.Rect(0, 200, 2000, 1800)) }},
		{StartInSolid, image.Pt(100, 100), true, func(d level) { // the boy would fit beside it
			paint(d, solid, image.Rect(105, 150, 115, 300))
			d.Actors[0].Links = []string{place(d, "box", 0, 0, "0").ID}
		}},
		{LoneWarpDoor, image.Pt(5, 6), false, func(d level) {
			embed(d, "mine", scripted(""))
			place(d, "warp-door", 5, 6, "3")
			place(d, "mine", 0, 0, "2")
		}},
		{UnusedAttachment, nowhere, true, func(d level) { d.Files = d.Files.With("doodads/old.doodad", []byte("?")) }},
	}
	for _, c := range cases {
		t.Run(string(c.kind), func(t *testing.T) {
			d := soundLevel()
			c.spoil(d)
			problems := mustCheck(t, d)
			if len(problems) != 1 || problems[0].Kind != c.kind || problems[0].Place.Min != c.at {
				t.Fatalf("got %+v", problems)
			}
			if !c.fixes {
				return
			}
			switch fix := problems[0].Fix; {
			case fix.Discard != nil:
				delete(d.Layers[0].Pixels.(*chunk.Snapshot).Staged, *fix.Discard)
			case fix.Erase != nil:
				region, _ := fix.Erase(t.Context(), d)
				paintRegion(d, -1, region)
			default:
				fix.Change(d, image.Rect(-2000, 0, -1000, 600))
			}
			if left := mustCheck(t, d); len(left) > 0 {
				t.Errorf("after the fix: %+v", left)
			}
		})
	}
}

func TestWhatIsSoundIsNotReported(t *testing.T) {
	d := soundLevel()
	paint(d, solid, image.Rect(0, 176, 300, 300)) // the flag is planted 10 px deep
	place(d, "warp-door", 0, 0, "3")
	place(d, "reg-warp-door", 0, 0, "2")
	place(d, "warp-door", 0, 0).Options = option("locked (exit only)", "bool", "true")
	place(d, "door-red", 0, 0).Options = option("unlocked", "bool", "true")
	place(d, "small-key-door", 0, 0)
	place(d, "small-key", -10, -10)
	place(d, "door-electric", 0, 0).Options = option("opened", "bool", "true")
	place(d, "reg-goal", 0, 170)
	embed(d, "scenery", withoutHitbox(""))
	embed(d, "sizes-itself", withoutHitbox("function main() { Self.SetHitbox(0, 0, 8, 8) }"))
	place(d, "scenery", 0, 0)
	place(d, "sizes-itself", 0, 0)
	place(d, "exit-flag", 0, 1383)
	d.Actors[0].Links = []string{place(d, "anvil", 0, 0, "0").ID}
	d.Files = d.Files.With("screenshots/tiny.png", []byte("?"))
	if problems := mustCheck(t, d); problems.Summary() != "no problems" {
		t.Errorf("got %+v", problems)
	}
}

func TestAnAzulianFitsUnderALowRoof(t *testing.T) {
	d := soundLevel()
	paint(d, solid, image.Rect(0, 100, 300, 145))
	if problems := mustCheck(t, d); len(problems) != 1 || problems[0].Kind != StartInSolid {
		t.Fatalf("the boy gets %+v", problems)
	}
	d.Actors[0].Links = []string{place(d, "azu-blu", 500, 0, "0").ID}
	if problems := mustCheck(t, d); len(problems) > 0 {
		t.Errorf("got %+v", problems)
	}
}

func TestHollowingKeepsEveryRimAndAllThatThePlayerCanEnter(t *testing.T) {
	d := soundLevel()
	rock, lava, speck := image.Rect(-203, -190, 310, 270), image.Rect(400, 0, 700, 300), image.Rect(50, 50, 51, 51)
	paint(d, solid, rock)
	paint(d, fire, lava)
	paint(d, 1, speck)
	region, err := insides(t.Context(), d)
	if err != nil || !region.Bounds().In(rock.Inset(blockSide)) || len(region.Clip(speck.Inset(-blockSide))) > 0 {
		t.Errorf("it erases within %v, or beside the speck: %v", region.Bounds(), err)
	}
	if !region.Contains(image.Pt(-150, -140)) || !region.Contains(image.Pt(270, 230)) {
		t.Error("it leaves a part of the inside")
	}
}

func TestASurvivalLevelNeedsNoExit(t *testing.T) {
	d := soundLevel()
	d.Actors, d.Survival = d.Actors[:1], true
	if problems := mustCheck(t, d); len(problems) > 0 {
		t.Errorf("got %+v", problems)
	}
}

func TestADismissedWarningStaysSoAfterAMoveAndASave(t *testing.T) {
	d := soundLevel()
	meant := place(d, "button", 5, 6)
	other := place(d, "button", 50, 6)
	missing := place(d, "gone", 90, 6)
	for _, problem := range mustCheck(t, d) {
		if problem.Actor != other.ID {
			problem.Dismiss(d)
		}
	}
	meant.Point.X += 300
	var file bytes.Buffer
	if err := levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	saved, err := levelio.Parse(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if left := mustCheck(t, saved); len(left) != 2 || left[0].Actor != missing.ID || left[1].Actor != other.ID {
		t.Errorf("the error and the other warning should be left: %+v", left)
	}
}

func TestAChunkSetAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set, model := chunkSet{}, map[image.Point]bool{}
		point := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(-130, 130).Draw(t, "x"), rapid.IntRange(-2, 2).Draw(t, "y"))
		})
		for _, at := range rapid.SliceOf(point).Draw(t, "chunks") {
			if !model[at] {
				set.add(chunk.Coord(at), 3)
			}
			model[at] = true
		}
		cells := image.Rectangle{point.Draw(t, "from"), point.Draw(t, "to")}.Canon()
		set.remove(cells)
		maps.DeleteFunc(model, func(at image.Point, _ bool) bool { return at.In(cells) })
		want := 0
		if len(model) > 0 {
			want = slices.MaxFunc(slices.Collect(maps.Keys(model)), func(a, b image.Point) int { return a.Y - b.Y }).Y
		}
		if got := set.extent(); got != (extent{len(model), 3 * len(model), want}) {
			t.Fatalf("got %+v, want %d chunks down to row %d", got, len(model), want)
		}
	})
}

func TestSoundFixturesHaveNoErrors(t *testing.T) {
	levels, _ := filepath.Glob("../../testdata/levels/*")
	others, _ := filepath.Glob("../../testdata/doodads/*")
	if len(levels) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range append(levels, others...) {
		d, err := levelio.Open(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		if problems := mustCheck(t, d); problems.Errors() > 0 || len(problems) > 1 {
			t.Errorf("%s: %+v", path, problems)
		}
		_ = d.Close()
	}
}

type countingSource struct {
	chunk.Source
	reads int
}

func (s *countingSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	s.reads++
	return s.Source.Blob(at)
}

func TestOnlyWhatChangedIsReadAgain(t *testing.T) {
	d := soundLevel()
	d.Actors = nil
	paint(d, solid, image.Rect(0, 0, 1280, 1280))
	source := &countingSource{Source: d.Layers[0].Pixels}
	d.Layers[0].Pixels = source
	var checker Checker
	reads := func() int {
		source.reads = 0
		if _, err := checker.Check(t.Context(), d, doodads.Library{}); err != nil {
			t.Fatal(err)
		}
		return source.reads
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := checker.Check(cancelled, d, doodads.Library{}); !errors.Is(err, context.Canceled) || source.reads > 0 {
		t.Errorf("cancelled: %v after %d reads", err, source.reads)
	}
	got := []int{reads(), reads()}
	checker.Changed(image.Rect(100, 0, 200, 10))
	d.Palette = d.Palette[:2]
	got = append(got, reads())
	if !slices.Equal(got, []int{100, 0, 2}) {
		t.Errorf("chunks read: %v", got)
	}
}

func TestCheckingStepByStepEqualsCheckingAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := soundLevel()
		var checker Checker
		for range 10 {
			if rapid.IntRange(0, 3).Draw(t, "edit") == 0 {
				d.Palette = palette.Default()[:rapid.IntRange(0, 9).Draw(t, "swatches")]
			} else {
				area := image.Rect(0, 0, 150, 2).Add(image.Pt(rapid.IntRange(-200, 200).Draw(t, "x"), 0))
				paint(d, rapid.IntRange(-1, 10).Draw(t, "swatch"), area)
				checker.Changed(area)
			}
			var fresh Checker
			got, errGot := checker.Check(t.Context(), d, doodads.Library{})
			want, errWant := fresh.Check(t.Context(), d, doodads.Library{})
			if errGot != nil || errWant != nil || checker.layers[0].drawn.extent() != fresh.layers[0].drawn.extent() {
				t.Fatalf("the extents differ, or: %v, %v", errGot, errWant)
			}
			same := func(a, b Problem) bool { return a.Message == b.Message && a.Place == b.Place }
			if !slices.EqualFunc(got, want, same) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	})
}

// BenchmarkRecheck is the check after one stroke on 100,000 chunks.
func BenchmarkRecheck(b *testing.B) {
	d := soundLevel()
	paint(d, solid, image.Rect(0, 0, 1, 1))
	staged := d.Layers[0].Pixels.(*chunk.Snapshot).Staged
	for i := range 100_000 {
		staged[chunk.Coord{X: i % 250, Y: i / 250}] = staged[chunk.Coord{}]
	}
	var checker Checker
	check := func() {
		if _, err := checker.Check(b.Context(), d, doodads.Library{}); err != nil {
			b.Fatal(err)
		}
	}
	for check(); b.Loop(); check() {
		checker.Changed(image.Rect(1000, 1000, 1400, 1200))
	}
}
