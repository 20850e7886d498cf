package drawtab

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio/chunk"
)

// readoutInterval spaces the updates: each new text costs a texture.
const readoutInterval = 100 * time.Millisecond

// readout is the right of the status bar: the pointer's position and the zoom.
type readout struct {
	tab            *Tab
	position, zoom *ui.Text
	due            bool
	damaged        int // chunks that the user has been told of
}

func newReadout(t *Tab) *readout {
	r := &readout{tab: t, position: ui.NewText(""), zoom: ui.NewText("")}
	r.position.Line.Alignment = fyne.TextAlignTrailing
	r.zoom.Line.Alignment = fyne.TextAlignCenter
	return r
}

func (r *readout) updateSoon() {
	if !r.due {
		r.due = true
		r.tab.Shell.After(readoutInterval, r.update)
	}
}

func (r *readout) update() {
	t, position := r.tab, ""
	r.due = false
	if t.Window.Drawing() != t {
		return
	}
	if pointer, over := t.Canvas.Pointer(); over {
		position = fmt.Sprintf("%d, %d", pointer.At.X, pointer.At.Y)
	}
	var damaged, loading int
	for i := range t.Drawing().Layers {
		stats := t.doc.Layer(i).Stats()
		damaged, loading = damaged+stats.Damaged, loading+stats.Loading
	}
	r.position.Set(position)
	r.zoom.Set(percent(t.Canvas.Zoom()))
	r.noticeDamage(damaged)
	t.Sidebar.polled()
	if loading > 0 {
		r.updateSoon()
	}
}

func percent(zoom float64) string {
	if zoom < 0.1 {
		return strconv.FormatFloat(zoom*100, 'f', 1, 64) + "%"
	}
	return strconv.FormatFloat(zoom*100, 'f', 0, 64) + "%"
}

func (r *readout) noticeDamage(count int) {
	if count == r.damaged {
		return
	}
	t, next := r.tab, 0
	r.damaged = count
	if count == 0 {
		t.Notices.Hide("damage")
		return
	}
	t.Notices.Show("damage", words.Counted(count, "damaged chunk")+
		", shown hatched. Saves keep what cannot be read until you discard it.",
		shell.Choice{Label: "Show", Do: func() {
			var damaged []chunk.Coord
			for i := range t.Drawing().Layers {
				damaged = append(damaged, t.doc.Layer(i).Damaged()...)
			}
			if len(damaged) > 0 {
				t.GoTo(damaged[next%len(damaged)].Rect(t.Pixels().Size()))
				next++
			}
		}},
		shell.Choice{Label: "Discard", Do: func() {
			t.Finish()
			for i := range t.Drawing().Layers {
				t.Fail(t.doc.DiscardDamage(i, t.doc.Layer(i).Damaged()...))
			}
		}})
}
