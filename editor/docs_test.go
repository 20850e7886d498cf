package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/shortcuts.md from the command table")

func TestShortcutsPageIsTrue(t *testing.T) {
	const path, tablesStart = "../docs/shortcuts.md", "<!-- From here on: go test ./editor -run ShortcutsPage -update -->\n"
	w := &Window{commands: commandTable(), prefs: &prefs{}}
	var tables strings.Builder
	section := "?"
	for _, c := range w.inMenuOrder() {
		var keys []string
		for _, chord := range w.keysOf(c) {
			keys = append(keys, "`"+chord.spelling()+"`")
		}
		if keys == nil {
			continue
		}
		menu, _, _ := strings.Cut(c.Menu, "/")
		if menu == "" {
			menu = "On the canvas"
		}
		if menu != section {
			section = menu
			fmt.Fprintf(&tables, "\n## %s\n\n| Command | Keys |\n|---|---|\n", menu)
		}
		fmt.Fprintf(&tables, "| %s | %s |\n", c.name(), strings.Join(keys, " or "))
	}
	page, err := os.ReadFile(path)
	must(t, err)
	prose, written, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), tablesStart)
	if *update {
		must(t, os.WriteFile(path, []byte(prose+tablesStart+tables.String()), 0o644))
	} else if written != tables.String() {
		t.Errorf("%s is out of date: run this test with -update", path)
	}
}

func TestEveryCommandCanBeFoundAndHasItsOwnID(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range commandTable() {
		if menu, _, _ := strings.Cut(c.Menu, "/"); seen[c.ID] || c.Run == nil || c.Title == "" || !strings.Contains(" "+strings.Join(menuOrder, " ")+"  ", " "+menu+" ") {
			t.Errorf("a bad row: %+v", c)
		}
		seen[c.ID] = true
		if found := matching(commandTable(), c.name()); !strings.HasPrefix(found[0].name(), c.name()) {
			t.Errorf("a search for %q finds %q first", c.name(), found[0].name())
		}
	}
}

func TestTheGamesKeysAreKept(t *testing.T) {
	w := &Window{commands: commandTable(), prefs: &prefs{}}
	for id, keys := range map[string]string{
		"tool.pencil": "F", "tool.line": "L", "tool.rectangle": "R", "tool.ellipse": "C", "tool.eraser": "X",
		"view.actualSize": "1", "view.origin": "0", "edit.redo": "Ctrl+Y",
	} {
		if got := w.keysOf(w.command(id))[0].spelling(); got != keys {
			t.Errorf("%s is on %s, not %s", id, got, keys)
		}
	}
}
