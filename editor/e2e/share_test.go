package e2e

import (
	"path/filepath"
	"testing"
)

func TestWindowSharesALevelThatAFriendOpens(t *testing.T) {
	u := newUser(t)
	zip := filepath.Join(u.home, "for you.zip")
	s := u.start(u.copyIn("testdata/levels/meadow-gzip.level"))
	s.press("ctrl+k")
	s.typeText("share")
	s.press("Return")
	s.waitForText("doodads/spring.doodad")
	s.click("Save Zip…")
	s.answerFileDialog(zip)
	s.waitForText("Ready to send")
	s.kill()

	friend := newUser(t).start(zip)
	friend.waitForText("doodads/spring.doodad")
	friend.click("Open")
	friend.waitFor("the level's tab", func(now state) bool { return now.Title == "meadow-gzip.level – Doodlepad" })
}
