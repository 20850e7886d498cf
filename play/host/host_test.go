package host

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/script"
)

// room has a floor, and above it one actor of each script. Their doodads are 0.doodad and so on.
func room(t testing.TB, sources ...string) Level {
	d := levelio.NewLevel(palette.Palette{{Solid: true}})
	ground := chunk.NewPatch(d.Layers[0].Pixels)
	must(t, ground.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 500, 2000, 520)), chunk.Ink(0)))
	d.Layers[0].Pixels, d.Files = ground, levelio.Files{}
	d.Actors = levelio.Actors{{ID: "start", Filename: levelio.StartFlag, Point: image.Pt(100, 414)}}
	for i, source := range sources {
		doodad := levelio.NewDoodad(image.Pt(20, 20), palette.Default())
		doodad.Script = "function main() {\n" + source + "\n}"
		var file bytes.Buffer
		must(t, levelio.Write(t.Context(), &file, doodad, levelio.WriteOptions{}))
		name := fmt.Sprint(i, doodads.Ext)
		d.Files[levelio.DoodadsFolder+name] = file.Bytes()
		d.Actors = append(d.Actors, &levelio.Actor{ID: name, Filename: name, Point: image.Pt(500+30*i, 100)})
	}
	return Level{d, doodads.Library{Files: d.Files}}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, name string) Level {
	path := "testdata/" + name + ".level"
	d, err := levelio.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { d.Close() })
	return Level{d, doodads.NewLibrary(d, path)}
}

var walk = play.KeysFile{Holds: play.Holds{{Ticks: 300}, {Ticks: 300, Keys: play.Right}}}

// traceOf fails unless the walk wins, and the trace has each tick once. It returns the scripts' errors.
func traceOf(t *testing.T, level Level) (errors []string) {
	var out strings.Builder
	ending, err := Trace(t.Context(), level, walk, &out, func(line script.Line) {
		errors = append(errors, line.String())
	})
	must(t, err)
	ticks := 0
	for line := range strings.Lines(out.String()) {
		_, text, isError := strings.Cut(strings.TrimSpace(line), " event script-error ")
		if isError {
			errors = append(errors, text)
		} else if !strings.Contains(line, "event") {
			if tickOf([]byte(line)) != ticks {
				t.Fatalf("tick %d is %q", ticks, line)
			}
			ticks++
		}
	}
	if ending != play.Won {
		t.Errorf("the walk ends as %v after %d ticks", ending, ticks)
	}
	return errors
}

func stopped(doodad, reason string) string { return doodad + ": the script was stopped: " + reason }

func TestOrdinaryMistakesAreStoppedAndTheReplayGoesOn(t *testing.T) {
	for name, reason := range map[string]string{
		"ring-to-text": nestedTooDeep, "endless-callback": ranTooLong, "long-list": ranTooLong,
	} {
		t.Run(name, func(t *testing.T) {
			errors := traceOf(t, open(t, name))
			place := name + doodads.Ext
			if name == "endless-callback" { // the others never leave a built-in function
				place += ", line 1"
			}
			if !slices.Equal(errors, []string{stopped(place, reason)}) {
				t.Errorf("got %q", errors)
			}
		})
	}
}

func TestARingInAMessageIsSharedAndSoThrowsAsJSON(t *testing.T) {
	errors := traceOf(t, open(t, "ring-to-json"))
	if len(errors) == 0 ||
		!strings.HasPrefix(errors[0], "ring-to-json.doodad, line 1: TypeError: Converting circular") {
		t.Errorf("got %q", errors)
	}
}

func TestManyIdleScriptsAreNotBlamed(t *testing.T) {
	errors := traceOf(t, open(t, "idle"))
	if len(errors) > 0 {
		t.Errorf("got %q", errors)
	}
}

// playFor returns the frame after some ticks, and all that was said.
func playFor(t testing.TB, level Level, ticks int) (frame Frame, said []string) {
	world, change, err := Start(t.Context(), level, play.Start{})
	for {
		must(t, err)
		frame.Apply(change)
		for _, message := range change.Messages {
			said = append(said, message.Doodad+": "+message.Text)
		}
		if frame.Tick == ticks {
			return frame, said
		}
		change, err = world.Step(0)
	}
}

func TestARunawayIsNamedWithItsCauseAndTheOthersGoOn(t *testing.T) {
	// It makes more garbage than any of the runaways, and holds a little.
	const innocent = `let n = 0, held = "y".repeat(1e7);
		setInterval(() => { new ArrayBuffer(2e7); if (++n == 100) console.log("alive %d", held.length) }, 0)`
	for source, reason := range map[string]string{
		`for (;;) try { for (;;) {} } catch (e) {}`:                                              ranTooLong,
		`setTimeout(() => /^(a+)+(?=b)/.test("a".repeat(60)), 100)`:                              ranTooLong,
		`for (const all = []; ;) all.push(new ArrayBuffer(1e7))`:                                 tookTooMuchMemory,
		`const all = []; setInterval(() => all.push(new ArrayBuffer(1e7)), 0)`:                   tookTooMuchMemory,
		`for (let i = 0; i < 900; i++) setTimeout(() => { for (let j = 0; j < 1e6; j++); }, 50)`: tickTookTooLong,
	} {
		t.Run(source, func(t *testing.T) {
			_, said := playFor(t, room(t, innocent, source), 110)
			if !slices.Equal(said, []string{stopped("1.doodad", reason), "0.doodad: alive 10000000"}) {
				t.Errorf("got %q", said)
			}
		})
	}
}

func TestAnEndlessFunctionInAMessageIsItsSendersFault(t *testing.T) {
	const receiver = `Message.Subscribe("x", f => f())`
	const sender = "setTimeout(() => Message.Broadcast('x', () => {\nfor (let i = 0; ; i++); }), 0)"
	world, _, err := Start(t.Context(), room(t, receiver, sender), play.Start{})
	must(t, err)
	change, err := world.Step(0)
	must(t, err)
	want := Message{Kind: Error, Text: "the script was stopped: " + ranTooLong, Doodad: "1.doodad", Line: 3}
	if !slices.Equal(change.Messages, []Message{want}) {
		t.Errorf("got %+v", change.Messages)
	}
}

func TestWhatAScriptDidBeforeItRanAwayStays(t *testing.T) {
	const source = `let n = 0; setInterval(() => { Self.MoveBy(Point(1, 0)); ` +
		`console.log("step"); while (++n >= 5); }, 0)`
	frame, said := playFor(t, room(t, source), 20)
	want := append(slices.Repeat([]string{"0.doodad: step"}, 4), stopped("0.doodad", ranTooLong))
	if frame.Actors[1].At != image.Pt(504, 100) || !slices.Equal(said, want) {
		t.Errorf("it is at %v, and said %q", frame.Actors[1].At, said)
	}
}

func TestAWorldPlaysAlikeInAChildAndHere(t *testing.T) {
	here, _ := playFor(t, room(t), 30)
	there, _ := playFor(t, room(t, ""), 30)
	if here.Feet != there.Feet || here.Feet.Y != 500 {
		t.Errorf("the feet are at %v here, and at %v in a child", here.Feet, there.Feet)
	}
}

func TestOnlyTheProcessorsTimeCountsAgainstAScript(t *testing.T) {
	var blamed []script.Stop
	d := newWatchdog(&opening{}, true, func(stop script.Stop) { blamed = append(blamed, stop) })
	d.newWatch(script.NewHost(nil)).onRun("slow.doodad", 7)
	now := reading{}
	pass := func(wall, cpu time.Duration) {
		next := reading{wall: now.wall.Add(wall), cpu: now.cpu + cpu}
		d.poll(now, next)
		now = next
	}
	pass(pollInterval, pollInterval)
	pass(8*time.Hour, time.Millisecond) // asleep
	for range 500 {
		pass(pollInterval, time.Millisecond) // starved
	}
	pass(pollInterval, time.Minute) // the collector, on many cores
	if len(blamed) > 0 {
		t.Fatalf("blamed %v", blamed)
	}
	pass(longestCall/2, longestCall/2)
	if !slices.Equal(blamed, []script.Stop{{Doodad: "slow.doodad", Tick: 7, Reason: ranTooLong}}) {
		t.Errorf("blamed %v", blamed)
	}
}

func TestACrashNamesOnlyTheScriptOfTheGoroutineThatCrashed(t *testing.T) {
	const other = "\ngoroutine 9 [running labels:{\"running\": \"script_61_3\"}]:\n"
	log := crashLog{[]byte("fatal error: runtime: out of memory\n" + other)}
	stop, _ := log.culprit()
	if stop != (script.Stop{Doodad: "a", Tick: 3, Reason: tookTooMuchMemory}) {
		t.Errorf("got %v", stop)
	}
	log = crashLog{[]byte("panic: ours\n\ngoroutine 8 [running]:\n" + other)}
	stop, found := log.culprit()
	if found {
		t.Errorf("got %v", stop)
	}
}

func hundredMovers(b *testing.B) Level {
	const mover = `let n = 0; setInterval(() => Self.MoveBy(Point(n++ % 100 < 50 ? 1 : -1, 0)), 0)`
	return room(b, slices.Repeat([]string{mover}, 100)...)
}

// BenchmarkScriptedTick is one tick of 100 actors whose scripts move them, there and back through the pipe.
func BenchmarkScriptedTick(b *testing.B) {
	world, _, err := Start(b.Context(), hundredMovers(b), play.Start{})
	for b.Loop() {
		must(b, err)
		_, err = world.Step(0)
	}
}

func TestASideWithoutABoundHasNoneInTheChild(t *testing.T) {
	level := room(t, "")
	open, err := levelio.Parse([]byte(`{"pageType": 2, "boundedWidth": 0, "actors": {}}`))
	must(t, err)
	open.Actors = level.Drawing.Actors[1:].With(
		&levelio.Actor{ID: "start", Filename: levelio.StartFlag, Point: image.Pt(open.PageSize.X-100, 0)})
	world, change, err := Start(t.Context(), Level{open, level.Library}, play.Start{})
	must(t, err)
	for range 60 {
		change, err = world.Step(play.Right)
		must(t, err)
	}
	if change.Feet.X <= open.PageSize.X {
		t.Errorf("the player is held at %v", change.Feet)
	}
}
