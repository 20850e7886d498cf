// Package gametest fakes an installed Sketchy Maze with shell scripts and a drawing of our own.
package gametest

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The fake art has one doodad, whose layers are plain colours.
const ArtDoodad = "start-flag.doodad"

// Those colours.
var (
	AtRest = color.RGBA{0x12, 0x34, 0x56, 0xff}
	Active = color.RGBA{0xab, 0xcd, 0xef, 0xff}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// NewHome gives the test an empty home folder, and a PATH with nothing but bin in that.
func NewHome(t testing.TB) string {
	home := t.TempDir()
	for name, folder := range map[string]string{
		"HOME": "", "USERPROFILE": "", "PATH": "bin", "AppData": ".config",
		"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_STATE_HOME": ".state",
	} {
		t.Setenv(name, filepath.Join(home, folder))
	}
	xdg.Reload()
	return home
}

// Script writes a shell script as a program, and returns its path. On Windows it skips the test.
func Script(t testing.TB, path, body string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the fake game is a shell script")
	}
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("#!/bin/sh\nPATH=/usr/bin:/bin\n"+body+"\n"), 0o700))
	return path
}

// Install puts a game into a folder, and returns its program. That copies the level which it is given to Played,
// and its tool makes a pack with ArtDoodad if the level has an actor of it.
func Install(t testing.TB, folder string) string {
	t.Helper()
	Script(t, filepath.Join(folder, "doodad"), `[ "$1 $2 $3 $4" = "levelpack create -D all" ] && `+
		`unzip -p "$6" level.json | grep -q `+ArtDoodad+` && cp "$0.levelpack" "$5"`)
	art := Pack(t, map[string][]byte{ArtDoodad: artDoodad(t)})
	must(t, os.WriteFile(filepath.Join(folder, "doodad.levelpack"), art, 0o600))
	return Script(t, filepath.Join(folder, "sketchymaze"), `[ $# = 1 ] && cp "$1" "$0.part" && mv "$0.part" "$0.level"`)
}

// Played returns the path at which a program of Install leaves the level.
func Played(program string) string { return program + ".level" }

// Pack returns a levelpack with nothing but doodads.
func Pack(t testing.TB, files map[string][]byte) []byte {
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	add := func(name string, data []byte) {
		member, err := out.Create(name)
		must(t, err)
		_, err = member.Write(data)
		must(t, err)
	}
	add("index.json", []byte(`{"levels": []}`))
	for name, data := range files {
		add(levelio.DoodadsFolder+name, data)
	}
	must(t, out.Close())
	return packed.Bytes()
}

func artDoodad(t testing.TB) []byte {
	builtin, _ := doodads.FindBuiltin(ArtDoodad)
	d := levelio.NewDoodad(builtin.Size,
		palette.Palette{{Color: palette.Color(AtRest)}, {Color: palette.Color(Active)}})
	d.Script, d.Layers = "function main() { theGamesOwnScript() }", nil
	for i, name := range []string{"off", "on"} {
		layer := levelio.NewLayer(name, chunk.DefaultSize)
		patch := chunk.NewPatch(layer.Pixels)
		must(t, patch.Paint(t.Context(), chunk.RectRegion(image.Rectangle{Max: builtin.Size}), chunk.Ink(i)))
		layer.Pixels = patch
		d.Layers = append(d.Layers, layer)
	}
	var file bytes.Buffer
	must(t, levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}))
	return file.Bytes()
}

// Attached lists the doodads that the game finds under assets/ in a level's file.
func Attached(t testing.TB, level []byte) (names []string) {
	t.Helper()
	members, err := zip.NewReader(bytes.NewReader(level), int64(len(level)))
	must(t, err)
	for _, member := range members.File {
		if name, ok := strings.CutPrefix(member.Name, "assets/doodads/"); ok {
			names = append(names, name)
		}
	}
	return names
}

// SaveInEditor rewrites a level that we saved, in place, with only the members that the game's editor keeps.
func SaveInEditor(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	ours, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	var theirs bytes.Buffer
	out := zip.NewWriter(&theirs)
	for _, member := range ours.File {
		name := member.Name
		if name == "level.json" || strings.HasPrefix(name, "chunks/0/") || strings.HasPrefix(name, "assets/") {
			err = errors.Join(err, out.Copy(member))
		}
	}
	err = errors.Join(err, out.Close())
	if err != nil {
		return err
	}
	return os.WriteFile(path, theirs.Bytes(), 0)
}
