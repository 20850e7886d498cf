package playback

import (
	"image"
	"slices"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/host"
)

// The indexes of the room's actors.
const (
	roomDoor = 3 + iota
	standingCopy
	hangingCopy
)

func roomWith(t testing.TB, script func(*levelio.Header) string) *levelio.Drawing {
	doodad := levelio.NewDoodad(image.Pt(60, 20), palette.Default())
	doodad.Script = script(&doodad.Header)
	room, err := Room(t.Context(), doodad, "thing.doodad")
	if err != nil {
		t.Fatal(err)
	}
	return room
}

func text(script string) func(*levelio.Header) string {
	return func(*levelio.Header) string { return script }
}

// try starts a room with the player's feet at a point, and fails the test if a script has an error.
func try(t *testing.T, room *levelio.Drawing, feet image.Point) *Run {
	r := startAt(t, room, play.Start{Feet: &feet}, nil)
	t.Cleanup(func() {
		if r.Console.Errors() > 0 {
			t.Errorf("%+v", r.Console.Lines)
		}
	})
	return r
}

// above returns a point some way over the middle of a copy.
func above(room *levelio.Drawing, actor, height int) image.Point {
	return room.Actors[actor].Point.Add(image.Pt(30, -height))
}

func TestTheSolidStarterBears(t *testing.T) {
	room := roomWith(t, doodads.Starter("Solid").Script)
	r := try(t, room, above(room, hangingCopy, 40))
	stepTicks(r, 0, 60)
	if r.Feet != above(room, hangingCopy, 1) { // the game stops a pixel short of what refuses
		t.Errorf("the player is at %v", r.Feet)
	}
}

func TestTheHazardStarterKills(t *testing.T) {
	room := roomWith(t, doodads.Starter("Hazard").Script)
	r := try(t, room, above(room, hangingCopy, 40))
	stepTicks(r, 0, 30)
	if r.Deaths != 1 {
		t.Errorf("%+v", r.Status)
	}
}

func TestTheCollectibleStarterCounts(t *testing.T) {
	room := roomWith(t, doodads.Starter("Collectible").Script)
	r := try(t, room, above(room, hangingCopy, 40))
	stepTicks(r, 0, 60)
	stepTicks(r, play.Left, 50)
	if len(r.Items) != 1 || r.Items[0].Count != 2 || r.Actors[standingCopy] != (host.Actor{}) {
		t.Errorf("%+v", r.Frame)
	}
}

func TestTheSpringStarterThrowsHigherThanAJumpWithoutAKey(t *testing.T) {
	room := roomWith(t, doodads.Starter("Spring").Script)
	r, top := try(t, room, above(room, standingCopy, 10)), room.PageSize.Y
	for range 60 {
		stepTicks(r, 0, 1)
		top = min(top, r.Feet.Y)
	}
	if height := room.Actors[standingCopy].Point.Y - top; height < RunningJump().Height+50 {
		t.Errorf("it throws %d px high", height)
	}
}

func TestTheMovingPlatformStarterCarriesThereAndBack(t *testing.T) {
	room := roomWith(t, doodads.Starter("Moving Platform").Script)
	r := try(t, room, above(room, hangingCopy, 4))
	for _, travelled := range []int{200, 0, 200} {
		stepTicks(r, 0, 100)
		platform := r.Actors[hangingCopy].At
		if onIt := r.Feet.Sub(platform); platform != room.Actors[hangingCopy].Point.Add(image.Pt(travelled, 0)) || !onIt.In(image.Rect(15, -1, 45, 1)) {
			t.Fatalf("at tick %d the platform is at %v, and the feet at %v", r.Tick, platform, r.Feet)
		}
	}
}

func TestTheRoomLinksAButtonThroughTheDoodadToADoor(t *testing.T) {
	r := start(t, roomWith(t, text(`function main() { Message.Subscribe("power", function (on) { if (on) Message.Publish("power", true); }); }`)), nil)
	stepTicks(r, play.Right, 200)
	if !r.Won || !r.Actors[roomDoor].State.Active {
		t.Errorf("%+v", r.Frame)
	}
}

func TestRewindingLeavesNoTraceInScripts(t *testing.T) {
	checkRewinding(t, roomWith(t, text(`var count = 0;
		function main() {
			setInterval(function () { Self.MoveBy(Point(Math.random() < 0.5 ? 1 : -1, 0)); console.log("%d", ++count); }, 500);
		}`)))
}

func TestTheLoopingStarterShowsEveryFrameOverAndOver(t *testing.T) {
	doodad := levelio.NewDoodad(image.Pt(60, 20), palette.Default())
	doodad.Layers = slices.Repeat(doodad.Layers, 3)
	doodad.Script = doodads.Starter("Looping Frames").Script(&doodad.Header)
	room, err := Room(t.Context(), doodad, "thing.doodad")
	if err != nil {
		t.Fatal(err)
	}
	r := try(t, room, image.Pt(50, 50))
	var shown []int16
	for range 45 {
		stepTicks(r, 0, 1)
		shown = append(shown, r.Actors[standingCopy].Layer)
	}
	shown = slices.Compact(shown)
	if !slices.Equal(shown, []int16{0, 1, 2, 0, 1, 2, 0}) {
		t.Errorf("it shows the frames %v", shown)
	}
}

// BenchmarkRewindWithScripts is the wait after a rewind, a minute into a run with two scripts that work in every tick.
func BenchmarkRewindWithScripts(b *testing.B) {
	r := start(b, roomWith(b, doodads.Starter("Moving Platform").Script), nil)
	stepTicks(r, 0, 60*play.TicksPerSecond)
	for b.Loop() {
		r.StepBack(1)
		stepTicks(r, 0, 1)
	}
}
