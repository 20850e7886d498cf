package main

import (
	"strings"
	"testing"
)

func TestEachProgramHasTheNoticesOfWhatItLinks(t *testing.T) {
	t.Setenv("CGO_ENABLED", "1")
	for program, want := range map[string]map[string]bool{
		"doodlepad":          {"fyne.io/fyne/v2 v": true, "--- glfw/LICENSE.md": true, "SIL Open Font License": true, "Bigelow & Holmes": true, "urfave/cli": false},
		"doodlepad/cmd/dpad": {"urfave/cli": true, "The Go standard library": true, "fyne.io": false, "pgregory.net/rapid": false},
	} {
		var text strings.Builder
		if err := writeNotices(&text, program); err != nil {
			t.Fatal(err)
		}
		for part, present := range want {
			if strings.Contains(text.String(), part) != present {
				t.Errorf("%s: %q is there: %t", program, part, !present)
			}
		}
	}
}
