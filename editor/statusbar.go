package editor

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

const (
	// statusInterval spaces the updates: each new text costs a texture.
	statusInterval = 100 * time.Millisecond
	remarkTime     = 8 * time.Second
)

// statusBar shows a hint or a remark, a save's progress, the position, the zoom and the chunks in memory.
type statusBar struct {
	t      *drawingTab
	object fyne.CanvasObject

	message                *widget.Label
	hint                   string
	remarks                int // so far
	remarking              bool
	position, zoom, chunks *ui.Text
	job                    *fyne.Container
	due                    bool
	// watchers are called with each update.
	watchers []func()
}

func newStatusBar(t *drawingTab) *statusBar {
	s := &statusBar{t: t, message: ui.NewClipped(""), position: ui.NewText(""), zoom: ui.NewText(""), chunks: ui.NewHint(""), job: container.NewHBox()}
	for _, text := range []*ui.Text{s.position, s.chunks} {
		text.Line.Alignment = fyne.TextAlignTrailing
	}
	s.zoom.Line.Alignment = fyne.TextAlignCenter
	small := func(id string) fyne.CanvasObject {
		button := t.button(id)
		button.Side = 24
		return button
	}
	right := container.NewHBox(s.job, ui.Wide(130, s.position), ui.Wide(150, s.chunks), ui.Wide(6, ui.NewText("")),
		small("view.zoomOut"), ui.Wide(46, s.zoom), small("view.zoomIn"), small("view.fit"))
	s.object = ui.Sized(0, 29, container.NewBorder(nil, nil, nil, ui.Inset(right, 4, 0), s.message))
	return s
}

// setHint sets what the bar shows while it has nothing else to say.
func (s *statusBar) setHint(hint string) {
	s.hint, s.remarking = hint, false
	s.message.SetText(hint)
}

// say shows a remark for a while.
func (s *statusBar) say(text string) {
	s.remarks++
	s.remarking = true
	s.message.SetText(oneLine(text, 300))
	remark := s.remarks
	time.AfterFunc(remarkTime, func() {
		s.t.w.post(func() {
			if s.remarking && s.remarks == remark {
				s.setHint(s.hint)
			}
		})
	})
}

func (s *statusBar) framed() {
	if !s.due {
		s.due = true
		time.AfterFunc(statusInterval, func() { s.t.w.post(s.update) })
	}
}

func (s *statusBar) update() {
	t, position := s.t, ""
	s.due = false
	if pointer, over := t.view.Pointer(); over {
		position = fmt.Sprintf("%d, %d", pointer.At.X, pointer.At.Y)
	}
	stats := t.pixels().Stats()
	s.position.Set(position)
	s.zoom.Set(percent(t.view.Zoom()))
	s.chunks.Set(counted(stats.InMemory(), "chunk") + " in memory")
	t.noticeDamage(stats.Damaged)
	for _, watcher := range s.watchers {
		watcher()
	}
	if stats.Loading > 0 && t.w.active == tab(t) {
		s.framed()
	}
}

func percent(zoom float64) string {
	if zoom < 0.1 {
		return strconv.FormatFloat(zoom*100, 'f', 1, 64) + "%"
	}
	return strconv.FormatFloat(zoom*100, 'f', 0, 64) + "%"
}

// startJob returns the context for background work that does not block editing. If that
// takes long, the bar shows its progress and can cancel it, until done is called.
func (s *statusBar) startJob() (ctx context.Context, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	gauge, bar := &meter{}, widget.NewProgressBar()
	row := container.NewHBox(ui.Sized(140, 22, bar), ui.NewIconButton(theme.CancelIcon(), "Cancel", cancel))
	time.AfterFunc(longTask, func() {
		s.t.w.post(func() {
			if ctx.Err() == nil {
				s.job.Add(row)
				ui.Repaint(s.job)
				gauge.drive(ctx, s.t.w, bar)
			}
		})
	})
	return gauge.attach(ctx), func() {
		cancel()
		s.job.Remove(row)
		ui.Repaint(s.job)
	}
}
