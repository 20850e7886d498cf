package doodads

import (
	"os"
	"path/filepath"
	"runtime"
)

// The folders in a profile.
const (
	profileLevels  = "levels"
	profileDoodads = "doodads"
	profilePacks   = "levelpacks"
)

// ProfileDirs lists where the game may keep its profile: the usual folder, and on Linux the Flatpak's. They need not exist.
func ProfileDirs() (dirs []string) {
	if config, err := os.UserConfigDir(); err == nil {
		dirs = append(dirs, filepath.Join(config, "doodle"))
	}
	if home, err := os.UserHomeDir(); err == nil && runtime.GOOS == "linux" {
		dirs = append(dirs, filepath.Join(home, ".var", "app", "com.sketchymaze.Doodle", "config", "doodle"))
	}
	return dirs
}
