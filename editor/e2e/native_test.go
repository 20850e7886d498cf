package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
)

// answerNatively types a path into the system's dialog. GTK ignores Enter until it has
// looked at the path, and does not show when that is: so it is repeated until the dialog has gone.
func (s *session) answerNatively(path string) {
	s.t.Helper()
	const title = "^(Open|Save) (File|Folder)$" // the library ignores ours under GTK
	dialog := strings.Fields(s.xdotool("search", "--sync", "--onlyvisible", "--name", title))[0]
	// Keys that come too late go to the editor, where Enter does nothing.
	send := func(keys ...string) { _, _ = s.command("xdotool", keys...) }
	gone := func() bool {
		_, err := s.command("xdotool", "search", "--onlyvisible", "--name", title)
		return err != nil
	}
	s.xdotool("windowactivate", "--sync", dialog)
	send("key", "ctrl+l", "ctrl+a", "type", "--", path)
	s.waitFor("the system's dialog to close", func(state) bool {
		send("key", "Return")
		return gone()
	})
	s.xdotool("windowactivate", "--sync", s.window)
	s.idle()
}

func TestWindowOpensAndSavesThroughTheSystemsDialogs(t *testing.T) {
	u := newUser(t, nativeVariable+"=1")
	s := u.start()
	s.xdotool("key", "ctrl+o")
	s.answerNatively(u.copyIn(gzipMeadow))
	s.waitFor("the level", func(now state) bool { return now.Tabs == 1 && !now.Busy })

	path := filepath.Join(u.home, "copy")
	s.xdotool("key", "ctrl+shift+s")
	s.answerNatively(path)
	s.waitFor("the save", func(now state) bool { return strings.HasPrefix(now.Title, "copy.level") })
	if saved := featuretest.ReadDrawing(t, path+".level"); len(saved.Actors) != 6 {
		t.Errorf("the copy has %d actors", len(saved.Actors))
	}
}
