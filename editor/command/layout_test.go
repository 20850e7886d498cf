package command

import (
	"slices"
	"testing"
)

const usKeys = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./1"

func TestOnlyLayoutsThatAreNotLatinGoByPlace(t *testing.T) {
	for name, want := range map[string]struct{ typed, byPlace string }{
		"US":      {"qwertyuiop[]asdfghjkl;'zxcvbnm,./1", ""},
		"Dvorak":  {"',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz1", ""},
		"AZERTY":  {"azertyuiop^$qsdfghjklmùwxcvbn,;:!&", ""},
		"Turkish": {"fgğıodrnhpqwuieaütkmlyşjövcçzsb.,1", ""},
		"Russian": {"йцукенгшщзхъфывапролджэячсмитьбю.1", "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,."},
		"Greek":   {";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./1", "QWERTYUIOPASDFGHJKL;ZXCVBNM"},
		"Hebrew":  {"/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.1", "QWERTYUIOPASDFGHJKL;ZXCVBNM,."},
	} {
		layout := Layout(func(usKey rune) rune { return []rune(want.typed)[slices.Index([]rune(usKeys), usKey)] })
		got := ""
		for _, usKey := range usKeys + " \u0101" { // space, and GLFW's Enter
			if key, byPlace := layout.USName(usKey); byPlace {
				got += string(key)
			}
		}
		if got != want.byPlace {
			t.Errorf("%s: %q go by place", name, got)
		}
	}
}
