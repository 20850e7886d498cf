package editor

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

var storageNames = map[chunk.Encoding]string{
	chunk.Points: "Compatible: Sketchy Maze 0.13.2 and later",
	chunk.RLE:    "Compact: far smaller, needs 0.14.1",
	chunk.JSON:   "Old: only Sketchy Maze 0.13.0 to 0.14.0",
}

// newStorageChoice offers the chunk encodings in users' words.
func newStorageChoice(encoding *chunk.Encoding) *widget.Select {
	offered := []chunk.Encoding{chunk.Points, chunk.RLE}
	if *encoding == chunk.JSON {
		offered = append(offered, chunk.JSON)
	}
	return newChoice(offered, func(e chunk.Encoding) string { return storageNames[e] }, encoding, nil)
}

const (
	// largeFile is a little above the largest of the game's own levels.
	largeFile = 25_000_000
	// largeArea is how many pixels it takes to reach that, at the least.
	largeArea = 16_000_000
)

// storageAdvisor says what Compact would save, when a level grows very large without it.
type storageAdvisor struct {
	unweighed float64 // pixels changed since the last estimate
	weighings int
}

// weighChange weighs the level again once enough of it has changed.
func (t *drawingTab) weighChange(area image.Rectangle) {
	t.unweighed += float64(area.Dx()) * float64(area.Dy())
	if t.unweighed >= largeArea/2 {
		t.weigh()
	}
}

func (t *drawingTab) weigh() {
	t.unweighed = 0
	t.weighings++
	weighing, pixels, encoding := t.weighings, t.pixels(), t.doc.Drawing().Encoding
	if encoding == chunk.RLE {
		t.notices.hide("storage")
		return
	}
	go func() {
		var size, compact int64
		if len(pixels.Coords(chunk.World))*pixels.Size()*pixels.Size() >= largeArea {
			size = levelio.EstimateSize(pixels, encoding)
		}
		if size >= largeFile {
			compact = levelio.EstimateSize(pixels, chunk.RLE)
		}
		t.w.post(func() {
			if weighing == t.weighings {
				t.adviseStorage(size, compact)
			}
		})
	}()
}

func (t *drawingTab) adviseStorage(size, compact int64) {
	if size < largeFile {
		t.notices.hide("storage")
		return
	}
	t.notices.show("storage", fmt.Sprintf("This level saves as about %s. Compact storage would take about %s, but needs Sketchy Maze 0.14.1: older games show it blank.",
		humanize.Bytes(uint64(size)), humanize.Bytes(uint64(compact))),
		choice{Label: "Use Compact", Do: func() {
			t.finishTool()
			t.Fail(t.doc.Update("Compact Storage", func(d *levelio.Drawing) { d.Encoding = chunk.RLE }))
		}})
}
