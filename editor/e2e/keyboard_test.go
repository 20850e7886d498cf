package e2e

import "testing"

// X's codes of some keys, by what they have on a US keyboard.
const (
	keyQ, keyR, keyO, keyP, keyK, keyL = "24", "27", "32", "33", "45", "46"
	keyA, keyD                         = "38", "40"
)

func (s *session) useLayout(arguments ...string) {
	s.t.Helper()
	_, err := s.command("setxkbmap", arguments...)
	must(s.t, err)
}

func TestWindowKeysOnOtherLayouts(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(sampleLevel))
	t.Cleanup(func() { s.useLayout("us") })
	chooses := func(key, tool string) {
		t.Helper()
		s.press(key)
		s.waitFor("the tool "+tool, func(now state) bool { return now.Tool == tool })
	}

	s.useLayout("us", "dvorak")
	chooses(keyO, "rectangle")
	chooses(keyP, "line")
	s.useLayout("fr")
	chooses(keyA, "lasso")
	chooses(keyQ, "actor")
	for _, layout := range []string{"gr", "il", "ru"} {
		s.useLayout(layout)
		chooses(keyR, "rectangle")
		chooses(keyQ, "lasso")
		chooses(keyL, "line")
	}

	s.press("ctrl+" + keyK)
	s.press(keyR, keyL)
	s.waitForText("кд") // an entry gets the layout's own letters
	s.press("Escape")

	before := s.state().World
	s.press(keyP)
	s.xdotool("keydown", keyD)
	t.Cleanup(func() { s.xdotool("keyup", keyD) })
	started := s.state().World
	s.waitFor("the player to run to the right", func(now state) bool { return now.World.Min.X > max(before.Min.X, started.Min.X)+20 })
}
