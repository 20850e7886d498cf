package prefs

import (
	"os"
	"path/filepath"
	"testing"

	"doodlepad/levelio/diff"
)

// Each file was saved by the release in its name. It has every preference of that release, none at its default.
func TestPreferencesOfEarlierReleasesSurvive(t *testing.T) {
	for _, name := range []string{"stored-0.1.json", "stored-0.2.json"} {
		stored, err := os.ReadFile(filepath.Join("testdata", name))
		path := filepath.Join(t.TempDir(), "preferences.json")
		if err == nil {
			err = os.WriteFile(path, stored, 0o600)
		}
		if err != nil {
			t.Fatal("cannot copy the preferences:", err)
		}
		for _, change := range diff.JSON(stored, Load(path, nil).encode()) {
			if change.A != "" {
				t.Errorf("%s: lost or changed: %+v", name, change)
			}
		}
	}
}
