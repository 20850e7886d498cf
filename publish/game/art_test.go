package game

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/doodads/standin"
	"doodlepad/levelio"
	"doodlepad/publish"
	"doodlepad/publish/game/gametest"
)

func importArt(t *testing.T, chosen string) (int, error) {
	found, err := FindForArt(t.Context(), chosen)
	if err != nil {
		return 0, err
	}
	return found.ImportArt(t.Context())
}

func showsTheArt() bool {
	sprites := must(render.LoadGameArt()).Sprites(doodads.Library{})
	return sprites(gametest.ArtDoodad).RGBAAt(0, 0) == gametest.AtRest && sprites("anvil.doodad") != nil
}

func TestTheArtIsShownUntilItIsSwitchedOff(t *testing.T) {
	gametest.Install(t, filepath.Join(newHome(t), "Games", "Sketchy Maze"))
	if err := gameart.Switch(true); !errors.Is(err, gameart.ErrNone) || showsTheArt() {
		t.Fatalf("before the import: %v", err)
	}
	if imported, err := importArt(t, ""); imported != 1 || !showsTheArt() {
		t.Fatalf("imported %d, %v", imported, err)
	}
	for _, on := range []bool{false, false, true, true} {
		if err := gameart.Switch(on); err != nil || showsTheArt() != on {
			t.Errorf("switching to %t: %v", on, err)
		}
	}
	cache := render.NewSpriteCache(doodads.Library{}, func(func()) {}, nil)
	cache.UseArt(must(render.LoadGameArt()))
	flag := cache.Get(gametest.ArtDoodad)
	if got := flag.Showing(standin.State{Active: true}, 0).RGBAAt(0, 0); got != gametest.Active ||
		flag.Data != nil || flag.Drawing != nil {
		t.Errorf("the active flag is %v, and has %d bytes", got, len(flag.Data))
	}
}

func TestTheArtGetsIntoNoFile(t *testing.T) {
	folder := filepath.Join(newHome(t), "game")
	gametest.Install(t, folder)
	written := func() []byte {
		level := levelOfAllBuiltins()
		level.UUID = "the same"
		publish.Prepare(level, doodads.NewLibrary(level, "", filepath.Join(xdg.CacheHome, "doodlepad")),
			publish.ForPackWithAll)
		return bytes.Join([][]byte{[]byte(strings.Join(level.Files.Names(), " ")),
			level.Files[levelio.ScreenshotsFolder+"large.png"]}, nil)
	}
	before := written()
	must(importArt(t, folder))
	if !bytes.Equal(written(), before) {
		t.Error("a packed level has other attachments or thumbnails after the import")
	}
	kept := filesIn(t, filepath.Join(xdg.CacheHome, "doodlepad"))
	if len(kept) != 1 ||
		bytes.Contains(must(os.ReadFile(filepath.Join(xdg.CacheHome, "doodlepad", kept[0]))),
			[]byte("theGamesOwnScript")) {
		t.Errorf("the cache has %v, or a script", kept)
	}
}

func TestTheToolIsFoundInAnAppImageAndAFlatpak(t *testing.T) {
	home := newHome(t)
	gametest.Install(t, filepath.Join(home, "deployed", "files", "share", "maze"))
	image := gametest.Script(t, filepath.Join(home, "maze.AppImage"),
		`[ "$1" = --appimage-extract ] && cp -r "$HOME/deployed" squashfs-root`)
	gametest.Script(t, filepath.Join(home, "bin", "flatpak"),
		`case "$1 $2" in info*) echo "$HOME/deployed";; `+
			`"run --command=/app/share/maze/doodad") shift 3; "$HOME/deployed/files/share/maze/doodad" "$@";; esac`)
	for _, chosen := range []string{image, doodads.FlatpakID} {
		if imported, err := importArt(t, chosen); imported != 1 {
			t.Errorf("%s: %v", chosen, err)
		}
	}
}

func TestOnWindowsAFailureDoesNotBlameTheVersion(t *testing.T) {
	for system, blames := range map[string]bool{"windows": false, "linux": true} {
		if err := withLikelyCause(ErrNoArt, system); strings.Contains(err.Error(), "0.14") != blames {
			t.Errorf("on %s: %v", system, err)
		}
	}
}

func TestABadToolIsNamedAndLeavesTheArt(t *testing.T) {
	folder := filepath.Join(newHome(t), "game")
	program, tool := gametest.Install(t, folder), filepath.Join(folder, toolName)
	must(importArt(t, program))
	fails := func(cause string) {
		t.Helper()
		if _, err := importArt(t, program); err == nil || !strings.Contains(err.Error(), cause) || !showsTheArt() {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	must(0, os.WriteFile(tool+".levelpack", gametest.Pack(t, nil), 0o600))
	fails("gave no built-in doodads")
	must(0, os.WriteFile(tool+".levelpack", gametest.Pack(t, map[string][]byte{"anvil.doodad": []byte("junk")}), 0o600))
	fails("anvil.doodad cannot be read")
	gametest.Script(t, tool, "exit 0")
	fails("wrote no levelpack")
	gametest.Script(t, tool, "echo starting; echo 'libSDL2: not found' >&2; exit 127")
	fails("exit status 127: libSDL2: not found")

	defer func(usual time.Duration) { toolPatience = usual }(toolPatience)
	toolPatience = 50 * time.Millisecond
	gametest.Script(t, tool, "exec sleep 600")
	fails("did not finish")
	must(0, os.Remove(tool))
	fails("is missing from " + folder)
}
