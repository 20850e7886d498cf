package e2e

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"doodlepad/editor/drawtab"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func init() {
	// "frames" times whatever the canvas is doing.
	probes["frames"] = func(w *drawtab.Window, _ string) string {
		timeFrames(w.Drawing(), func(_ int, elapsed time.Duration) bool { return elapsed < benchTime })
		return ""
	}
}

func place(level *levelio.Drawing, filename string, at image.Point) {
	level.Actors = append(level.Actors, &levelio.Actor{ID: fmt.Sprintf("%06d", len(level.Actors)), Filename: filename, Point: at})
}

// fallingAnvils has the player and 1,000 anvils fall through 100,000 chunks of scenery.
func fallingAnvils(*testing.B) *levelio.Drawing {
	const columns, rows, size, decoration = 250, 400, chunk.DefaultSize, 1
	scenery, blobs := chunk.New(image.Rect(0, 0, size, size)), map[chunk.Coord]chunk.Blob{}
	for y := 0; y < size; y += 2 {
		chunk.Fill(scenery.Row(y)[y*37%size:], chunk.Ink(decoration))
	}
	for i, blob := 0, scenery.Blob(); i < columns*rows; i++ {
		blobs[chunk.Coord{X: i % columns, Y: i / columns}] = blob
	}
	level := levelio.NewLevel(palette.Default())
	level.Encoding, level.PageSize = chunk.RLE, image.Pt(columns*size, rows*size)
	level.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: size, Staged: blobs}
	place(level, levelio.StartFlag, image.Pt(500, 100))
	for i := range 1000 {
		place(level, "anvil.doodad", image.Pt(i*7919%(columns*size-50), i*13))
	}
	return level
}

// walkingThieves has 1,000 thieves walk to and fro on 24 floors, over a hundred of them in view.
func walkingThieves(b *testing.B) *levelio.Drawing {
	level := levelio.NewLevel(palette.Default())
	floors := chunk.NewPatch(level.Layers[0].Pixels)
	for row := range 25 {
		must(b, floors.Paint(b.Context(), chunk.RectRegion(image.Rect(0, 100+80*row, level.PageSize.X, 110+80*row)), chunk.Ink(0)))
	}
	level.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: floors.After}
	place(level, levelio.StartFlag, image.Pt(100, 14))
	for i := range 1000 {
		place(level, "thief.doodad", image.Pt(60*(i%42), 120+80*(i/42)))
	}
	return level
}

// addMovers adds 100 actors whose scripts move them in every tick.
func addMovers(b *testing.B, level *levelio.Drawing) {
	const script = "function main() { let n = 0; setInterval(() => Self.MoveBy(Point(n++ % 100 < 50 ? 1 : -1, 0)), 0) }"
	embed(b, level, "mover.doodad", script)
	for i := range 100 {
		at := image.Pt(200+70*(i%10), 50+40*(i/10))
		level.Actors = append(level.Actors, &levelio.Actor{ID: fmt.Sprint("~", 100+i), Filename: "mover.doodad", Point: at})
	}
}

func scriptedMovers(b *testing.B) *levelio.Drawing {
	level := walkingThieves(b)
	level.Actors = level.Actors[:1]
	addMovers(b, level)
	return level
}

// BenchmarkWindowScriptedStart is the time from the key to the first frame, on Caverns with 100 scripted actors.
func BenchmarkWindowScriptedStart(b *testing.B) {
	u, path := benchUser(b, "caverns-zip")
	level, err := levelio.Open(b.Context(), path)
	must(b, err)
	defer level.Close()
	addMovers(b, level)
	path = filepath.Join(u.home, "scripted.level")
	_, err = levelio.Save(b.Context(), path, level, levelio.SaveOptions{})
	must(b, err)
	s := u.start(path)
	s.idle()
	began := time.Now()
	s.xdotool("key", "p")
	s.waitFor("a tenth of a second on the clock", func(now state) bool {
		return slices.ContainsFunc(now.Texts, func(shown shownText) bool { return shown.Text > "0:00.0" && shown.Text < "0:1" })
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(time.Since(began).Milliseconds()-100), "ms")
}

// BenchmarkWindowTestRun plays with 1,000 moving actors, or 100 scripted ones. It is to reach 60 frames and 60 ticks a second.
func BenchmarkWindowTestRun(b *testing.B) {
	levels := map[string]func(*testing.B) *levelio.Drawing{
		"falling": fallingAnvils, "walking": walkingThieves, "scripted": scriptedMovers,
	}
	each(b, "falling walking scripted", func(b *testing.B, words []string) {
		u, _ := benchUser(b, "empty")
		path := filepath.Join(u.home, "crowd.level")
		_, err := levelio.Save(b.Context(), path, levels[words[0]](b), levelio.SaveOptions{})
		must(b, err)
		s := u.start(path)
		s.startPaused("p")
		s.xdotool("key", "p")
		began := time.Now()
		s.ask("frames", "")
		result := s.figures()
		s.xdotool("key", "p")
		elapsed := time.Since(began)
		paused := s.waitFor("the pause", func(now state) bool { return now.pausedTick() >= 0 })
		report(b, result, frameUnits...)
		b.ReportMetric(float64(paused.pausedTick())/elapsed.Seconds(), "ticks/s")
	})
}
