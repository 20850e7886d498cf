package command

import (
	"strings"
	"testing"
)

func TestTheSearchFindsWordsAndNoScatteredLetters(t *testing.T) {
	commands := []*Command{
		{Title: "Play in Sketchy Maze from the Cursor", Menu: "Play"}, {Title: "Add Layer", Menu: "Doodad"},
		{Title: "Layers Panel", Menu: "View/Panels"}, {Title: "Fit in Window", Menu: "View"},
		{Title: "Save As…", Menu: "File"}, {Title: "Save", Menu: "File"}, {Title: "Select by Colour", Menu: "Tools"},
	}
	for typed, want := range map[string]string{
		"layer": "Layers Panel, Add Layer", "Layers": "Layers Panel, Add Layer", "save": "Save, Save As",
		"saveas": "Save As", "win fit": "Fit in Window", "fiw": "Fit in Window", "view": "Layers Panel, Fit in Window",
		"color": "Select by Colour", "colou": "Select by Colour", "sky": "",
	} {
		var names []string
		for _, c := range Matching(commands, typed) {
			names = append(names, c.Name())
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}
