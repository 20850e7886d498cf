package packtab_test

import "testing"

func TestRowsSayHowEachLevelsPlaytestWent(t *testing.T) {
	u := start(t)
	u.Do("file.newPack")
	for _, level := range []string{
		"testdata/playtest/01-deep-pit.level", "testdata/playtest/01-deep-pit-sound.level", "testdata/odd/short-rle.level",
	} {
		u.WillChoose(u.CopyIn(level))
		u.Do("pack.addFile")
	}
	u.Do("pack.findRoutes")
	u.WaitForText("Levels with a way through and no trap: 1 of 3.")
	if !u.Shows("won in 0:0") || !u.Shows("1 pit") || !u.Shows("no start or no exit") {
		t.Errorf("the window shows: %s", u.Text())
	}
}
