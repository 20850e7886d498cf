package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/command"
	"doodlepad/editor/feature/featuretest"
)

var update = flag.Bool("update", false, "rewrite docs/shortcuts.md from the command table")

func TestShortcutsPageIsTrue(t *testing.T) {
	const path, tablesStart = "../docs/shortcuts.md",
		"<!-- From here on: go test ./editor -run ShortcutsPage -update -->\n"
	e := featuretest.Start(t, installFeatures)
	table := e.Window.Commands
	var tables strings.Builder
	section := "?"
	for _, c := range table.InMenuOrder() {
		var keys []string
		for _, chord := range table.KeysOf(c) {
			keys = append(keys, "`"+chord.Spelling()+"`")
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
		fmt.Fprintf(&tables, "| %s | %s |\n", c.Name(), strings.Join(keys, " or "))
	}
	page, err := os.ReadFile(path)
	e.Must(err)
	prose, written, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), tablesStart)
	if *update {
		e.Must(os.WriteFile(path, []byte(prose+tablesStart+tables.String()), 0o644))
	} else if written != tables.String() {
		t.Errorf("%s is out of date: run this test with -update", path)
	}
}

func TestEveryCommandCanBeFoundAndHasItsOwnID(t *testing.T) {
	seen, all := map[string]bool{}, featuretest.Start(t, installFeatures).Window.Commands.InMenuOrder()
	for _, c := range all {
		if menu, _, _ := strings.Cut(c.Menu, "/"); seen[c.ID] || c.Run == nil || c.Title == "" ||
			!strings.Contains(" "+strings.Join(command.Menus, " ")+"  ", " "+menu+" ") {
			t.Errorf("a bad row: %+v", c)
		}
		seen[c.ID] = true
		if found := command.Matching(all, c.Name()); !strings.HasPrefix(found[0].Name(), c.Name()) {
			t.Errorf("a search for %q finds %q first", c.Name(), found[0].Name())
		}
	}
}

func TestTheGamesKeysAreKept(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	table := e.Window.Commands
	for id, keys := range map[string]string{
		"tool.pencil": "F", "tool.line": "L", "tool.rectangle": "R", "tool.ellipse": "C", "tool.eraser": "X",
		"view.actualSize": "1", "view.origin": "0", "edit.redo": "Ctrl+Y",
	} {
		if got := table.KeysOf(table.Find(id))[0].Spelling(); got != keys {
			t.Errorf("%s is on %s, not %s", id, got, keys)
		}
	}
}

func TestEveryMenuFitsALowWindow(t *testing.T) {
	const most = 17 // about 600 px
	var check func(*fyne.Menu)
	check = func(menu *fyne.Menu) {
		rows := 0
		for _, item := range menu.Items {
			if !item.IsSeparator {
				rows++
			}
			if item.ChildMenu != nil {
				check(item.ChildMenu)
			}
		}
		if rows > most {
			t.Errorf("%s has %d items", menu.Label, rows)
		}
	}
	for _, menu := range featuretest.Start(t, installFeatures).Window.Frame().MainMenu().Items {
		check(menu)
	}
}
