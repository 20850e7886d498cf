package document

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// BenchmarkSavePackAfterAStroke saves one level of the pack of twenty that scripts/bench.sh builds.
func BenchmarkSavePackAfterAStroke(b *testing.B) {
	folder := os.Getenv("DOODLEPAD_BENCH")
	if folder == "" {
		b.Skip("make bench generates the pack")
	}
	began := time.Now()
	must(b, exec.Command("gzip", "-dc", filepath.Join(folder, "caverns-gzip.level")).Run())
	yardstick := time.Since(began)

	k := newDesk(b)
	data, err := os.ReadFile(filepath.Join(folder, "twenty.levelpack"))
	must(b, err)
	path := filepath.Join(k.dir, "twenty.levelpack")
	rewrite(b, path, data)
	p := k.openPack(path)
	d := k.edit(p, 7)
	var blocked time.Duration
	for row := 0; b.Loop(); row++ {
		stroke(b, d, row)
		began := time.Now()
		wait := k.startSave(p, PackSaveRequest{Level: d, Build: pack.Options{Prepare: publish.Folders{}.ForBuild(publish.ForPack)}})
		blocked += time.Since(began)
		must(b, wait())
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(yardstick), "yardsticks")
	b.ReportMetric(blocked.Seconds()*1000/float64(b.N), "UI-ms")
}
