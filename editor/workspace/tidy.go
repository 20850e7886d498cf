package workspace

import (
	"context"
	"time"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
)

// tidyAfter is how long after the last tab was closed its memory is returned. Fyne forgets a widget a minute after it
// has left the window, but only when it paints, and at most every ten seconds. So the later rounds paint too.
var tidyAfter = []time.Duration{2 * time.Second, 62 * time.Second, 74 * time.Second, 86 * time.Second}

// newTidier returns what is called when a tab has been closed. An idle process would keep that memory for good.
func (w *Workspace) newTidier(returnMemory func()) (tabClosed func()) {
	var rounds []*shell.Latest
	for _, delay := range tidyAfter {
		rounds = append(rounds, w.Shell.NewLatest(shell.Pace{Settle: delay}, func() shell.Job {
			ui.Repaint(w.body)
			return func(context.Context) func() {
				returnMemory()
				return nil
			}
		}))
	}
	return func() {
		for _, round := range rounds {
			round.Request()
		}
	}
}
