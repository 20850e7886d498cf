package e2e

import (
	"image"
	"testing"
)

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

func TestWindowPlaytestsAPitAndShowsTheWayIntoIt(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn("testdata/playtest/01-deep-pit.level"))
	s.press("ctrl+shift+f")
	s.waitForText("It can be won, with 1 finding.")
	s.click("Show Me")
	s.waitForText("An arrow key takes over")
	s.press("Left")
	s.waitFor("the user to have the keys", func(now state) bool { return !now.shows("takes over") })
	s.press("Escape", "F8")
	s.waitForText("1 warning")
	s.waitForText("No way out was found")
}

func TestWindowShowsTheWayToAClickedPlaceAndPaintsNothing(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn("testdata/playtest/01-deep-pit-sound.level"))
	s.press("ctrl+shift+f")
	s.waitForText("nothing was found wrong")
	s.click("Show Me a Place…")
	s.drag(image.Pt(300, 560))
	s.waitForText("The player has not been there")
	s.press("Escape")
	s.click("Show Me a Place…")
	s.drag(image.Pt(500, 300))
	now := s.waitFor("the run", func(now state) bool { return now.shows("plays by the game's rules") })
	if now.Title[0] == '*' {
		t.Error("a click has changed the level")
	}
}
