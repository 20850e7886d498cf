package shell

import (
	"context"
	"time"
)

// Job runs in the background, where it must not touch the window or a document.
// What it returns runs on the UI thread, unless that is nil.
type Job = func(context.Context) (show func())

// Pace says when a Latest runs its jobs. The zero Pace starts at once, and cancels a job that is out of date.
type Pace struct {
	// Settle is how long the requests must have paused before a job starts, as after a burst of edits.
	Settle time.Duration
	// Rest is the pause after each job.
	Rest time.Duration
	// Finish lets an outdated job end and be shown, so that a preview keeps moving during a drag.
	Finish bool
}

// Latest keeps something up to date in the background, without blocking the window. It runs one job at a
// time, and all the requests that come meanwhile lead to one more. It belongs to the UI thread.
type Latest struct {
	shell *Shell
	pace  Pace
	start func() Job

	wanted    bool               // a request waits for its job
	settledAt time.Time          // when that job may start
	busy      bool               // it is settling, running or resting
	cancel    context.CancelFunc // of the last job
}

// NewLatest returns an idle Latest. start runs on the UI thread and takes what a job needs, as it is then.
// It returns nil if there is nothing to do.
func (s *Shell) NewLatest(pace Pace, start func() Job) *Latest {
	return &Latest{shell: s, pace: pace, start: start, cancel: func() {}}
}

// Request asks for a job on things as they are now.
func (l *Latest) Request() {
	l.wanted, l.settledAt = true, time.Now().Add(l.pace.Settle)
	if !l.pace.Finish {
		l.cancel()
	}
	if !l.busy {
		l.next()
	}
}

// Outdated reports whether there has been a request since the last job started.
func (l *Latest) Outdated() bool { return l.wanted }

// Cancel drops the requests so far, and the result of the running job.
func (l *Latest) Cancel() {
	l.wanted = false
	l.cancel()
}

func (l *Latest) next() {
	l.busy = l.wanted
	if !l.wanted {
		return
	}
	wait := time.Until(l.settledAt)
	if wait > 0 {
		l.shell.After(wait, l.next)
		return
	}
	l.wanted = false
	job := l.start()
	if job == nil {
		l.next()
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel = cancel
	go func() {
		show := job(ctx)
		l.shell.Post(func() {
			if show != nil && ctx.Err() == nil {
				show()
			}
			cancel()
			l.shell.After(l.pace.Rest, l.next)
		})
	}()
}
