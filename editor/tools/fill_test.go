package tools

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// flooded is the model of a flood, a pixel at a time.
func flooded(p picture, seed image.Point, allowed func(image.Point) bool) map[image.Point]bool {
	found := map[image.Point]bool{}
	for todo := []image.Point{seed}; len(todo) > 0; todo = todo[1:] {
		if at := todo[0]; !found[at] && p[at] == p[seed] && allowed(at) {
			found[at] = true
			todo = append(todo, at.Add(image.Pt(1, 0)), at.Add(image.Pt(-1, 0)), at.Add(image.Pt(0, 1)),
				at.Add(image.Pt(0, -1)))
		}
	}
	return found
}

func TestFillMatchesAPixelByPixelFlood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := scribbled(t)
		h.view, h.ink = image.Rect(-9, -9, 12, 12), 4
		h.Fail(h.doc.Update("Page", func(d *levelio.Drawing) {
			d.PageType, d.PageSize = levelio.PageType(rapid.IntRange(0, 2).Draw(t, "page")), image.Pt(17, 19)
		}))
		if rapid.Bool().Draw(t, "fenced") {
			h.selection.Set(anySelection(t))
		}
		page, around, want := h.doc.Drawing().Page(), image.Rect(-25, -25, 25, 25), h.picture()
		seed := anyPoint.Draw(t, "seed").Mod(h.view.Intersect(page))
		area := flooded(want, seed, func(at image.Point) bool {
			return at.In(page) && at.In(around) && (!h.selection.Active() || h.selection.Region().Contains(at))
		})
		open := area[around.Max.Sub(image.Pt(1, 1))]
		if open {
			area = flooded(want, seed, func(at image.Point) bool { return at.In(page) && at.In(h.view) })
		}
		for at := range area {
			want[at] = 4
		}
		gesture(h.tool(NewFill), Pointer{}, seed)
		h.expect(want)
		if open != strings.Contains(h.said, "edge of the view") {
			t.Fatalf("open is %v, and it said %q", open, h.said)
		}
	})
}

func TestFillIsNotDrawnAwayByAFarPixel(t *testing.T) {
	h := newHost(t, chunk.DefaultSize)
	for _, far := range []image.Point{{2e9, 0}, {-2e9, 0}, {0, 2e9}, {0, -2e9}} {
		h.paint(image.Rect(0, 0, 1, 1).Add(far), 2)
	}
	want := h.picture().with(h.view, 1)
	gesture(h.tool(NewFill), Pointer{}, image.Pt(3, 3))
	h.expect(want)
}

func TestFillLeavesAllAloneAtADamagedChunkOrOnCancel(t *testing.T) {
	d := levelio.NewLevel(palette.Default())
	d.Layers[0].Pixels = &chunk.Snapshot{ChunkSize: 128,
		Staged: map[chunk.Coord]chunk.Blob{{X: 3, Y: 3}: chunk.Damaged("bad", nil)}}
	h := hostOf(t, d)
	h.failures, h.cancelRuns = &[]error{}, true
	gesture(h.tool(NewFill), Pointer{}, image.Pt(3, 3))
	h.cancelRuns = false
	gesture(h.tool(NewFill), Pointer{}, image.Pt(3, 3))
	if len(*h.failures) != 1 || !chunk.IsDamage((*h.failures)[0]) || h.doc.Modified() {
		t.Errorf("failures: %v; modified: %v", *h.failures, h.doc.Modified())
	}
}

// BenchmarkFill fills the inside of a square outline on an endless page, and undoes that.
func BenchmarkFill(b *testing.B) {
	for _, c := range [][2]int{{1024, 0}, {10_000, 0}, {1024, 8}, {10_000, 8}, {10_000, 64}} {
		side, gap := c[0], c[1]
		b.Run(fmt.Sprintf("%d gap %d", side, gap), func(b *testing.B) {
			h, inside := newHost(b, chunk.DefaultSize), image.Rect(0, 0, side, side).Add(image.Pt(-37, -21))
			h.Fail(h.doc.Edit("Wall", func(tx *document.Tx) error {
				return tx.Paint(0, chunk.RectRegion(inside.Inset(-3)).Subtract(chunk.RectRegion(inside)), 2)
			}))
			h.settings.Gap = gap
			b.ReportAllocs()
			for b.Loop() {
				gesture(h.tool(NewFill), Pointer{}, image.Point{})
				if corner, _ := chunk.PixelAt(pixelsOf(h), inside.Max.Sub(image.Pt(1, 1))); corner != 1 {
					b.Fatal("the far corner was not filled")
				}
				h.doc.Undo()
			}
		})
	}
}
