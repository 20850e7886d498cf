package share

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/palette"
	"doodlepad/publish/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func membersOf(data []byte) map[string][]byte {
	members := map[string][]byte{}
	for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		members[file.Name] = must(io.ReadAll(must(file.Open())))
	}
	return members
}

func written(t *testing.T, b *Bundle) map[string][]byte {
	path := filepath.Join(t.TempDir(), "out.zip")
	must(0, b.Save(path, safefile.Options{}))
	return membersOf(must(os.ReadFile(path)))
}

func wantNames(t *testing.T, members map[string][]byte, want ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(members)); !slices.Equal(got, want) {
		t.Errorf("the members are %q, and not %q", got, want)
	}
}

func doodadWith(t *testing.T, script string) []byte {
	d := levelio.NewDoodad(image.Pt(8, 8), nil)
	d.Script = script
	var file bytes.Buffer
	must(0, levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}))
	return file.Bytes()
}

func TestALevelGoesWithItsDoodadsAndWithoutTheGamesArt(t *testing.T) {
	level := must(levelio.Open(t.Context(), "../../testdata/levels/meadow-zip-rle.level"))
	defer level.Close()
	art, folder := doodadWith(t, "// the game's own"), t.TempDir()
	level.SetAttachesDoodads(true)
	level.Files = level.Files.With("doodads/start-flag.doodad", art).With("screenshots/large.png", art).
		With("doodads/spring.doodad", doodadWith(t, `function main() { Actors.New("spark") }`))
	must(0, os.WriteFile(filepath.Join(folder, "spark.doodad"), doodadWith(t, ""), 0o600))

	b := must(Level(t.Context(), "My Meadow.level", level, doodads.Library{Beside: folder}))
	members := written(t, b)
	wantNames(t, members, "My Meadow.png", "My Meadow.txt", "doodads/spark.doodad", "doodads/spring.doodad",
		"levels/My Meadow.level")
	for name, data := range membersOf(members["levels/My Meadow.level"]) {
		if bytes.Equal(data, art) || strings.HasPrefix(name, "assets/doodads/") {
			t.Errorf("the level has %s", name)
		}
	}
	text := string(members["My Meadow.txt"])
	if !strings.Contains(text, level.Title) || !strings.Contains(text, level.Author) ||
		!strings.Contains(text, `%AppData%\doodle`) {
		t.Errorf("the text is %s", text)
	}
	shared := must(levelio.Parse(members["levels/My Meadow.level"]))
	if shared.Encoding != chunk.Points || len(b.Errors) > 0 {
		t.Errorf("it is stored as %s, with the errors %q", shared.Encoding, b.Errors)
	}
}

func TestAPackGoesWithOnlyItsListedLevels(t *testing.T) {
	const name = "levelpacks/zipped-by-hand.levelpack"
	members := written(t, must(File(t.Context(), "../../testdata/packs/zipped-by-hand.levelpack", nil)))
	wantNames(t, members, "doodads/spring.doodad", name, "zipped-by-hand.png", "zipped-by-hand.txt")
	p := must(pack.Read(bytes.NewReader(members[name]), int64(len(members[name])), ""))
	if len(membersOf(members[name])) != 1+len(p.Levels) {
		t.Errorf("the pack has %q", slices.Collect(maps.Keys(membersOf(members[name]))))
	}
	for _, level := range p.Levels {
		if must(level.Open(t.Context())).AttachesDoodads() {
			t.Errorf("%s has doodads attached", level.Filename)
		}
	}
}

// compactLevel has the same drawing in each of a square of chunks.
func compactLevel(side int, drawn image.Rectangle) *levelio.Drawing {
	one := chunk.New(chunk.Coord{}.Rect(chunk.DefaultSize))
	for y := drawn.Min.Y; y < drawn.Max.Y; y++ {
		chunk.Fill(one.Row(y)[drawn.Min.X:drawn.Max.X], chunk.Ink(0))
	}
	pixels := &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: map[chunk.Coord]chunk.Blob{}}
	blob := one.Blob()
	for i := range side * side {
		pixels.Staged[chunk.Coord{X: i % side, Y: i / side}] = blob
	}
	level := levelio.NewLevel(palette.Default())
	level.Encoding, level.Layers[0].Pixels = chunk.RLE, pixels
	return level
}

func TestOnlyAHugeLevelStaysCompactAndBothSidesAreTold(t *testing.T) {
	const warning = "a.level is too large for Compatible storage"
	for encoding, level := range map[chunk.Encoding]*levelio.Drawing{
		chunk.Points: compactLevel(70, image.Rect(0, 0, 9, 1)),
		chunk.RLE:    compactLevel(130, chunk.Coord{}.Rect(chunk.DefaultSize)),
	} {
		b := must(Level(t.Context(), "a.level", level, doodads.Library{}))
		members := written(t, b)
		if got := must(levelio.Parse(members["levels/a.level"])).Encoding; got != encoding {
			t.Errorf("a level goes as %s, and not as %s", got, encoding)
		}
		var installed game.Files
		must(0, (&Received{Files: b.All}).AddTo(t.Context(), &installed))
		for _, told := range [][]string{b.Errors, {string(members["a.txt"])}, installed.Plan(t.Context()).Warnings} {
			if strings.Contains(strings.Join(told, ""), warning) != (encoding == chunk.RLE) {
				t.Errorf("of a level in %s it says %q", encoding, told)
			}
		}
	}
}

func TestGuidesStayAtHome(t *testing.T) {
	level := must(levelio.Open(t.Context(), "../../testdata/layers/layered.level"))
	defer level.Close()
	level.Layers[2].Guide = true
	level.Layers[2].Picture = &levelio.Picture{
		JPEG: []byte("a private photo"), Area: level.Page().Intersect(chunk.Coord{}.Rect(9)),
	}
	folder := t.TempDir()
	levelPath, packPath := filepath.Join(folder, "a.level"), filepath.Join(folder, "a.levelpack")
	must(levelio.Save(t.Context(), levelPath, level, levelio.SaveOptions{}))
	must(pack.Save(t.Context(), packPath, must(pack.Pack{}.Add(pack.LevelAt(levelPath))), pack.SaveOptions{}))

	packed := written(t, must(File(t.Context(), packPath, nil)))["levelpacks/a.levelpack"]
	alone := written(t, must(File(t.Context(), levelPath, nil)))
	for _, members := range []map[string][]byte{alone, membersOf(packed)} {
		data := members["levels/a.level"]
		if len(must(levelio.Parse(data)).Layers) != 2 || membersOf(data)["guides/3.jpg"] != nil {
			t.Errorf("it has %q", slices.Sorted(maps.Keys(membersOf(data))))
		}
	}
}

func zipOf(members map[string][]byte) []byte {
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for name, data := range members {
		must(must(out.Create(name)).Write(data))
	}
	must(0, out.Close())
	return file.Bytes()
}

func TestNothingOfAZipLandsOutsideTheThreeFolders(t *testing.T) {
	level, doodad := must(os.ReadFile("../../testdata/levels/meadow-zip-rle.level")), doodadWith(t, "")
	data := zipOf(map[string][]byte{
		"Unpacked/Levels/good.level": level, `doodads\good.doodad`: doodad,
		"note.txt": nil, "__MACOSX/levels/._good.level": nil,
		"../levels/up.level": level, "levels/../../out.level": level, "/levels/root.level": level,
		`levels\..\back.level`: level, "levels/C:drive.level": level, "a/b/levels/deep.level": level,
		"doodads/Boy.doodad": doodad, "doodads/misplaced.level": level,
	})
	received := must(read(bytes.NewReader(data), int64(len(data))))
	var files game.Files
	must(0, received.AddTo(t.Context(), &files))
	var paths []string
	for _, c := range files.Plan(t.Context(), "profile").Copies {
		paths = append(paths, filepath.ToSlash(c.Path))
	}
	want := []string{"profile/doodads/good.doodad", "profile/doodads/spring.doodad", "profile/levels/good.level"}
	if !slices.Equal(paths, want) || len(received.Ignored) != 8 {
		t.Errorf("it installs %q, and leaves out %q", paths, received.Ignored)
	}
}

func TestOtherZipsAreRefused(t *testing.T) {
	data := zipOf(map[string][]byte{"holiday.jpg": nil})
	_, err := read(bytes.NewReader(data), int64(len(data)))
	if !errors.Is(err, ErrNothingShared) {
		t.Errorf("got %v", err)
	}
	data = zipOf(map[string][]byte{"levels/a.level": []byte("no level")})
	err = must(read(bytes.NewReader(data), int64(len(data)))).AddTo(t.Context(), &game.Files{})
	if err == nil || !strings.Contains(err.Error(), "levels/a.level") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(zipOf(map[string][]byte{"levels/a.level": []byte("{}"), "x/doodads/b.doodad": nil}))
	f.Fuzz(func(t *testing.T, data []byte) {
		received, err := read(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for _, file := range received.Files {
			if extensions[file.Folder] == "" || !doodads.IsPlainName(file.Name) {
				t.Errorf("it takes %q into %q", file.Name, file.Folder)
			}
		}
	})
}
