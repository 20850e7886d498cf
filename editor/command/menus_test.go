package command

import (
	"strings"
	"testing"

	"doodlepad/editor/prefs"
)

func TestAMacsMenuBarGetsOnlyShortcutsThatMayBeLive(t *testing.T) {
	for keys, live := range map[string]bool{
		"Ctrl+S": true, "Ctrl+Shift+N": true,
		"X": false, "Q": false, "H": false, "Shift+P": false, "Delete": false, "F5": false, "Ctrl+C": false,
		"Ctrl+Z": false, "Ctrl+Up": false,
	} {
		c := &Command{Title: "Title", Keys: keys}
		chord := parseChords(keys)[0]
		table := &Table{prefs: &prefs.Prefs{}, byChord: map[Chord][]*Command{chord: {c}}}
		item := table.menuBarItem(c, "darwin")
		if (item.Shortcut != nil) != live || strings.Contains(item.Label, chord.String()) == live {
			t.Errorf("%s: the item is %q, with the shortcut %v", keys, item.Label, item.Shortcut)
		}
		if item := table.menuBarItem(c, "linux"); item.Shortcut == nil || item.Label != "Title" {
			t.Errorf("%s on Linux: the item is %q, with the shortcut %v", keys, item.Label, item.Shortcut)
		}
	}
}
