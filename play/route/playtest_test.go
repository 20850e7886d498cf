package route

import (
	"fmt"
	"image"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/route/maze"
)

const flawed = "../../testdata/playtest/"

func playtestOf(t testing.TB, d *levelio.Drawing, options Options) *Result {
	t.Helper()
	result, err := NewLevel(d, doodads.Library{Files: d.Files}).Playtest(t.Context(), options)
	if err != nil || result.Route == nil {
		t.Fatalf("no way was found: %v", err)
	}
	return result
}

// played returns the world after some keys, without this package.
func played(d *levelio.Drawing, holds play.Holds) *play.World {
	w := play.NewLevel(d, doodads.Library{}, builtin.For).Start(play.Start{})
	for keys := range holds.All() {
		w.Step(keys)
	}
	return w
}

// onlyFinding fails unless a level has one finding of a kind, or for "" none. It checks that its keys do what they should.
func onlyFinding(t *testing.T, d *levelio.Drawing, kind Kind) Finding {
	t.Helper()
	result := playtestOf(t, d, Options{})
	var messages []string
	for _, f := range result.Findings {
		messages = append(messages, fmt.Sprint(f.Kind, f.Place, f.Message))
	}
	if kind == "" && len(messages) == 0 && !result.Unfinished {
		return Finding{}
	}
	if len(messages) != 1 || result.Findings[0].Kind != kind || result.Unfinished {
		t.Fatalf("found %q; unfinished: %t", messages, result.Unfinished)
	}
	f := result.Findings[0]
	w := played(d, f.Keys)
	switch {
	case kind.IsTrap():
		after := find(t, d, Options{After: play.KeysFile{Holds: f.Keys}, Tries: 2000, Seed: 1})
		if w.Ending != play.Playing || after.Route != nil {
			t.Errorf("%v does not lead into a trap", f.Keys)
		}
	case kind != Unreached && w.Ending != play.Won:
		t.Errorf("%v does not win", f.Keys)
	}
	for i, info := range w.Level.Actors {
		if kind == Skip && info.ID == f.Actor && w.Actors[i].Phase != 0 {
			t.Errorf("%v opens the door", f.Keys)
		}
	}
	return f
}

func TestEachFlawIsFoundAndNothingInItsSoundTwin(t *testing.T) {
	table, err := os.ReadFile(flawed + "expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, kind, where := fields[0], strings.TrimSuffix(fields[1], "none"), fields[2]
		t.Run(name, func(t *testing.T) {
			f := onlyFinding(t, open(t, flawed+name+".level"), Kind(kind))
			var x, y, width, height int
			_, err := fmt.Sscanf(where, "%d,%d,%d,%d", &x, &y, &width, &height)
			isBox := err == nil
			if isBox && !geom.Middle(f.Place).In(image.Rect(x, y, x+width, y+height)) || !isBox && f.Doodad != where {
				t.Errorf("it is at %v, about %q", f.Place, f.Doodad)
			}
		})
	}
}

// hall is a corridor with walls and a roof, so that nobody falls out of it.
func hall(t testing.TB) *levelio.Drawing {
	d := corridor(t)
	draw(t, d, image.Rect(0, 0, 1500, 10), image.Rect(0, 0, 10, 400), image.Rect(1490, 0, 1500, 400))
	return d
}

func TestABoxThatIsNeededOnAButtonCanBeLost(t *testing.T) {
	d := hall(t)
	draw(t, d, image.Rect(1205, 0, 1225, 324), image.Rect(560, 380, 564, 400))
	put(d, "start-flag", 180, 314) // clear of the corner, where a retry would land in the box and might free it
	put(d, "box", 250, 325)
	put(d, "button", 520, 367, "door-electric")
	put(d, "door-electric", 1198, 324, "button")
	f := onlyFinding(t, d, DeadEnd)
	if f.Actor != "box" {
		t.Errorf("got %s", f.Message)
	}
}

func TestADeadEndThatIsHalfTheLevelIsSearchedOnce(t *testing.T) {
	d := maze.Plan{Seed: 1, Rooms: image.Pt(5, 3), Gates: []maze.Gate{maze.SmallKeys}, Actors: 30}.Build()
	result := playtestOf(t, d, Options{})
	if len(result.Findings) != 1 || result.Unfinished || result.Tries > 40_000 {
		t.Fatalf("%d findings in %d tries; unfinished: %t", len(result.Findings), result.Tries, result.Unfinished)
	}
	f := result.Findings[0]
	if f.Kind != DeadEnd || f.Doodad != "small-key-door.doodad" || len(f.Squares) < 1000 {
		t.Errorf("got %s, with %d squares", f.Message, len(f.Squares))
	}
}

func TestManyGemsThatOpenNothingCostNothing(t *testing.T) {
	d := hall(t)
	for i := range 40 {
		gem := &levelio.Actor{ID: fmt.Sprint("gem", i), Filename: "gem-red.doodad", Point: image.Pt(200+i*28, 230+i%3*50)}
		d.Actors = d.Actors.With(gem)
	}
	result := playtestOf(t, d, Options{})
	if len(result.Findings) > 0 || result.Tries > 10_000 || len(result.Route.Summary()) > 80 {
		t.Errorf("%v in %d tries: %s", result.Findings, result.Tries, result.Route.Summary())
	}
}

func TestADoorThatIsAShortCutBackIsNoSkip(t *testing.T) {
	d := hall(t)
	draw(t, d, image.Rect(905, 260, 925, 324), image.Rect(800, 260, 1100, 270))
	put(d, "door-electric", 898, 324, "button-sticky")
	put(d, "button-sticky", 1000, 363, "door-electric")
	onlyFinding(t, d, "")
}

func TestAWideGapIsNotTightIfThereIsAnEasierWay(t *testing.T) {
	d := open(t, flawed+"13-wide-gap.level")
	draw(t, d, image.Rect(980, 330, 1100, 340))
	onlyFinding(t, d, "")
}

func TestAScriptCanBeTheWayOutOfAPit(t *testing.T) {
	d := open(t, flawed+"01-deep-pit.level")
	putScripted(t, d, image.Rect(700, 660, 720, 680), `function main() {
		Events.OnCollide(e => { if (e.Settled) e.Actor.MoveTo(Point(200, 300)) })
	}`)
	onlyFinding(t, d, "")
}

func TestAPlaytestGoesOnWithoutARunawayScript(t *testing.T) {
	d := open(t, flawed+"01-deep-pit.level")
	putScripted(t, d, image.Rect(300, 380, 320, 400), `function main() { Events.OnCollide(() => { for (;;); }) }`)
	result := playtestOf(t, d, Options{})
	if len(result.Findings) != 1 || fmt.Sprint(result.LeftOut) != "[mine.doodad]" {
		t.Errorf("found %v, without %v", result.Findings, result.LeftOut)
	}
}

func TestAPlaytestIsTheSameOnAnyNumberOfCores(t *testing.T) {
	d := open(t, flawed+"05-wrong-door.level")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := playtestOf(t, d, Options{Seed: 7})
	runtime.GOMAXPROCS(7)
	shared := playtestOf(t, d, Options{Seed: 7})
	if !reflect.DeepEqual(alone, shared) {
		t.Errorf("on one core %+v, and on seven %+v", alone, shared)
	}
}

func TestAPlaytestSaysWhenItsTimeRanOut(t *testing.T) {
	d := open(t, flawed+"11-high-gem.level")
	known := mustWin(t, d, Options{}).Holds
	result := playtestOf(t, d, Options{Known: known, Time: time.Nanosecond})
	if !result.Unfinished || len(result.Findings) > 0 {
		t.Errorf("got %+v", result)
	}
}

func TestEveryReachedSquareHasKeysThatLeadThere(t *testing.T) {
	d := open(t, flawed+"03-cellar.level")
	ways := playtestOf(t, d, Options{Ways: true}).Ways
	for at := range ways.Ends {
		square := cell{int32(at.X), int32(at.Y)}.rect()
		holds, _ := ways.To(square.Min)
		end := middleOf(played(d, holds).Player())
		if !end.In(square) {
			t.Fatalf("the way to %v ends at %v", square, end)
		}
	}
	_, found := ways.To(image.Pt(-900, -900))
	if len(ways.Ends) < 300 || found {
		t.Errorf("%d squares, and one far outside: %t", len(ways.Ends), found)
	}
}

func BenchmarkPlaytest(b *testing.B) {
	levels := map[string]*levelio.Drawing{"box-in-corner": open(b, flawed+"07-box-in-corner.level"), "100-actors": maze.Medium(1).Build()}
	for name, d := range levels {
		b.Run(name, func(b *testing.B) {
			var first time.Duration
			for b.Loop() {
				began := time.Now()
				first = 0
				playtestOf(b, d, Options{OnUpdate: func(soFar *Result) {
					if first == 0 && len(soFar.Findings) > 0 {
						first = time.Since(began)
					}
				}})
			}
			b.ReportMetric(first.Seconds(), "s/first-finding")
		})
	}
}
