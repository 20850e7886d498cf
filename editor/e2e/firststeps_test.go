package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestANewLevelIsWonAtOnceAndComesBackAtTheNextStart(t *testing.T) {
	u := newUser(t)
	s := u.start()
	s.press("ctrl+n", "Return", "p")
	s.waitForText("Test Run")
	s.xdotool("keydown", "Right")
	s.waitForText("You reached the exit")
	s.xdotool("keyup", "Right")
	s.press("Escape")
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(filepath.Join(u.home, "first.level"))
	s.waitFor("the save", func(now state) bool { return strings.HasPrefix(now.Title, "first.level") })
	s.xdotool("key", "ctrl+q")
	s.awaitExit()

	now := u.start().idle()
	if now.Tabs != 1 || !strings.HasPrefix(now.Title, "first.level") {
		t.Errorf("at the next start there are %d tabs, and %q is in front", now.Tabs, now.Title)
	}
}
