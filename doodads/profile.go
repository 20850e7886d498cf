package doodads

import (
	"os"
	"path/filepath"
	"runtime"
)

const (
	// ProfileDoodads is the folder of a profile that has custom doodads.
	ProfileDoodads = "doodads"
	// FlatpakID names the game's Flatpak.
	FlatpakID = "com.sketchymaze.Doodle"
)

// UsualProfile returns where the game keeps the player's files, unless it is a Flatpak.
func UsualProfile() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "doodle"), err
}

// FlatpakFolder returns the one folder that the game's Flatpak is sure to see.
func FlatpakFolder() (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".var", "app", FlatpakID), err
}

// FlatpakProfile returns where that keeps the player's files.
func FlatpakProfile() (string, error) {
	own, err := FlatpakFolder()
	return filepath.Join(own, "config", "doodle"), err
}

// ProfileDirs lists where the game may keep its profile. They need not exist.
func ProfileDirs() (dirs []string) {
	usual, err := UsualProfile()
	if err == nil {
		dirs = append(dirs, usual)
	}
	flatpak, err := FlatpakProfile()
	if err == nil && runtime.GOOS == "linux" {
		dirs = append(dirs, flatpak)
	}
	return dirs
}
