package playtest

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// reopened returns the stage as read from a zip, so that its chunks are loaded on demand.
func (s *stage) reopened(t testing.TB) *stage {
	var file bytes.Buffer
	s.Encoding, s.Layers[0].Pixels = chunk.RLE, s.pixels.Snapshot()
	if err := levelio.Write(t.Context(), &file, s.Drawing, levelio.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	d, err := levelio.Parse(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return &stage{Drawing: d, pixels: chunk.NewChunker(d.Layers[0].Pixels.(*chunk.Snapshot))}
}

func TestAFarAnvilLandsAndOnlyItsChunksAreKept(t *testing.T) {
	const far, floor = 50_000, 1500
	s := newStage().paint(doodle, -600, -600, 600, 600).paint(rock, -600, 0, 600, 1).
		paint(doodle, far-600, -600, far+600, 2000).paint(rock, far-600, floor, far+600, floor+1).
		place("anvil", far+20, 0).place("key-blue", far-400, 0).reopened(t).start(0, 0)
	anvil := s.fallers[0]
	cached := func() (nearAnvil int) {
		for _, at := range s.pixels.Coords(chunk.World) {
			switch rect := at.Rect(chunk.DefaultSize); {
			case s.pixels.Status(at).State == chunk.Stored, rect.Overlaps(s.player.box.Inset(-64)):
			case rect.Overlaps(anvil.box.Inset(-64)):
				nearAnvil++
			default:
				t.Fatalf("chunk %v is kept while the anvil is at %v", at, anvil.box)
			}
		}
		return nearAnvil
	}
	for s.hold(idle, 1); len(s.falling) > 0; s.hold(idle, 1) {
		s.Advance(0, idle) // a frame between two ticks
		s.pixels.EndFrame()
		if cached() == 0 {
			t.Fatalf("no chunk is kept for the anvil at %v", anvil.box)
		}
	}
	equal(t, "the anvil's foot", anvil.box.Max.Y, floor)
	s.hold(idle, 1)
	equal(t, "chunks kept at rest", cached(), 0)
	equal(t, "in the drawing", s.Actors[0].Point, image.Pt(far+20, 0))
}

func TestWhichActorsFall(t *testing.T) {
	s := onFloor(plank).place("gem-red", 0, -300).place("gem-red", 0, -300).place("key-red", 0, -300).place("key-red", 0, -300).
		place("bird-red", 0, -300).place("home-made", 0, -300).place("snake", 0, -300).place("box", 9000, -300)
	s.Actors[1].Options = map[string]levelio.Option{"has gravity": {Value: []byte("false")}}
	s.Actors[3].Options = map[string]levelio.Option{"has gravity": {Value: []byte("true")}}
	s.start(0, 0).hold(idle, 300)
	if want := (levelio.Actors{s.Actors[1], s.Actors[2], s.Actors[4], s.Actors[5]}); !slices.Equal(s.Still, want) {
		t.Errorf("still: %v", s.Still)
	}
	for _, f := range s.fallers[:3] {
		equal(t, f.actor.Filename, f.box.Max.Y, 0)
	}
	equal(t, "falling for ever", len(s.falling), 0)
}

func TestThousandsOfActorsAllLand(t *testing.T) {
	s := onFloor(rock)
	for i := range 2 * mostFalling {
		s.place("gem-red", i-mostFalling, -300)
	}
	s.start(0, 0).hold(idle, 150)
	for _, f := range s.fallers {
		equal(t, "foot", f.box.Max.Y, 0)
	}
}

func TestChangedCoversWhatIsDrawnDifferently(t *testing.T) {
	s := onFloor(rock).paint(flame, 200, -9, 260, 0).place("gem-red", -60, -180).start(0, 0)
	gem := render.NewPicture(&image.Gray{Pix: make([]byte, 19*19), Stride: 19, Rect: image.Rect(0, 0, 19, 19)})
	frame := func() *image.RGBA {
		img := image.NewRGBA(image.Rect(-100, -220, 400, 20))
		s.Draw(&render.Painter{Dst: img, Scale: render.Actual, Unit: 1}, func(string) *render.Picture { return gem })
		return img
	}
	before := frame()
	for i := range 24 {
		s.Advance(7*TickLength, Keys{Right: true, Jump: i < 2})
		var areas []image.Rectangle
		s.Changed(func(area image.Rectangle) { areas = append(areas, area.Inset(-render.Margin)) })
		after := frame()
		for y := after.Rect.Min.Y; y < after.Rect.Max.Y; y++ {
			for x := after.Rect.Min.X; x < after.Rect.Max.X; x++ {
				if before.RGBAAt(x, y) != after.RGBAAt(x, y) && !slices.ContainsFunc(areas, image.Pt(x, y).In) {
					t.Fatalf("frame %d: %d,%d has changed outside %v", i, x, y, areas)
				}
			}
		}
		before = after
	}
	equal(t, "a death was drawn", s.Deaths > 0, true)
}

// BenchmarkThousandActors is one frame with 1,000 actors falling through 100,000 chunks. A frame has 16.7 ms.
func BenchmarkThousandActors(b *testing.B) {
	const columns, rows, size = 250, 400, chunk.DefaultSize
	s := newStage()
	for i := range size / 4 {
		s.paint(doodle, i*37%size, 4*i, size, 4*i+2)
	}
	scenery, _ := s.pixels.Blob(chunk.Coord{})
	blobs := map[chunk.Coord]chunk.Blob{}
	for i := range columns * rows {
		blobs[chunk.Coord{X: i % columns, Y: i / columns}] = scenery
	}
	s.pixels.Stage(blobs)
	for i := range 1000 {
		s.place("anvil", i*7919%(columns*size-50), i*13)
	}
	s = s.reopened(b).start(0, 0)
	most := 0
	for b.Loop() {
		if len(s.falling) < 1000 {
			b.StopTimer()
			s.start(0, 0).hold(idle, 1+1000/releasedPerTick)
			b.StartTimer()
		}
		s.hold(idle, 1)
		if s.Ticks%60 == 0 {
			most = max(most, s.pixels.Stats().Bytes)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "ticks/s")
	b.ReportMetric(float64(most)/1e6, "MB-cached")
}
