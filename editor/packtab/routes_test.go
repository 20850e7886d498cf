package packtab_test

import "testing"

func TestRowsSayWhichLevelsHaveARoute(t *testing.T) {
	u := start(t)
	u.Do("file.newPack")
	for _, level := range []string{"testdata/play/puzzles/01-high-shelf.level", "testdata/odd/short-rle.level"} {
		u.WillChoose(u.CopyIn(level))
		u.Do("pack.addFile")
	}
	u.Do("pack.findRoutes")
	u.WaitForText("Levels with a way through: 1 of 2.")
	if !u.Shows("has a route of 0:0") || !u.Shows("no start or no exit") {
		t.Errorf("the window shows: %s", u.Text())
	}
}
