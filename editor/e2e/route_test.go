package e2e

import "testing"

func TestWindowFindsAWayThroughTheSampleAndWinsByIt(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(sampleLevel))
	s.press("ctrl+shift+f")
	s.click("Watch")
	s.waitForText("You reached the exit")
	s.press("Escape")
	if now := s.waitFor("the editor", func(now state) bool { return now.shows("The trail stays") }); now.Title[0] == '*' {
		t.Error("finding and watching a route has changed the level")
	}
}
