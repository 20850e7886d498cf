package doodads

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

func filesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestInstallALevel(t *testing.T) {
	root := t.TempDir()
	l := Library{Beside: t.TempDir(), Profiles: []string{filepath.Join(root, "usual"), filepath.Join(root, "flatpak")}}
	put(t, titled(t, "beside"), l.Beside, "beside.doodad")
	older := put(t, titled(t, "older"), l.Profiles[1], "doodads", "held.doodad")
	d := levelUsing("beside.doodad", "held.doodad", "key-blue.doodad", "lost.doodad", "../out.doodad")
	d.Files = levelio.Files{"doodads/held.doodad": titled(t, "held"), "doodads/key-blue.doodad": titled(t, "key")}

	in, err := l.PlanDrawing(t.Context(), "Cave.LEVEL", d)
	if err != nil || !slices.Equal(in.Replaced(), []string{older}) || len(in.Missing) != 2 || len(filesIn(t, root)) != 1 {
		t.Fatalf("plan: %+v, %v", in, err)
	}
	if kept := in.KeepingDoodads(); len(kept.Replaced()) != 0 || len(kept.Copies) != 2 {
		t.Errorf("keeping the game's doodads: %+v", kept)
	}
	want := []string{"flatpak/doodads/beside.doodad", "flatpak/doodads/held.doodad", "flatpak/levels/Cave.level"}
	if err := in.Run(t.Context()); err != nil || !slices.Equal(filesIn(t, root), want) {
		t.Fatalf("installed %v, %v", filesIn(t, root), err)
	}
	if again, err := l.PlanDrawing(t.Context(), "Cave.level", d); err != nil || len(again.Copies) != 0 {
		t.Errorf("a second time: %v, %v", again.Replaced(), err)
	}
}

func TestInstallReplacesNothingUnannounced(t *testing.T) {
	l := Library{Profiles: []string{t.TempDir()}}
	doodad := levelio.NewDoodad(image.Pt(8, 8), nil)
	if _, err := l.PlanDrawing(t.Context(), "key-blue.doodad", doodad); err == nil {
		t.Error("a built-in doodad would be replaced")
	}
	in, err := l.PlanDrawing(t.Context(), "mine", doodad)
	if err != nil {
		t.Fatal(err)
	}
	path := put(t, []byte("came later"), l.Profiles[0], "doodads", "mine.doodad")
	err = in.Run(t.Context())
	if data, _ := os.ReadFile(path); !errors.Is(err, safefile.ErrChanged) || string(data) != "came later" {
		t.Errorf("got %v", err)
	}
}

func TestInstallAPack(t *testing.T) {
	l := Library{Profiles: []string{filepath.Join(t.TempDir(), "new")}}
	file, err := os.ReadFile("../testdata/packs/by-the-game.levelpack")
	if err != nil {
		t.Fatal(err)
	}
	in, err := l.PlanPack(t.Context(), "trip.levelpack", file)
	if err != nil {
		t.Fatal(err)
	}
	err = in.Run(t.Context())
	copied, _ := os.ReadFile(filepath.Join(l.Profiles[0], "levelpacks", "trip.levelpack"))
	if got := filesIn(t, l.Profiles[0]); err != nil || !bytes.Equal(copied, file) || !slices.Contains(got, "doodads/spring.doodad") || len(got) != 2 {
		t.Errorf("installed %v, %v", got, err)
	}
}
