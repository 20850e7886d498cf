package testrun

import (
	"context"
	"path/filepath"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/internal/filename"
	"doodlepad/publish/clip"
)

// clip returns the run so far, or all of a route that is being watched. Its level is nil unless it is a doodad's room.
func (s *session) clip() *clip.Clip {
	c := &clip.Clip{Start: s.setup.start, Keys: s.run.Keys()}
	if s.run.Watching() {
		c.Keys = s.setup.route
	}
	if s.setup.room != nil {
		c.Level, c.Library = s.setup.level.Drawing, s.setup.library
	}
	return c
}

func (s *tabState) hasClip() bool { return s.running != nil || s.lastRun != nil }

func (s *tabState) saveRunAsClip() {
	if s.running != nil {
		saveClip(s.tab, *s.running.clip())
	} else {
		saveClip(s.tab, *s.lastRun)
	}
}

// saveClip asks where to. A clip without a level is of the tab's.
func saveClip(t *drawtab.Tab, c clip.Clip) {
	suggested := filename.TrimExt(t.SuggestedPath()) + ".gif"
	t.Shell.ChooseTarget("Save a Clip", suggested, shell.Files("Animated GIFs", "gif"), func(path string) {
		if c.Level == nil {
			c.Level, c.Library = t.Doc().Snapshot(), t.Doodads.Library()
		}
		save := func(ctx context.Context) error { return c.Save(ctx, path, t.Window.Env.Files) }
		t.Shell.Write("Drawing the clip", "The clip was not saved", save, func() {
			t.Say("Saved " + filepath.Base(path) + ".")
		})
	})
}
