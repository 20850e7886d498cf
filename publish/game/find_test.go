package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/publish/game/gametest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newHome skips the test on a machine with the real game, which must not be started.
func newHome(t *testing.T) string {
	home := gametest.NewHome(t)
	if found, err := Find(t.Context(), ""); !errors.Is(err, ErrNotFound) {
		t.Skipf("the game is installed: %s", found)
	}
	return home
}

// fakeFlatpak notes its arguments for "run" in the home folder.
func fakeFlatpak(t *testing.T, home string) {
	gametest.Script(t, filepath.Join(home, "bin", "flatpak"),
		`case $1 in info) echo "$HOME/deployed";; run) printf '%s\n' "$@" > "$HOME/arguments";; esac`)
}

func TestTheGameIsFoundWhereEachInstallHasIt(t *testing.T) {
	for _, place := range []string{
		"bin/sketchymaze", "Games/sketchymaze-0.14.0/sketchymaze", "sketchy-maze/sketchymaze",
		"Applications/SketchyMaze-0.14.0-x86_64.AppImage", "Applications/Sketchy Maze.app/Contents/MacOS/sketchymaze",
	} {
		t.Run(place, func(t *testing.T) {
			home := newHome(t)
			gametest.Script(t, filepath.Join(home, "sketchymaze-backup.sh"), "")
			program := gametest.Script(t, filepath.Join(home, place), "")
			if found, err := Find(t.Context(), ""); found.String() != program {
				t.Errorf("found %q, %v", found, err)
			}
		})
	}
}

func TestAChoiceOfAnyKindIsTaken(t *testing.T) {
	home, elsewhere := newHome(t), filepath.Join(t.TempDir(), "my games; $HOME")
	fakeFlatpak(t, home)
	app := gametest.Script(t, filepath.Join(elsewhere, "mac", "Renamed.app", "Contents", "MacOS", Program), "")
	image := gametest.Script(t, filepath.Join(elsewhere, "maze.AppImage"), "")
	unpacked := gametest.Script(t, filepath.Join(home, "unpacked", Program), "")
	const flatpak = "the Flatpak " + doodads.FlatpakID
	for chosen, want := range map[string]string{
		filepath.Join(elsewhere, "mac", "Renamed.app"): app, image: image, "~/unpacked": unpacked,
		"": flatpak, "flatpak run " + doodads.FlatpakID: flatpak,
		"/var/lib/flatpak/exports/bin/" + doodads.FlatpakID: flatpak,
	} {
		if found, err := Find(t.Context(), chosen); found.String() != want {
			t.Errorf("%q: found %q, %v", chosen, found, err)
		}
	}
	must(0, os.Chmod(image, 0o600))
	for chosen, cause := range map[string]string{image: "chmod +x", image + "2": "no such file",
		elsewhere: "holds no program"} {
		if _, err := Find(t.Context(), chosen); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", chosen, err)
		}
	}
}

func TestAFlatpakThatHasNeverRunGetsItsOwnProfile(t *testing.T) {
	home := newHome(t)
	usual, flatpak := must(doodads.UsualProfile()), must(doodads.FlatpakProfile())
	if got := must(Game{}.Profiles()); !slices.Equal(got, []string{usual}) {
		t.Errorf("without a game: %v", got)
	}
	fakeFlatpak(t, home)
	must(0, os.MkdirAll(usual, 0o700))
	if got := must(must(Find(t.Context(), "")).Profiles()); !slices.Equal(got, []string{flatpak, usual}) {
		t.Errorf("with the Flatpak: %v", got)
	}
}
