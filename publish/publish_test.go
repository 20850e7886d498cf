package publish

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
	"doodlepad/picture"
)

const meadow = "../testdata/levels/meadow-gzip.level"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestARenderedExportIsWhatTheSceneShows(t *testing.T) {
	d := must(levelio.Open(t.Context(), meadow))
	export := Export{
		Render: true, Sprites: render.LibrarySprites(Folders{}.Library(d, pack.Place{})),
		Area: image.Rect(-301, -71, 300, 470),
	}
	got := must(picture.Load(must(export.Save(t.Context(), d, filepath.Join(t.TempDir(), "m.png")))[0]))
	want := image.NewRGBA(export.Area)
	must(0, render.NewScene(d, 0, export.Sprites).Render(want, render.Actual))
	if !slices.Equal(got.Image.(*image.NRGBA).Pix, want.Pix) {
		t.Error("the pictures differ")
	}
}

func TestASelectionLeavesOutTheRest(t *testing.T) {
	d := must(levelio.Open(t.Context(), meadow))
	ground, patch := image.Rect(-5, 125, 5, 130), chunk.NewPatch(d.Layers[0].Pixels)
	must(0, patch.Paint(t.Context(), chunk.RectRegion(ground.Inset(-9)), chunk.Ink(1)))
	d.Layers[0].Pixels = patch
	export := Export{Area: ground.Inset(-20), Only: chunk.RectRegion(ground), Transparent: true}
	back := must(picture.Import(t.Context(), levelio.Level,
		must(export.Save(t.Context(), d, filepath.Join(t.TempDir(), "m.bmp"))), picture.ImportOptions{}))
	if got := must(chunk.Bounds(back.Layers[0].Pixels)); got != image.Rect(20, 20, 30, 25) {
		t.Errorf("the picture has pixels in %v", got)
	}
}

func TestLayerNamesStayInTheFolderAndApart(t *testing.T) {
	d := &levelio.Drawing{Layers: []levelio.Layer{{Name: "../up"}, {Name: "Été"}, {Name: "été"}, {}}}
	got, want := LayerPaths(d, "d/a.png"), []string{"d/a-_up.png", "d/a-Été.png", "d/a-été2.png", "d/a-3.png"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// benchCollection runs work on folders of 20 and 200 levels, and reports the largest live heap, which should not grow.
func benchCollection(b *testing.B, work func(b *testing.B, jobs []migrate.Job, sample func(int, int))) {
	for _, count := range []int{20, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			dir, data := b.TempDir(), must(os.ReadFile(meadow))
			for i := range count {
				must(0, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".level")), data, 0o600))
			}
			var mu sync.Mutex
			var peak uint64
			for b.Loop() {
				work(b, must(migrate.Find(b.Context(), dir, b.TempDir())), func(done, total int) {
					if done%(total/5) == 0 {
						var stats runtime.MemStats
						runtime.GC()
						runtime.ReadMemStats(&stats)
						mu.Lock()
						defer mu.Unlock()
						peak = max(peak, stats.HeapAlloc)
					}
				})
			}
			b.ReportMetric(float64(peak)/1e6, "live-MB")
		})
	}
}

func BenchmarkMigrateFolder(b *testing.B) {
	benchCollection(b, func(b *testing.B, jobs []migrate.Job, sample func(int, int)) {
		for _, r := range migrate.All(progress.With(b.Context(), sample), jobs, Folders{}.Migration(false)) {
			must(0, r.Err)
		}
	})
}

func BenchmarkBuildPack(b *testing.B) {
	benchCollection(b, func(b *testing.B, jobs []migrate.Job, sample func(int, int)) {
		p := pack.New()
		for _, job := range jobs {
			p = must(p.Add(pack.LevelAt(job.Path)))
		}
		must(pack.Write(progress.With(b.Context(), sample), io.Discard, p,
			pack.Options{Prepare: Folders{}.ForBuild(ForPack)}))
	})
}
