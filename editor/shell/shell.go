// Package shell is what a feature may ask of the window: dialogs, background tasks, file dialogs, notices and remarks.
package shell

import (
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/editor/prefs"
)

// Owner is the content of the window, which dialogs and tasks cover.
type Owner interface {
	// EndGesture lets go of what the pointer holds.
	EndGesture()
	// Refresh brings the window up to date, after a dialog or a task.
	Refresh()
}

// Shell belongs to the UI thread. Other goroutines come back through Post.
type Shell struct {
	window  fyne.Window
	owner   Owner
	chooser Chooser
	prefs   *prefs.Prefs

	dialogs []*Dialog // the top one is last
	running int       // tasks and file dialogs
	waiting []func()
	stopped atomic.Bool
}

// New returns the shell of a window.
func New(window fyne.Window, owner Owner, chooser Chooser, preferences *prefs.Prefs) *Shell {
	return &Shell{window: window, owner: owner, chooser: chooser, prefs: preferences}
}

// Post runs do on the UI thread, later. It is for any goroutine.
func (s *Shell) Post(do func()) {
	if !s.stopped.Load() {
		fyne.Do(do)
	}
}

// After is Post with a delay.
func (s *Shell) After(delay time.Duration, do func()) { time.AfterFunc(delay, func() { s.Post(do) }) }

// Stop says that the UI thread has ended, so that Post drops what comes.
func (s *Shell) Stop() { s.stopped.Store(true) }

// Canvas returns the window's, for the keyboard's focus and for pop-up menus.
func (s *Shell) Canvas() fyne.Canvas { return s.window.Canvas() }

// Working reports whether a task or a file dialog has the window.
func (s *Shell) Working() bool { return s.running > 0 }

// Blocked reports whether a task or any dialog has the window.
func (s *Shell) Blocked() bool { return s.Working() || len(s.dialogs) > 0 }

// WhenFree calls do now, or else once no task or dialog has the window.
func (s *Shell) WhenFree(do func()) {
	if s.Blocked() {
		s.waiting = append(s.waiting, do)
	} else {
		do()
	}
}

// resume follows the end of a dialog or a task: first, unless it is nil, comes before all that has been waiting.
func (s *Shell) resume(first func()) {
	if first != nil {
		first()
	}
	for !s.Blocked() && len(s.waiting) > 0 {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
	s.owner.Refresh()
}

// ReleaseFocus gives the keys back to the window from a list or a slider, but not from an entry.
func (s *Shell) ReleaseFocus() {
	focused := s.Canvas().Focused()
	if _, typing := focused.(interface{ SelectedText() string }); focused != nil && !typing {
		s.Canvas().Unfocus()
	}
}

// removeOverlay removes one overlay.
// Fyne's Remove takes those above it as well, which would leave a dialog open but unseen.
func (s *Shell) removeOverlay(overlay fyne.CanvasObject) {
	stack := s.Canvas().Overlays()
	if i := slices.Index(stack.List(), overlay); i >= 0 {
		above := slices.Clone(stack.List()[i+1:])
		stack.Remove(overlay)
		for _, other := range above {
			stack.Add(other)
		}
		overlay.Hide()
	}
}
