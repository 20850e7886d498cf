package packtab

import (
	"context"
	"maps"
	"time"

	"doodlepad/editor/shell"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/pack"
)

// sourcePoll is how often the files of a pack's levels are looked at while it is in front.
const sourcePoll = time.Second

// sourceState is whether a level differed from its file when that had a stamp.
type sourceState struct {
	stamp   safefile.Stamp
	differs bool
}

// sources keeps track of which levels differ from the files that they came from.
type sources struct {
	tab      *Tab
	known    map[int64]sourceState // by a level's Version; it is replaced, never changed
	watching *shell.Latest
}

func newSources(tab *Tab) *sources {
	s := &sources{tab: tab}
	s.watching = tab.w.Shell.NewLatest(shell.Pace{Rest: sourcePoll}, s.compare)
	return s
}

func (s *sources) differs(level *pack.Level) bool { return s.known[level.Version].differs }

func (s *sources) compare() shell.Job {
	if s.tab.w.Front() != s.tab {
		return nil
	}
	levels, before := s.tab.current().Levels, s.known
	return func(ctx context.Context) func() {
		now := map[int64]sourceState{}
		for _, level := range levels {
			state, stamp := before[level.Version], safefile.StampAt(level.SourcePath())
			if stamp != state.stamp {
				state = sourceState{stamp, level.DiffersFromSource(ctx)}
			}
			now[level.Version] = state
		}
		return func() {
			s.known = now
			if !maps.Equal(now, before) {
				s.tab.view.list.Refresh()
			}
			s.watching.Request()
		}
	}
}
