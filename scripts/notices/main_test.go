package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestEachProgramHasTheNoticesOfWhatItLinks(t *testing.T) {
	t.Setenv("CGO_ENABLED", "1")
	_, err := exec.LookPath("go")
	if err != nil {
		t.Skip("it needs the go command, which Wine does not have")
	}
	for program, want := range map[string]map[string]bool{
		"doodlepad": {"fyne.io/fyne/v2 v": true, "--- glfw/LICENSE.md": true, "SIL Open Font License": true,
			"Bigelow & Holmes": true, "urfave/cli": false},
		"doodlepad/cmd/dpad": {"lib/LICENSE.libheif": true, "urfave/cli": true, "The Go standard library": true,
			"fyne.io": false, "pgregory.net/rapid": false},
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
