package playback

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/host"
)

// The swatches of a test's level.
const (
	rock = iota
	fire
)

func levelWith(t testing.TB, areas map[image.Rectangle]int) *levelio.Drawing {
	d := levelio.NewLevel(palette.Palette{{Name: "rock", Solid: true}, {Name: "fire", Fire: true}})
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	for area, swatch := range areas {
		if err := patch.Paint(t.Context(), chunk.RectRegion(area), chunk.Ink(swatch)); err != nil {
			t.Fatal(err)
		}
	}
	d.Layers[0].Pixels = patch
	return d
}

func add(d *levelio.Drawing, name string, x, y int) {
	d.Actors = append(d.Actors, &levelio.Actor{ID: fmt.Sprintf("%06d", len(d.Actors)), Filename: name + doodads.Ext, Point: image.Pt(x, y)})
}

// course has fire to the left of the start, and to its right a key, a door, a thief and the exit.
func course(t testing.TB) *levelio.Drawing {
	d := levelWith(t, map[image.Rectangle]int{image.Rect(0, 500, 2000, 520): rock, image.Rect(0, 400, 60, 500): fire})
	add(d, "start-flag", 100, 414)
	add(d, "key-red", 220, 469)
	add(d, "door-red", 300, 424)
	add(d, "exit-flag", 700, 414)
	add(d, "thief", 1200, 440)
	return d
}

// cleaner is a testing.TB or a rapid.T.
type cleaner interface{ Cleanup(func()) }

func start(t cleaner, d *levelio.Drawing, route play.Holds) *Run {
	return startAt(t, d, play.Start{}, route)
}

func startAt(t cleaner, d *levelio.Drawing, at play.Start, route play.Holds) *Run {
	r := New(host.Level{Drawing: d, Library: doodads.Library{Files: d.Files}}, at, route)
	t.Cleanup(r.Close)
	settle(r)
	return r
}

// settle waits for the batch that is under way.
func settle(r *Run) { r.collect(time.Hour) }

// advance is Advance on a machine that is never late.
func advance(r *Run, elapsed time.Duration, keys play.Keys) (ticked bool) {
	before := r.Tick
	r.Advance(elapsed, keys)
	settle(r)
	return r.Tick > before
}

// stepTicks steps, and waits until those ticks have been played.
func stepTicks(r *Run, keys play.Keys, ticks int) {
	for range ticks {
		r.Step(keys)
	}
	for len(r.steps) > 0 && r.Err == nil {
		advance(r, 0, 0)
	}
}

func TestTicksFollowTheTime(t *testing.T) {
	r := start(t, course(t), nil)
	for range 100 {
		advance(r, 10*time.Millisecond, 0)
	}
	for advance(r, 0, 0) { // what a slow machine has left over
	}
	if r.Tick != 60 {
		t.Errorf("%d ticks in a second", r.Tick)
	}
	advance(r, time.Hour, 0)
	r.Paused = true
	tick := r.Tick
	if advance(r, time.Second, 0) || r.Tick != tick || tick > 60+mostTicksAtOnce {
		t.Errorf("at tick %d after a stall, and %d after a pause", tick, r.Tick)
	}
}

func TestADeathIsShownAndThenThePlayerReturns(t *testing.T) {
	r := start(t, course(t), nil)
	for r.Death == "" {
		advance(r, TickLength, play.Left)
	}
	died := r.Status
	if advance(r, deathPause/2, 0) || died.Deaths != 1 || !r.Trail.last().Fatal {
		t.Errorf("%+v", r.Status)
	}
	advance(r, deathPause/2+TickLength, 0)
	if r.Death != "" || r.Feet.X < 100 || r.Deaths != 1 {
		t.Errorf("%+v", r.Status)
	}
}

func TestTheKeyOpensTheDoorOnTheWayToTheExit(t *testing.T) {
	r := start(t, course(t), nil)
	stepTicks(r, play.Right, 200)
	if !r.Won || len(r.Items) != 1 || r.Actors[1] != (host.Actor{}) || !r.Actors[2].State.Active || r.Tick == 200 {
		t.Errorf("%+v", r.Frame)
	}
	r.StepBack(r.Tick)
	if fresh := start(t, course(t), nil); !reflect.DeepEqual(r.Frame, fresh.Frame) {
		t.Errorf("back at the start: %+v", r.Frame)
	}
}

// checkRewinding compares a run that goes to and fro with one that plays only the keys that were kept.
func checkRewinding(t *testing.T, d *levelio.Drawing) {
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, d, nil)
		for range 4 {
			stepTicks(r, play.Keys(rapid.IntRange(0, 7).Draw(t, "keys")), rapid.IntRange(0, 150).Draw(t, "ticks"))
			r.StepBack(rapid.IntRange(0, 100).Draw(t, "back"))
		}
		stepTicks(r, play.Right, 3)
		straight := start(t, d, nil)
		for _, keys := range r.keys {
			stepTicks(straight, keys, 1)
		}
		points := func(r *Run) (all []image.Point) {
			for leg := range r.Trail.In(d.Page()) {
				all = append(all, leg.Points...)
			}
			return slices.Compact(all)
		}
		if !reflect.DeepEqual(r.Frame, straight.Frame) || !slices.Equal(points(r), points(straight)) || len(r.Console.Lines) != len(straight.Console.Lines) {
			t.Fatalf("after rewinding:\n%+v\nwithout:\n%+v", r.Frame, straight.Frame)
		}
	})
}

func TestRewindingLeavesNoTrace(t *testing.T) { checkRewinding(t, course(t)) }

func TestARouteIsPlayedUntilItIsTakenOver(t *testing.T) {
	r := start(t, course(t), play.Holds{{Ticks: 200, Keys: play.Right}})
	from := r.Feet
	stepTicks(r, play.Left, 20)
	watched := r.Feet
	r.TakeOver()
	stepTicks(r, play.Left, 20)
	if watched.X <= from.X || r.Feet.X >= watched.X || r.Watching() {
		t.Errorf("from %v to %v, and then to %v", from, watched, r.Feet)
	}
}

func TestTheHistoryIsBounded(t *testing.T) {
	var h history
	frame, change := host.Frame{Actors: make([]host.Actor, 5000)}, host.Change{Actors: make([]host.ChangedActor, 5000)}
	for range 300 {
		h.record(&frame, &change)
	}
	if kept := len(h.ticks) * 5000; kept > mostChangesKept || kept < mostChangesKept/2 {
		t.Errorf("it holds %d ticks", len(h.ticks))
	}
}

func TestTheCameraKeepsToThePage(t *testing.T) {
	var c Camera
	size, page := image.Pt(800, 600), image.Rect(0, 0, 2000, 400)
	for _, step := range []struct{ x, left int }{{10, 0}, {1000, 550}, {980, 550}, {1990, 1200}} {
		if got := c.Follow(image.Pt(step.x, 300), size, page); got != image.Pt(step.left, -100) {
			t.Errorf("following %d: %v", step.x, got)
		}
	}
}

func TestAJumpIsAsHighAsTheGames(t *testing.T) {
	running, standing := RunningJump(), StandingJump()
	if running.Height < 159 || standing.Height != 159 || standing.Length < 100 || running.Length <= standing.Length {
		t.Errorf("running: %d by %d; standing: %d by %d", running.Height, running.Length, standing.Height, standing.Length)
	}
}

// BenchmarkCrowd is a tick of 1,000 walking creatures, with what is kept to show and rewind it.
func BenchmarkCrowd(b *testing.B) {
	floors := map[image.Rectangle]int{}
	for row := range 25 {
		floors[image.Rect(0, 200+120*row, 2550, 210+120*row)] = rock
	}
	d := levelWith(b, floors)
	add(d, "start-flag", 100, 114)
	for i := range 1000 {
		add(d, "thief", 60*(i%42), 260+120*(i/42))
	}
	r := start(b, d, nil)
	for b.Loop() {
		stepTicks(r, 0, 1)
	}
}
