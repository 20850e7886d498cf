package editor

import (
	"context"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/internal/progress"
)

const (
	// quickTask is how long the UI thread stays with a task, so that a small one shows in the same frame.
	quickTask = 6 * time.Millisecond
	// longTask is when the progress bar comes up.
	longTask = 250 * time.Millisecond
)

// taskQueue is what keeps the user from editing, and what waits for that to end.
type taskQueue struct {
	running int
	waiting []func()
}

// blocked reports whether a task or a dialog has the window.
func (w *Window) blocked() bool { return w.tasks.running > 0 || len(w.dialogs) > 0 }

// whenFree calls do now, or else once no task or dialog has the window.
func (w *Window) whenFree(do func()) {
	if w.blocked() {
		w.tasks.waiting = append(w.tasks.waiting, do)
	} else {
		do()
	}
}

func (w *Window) runWaiting() {
	for !w.blocked() && len(w.tasks.waiting) > 0 {
		next := w.tasks.waiting[0]
		w.tasks.waiting = w.tasks.waiting[1:]
		next()
	}
}

// meter takes a job's progress from any goroutine.
type meter struct{ permille atomic.Int32 }

func (m *meter) attach(ctx context.Context) context.Context {
	return progress.With(ctx, func(done, total int) { m.permille.Store(int32(done * 1000 / max(total, 1))) })
}

// drive keeps a bar up to date until ctx ends.
func (m *meter) drive(ctx context.Context, w *Window, bar *widget.ProgressBar) {
	if ctx.Err() == nil {
		bar.SetValue(float64(m.permille.Load()) / 1000)
		time.AfterFunc(100*time.Millisecond, func() { w.post(func() { m.drive(ctx, w, bar) }) })
	}
}

// run does work in the background while editing is blocked: behind a progress bar with Cancel if
// it takes long. Then it calls what work returned, unless that is nil, on the UI thread.
// Work reports through package progress, and must not touch the window or a Document.
func (w *Window) run(title string, work func(context.Context) (then func())) {
	ctx, cancel := context.WithCancel(context.Background())
	var gauge meter
	result := make(chan func(), 1)
	go func() { result <- work(gauge.attach(ctx)) }()

	w.tasks.running++
	var dialog *modal
	var shield fyne.CanvasObject
	finish := func(then func()) {
		cancel()
		if shield != nil {
			w.takeOff(shield)
		}
		if dialog != nil {
			dialog.close()
		}
		w.tasks.running--
		if then != nil {
			then()
		}
		w.runWaiting()
		w.refresh()
	}
	select {
	case then := <-result:
		finish(then)
		return
	case <-time.After(quickTask):
	}
	shield = w.raiseShield()
	time.AfterFunc(longTask, func() {
		w.post(func() {
			if ctx.Err() != nil {
				return
			}
			w.takeOff(shield)
			bar := widget.NewProgressBar()
			shield, dialog = nil, w.show(title+"…", 360, ui.Inset(bar, 4, 4), choice{Label: "Cancel", Esc: true, Do: cancel})
			gauge.drive(ctx, w, bar)
		})
	})
	go func() {
		then := <-result
		w.post(func() { finish(then) })
	}()
}

// raiseShield keeps the pointer from the window, unseen, until the overlay is removed.
func (w *Window) raiseShield() fyne.CanvasObject {
	shield := &pointerShield{w: w}
	shield.ExtendBaseWidget(shield)
	shield.Resize(w.win.Canvas().Size())
	w.win.Canvas().Overlays().Add(shield)
	return shield
}

// pointerShield lets through only the release of the click that began the task, which the canvas waits for.
type pointerShield struct {
	widget.BaseWidget
	w *Window
}

func (s *pointerShield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (s *pointerShield) MouseDown(*desktop.MouseEvent) {}

func (s *pointerShield) MouseUp(event *desktop.MouseEvent) {
	if t := s.w.drawing(); t != nil {
		t.view.MouseUp(event)
	}
}

// attempt is run for work that can fail. Its error, or that of then, is shown under the failure's title.
func (w *Window) attempt(title, failure string, work func(context.Context) (then func() error, err error)) {
	w.run(title, outcome(work, func(err error) { w.fail(failure, err) }))
}

// outcome routes the errors of work, and of what it returns, to fail.
func outcome(work func(context.Context) (func() error, error), fail func(error)) func(context.Context) func() {
	return func(ctx context.Context) func() {
		then, err := work(ctx)
		return func() {
			if err == nil && then != nil {
				err = then()
			}
			fail(err)
		}
	}
}
