package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/archive"
)

const fixtures = "../../testdata/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func zipOf(members map[string]string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		must(io.WriteString(must(w.Create(name)), members[name]))
	}
	must(0, w.Close())
	return out.Bytes()
}

func parse(data []byte) (Pack, error) {
	return Read(bytes.NewReader(data), int64(len(data)), "test.levelpack")
}

func build(p Pack, options Options) []byte {
	var out bytes.Buffer
	must(Write(context.Background(), &out, p, options))
	return out.Bytes()
}

func newStore(t testing.TB) *Store {
	store := must(NewStore(nil))
	t.Cleanup(func() { must(0, store.Close()) })
	return store
}

func bytesOf(level *Level) []byte {
	var data bytes.Buffer
	must(0, level.CopyTo(&data))
	return data.Bytes()
}

func filenames(levels []*Level) (names string) {
	for _, level := range levels {
		names += strings.TrimSuffix(level.Filename, ".level")
	}
	return names
}

func TestFixturesRebuildWithNothingLost(t *testing.T) {
	for _, path := range must(filepath.Glob(fixtures + "packs/*")) {
		original := must(parse(must(os.ReadFile(path))))
		data := build(original, Options{})
		rebuilt := must(parse(data))
		if own, levels, err := Compare(t.Context(), original, rebuilt); len(own)+len(levels) > 0 || err != nil {
			t.Errorf("%s: %v %v %v", path, own, levels, err)
		}
		if !slices.Equal(slices.Sorted(maps.Keys(original.others)), slices.Sorted(maps.Keys(rebuilt.others))) {
			t.Errorf("%s: members were lost", path)
		}
		for _, level := range rebuilt.Levels {
			d := must(level.Open(t.Context()))
			if level.content.(member).Stored() || d.Origin.Migrates(d.Encoding) ||
				d.UUID != level.UUID || d.UUID == "" {
				t.Errorf("%s: %s is not deflated, migrated and identified", path, level.Filename)
			}
		}
		if !bytes.Equal(data, build(rebuilt, Options{Reencode: true})) ||
			!bytes.Equal(data, build(rebuilt, Options{})) {
			t.Errorf("%s: a second build differs", path)
		}
	}
}

func TestUnknownKeysSurviveANotepadIndex(t *testing.T) {
	p := must(parse(zipOf(map[string]string{
		"index.json":     "\ufeff{\r\n\"TITLE\": \"T\", \"mood\": [1], \"freeLevels\": null, \"Levels\": [null, {\"Filename\": \"a.level\", \"par\": 3}]}",
		`levels\a.level`: `{"actors": {}, "title": "A"}`,
	})))
	index := string(must(must(parse(build(p, Options{}))).Index()))
	for _, want := range []string{`"title":"T"`, `"mood":[1]`, `"par":3`, `"title":"A"`} {
		if !strings.Contains(index, want) {
			t.Errorf("%s lacks %s", index, want)
		}
	}
}

func TestHiddenFilesAreKeptButAreNoLevels(t *testing.T) {
	p := must(parse(zipOf(map[string]string{"index.json": `{"levels": []}`, "levels/._a.level": "from macOS"})))
	p = must(parse(build(p, Options{})))
	if len(p.Unlisted) > 0 || len(p.others) != 1 {
		t.Errorf("unlisted levels %q, and %d other members", filenames(p.Unlisted), len(p.others))
	}
}

func TestALevelIsCheckedAsItIsCopied(t *testing.T) {
	data := build(must(New().Add(LevelAt(fixtures+"levels/meadow-gzip.level"))), Options{})
	data[len(data)/2]++
	dir := t.TempDir()
	if _, err := Extract(t.Context(), must(parse(data)), dir, false,
		safefile.Options{}); !errors.Is(err, archive.ErrCorrupt) {
		t.Errorf("extracting gave %v", err)
	}
	if left := must(os.ReadDir(filepath.Join(dir, "levels"))); len(left) > 0 {
		t.Errorf("%v was left", left)
	}
}

func TestEditsLeaveEarlierValuesAlone(t *testing.T) {
	var abc Pack
	for _, name := range []string{"a.level", "b.level", "c.level"} {
		abc = must(abc.Add(&Level{Filename: name}))
	}
	withD, withE := must(abc.Add(&Level{Filename: "d.level"})), must(abc.Add(&Level{Filename: "e.level"}))
	for want, p := range map[string]Pack{"bca": abc.Move(0, 2), "cab": abc.Move(2, 0),
		"ac": abc.Remove(1), "abcd": withD, "abce": withE, "abc": abc} {
		if got := filenames(p.Levels); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if _, err := abc.Add(&Level{Filename: "B.level"}); err == nil {
		t.Error("two levels got one name")
	}
}

func TestACopyGetsTheNewUUIDEvenIfItComesFirst(t *testing.T) {
	store := newStore(t)
	p, _, err := store.Open(t.Context(), fixtures+"packs/by-the-game.levelpack")
	original := must(p, err).Levels[1]
	copied := must(store.LevelOf(t.Context(), must(original.Open(t.Context())), "Copy"))
	levels := must(parse(build(must(p.Add(copied)).Move(2, 0), Options{}))).Levels
	if levels[0].Filename != "Copy.level" || levels[2].UUID != original.UUID || levels[0].UUID == original.UUID {
		t.Errorf("the uuids are %s and %s, from %s", levels[0].UUID, levels[2].UUID, original.UUID)
	}
}

func TestAStoreOutlivesItsOriginals(t *testing.T) {
	store := newStore(t)
	path, data := filepath.Join(t.TempDir(), "a.LEVEL"), must(os.ReadFile(fixtures+"levels/meadow-zip-rle.level"))
	must(0, os.WriteFile(path, data, 0o600))
	level := must(store.LevelAt(t.Context(), path))
	must(0, os.WriteFile(path, nil, 0o600))
	if level.Filename != "a.level" || !bytes.Equal(bytesOf(level), data) {
		t.Errorf("%s was lost with its file", level.Filename)
	}
}

func TestAFailedBuildLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.levelpack")
	must(0, os.WriteFile(path, []byte("old"), 0o600))
	for want, p := range map[string]Pack{
		"the pack lacks it": must(parse(zipOf(map[string]string{"index.json": `{"levels": [{"filename": "gone.level"}]}`}))),
		"is damaged":        must(New().Add(LevelAt(fixtures + "damaged/one-bad-chunk.level"))),
	} {
		_, err := Save(t.Context(), path, p, SaveOptions{})
		if err == nil || !strings.Contains(err.Error(), want) || string(must(os.ReadFile(path))) != "old" {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestExtractStaysInItsFolder(t *testing.T) {
	p := must(parse(zipOf(map[string]string{"index.json": `{"levels": [{"filename": "../../a.level"}]}`,
		"../up": "1", "/root": "2", `levels\..\..\back`: "3"})))
	top := t.TempDir()
	paths := must(Extract(t.Context(), p, filepath.Join(top, "out"), false, safefile.Options{}))
	if len(paths) != 4 || len(must(os.ReadDir(top))) != 1 || len(must(os.ReadDir(filepath.Join(top, "out")))) != 4 {
		t.Errorf("wrote %v", paths)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"title": "T", "levels": [{"filename": "a.level", "uuid": "u"}, {"filename": "b.level"}], "freeLevels": 1}`)
	f.Fuzz(func(t *testing.T, index string) {
		p, err := parse(zipOf(map[string]string{"index.json": index,
			"levels/a.level": `{"actors": {}}`, "levels/b.level": `{"actors": {}}`}))
		var out bytes.Buffer
		if err == nil {
			_, err = Write(t.Context(), &out, p, Options{})
		}
		if err != nil {
			return
		}
		if again, err := parse(out.Bytes()); err != nil || filenames(again.Levels) != filenames(p.Levels) {
			t.Errorf("the built pack does not read back: %v", err)
		}
	})
}
