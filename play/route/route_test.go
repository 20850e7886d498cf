package route

import (
	"context"
	"errors"
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/host"
	"doodlepad/play/route/maze"
	"doodlepad/play/script"
)

const puzzles = "../../testdata/play/puzzles/"

func open(t testing.TB, path string) *levelio.Drawing {
	t.Helper()
	d, err := levelio.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func find(t testing.TB, d *levelio.Drawing, options Options) *Result {
	t.Helper()
	result, err := NewLevel(d, doodads.Library{Files: d.Files}).Find(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// mustWin finds a route, and plays it without this package.
func mustWin(t testing.TB, d *levelio.Drawing, options Options) *Run {
	t.Helper()
	result := find(t, d, options)
	if result.Route == nil {
		t.Fatalf("no way found in %d tries; never reached: %v", result.Tries, result.Missed)
	}
	w := play.NewLevel(d, doodads.Library{Files: d.Files}, builtin.For).Start(play.Start{Scripts: script.NewHost(nil).Behaviour})
	for keys := range result.Route.Holds.All() {
		w.Step(keys)
	}
	if w.Ending != play.Won {
		t.Fatalf("the route does not win: %v", result.Route.Holds)
	}
	return result.Route
}

func names(steps []Step) string {
	var all []string
	for _, step := range steps {
		all = append(all, step.Name)
	}
	return strings.Join(all, ", ")
}

func TestPuzzles(t *testing.T) {
	paths, _ := filepath.Glob(puzzles + "*.level")
	if len(paths) != 28 {
		t.Fatalf("%d puzzles", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			d := open(t, path)
			if !strings.HasSuffix(path, "-slip.level") {
				mustWin(t, d, Options{Tries: 30_000})
			} else if result := find(t, d, Options{Tries: 1500}); result.Route != nil || !strings.Contains(names(result.Missed), "Exit Flag") {
				t.Errorf("got the route %v, and missed %s", result.Route, names(result.Missed))
			}
		})
	}
}

func TestEachKindOfGateIsPassed(t *testing.T) {
	for gate := maze.Key; gate <= maze.ReleasedCreature; gate++ {
		mustWin(t, maze.Plan{Seed: 1, Rooms: image.Pt(4, 2), Gates: []maze.Gate{gate}}.Build(), Options{Tries: 30_000})
	}
}

func TestTheRouteIsTheSameOnAnyNumberOfCores(t *testing.T) {
	d := open(t, puzzles+"06-state-warps.level")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := mustWin(t, d, Options{Seed: 7})
	runtime.GOMAXPROCS(7)
	if shared := mustWin(t, d, Options{Seed: 7}); !slices.Equal(alone.Holds, shared.Holds) {
		t.Errorf("on one core %v, and on seven %v", alone.Holds, shared.Holds)
	}
}

func TestStepsAreNamedInOrder(t *testing.T) {
	run := mustWin(t, open(t, puzzles+"06-state-warps.level"), Options{})
	if got := names(run.Steps); got != "Warp Door (Blue), State Button, Warp Door (Orange), Exit Flag" {
		t.Errorf("got %s", got)
	}
}

// corridor has a floor at y = 400, with the start at its left end and the exit at its right.
func corridor(t testing.TB) *levelio.Drawing {
	d := levelio.NewLevel(palette.Default())
	d.PageType = levelio.Unbounded
	draw(t, d, image.Rect(0, 400, 1500, 410))
	put(d, "start-flag", 50, 314)
	put(d, "exit-flag", 1400, 314)
	return d
}

func draw(t testing.TB, d *levelio.Drawing, areas ...image.Rectangle) {
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	for _, area := range areas {
		if err := patch.Paint(t.Context(), chunk.RectRegion(area), chunk.Ink(0)); err != nil {
			t.Fatal(err)
		}
	}
	d.Layers = []levelio.Layer{{Pixels: patch}}
}

func put(d *levelio.Drawing, name string, x, y int, links ...string) {
	d.Actors = d.Actors.With(&levelio.Actor{ID: name, Filename: name + doodads.Ext, Point: image.Pt(x, y), Links: links})
}

func putScripted(t testing.TB, d *levelio.Drawing, area image.Rectangle, source string) {
	doodad := levelio.NewDoodad(area.Size(), nil)
	doodad.Title, doodad.Script = "Mine", source
	var file strings.Builder
	if err := levelio.Write(t.Context(), &file, doodad, levelio.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	d.Files = d.Files.With("doodads/mine.doodad", []byte(file.String()))
	put(d, "mine", area.Min.X, area.Min.Y)
}

func TestAWanderingRouteIsShortenedToAStraightRun(t *testing.T) {
	c := newCourse(&host.Env{Level: NewLevel(corridor(t), doodads.Library{}).Level}, Options{})
	var dithering play.Holds
	for range 90 {
		dithering = append(dithering, play.Hold{Ticks: 30, Keys: play.Right | play.Up}, play.Hold{Ticks: 15, Keys: play.Left})
	}
	long := c.replay(t.Context(), dithering)
	straight := c.replay(t.Context(), play.Holds{{Ticks: 999, Keys: play.Right}})
	keys, won := shorten(t.Context(), c, newObserver(c, false), slices.Collect(long.Holds.All()), 1)
	if !won || len(keys) > straight.Ticks()*11/10 || len(holdsOf(keys)) > 3 {
		t.Errorf("%d ticks became %v, where running takes %d", long.Ticks(), holdsOf(keys), straight.Ticks())
	}
}

func TestAFlyingCharacterIsSteeredAndStaysNearTheLevel(t *testing.T) {
	d := corridor(t)
	put(d, "bird-red", 0, 0, "checkpoint-flag")
	put(d, "checkpoint-flag", 500, 314, "bird-red")
	put(d, "exit-flag", 1400, -900)
	var reached image.Rectangle
	run := mustWin(t, d, Options{Tries: 30_000, OnReach: func(square image.Rectangle) { reached = reached.Union(square) }})
	if got := names(run.Steps); got != "Become Bird (red), Exit Flag" || !reached.In(image.Rect(-700, -1600, 2300, 1300)) {
		t.Errorf("%s, after reaching %v", got, reached)
	}
}

func TestAScriptCanBeTheOnlyWay(t *testing.T) {
	d := corridor(t)
	draw(t, d, image.Rect(700, 100, 710, 400))
	putScripted(t, d, image.Rect(560, 380, 620, 400), `function main() {
		Events.OnCollide(e => { if (e.Settled) e.Actor.MoveTo(Point(800, 200)) })
	}`)
	if got := names(mustWin(t, d, Options{Tries: 30_000}).Steps); got != "Mine, Exit Flag" {
		t.Errorf("the steps are %s", got)
	}
}

func TestAScriptThatEndsTheLevelIsTheLastStep(t *testing.T) {
	d := corridor(t)
	putScripted(t, d, image.Rect(700, 0, 900, 400), `function main() { Events.OnCollide(e => { if (e.Settled) EndLevel() }) }`)
	if got := names(mustWin(t, d, Options{Tries: 30_000}).Steps); got != "Mine" {
		t.Errorf("the steps are %s", got)
	}
}

func TestARouteThatAScriptSpoilsIsNotClaimed(t *testing.T) {
	d := corridor(t)
	putScripted(t, d, image.Rect(700, 0, 900, 400), `function main() { Events.OnCollide(() => FailLevel("no")) }`)
	if result := find(t, d, Options{Tries: 600}); result.Route != nil || names(result.Missed) != "Exit Flag" {
		t.Errorf("got the route %v, and missed %q", result.Route, names(result.Missed))
	}
}

func TestAKeyThatACreatureTakesFirstIsSaidToBeStolen(t *testing.T) {
	d := corridor(t)
	draw(t, d, image.Rect(1300, 0, 1310, 400))
	put(d, "key-blue", 1100, 369)
	put(d, "azu-blu", 1090, 368)
	missed := find(t, d, Options{Tries: 600}).Missed
	if names(missed) != "Blue Key, Exit Flag" || !missed[0].Stolen || missed[1].Stolen {
		t.Errorf("missed %+v", missed)
	}
}

func TestAMissingDoodadIsNamed(t *testing.T) {
	d := corridor(t)
	put(d, "gone", 500, 300)
	if result := find(t, d, Options{}); result.Route == nil || !slices.Equal(result.LeftOut, []string{"gone.doodad"}) {
		t.Errorf("got %+v", result)
	}
}

func TestAReplayAfterAnEditPartsAtTheEdit(t *testing.T) {
	d := corridor(t)
	before := mustWin(t, d, Options{})
	draw(t, d, image.Rect(700, 0, 710, 400))
	after := find(t, d, Options{Known: before.Holds, Tries: 100}).Broken
	at := after.Path[after.Parting(before)]
	if after.Won() || at.X < 660 || at.X > 700 {
		t.Errorf("it parts at %v", at)
	}
}

func TestCancellingEndsASearchWithoutLimits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	level := NewLevel(open(t, puzzles+"01-high-shelf-slip.level"), doodads.Library{})
	if _, err := level.Find(ctx, Options{OnReach: func(image.Rectangle) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func benchmarkFind(b *testing.B, levels ...*levelio.Drawing) {
	seed := uint64(0)
	for b.Loop() {
		for _, d := range levels {
			mustWin(b, d, Options{Seed: seed, Tries: 500_000})
		}
		seed++
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(levels)), "s/level")
}

// BenchmarkRoute finds, shortens and replays.
func BenchmarkRoute(b *testing.B) {
	keys, _ := filepath.Glob(puzzles + "*.keys")
	var all []*levelio.Drawing
	for _, path := range keys {
		all = append(all, open(b, strings.TrimSuffix(path, ".keys")+".level"))
	}
	b.Run("puzzles", func(b *testing.B) { benchmarkFind(b, all...) })
	b.Run("castle", func(b *testing.B) { benchmarkFind(b, open(b, puzzles+"12-castle.level")) })
	b.Run("100-actors", func(b *testing.B) { benchmarkFind(b, maze.Medium(1).Build(), maze.Medium(3).Build()) })
	b.Run("hub", func(b *testing.B) { benchmarkFind(b, maze.Hub(0), maze.Hub(1), maze.Hub(2), maze.Hub(3)) })
}

// The creature that opens the door is far from the player, and the others are too many to play all the time.
func TestARouteAmongManyCreaturesWinsWithAllOfThemAwake(t *testing.T) {
	gates := []maze.Gate{maze.PatrolledButton}
	d := maze.Plan{Seed: 2, Rooms: image.Pt(7, 5), Gates: gates, Mobile: leastSleepers + 2}.Build()
	mustWin(t, d, Options{Tries: 30_000})
}

func TestTheHubIsSolved(t *testing.T) {
	steps := names(mustWin(t, maze.Hub(1), Options{Tries: 60_000}).Steps)
	if !strings.HasSuffix(steps, "Blue Door, Red Door, Green Door, Yellow Door, Exit Flag") {
		t.Errorf("the steps are %s", steps)
	}
}
