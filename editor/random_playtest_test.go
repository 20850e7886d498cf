package editor

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell/shelltest"
)

// TestRandomUseOfThePlaytest is TestRandomUse for an artist who edits and plays a level while its findings are
// shown. Once all is undone, the playtest must find what it found at first.
func TestRandomUseOfThePlaytest(t *testing.T) {
	buttons := []string{"Pit", "Show Me", "Dismiss", "Watch", "Show Me a Place…", "Test Again", "Playtest"}
	for seed := range uint64(*randomUsers) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			u := newRandomUser(t, seed)
			u.menus = []string{"Play", "Edit", "Tools", "Layer"}
			tab := u.Open(u.CopyIn("testdata/playtest/01-deep-pit.level"))
			for range 3 {
				u.playtestAsOpened(tab)
				for range 40 {
					button := buttons[u.random.IntN(len(buttons))]
					if u.random.IntN(2) == 0 && u.sees(button) {
						t.Logf("click %q", button)
						u.Click(button)
					} else {
						u.act()
					}
					if tab.Doc().Closed() {
						return
					}
				}
			}
			u.playtestAsOpened(tab)
			u.check()
		})
	}
}

func (u *randomUser) sees(label string) bool {
	reads := func(shown shelltest.Shown) bool { return shelltest.Reads(shown.Text, label) }
	return slices.ContainsFunc(shelltest.Visible(u.Window.Shell.Canvas()), reads)
}

func (u *randomUser) playtestAsOpened(tab *drawtab.Tab) {
	u.WaitFor("the dialogs and menus to close", func() bool {
		dialog := u.Window.Shell.TopDialog()
		if dialog != nil && !dialog.Covered() {
			u.Window.Shell.ReleaseFocus() // as the real window does for this key
		}
		u.Press(fyne.KeyEscape)
		return u.Window.Shell.Canvas().Overlays().Top() == nil
	})
	u.Window.Activate(tab)
	tab.Finish()
	u.Idle()
	tab.Doc().GoTo(0)
	u.Do("play.findRoute")
	u.WaitFor("the playtest to end", func() bool { return u.sees("Test Again") })
	if !u.sees("Pit") || !u.Shows("It can be won, with 1 finding.") {
		u.t.Fatalf("with all undone, the window shows: %s", u.Text())
	}
}
