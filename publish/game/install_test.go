package game

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/pack"
	"doodlepad/publish/game/gametest"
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

func put(data []byte, path ...string) string {
	name := filepath.Join(path...)
	must(0, os.MkdirAll(filepath.Dir(name), 0o700))
	return must(name, os.WriteFile(name, data, 0o600))
}

func titled(t *testing.T, title string) []byte {
	var file bytes.Buffer
	d := levelio.NewDoodad(image.Pt(8, 8), nil)
	d.Title = title
	must(0, levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}))
	return file.Bytes()
}

func TestInstallALevel(t *testing.T) {
	profile, library, level := t.TempDir(), doodads.Library{Beside: t.TempDir()}, levelio.NewLevel(nil)
	put(titled(t, "beside"), library.Beside, "beside.doodad")
	older := put(titled(t, "older"), profile, "doodads", "held.doodad")
	for _, name := range []string{"beside.doodad", "held.doodad", "key-blue.doodad", "lost.doodad", "../out.doodad"} {
		level.Actors = level.Actors.With(actors.New(level.Actors, name, image.Point{}))
	}
	level.Files = levelio.Files{"doodads/held.doodad": titled(t, "held"), "doodads/key-blue.doodad": titled(t, "key")}
	level.SetAttachesDoodads(true)
	plan := func(name string) *Installation {
		var files Files
		must(0, files.AddDrawing(t.Context(), name, *level, library))
		return files.Plan(t.Context(), profile)
	}

	in := plan("Cave.LEVEL")
	if !slices.Equal(in.Replaced(), []string{older}) || len(in.Missing) != 2 || len(filesIn(t, profile)) != 1 {
		t.Fatalf("plan: %+v", in)
	}
	if kept := in.KeepingDoodads(); len(kept.Replaced()) != 0 || len(kept.Copies) != 2 {
		t.Errorf("keeping the game's doodads: %+v", kept)
	}
	must(0, in.Run(t.Context(), safefile.Options{}))
	if got := filesIn(t, profile); !slices.Equal(got,
		[]string{"doodads/beside.doodad", "doodads/held.doodad", "levels/Cave.level"}) {
		t.Fatalf("installed %v", got)
	}
	file := must(os.ReadFile(filepath.Join(profile, "levels", "Cave.level")))
	if attached := gametest.Attached(t, file); attached != nil || must(levelio.Parse(file)).AttachesDoodads() {
		t.Errorf("the copy has %v attached, or has saveDoodads", attached)
	}
	if again := plan("Cave.level"); len(again.Copies) != 0 {
		t.Errorf("a second time: %v", again.Replaced())
	}
}

func TestAnOldDoodadIsInstalledWithItsSize(t *testing.T) {
	const old = `{"title": "Old", "script": "function main() {}", "layers": [{"chunks": {"size": 80, "chunks": {}}}]}`
	profile, level := t.TempDir(), levelio.NewLevel(nil)
	installed := put([]byte(old), profile, "doodads", "old.doodad")
	level.Files = levelio.Files{"doodads/old.doodad": []byte(old)}
	level.Actors = levelio.Actors{actors.New(nil, "old.doodad", image.Point{})}
	for _, copies := range []int{1, 0} {
		var files Files
		must(0, files.AddDoodads(t.Context(), level, doodads.Library{}))
		in := files.Plan(t.Context(), profile)
		must(0, in.Run(t.Context(), safefile.Options{}))
		d := must(doodads.Open(installed)).Drawing
		if len(in.Copies) != copies || !d.Origin.Format.IsZip() || d.Size.W != 80 {
			t.Errorf("after %d copies it is %v, of the size %v", len(in.Copies), d.Origin.Format, d.Size)
		}
	}
}

func TestInstallReplacesACompactDoodadOfOurs(t *testing.T) {
	byTheGame := must(os.ReadFile("../../testdata/doodads/spring-rle.doodad"))
	ours := must(doodads.Encode(t.Context(), must(levelio.Parse(byTheGame))))
	level := levelio.NewLevel(nil)
	level.Actors = levelio.Actors{actors.New(nil, "spring.doodad", image.Point{})}
	// A game that wrote it so also reads it.
	for copies, installed := range [][]byte{byTheGame, ours} {
		profile := t.TempDir()
		put(installed, profile, "doodads", "spring.doodad")
		level.Files = levelio.Files{"doodads/spring.doodad": installed}
		var files Files
		must(0, files.AddDoodads(t.Context(), level, doodads.Library{}))
		if got := len(files.Plan(t.Context(), profile).Copies); got != copies {
			t.Errorf("it plans %d copies, not %d", got, copies)
		}
	}
}

func TestADoodadThatOnlyALaterLevelHasIsInstalled(t *testing.T) {
	level := levelio.NewLevel(nil)
	level.Actors = levelio.Actors{actors.New(nil, "held.doodad", image.Point{})}
	var files Files
	must(0, files.AddDoodads(t.Context(), level, doodads.Library{}))
	level.Files = levelio.Files{"doodads/held.doodad": titled(t, "held")}
	must(0, files.AddDoodads(t.Context(), level, doodads.Library{}))
	if len(files.All) != 1 || len(files.Missing) != 0 {
		t.Errorf("it has %d files, and misses %v", len(files.All), files.Missing)
	}
}

func TestInstallReplacesNothingUnannounced(t *testing.T) {
	files, doodad := &Files{}, levelio.NewDoodad(image.Pt(8, 8), nil)
	err := files.AddDrawing(t.Context(), "key-blue.doodad", *doodad, doodads.Library{})
	if err == nil {
		t.Error("a built-in doodad would be replaced")
	}
	must(0, files.AddDrawing(t.Context(), "mine", *doodad, doodads.Library{}))
	in := files.Plan(t.Context(), t.TempDir())
	path := put([]byte("came later"), in.Profiles[0], "doodads", "mine.doodad")
	if err := in.Run(t.Context(), safefile.Options{}); !errors.Is(err, safefile.ErrChanged) ||
		string(must(os.ReadFile(path))) != "came later" {
		t.Errorf("got %v", err)
	}
}

func TestAPackIsInstalledDetachedUnlessItIsSigned(t *testing.T) {
	gametest.NewHome(t)
	for signature, attached := range map[string]int{"": 0, "c2ln": 1} {
		var file bytes.Buffer
		p := must(pack.New().Add(pack.LevelAt(meadow)))
		p.Signature = signature
		must(pack.Write(t.Context(), &file, p, pack.Options{}))
		var files Files
		must(0, files.AddFile(t.Context(), put(file.Bytes(), t.TempDir(), "trip.levelpack"), nil))
		in := files.Plan(t.Context(), filepath.Join(t.TempDir(), "new"))
		must(0, in.Run(t.Context(), safefile.Options{}))
		if got := filesIn(t, in.Profiles[0]); !slices.Equal(got,
			[]string{"doodads/spring.doodad", "levelpacks/trip.levelpack"}) {
			t.Fatalf("installed %v", got)
		}
		copied := must(os.ReadFile(filepath.Join(in.Profiles[0], "levelpacks", "trip.levelpack")))
		level := must(pack.Read(bytes.NewReader(copied), int64(len(copied)), "")).Levels[0]
		var packed bytes.Buffer
		must(0, level.CopyTo(&packed))
		if got := gametest.Attached(t, packed.Bytes()); len(got) != attached ||
			level.UUID != readMeadow().UUID || bytes.Equal(copied, file.Bytes()) != (signature != "") {
			t.Errorf("with the signature %q, level %s has %v attached", signature, level.UUID, got)
		}
	}
}
