package shell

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
	// LongTask is when a progress bar comes up.
	LongTask = 250 * time.Millisecond
)

// Work runs in the background, where it must not touch the window or a document, and reports through package progress.
// If it succeeds, what it returns runs on the UI thread, unless that is nil.
type Work = func(context.Context) (then func() error, err error)

// Attempt does work whose result can be dropped, as it is after Cancel, while editing is blocked.
// An error is shown under the failure's title.
func (s *Shell) Attempt(title, failure string, work Work) {
	s.AttemptOr(title, work, func(err error) { s.Fail(failure, err) })
}

// AttemptOr is Attempt that hands the error to the caller: nil after a success, and context.Canceled after Cancel.
func (s *Shell) AttemptOr(title string, work Work, done func(error)) {
	s.Run(title, func(ctx context.Context) func() {
		then, err := work(ctx)
		return func() {
			if err == nil {
				err = ctx.Err()
			}
			if err == nil && then != nil {
				err = then()
			}
			done(err)
		}
	})
}

// Write is Attempt for work that changes files. If that succeeds it calls written, even after Cancel:
// the files are there.
func (s *Shell) Write(title, failure string, work func(context.Context) error, written func()) {
	s.Run(title, func(ctx context.Context) func() {
		err := work(ctx)
		if err != nil {
			return func() { s.Fail(failure, err) }
		}
		return written
	})
}

// Run does work in the background while editing is blocked, behind a progress bar with Cancel if it takes long.
// The window stays blocked until work returns.
// Then, cancelled or not, what it returned runs on the UI thread, unless that is nil.
func (s *Shell) Run(title string, work func(context.Context) (then func())) {
	t := &task{shell: s, title: title}
	t.ctx, t.cancel = context.WithCancel(context.Background())
	result := make(chan func(), 1)
	go func() { result <- work(t.progress.attach(t.ctx)) }()

	s.running++
	select {
	case then := <-result:
		t.finish(then)
		return
	case <-time.After(quickTask):
	}
	t.shield = s.raiseShield()
	s.After(LongTask, t.showProgress)
	go func() {
		then := <-result
		s.Post(func() { t.finish(then) })
	}()
}

// task is one Run under way.
type task struct {
	shell    *Shell
	title    string
	ctx      context.Context
	cancel   context.CancelFunc
	progress progressMeter
	shield   fyne.CanvasObject // until there is a dialog
	dialog   *Dialog
}

const taskDialogWidth = 360

func (t *task) showProgress() {
	if t.ctx.Err() != nil { // it has finished
		return
	}
	s, bar := t.shell, widget.NewProgressBar()
	s.removeOverlay(t.shield)
	cancel := Choice{Label: "Cancel", Esc: true, Do: func() {
		t.cancel()
		t.dialog = s.Show("Cancelling…", taskDialogWidth, ui.NewParagraph("The work stops at its next step."))
	}}
	t.dialog = s.Show(t.title+"…", taskDialogWidth, ui.Inset(bar, 4, 4), cancel)
	t.progress.showIn(t.ctx, s, bar)
}

func (t *task) finish(then func()) {
	defer t.cancel() // not before then, which may ask whether the user has cancelled
	t.shell.removeOverlay(t.shield)
	if t.dialog != nil {
		t.dialog.CloseThen(nil)
	}
	t.shell.running--
	t.shell.resume(then)
}

// progressMeter takes a job's progress from any goroutine.
type progressMeter struct{ permille atomic.Int32 }

func (m *progressMeter) attach(ctx context.Context) context.Context {
	return progress.With(ctx, func(done, total int) { m.permille.Store(int32(done * 1000 / max(total, 1))) })
}

// showIn keeps a bar up to date until ctx ends.
func (m *progressMeter) showIn(ctx context.Context, s *Shell, bar *widget.ProgressBar) {
	if ctx.Err() == nil {
		bar.SetValue(float64(m.permille.Load()) / 1000)
		s.After(100*time.Millisecond, func() { m.showIn(ctx, s, bar) })
	}
}

// raiseShield keeps the pointer from the window, unseen, until the overlay is removed.
func (s *Shell) raiseShield() fyne.CanvasObject {
	shield := &pointerShield{owner: s.owner}
	shield.ExtendBaseWidget(shield)
	shield.Resize(s.Canvas().Size())
	s.Canvas().Overlays().Add(shield)
	return shield
}

// pointerShield lets through only the release of the click that began the task, which the canvas waits for.
type pointerShield struct {
	widget.BaseWidget
	owner Owner
}

func (s *pointerShield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (s *pointerShield) MouseDown(*desktop.MouseEvent) {}
func (s *pointerShield) MouseUp(*desktop.MouseEvent)   { s.owner.EndGesture() }
