package command_test

import (
	"maps"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
)

// counters installs two commands that share a key, the first of which can be turned off.
func counters(counts map[string]int, firstEnabled *bool) func(*drawtab.Window) {
	return func(w *drawtab.Window) {
		w.Commands.Add(
			&command.Command{ID: "first", Title: "Count Apples", Menu: "Tools", Keys: "J",
				Enabled: func() bool { return *firstEnabled }, Run: func() { counts["apples"]++ }},
			&command.Command{ID: "second", Title: "Count Pears", Menu: "Tools", Keys: "J",
				Run: func() { counts["pears"]++ }},
		)
	}
}

func TestTheFirstEnabledCommandOfAKeyRunsUnlessADialogIsUp(t *testing.T) {
	counts, enabled := map[string]int{}, true
	e := featuretest.Start(t, counters(counts, &enabled))
	e.Press(fyne.KeyJ)
	enabled = false
	e.Press(fyne.KeyJ)
	e.Window.Shell.Tell("Wait", "")
	e.Press(fyne.KeyJ)
	if !maps.Equal(counts, map[string]int{"apples": 1, "pears": 1}) {
		t.Errorf("got %v", counts)
	}
}

func TestTheSearchRunsItsBestMatch(t *testing.T) {
	counts, enabled := map[string]int{}, true
	e := featuretest.Start(t, counters(counts, &enabled))
	e.Do("help.search")
	e.Type("pea")
	e.Press(fyne.KeyReturn)
	if !maps.Equal(counts, map[string]int{"pears": 1}) || e.Window.Shell.Blocked() {
		t.Errorf("got %v", counts)
	}
}

func TestANewKeyIsTakenFromItsOldCommandAndIsRemembered(t *testing.T) {
	counts, enabled := map[string]int{}, true
	e := featuretest.Start(t, counters(counts, &enabled))
	e.Do("help.shortcuts")
	e.Type("pears")
	e.Click("Count Pears")
	e.Type("?")
	e.WaitForText("They will be taken from Keyboard Shortcuts.")
	e.Click("OK", "Close")

	e = e.Restart(counters(counts, &enabled))
	e.Type("?")
	if counts["pears"] != 1 || e.Window.Shell.Blocked() {
		t.Errorf("got %v, and the window shows %q", counts, e.Text())
	}
}
