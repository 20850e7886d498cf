package prefs

import (
	"os"
	"path/filepath"
	"testing"

	"doodlepad/levelio/diff"
)

// 0.1.0 saved the file. It has every preference of that release, none at its default.
func TestPreferencesOfTheFirstReleaseSurvive(t *testing.T) {
	stored, err := os.ReadFile("testdata/stored-0.1.json")
	path := filepath.Join(t.TempDir(), "preferences.json")
	if err != nil || os.WriteFile(path, stored, 0o600) != nil {
		t.Fatal("cannot copy the preferences:", err)
	}
	for _, change := range diff.JSON(stored, Load(path, nil).encode()) {
		if change.A != "" {
			t.Errorf("lost or changed: %+v", change)
		}
	}
}
