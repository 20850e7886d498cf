package editor

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
)

// TestEveryButtonHasItsCommand makes every panel and every tool's options, in each kind of tab.
func TestEveryButtonHasItsCommand(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	for _, name := range []string{
		"testdata/packs/by-the-game.levelpack", "testdata/doodads/spring-rle.doodad", "samples/first-steps.level",
	} {
		e.Open(e.CopyIn(name))
		for _, c := range e.Window.Commands.InMenuOrder() {
			makesWidgets := strings.HasPrefix(c.ID, "panel.") || strings.HasPrefix(c.ID, "tool.")
			if makesWidgets && c.IsEnabled() && !strings.HasSuffix(c.Title, "…") {
				e.Do(c.ID)
			}
		}
	}
	for _, id := range e.Window.Commands.Missing() {
		t.Errorf("there is no command %q", id)
	}
}

// Where the source names a command, a panel or a tool that is looked up only when the user clicks.
var lateLookups = map[string]*regexp.Regexp{
	"":       regexp.MustCompile(`(?:Commands\.Do\(|\.PopUp(?:Menu)?\(|Menu = \[\]string\{)([^)}]*)`),
	"panel.": regexp.MustCompile(`Sidebar\.(?:Show|Shows|SetBadge)\(([^,)]*)`),
	"tool.":  regexp.MustCompile(`Tools\.(?:Choose|Holds)\(([^)]*)`),
}

func TestEveryNameInTheSourceIsACommand(t *testing.T) {
	table := featuretest.Start(t, installFeatures).Window.Commands
	quoted, names := regexp.MustCompile(`"([\w.]*\w)"`), 0
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for prefix, lookup := range lateLookups {
			for _, call := range lookup.FindAllSubmatch(source, -1) {
				for _, name := range quoted.FindAllSubmatch(call[1], -1) {
					names++
					id := prefix + string(name[1])
					if table.Find(id) == nil {
						t.Errorf("%s: there is no command %q", path, id)
					}
				}
			}
		}
		return err
	})
	if err != nil || names == 0 {
		t.Fatalf("found %d names: %v", names, err)
	}
}

func TestEachKindOfTabShowsOnlyItsOwnMenu(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	for name, want := range map[string]string{
		"testdata/packs/by-the-game.levelpack": "Pack",
		"testdata/doodads/spring-rle.doodad":   "Doodad",
		"samples/first-steps.level":            "Level",
	} {
		e.Open(e.CopyIn(name))
		var shown []string
		for _, menu := range e.Window.Frame().MainMenu().Items {
			if slices.Contains([]string{"Level", "Doodad", "Pack"}, menu.Label) {
				shown = append(shown, menu.Label)
			}
		}
		if !slices.Equal(shown, []string{want}) {
			t.Errorf("%s has the menus %v", name, shown)
		}
	}
}
