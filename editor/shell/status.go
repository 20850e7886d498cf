package shell

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

const remarkTime = 8 * time.Second

// Status is the bar at the foot of a tab: a hint or a remark, the progress of jobs, and what the tab adds at the right.
type Status struct {
	Object fyne.CanvasObject

	shell     *Shell
	message   *widget.Label
	jobs      *fyne.Container
	hint      string
	remarks   int // so far
	remarking bool
}

// NewStatus returns a blank bar.
func (s *Shell) NewStatus(right ...fyne.CanvasObject) *Status {
	bar := &Status{shell: s, message: ui.NewClipped(""), jobs: container.NewHBox()}
	row := container.NewHBox(append([]fyne.CanvasObject{bar.jobs}, right...)...)
	bar.Object = ui.Sized(0, 29, container.NewBorder(nil, nil, nil, ui.Inset(row, 4, 0), bar.message))
	return bar
}

// SetHint sets what the bar shows while it has nothing else to say.
func (s *Status) SetHint(hint string) {
	s.hint, s.remarking = hint, false
	s.message.SetText(hint)
}

// Say shows a remark for a while.
func (s *Status) Say(text string) {
	s.remarks++
	s.remarking = true
	s.message.SetText(words.OneLine(text, 300))
	remark := s.remarks
	s.shell.After(remarkTime, func() {
		if s.remarking && s.remarks == remark {
			s.SetHint(s.hint)
		}
	})
}

// StartJob returns the context for background work that does not block editing. If that
// takes long, the bar shows its progress and can cancel it, until done is called.
func (s *Status) StartJob() (ctx context.Context, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	meter, bar := &progressMeter{}, widget.NewProgressBar()
	row := container.NewHBox(ui.Sized(140, 22, bar), ui.NewIconButton(theme.CancelIcon(), "Cancel", cancel))
	s.shell.After(LongTask, func() {
		if ctx.Err() == nil {
			s.jobs.Add(row)
			ui.Repaint(s.jobs)
			meter.showIn(ctx, s.shell, bar)
		}
	})
	return meter.attach(ctx), func() {
		cancel()
		s.jobs.Remove(row)
		ui.Repaint(s.jobs)
	}
}
