package page

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/editor/document"
)

// BenchmarkGrowPageLeft shifts the levels that scripts/bench.sh generates, by no multiple of their chunks.
func BenchmarkGrowPageLeft(b *testing.B) {
	folder := os.Getenv("DOODLEPAD_BENCH")
	if folder == "" {
		b.Skip("make bench generates the levels")
	}
	for _, name := range []string{"caverns-zip", "crowd", "huge"} {
		b.Run(name, func(b *testing.B) {
			level, err := document.Open(b.Context(), filepath.Join(folder, name+".level"))
			if err != nil {
				b.Fatal(err)
			}
			defer level.Close()
			by := image.Pt(301, 0)
			for b.Loop() {
				if _, err := prepare(b.Context(), level, by, level.PageSize.Add(by)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
