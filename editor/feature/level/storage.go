package level

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// sizeSamples is enough chunks to estimate the size of a file within a quarter.
const sizeSamples = 96

// newStorageChoice offers the chunk encodings in users' words.
func newStorageChoice(encoding *chunk.Encoding) *widget.Select {
	offered := []chunk.Encoding{chunk.Points, chunk.RLE}
	if *encoding == chunk.JSON {
		offered = append(offered, chunk.JSON)
	}
	return ui.NewChoice(offered, func(e chunk.Encoding) string { return words.Storage[e] }, encoding, nil)
}

const (
	// largeFile is a little above the largest of the game's own levels.
	largeFile = 25_000_000
	// largeArea is how many pixels it takes to reach that, at the least.
	largeArea = 16_000_000
)

// storageAdvisor says what Compact would save, when a level grows very large without it.
type storageAdvisor struct {
	tab           *drawtab.Tab
	changedPixels float64 // since the last estimate
}

func adviseOnStorage(t *drawtab.Tab) {
	a := &storageAdvisor{tab: t}
	estimating := t.Shell.NewLatest(shell.Pace{}, a.estimateSize)
	t.AddHooks(drawtab.Hooks{Close: estimating.Cancel, Changed: func(change document.Change) {
		a.changedPixels += float64(change.Pixels.Dx()) * float64(change.Pixels.Dy())
		if change.Header || a.changedPixels >= largeArea/2 {
			estimating.Request()
		}
	}})
	estimating.Request()
}

func (a *storageAdvisor) estimateSize() shell.Job {
	a.changedPixels = 0
	t := a.tab
	pixels, encoding := t.Drawing().Looks(), t.Drawing().Encoding
	if encoding == chunk.RLE {
		t.Notices.Hide("storage")
		return nil
	}
	return func(context.Context) func() {
		var size, compact int64
		if len(pixels.Coords(chunk.World))*pixels.Size()*pixels.Size() >= largeArea {
			size = levelio.EstimateSize(pixels, encoding, sizeSamples)
		}
		if size >= largeFile {
			compact = levelio.EstimateSize(pixels, chunk.RLE, sizeSamples)
		}
		return func() { offerCompact(t, size, compact) }
	}
}

func offerCompact(t *drawtab.Tab, size, compact int64) {
	if size < largeFile {
		t.Notices.Hide("storage")
		return
	}
	t.Notices.Show("storage", fmt.Sprintf("This level saves as about %s. "+
		"Compact storage would take about %s, but needs Sketchy Maze 0.14.1: older games show it blank.",
		humanize.Bytes(uint64(size)), humanize.Bytes(uint64(compact))),
		shell.Choice{Label: "Use Compact", Do: func() {
			t.Finish()
			t.Fail(t.Doc().Update("Compact Storage", func(d *levelio.Drawing) { d.Encoding = chunk.RLE }))
		}})
}
