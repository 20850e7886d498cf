package playtest

import (
	"context"
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var testPalette = palette.Palette{
	{Solid: true}, {Semisolid: true}, {Solid: true, Slippery: true}, {Water: true}, {Fire: true}, {Solid: true, Fire: true}, {},
}

const (
	rock chunk.Pixel = iota + 1
	plank
	ice
	pond
	flame
	coals
	doodle
)

var right, left, jump, idle = Keys{Right: true}, Keys{Left: true}, Keys{Jump: true}, Keys{}

// stage is an endless level under test.
type stage struct {
	*levelio.Drawing
	*Run
	pixels *chunk.Chunker
}

func newStage() *stage {
	s := &stage{Drawing: levelio.NewLevel(testPalette), pixels: chunk.NewChunker(&chunk.Snapshot{ChunkSize: chunk.DefaultSize})}
	s.PageType, s.Layers[0].Pixels = levelio.Unbounded, s.pixels
	return s
}

// onFloor has a floor of one pixel at y = 0.
func onFloor(ink chunk.Pixel) *stage { return newStage().paint(ink, -3000, 0, 3000, 1) }

func (s *stage) paint(ink chunk.Pixel, x0, y0, x1, y1 int) *stage {
	patch := chunk.NewPatch(s.pixels)
	if err := patch.Paint(context.Background(), chunk.RectRegion(image.Rect(x0, y0, x1, y1)), ink); err != nil {
		panic(err)
	}
	s.pixels.Stage(patch.After)
	return s
}

func (s *stage) place(name string, x, y int) *stage {
	s.Actors = append(s.Actors, &levelio.Actor{ID: fmt.Sprintf("%06d", len(s.Actors)), Filename: name + ".doodad", Point: image.Pt(x, y)})
	return s
}

func (s *stage) start(x, y int) *stage {
	s.Run = From(s.Drawing, s.pixels, image.Pt(x, y))
	return s
}

// hold plays a frame for each tick, and returns where the feet end.
func (s *stage) hold(keys Keys, ticks int) image.Point {
	for range ticks {
		s.Advance(TickLength, keys)
		s.pixels.EndFrame()
	}
	return s.Feet()
}

func (s *stage) highest(keys Keys, ticks int) (height int) {
	for range ticks {
		height = max(height, -s.hold(keys, 1).Y)
	}
	return height
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// travel is the closed form of n ticks of v = lerp(v, target, rate).
func travel(v, target, rate float64, n int) int {
	return int(math.Round(target*float64(n) + (v-target)*(1-rate)*(1-math.Pow(1-rate, float64(n)))/rate))
}

func TestJumpHeight(t *testing.T) {
	want := 15 - travel(-15, 7, 0.05, 22)
	equal(t, "by the formula", want, 144)
	equal(t, "a held jump", onFloor(rock).start(0, 0).highest(jump, 40), want)
	equal(t, "the arc", RunningJump().Height, want)

	s := onFloor(rock).start(0, 0)
	reached := -s.hold(jump, 3).Y
	equal(t, "after three ticks", reached, 15-travel(-15, 7, 0.05, 2))
	if higher := s.highest(idle, 30); higher > reached {
		t.Errorf("rose from %d to %d after the key was let go", reached, higher)
	}
}

func TestJumpLengthIsWhatTheArcShows(t *testing.T) {
	equal(t, "running", RunningJump().Length, 48*7)
	for runUp, arc := range map[int]Arc{0: StandingJump(), 300: RunningJump()} {
		s := onFloor(rock).start(0, 0)
		from := s.hold(right, runUp)
		for s.hold(Keys{Right: true, Jump: true}, 1).Y < 0 {
		}
		equal(t, "length", s.Feet().X-from.X, arc.Length)
	}
}

func TestLateJump(t *testing.T) {
	for late, works := range map[int]bool{1: true, 4: true, 5: false} {
		s := newStage().paint(rock, -100, 0, 100, 1).start(0, 0)
		for s.player.footing != 0 {
			s.hold(right, 1)
		}
		s.hold(right, late-1)
		equal(t, fmt.Sprint("a jump in tick ", late), s.highest(jump, 20) > 0, works)
	}
}

func TestWalking(t *testing.T) {
	for ink, rates := range map[chunk.Pixel][2]float64{rock: {0.04, 0.1}, ice: {0.02, 0.02}} {
		s := onFloor(ink).start(0, 0)
		equal(t, "in a second", s.hold(right, 60).X, travel(0, 7, rates[0], 60))
		speed := s.player.vx
		s.hold(idle, 1)
		equal(t, "slowing", s.player.vx, lerp(speed, 0, rates[1]))
		s.hold(left, 1)
		equal(t, "after a turn", s.player.vx, lerp(0, -7, rates[0]))
	}
}

func TestStepsAndWalls(t *testing.T) {
	equal(t, "8 px", onFloor(rock).paint(rock, 100, -8, 900, 0).start(0, 0).hold(right, 60).Y, -8)
	equal(t, "9 px", onFloor(rock).paint(rock, 100, -9, 900, 0).start(0, 0).hold(right, 60), image.Pt(84, 0))
	equal(t, "a thin wall", onFloor(rock).paint(rock, -901, -30, -900, -29).start(0, 0).hold(left, 300), image.Pt(-884, 0))
	equal(t, "no headroom", onFloor(rock).paint(rock, 100, -8, 900, 0).paint(rock, 0, -56, 900, -55).start(0, 0).hold(right, 60).X, 84)
	equal(t, "a ceiling", onFloor(rock).paint(rock, -50, -101, 50, -100).start(0, 0).highest(jump, 20), 48)
	equal(t, "decoration", onFloor(rock).paint(doodle, 50, -99, 99, 0).start(0, 0).hold(right, 60).X, travel(0, 7, 0.04, 60))
}

func TestSlopes(t *testing.T) {
	for _, ink := range []chunk.Pixel{rock, plank} {
		s := onFloor(rock).paint(ink, 200, -100, 2000, -97)
		for i := range 100 {
			s.paint(ink, 100+i, -i-1, 101+i, -i+2)
		}
		equal(t, "up at full speed", s.start(0, 0).hold(right, 90), image.Pt(travel(0, 7, 0.04, 90), -100))
		equal(t, "down", s.hold(left, 150).Y, 0)
	}
}

func TestSemisolid(t *testing.T) {
	s := onFloor(rock).paint(plank, -50, -100, 50, -90).start(0, 0)
	s.hold(jump, 22)
	equal(t, "up through it and onto it", s.hold(idle, 60).Y, -100)

	s = onFloor(rock).paint(plank, -50, -200, 50, -90).start(0, 0)
	s.hold(jump, 22)
	equal(t, "a jump that ends inside", s.hold(idle, 60).Y, 0)
	equal(t, "from the side", onFloor(rock).paint(plank, 50, -40, 60, 0).start(0, 0).hold(right, 60), image.Pt(travel(0, 7, 0.04, 60), 0))
}

func TestWater(t *testing.T) {
	s := newStage().paint(pond, -100, -2000, 100, 2000).start(0, 0)
	equal(t, "sinking in 10 ticks", -s.hold(idle, 60).Y+s.hold(idle, 10).Y, 30)
	var strokes []int
	for tick := range 60 {
		s.hold(jump, 1)
		if s.player.vy == -12 {
			strokes = append(strokes, tick)
		}
	}
	equal(t, "strokes", fmt.Sprint(strokes), "[0 24 48]")
}

func TestFireReturnsThePlayerToTheCheckpoint(t *testing.T) {
	hazards := map[string]func(*stage) *stage{
		"a pixel":    func(s *stage) *stage { return s.paint(flame, 600, -20, 601, -19) },
		"hot floor":  func(s *stage) *stage { return s.paint(coals, 600, 0, 700, 1) },
		"hot wall":   func(s *stage) *stage { return s.paint(coals, 600, -99, 601, 0) },
		"the region": func(s *stage) *stage { return s.place("reg-fire", 600, -128) },
	}
	for name, add := range hazards {
		for checkpoint, wantX := range map[string]int{"key-blue": 0, "checkpoint-flag": 243, "reg-checkpoint": 264} {
			s := add(onFloor(rock)).place(checkpoint, 200, -128+42).start(0, 0)
			for i := 0; s.Deaths == 0 && i < 200; i++ {
				s.hold(right, 1)
			}
			equal(t, name, s.Event, Burnt)
			equal(t, name+", "+checkpoint, s.hold(idle, 60), image.Pt(wantX, 0))
		}
	}
}

func TestFlagsAndRegions(t *testing.T) {
	_, found := StartOf(onFloor(rock).Drawing)
	equal(t, "a start without a flag", found, false)
	for _, exit := range []string{"exit-flag", "reg-goal"} {
		s := onFloor(rock).place("start-flag", 100, -86).place(exit, 400, -86)
		feet, _ := StartOf(s.Drawing)
		s.start(feet.X, feet.Y)
		equal(t, "start", s.hold(idle, 10), image.Pt(143, 0))
		s.hold(right, 100)
		won := s.Ticks
		s.hold(right, 10)
		equal(t, exit, s.Event, Won)
		equal(t, "the clock", s.Ticks, won)
	}
	equal(t, "a barrier", onFloor(rock).place("reg-solid-64", 100, -64).start(0, 0).hold(right, 60).X, 84)
	equal(t, "on a barrier", onFloor(rock).place("reg-solid-64", 100, -64).start(130, -200).hold(idle, 60).Y, -64)
}

func TestThePage(t *testing.T) {
	s := newStage()
	s.PageType, s.PageSize = levelio.Bounded, image.Pt(300, 150)
	equal(t, "a start off the page", s.start(-500, -500).Feet(), image.Pt(16, 52))
	equal(t, "bottom right", s.hold(right, 120), image.Pt(284, 150))
	equal(t, "top", s.hold(jump, 9).Y, 52)
	equal(t, "bottom left", s.hold(left, 120), image.Pt(16, 150))

	s.PageType = levelio.NoNegativeSpace
	equal(t, "the left edge", s.start(50, 100).hold(left, 60).X, 16)
	s.hold(idle, 120)
	equal(t, "off the bottom", s.Event, FellOut)
}

func TestNothingTunnels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corner := image.Pt(rapid.IntRange(-300, 0).Draw(t, "x"), rapid.IntRange(-300, 0).Draw(t, "y"))
		room := image.Rectangle{corner, corner.Add(image.Pt(400, 260))}
		s := newStage().paint(rock, room.Min.X-1, room.Min.Y-1, room.Max.X+1, room.Max.Y+1)
		s.paint(chunk.Empty, room.Min.X, room.Min.Y, room.Max.X, room.Max.Y)
		for range 12 {
			x, y := corner.X+rapid.IntRange(40, 380).Draw(t, "x"), corner.Y+rapid.IntRange(0, 250).Draw(t, "y")
			s.paint(rapid.SampledFrom([]chunk.Pixel{rock, plank, ice, pond}).Draw(t, "ink"), x, y, x+rapid.IntRange(1, 20).Draw(t, "width"), y+1)
		}
		s.start(corner.X+16, room.Max.Y)
		for _, keys := range rapid.SliceOfN(rapid.Make[Keys](), 20, 20).Draw(t, "keys") {
			for range 25 {
				s.hold(keys, 1)
				if !s.player.box.In(room) || s.terrain.in(s.player.box)&solid != 0 {
					t.Fatalf("the player is at %v", s.player.box)
				}
			}
		}
	})
}

func TestSixtyTicksASecondAtAnyFrameRate(t *testing.T) {
	for _, frames := range []int{5, 25, 60, 200} {
		s := onFloor(rock).start(0, 0)
		for range 2 * frames {
			s.Advance((time.Second+time.Millisecond)/time.Duration(frames), right)
		}
		equal(t, "ticks", s.Ticks, 120)
		equal(t, "distance", s.Feet().X, travel(0, 7, 0.04, 120))
	}
}

func TestADamagedChunkIsNotFallenThrough(t *testing.T) {
	s := newStage()
	s.pixels.Stage(map[chunk.Coord]chunk.Blob{{X: 0, Y: 1}: chunk.Damaged("cut short", nil)})
	equal(t, "feet", s.start(50, 0).hold(idle, 60).Y, 128)
	equal(t, "reported", chunk.IsDamage(s.Trouble()), true)
}
