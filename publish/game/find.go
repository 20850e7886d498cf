// Package game works with the user's copy of Sketchy Maze:
// it finds it, plays levels in it, installs files in its profile, and asks it for its art.
package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
)

// Program is the name of the game's program.
const Program = "sketchymaze"

// ErrNotFound is returned where the game is in none of its usual places.
var ErrNotFound = errors.New("the game was not found in its usual places")

// Game is an installed copy.
type Game struct {
	program string // for a Flatpak, the flatpak command
	flatpak string // the folder of its files, if it is one
}

// String says where it is.
func (g Game) String() string {
	if g.flatpak != "" {
		return "the Flatpak " + doodads.FlatpakID
	}
	return g.program
}

// Find returns the game that the user has chosen, or for "" the first in the usual places. A choice is
// a program, an AppImage, a .app, a folder that holds one of them, or anything with the Flatpak's name.
func Find(ctx context.Context, chosen string) (Game, error) {
	if chosen != "" {
		return findChosen(ctx, chosen)
	}
	found, err := runnable(Program)
	if err == nil {
		return found, nil
	}
	for _, folder := range usualFolders() {
		found, ok := findIn(folder)
		if ok {
			return found, nil
		}
	}
	found, err = findFlatpak(ctx)
	if err == nil {
		return found, nil
	}
	return Game{}, ErrNotFound
}

// usualFolders are where packages put the game, and where people unpack it.
func usualFolders() []string {
	folders := []string{"/opt"}
	switch runtime.GOOS {
	case "darwin":
		folders = []string{"/Applications"}
	case "windows":
		usersOwn := filepath.Join(os.Getenv("LocalAppData"), "Programs")
		folders = []string{os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"), usersOwn}
	}
	home, err := os.UserHomeDir()
	if err == nil {
		for _, name := range []string{"Applications", "Games", ".local/bin", "bin", "."} {
			folders = append(folders, filepath.Join(home, name))
		}
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return !filepath.IsAbs(folder) })
}

// findIn looks at what bears the game's name in a folder, the last name first, which as a rule is the newest version.
func findIn(folder string) (Game, bool) {
	entries, _ := os.ReadDir(folder) // a folder that is not there holds no game
	for _, entry := range slices.Backward(entries) {
		name := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(entry.Name()))
		if !strings.HasPrefix(name, Program) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		candidates := []string{filepath.Join(path, Program), filepath.Join(path, "Contents", "MacOS", Program)}
		if name == Program || name == Program+".exe" || isAppImage(name) {
			candidates = append(candidates, path)
		}
		for _, candidate := range candidates {
			found, err := runnable(candidate)
			if err == nil {
				return found, true
			}
		}
	}
	return Game{}, false
}

func isAppImage(path string) bool { return filename.Ext(path) == ".appimage" }

func findChosen(ctx context.Context, chosen string) (Game, error) {
	if strings.Contains(filepath.Base(chosen), doodads.FlatpakID) && !isAppImage(chosen) {
		return findFlatpak(ctx)
	}
	home, err := os.UserHomeDir()
	if err == nil && strings.HasPrefix(chosen, "~/") {
		chosen = filepath.Join(home, chosen[2:])
	}
	info, err := os.Stat(chosen)
	if err != nil || !info.IsDir() {
		return runnable(chosen)
	}
	folder, err := filepath.Abs(chosen)
	if err != nil {
		return Game{}, err
	}
	for _, within := range []string{folder, filepath.Join(folder, "Contents", "MacOS")} {
		found, ok := findIn(within)
		if ok {
			return found, nil
		}
	}
	return Game{}, fmt.Errorf("the folder %s holds no program named %s", chosen, Program)
}

func runnable(name string) (Game, error) {
	program, err := exec.LookPath(name)
	if errors.Is(err, os.ErrPermission) {
		return Game{}, fmt.Errorf("%s is not marked as a program: allow it to be run, as chmod +x does", name)
	}
	if err != nil {
		cause := errors.Unwrap(err)
		return Game{}, fmt.Errorf("%s cannot be run: %w", name, cmp.Or(errors.Unwrap(cause), cause))
	}
	program, err = filepath.Abs(program)
	return Game{program: program}, err
}

func findFlatpak(ctx context.Context) (Game, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	info := exec.CommandContext(ctx, "flatpak", "info", "--show-location", doodads.FlatpakID)
	info.WaitDelay = time.Second
	location, err := info.Output()
	if err != nil {
		return Game{}, fmt.Errorf("the Flatpak %s is not installed (flatpak info: %w)", doodads.FlatpakID, err)
	}
	return Game{program: info.Path, flatpak: filepath.Join(strings.TrimSpace(string(location)), "files")}, nil
}

// Profile returns the folder in which this copy of the game keeps levels and doodads. The zero Game has the usual one.
func (g Game) Profile() (string, error) {
	if g.flatpak != "" {
		return doodads.FlatpakProfile()
	}
	return doodads.UsualProfile()
}

// Profiles returns where files are installed: this game's profile, and then any other that exists.
// For the zero Game, which is one that was not found, that is the usual profile only if none exists.
func (g Game) Profiles() ([]string, error) {
	own, err := g.Profile()
	if err != nil {
		return nil, fmt.Errorf("the game's profile folder is unknown: %w", err)
	}
	existing := slices.DeleteFunc(doodads.ProfileDirs(), func(folder string) bool {
		_, err := os.Stat(folder)
		return err != nil
	})
	if g == (Game{}) && len(existing) > 0 {
		return existing, nil
	}
	others := slices.DeleteFunc(existing, func(folder string) bool { return folder == own })
	return append([]string{own}, others...), nil
}
