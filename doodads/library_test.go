package doodads

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/levelio"
)

func titled(t *testing.T, title string) []byte {
	t.Helper()
	d := levelio.NewDoodad(image.Pt(10, 20), nil)
	d.Title = title
	var file bytes.Buffer
	if err := levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func put(t *testing.T, data []byte, path ...string) string {
	t.Helper()
	name := filepath.Join(path...)
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644)); err != nil {
		t.Fatal(err)
	}
	return name
}

type packed map[string][]byte

func (p packed) Doodads() []string                  { return slices.Collect(maps.Keys(p)) }
func (p packed) Doodad(name string) ([]byte, error) { return p[name], nil }

func levelUsing(names ...string) *levelio.Drawing {
	d := levelio.NewLevel(nil)
	for _, name := range names {
		d.Actors = d.Actors.With(&levelio.Actor{ID: fmt.Sprint(len(d.Actors)), Filename: name})
	}
	return d
}

func TestSearchOrder(t *testing.T) {
	const name = "key-blue.doodad"
	l := Library{
		Files: levelio.Files{"doodads/" + name: titled(t, "0")}, Pack: packed{name: titled(t, "1")},
		Beside: t.TempDir(), Extra: []string{t.TempDir()}, Profiles: []string{t.TempDir()},
	}
	put(t, titled(t, "2"), l.Beside, name)
	put(t, titled(t, "3"), l.Extra[0], name)
	put(t, titled(t, "4"), l.Profiles[0], "doodads", name)
	for source, remove := range []func(){
		func() { l.Files = nil }, func() { l.Pack = nil }, func() { l.Beside = "" }, func() { l.Extra = nil },
		func() { l.Profiles = nil }, func() {},
	} {
		found, err := l.Find(name)
		if err != nil || found.Source != Source(source) ||
			found.Builtin == nil && found.Title != string(rune('0'+source)) {
			t.Fatalf("want the one %s, got %+v, %v", Source(source), found, err)
		}
		if names := l.Names(); len(names) != len(Catalogue()) {
			t.Errorf("%d names", len(names))
		}
		remove()
	}
}

func TestANameStaysInItsFolder(t *testing.T) {
	root := t.TempDir()
	outside := put(t, titled(t, "secret"), root, "secret.doodad")
	put(t, titled(t, "below"), root, "levels", "sub", "below.doodad")
	l := Library{Beside: filepath.Join(root, "levels")}
	cases := []string{"../secret.doodad", `..\secret.doodad`, outside, "sub/below.doodad", "..", ".", "", "a\x00b"}
	for _, name := range cases {
		d := levelUsing(name)
		lacking, missing := l.Lacking(d, true)
		if _, err := l.Find(name); !errors.Is(err, ErrNotFound) || len(missing) != 1 || len(lacking) != 0 {
			t.Errorf("%q: %v, to embed %v", name, err, lacking.Names())
		}
	}
}

func TestADamagedCopyIsNamedOrPassedOver(t *testing.T) {
	l := Library{Beside: t.TempDir()}
	path := put(t, []byte("not a doodad"), l.Beside, "x.doodad")
	if _, err := l.Find("x.doodad"); err == nil || errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	l.Extra = []string{filepath.Dir(put(t, titled(t, "whole"), t.TempDir(), "x.doodad"))}
	if found, err := l.Find("x.doodad"); err != nil || found.Title != "whole" {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestEmbedding(t *testing.T) {
	l := Library{Beside: t.TempDir()}
	for _, name := range []string{"new.doodad", "held.doodad", "key-blue.doodad", "idle.doodad"} {
		put(t, titled(t, "the user's"), l.Beside, name)
	}
	held := levelio.Files{
		"doodads/held.doodad": titled(t, "held"), "doodads/old.doodad": titled(t, "old"), "wallpapers/custom.png": {1},
	}
	for name, adjust := range map[string]func(*levelio.Drawing){
		"default": nil, "turned off": func(d *levelio.Drawing) { d.NoEmbedding = true },
		"signed": func(d *levelio.Drawing) { d.Signature = "x" },
	} {
		d := levelUsing("new.doodad", "held.doodad", "key-blue.doodad", "key-red.doodad", "lost.doodad", "lost.doodad")
		d.Files = held
		want := []string{"held.doodad", "new.doodad", "old.doodad"}
		if adjust != nil {
			adjust(d)
			want = EmbeddedNames(held)
		}
		lacking, missing := l.Lacking(d, false)
		Attach(d, lacking)
		if !slices.Equal(missing, []string{"lost.doodad"}) || !slices.Equal(EmbeddedNames(d.Files), want) ||
			len(held) != 3 ||
			!bytes.Equal(d.Files["doodads/held.doodad"], held["doodads/held.doodad"]) {
			t.Errorf("%s: missing %v, embedded %v", name, missing, d.Files.Names())
		}
		if unused := Unused(d); !slices.Equal(unused, []string{"doodads/old.doodad", "wallpapers/custom.png"}) {
			t.Errorf("%s: unused %v", name, unused)
		}
	}
	l.Files = held
	if updates := l.Updates(t.Context()); len(updates) != 1 || updates[0].Filename != "held.doodad" {
		t.Errorf("updates: %v", updates)
	}
}

func TestOptionValues(t *testing.T) {
	for _, c := range [][4]string{
		{Bool, " TRUE ", "true", "true"}, {Int, "-07", "-7", "-7"}, {Str, `a "b"`, `"a \"b\""`, `a "b"`},
		{Str, "", `""`, ""},
		{Int, "1.5", "", "0"}, {Bool, "maybe", "", "false"}, {"float", "1", "", ""},
	} {
		value, err := ParseValue(c[0], c[1])
		if string(value) != c[2] || (err != nil) != (c[2] == "") || ValueText(c[0], value) != c[3] {
			t.Errorf("%q: %s, %v", c, value, err)
		}
	}
}

func TestADoodadThatAScriptMakesIsEmbeddedAndInUse(t *testing.T) {
	const gun = `{"layers": [], "script": "Actors.New('spark'); Actors.New('gun'); // Actors.New('old')"}`
	folder, d := t.TempDir(), levelUsing("gun.doodad")
	put(t, []byte(gun), folder, "gun.doodad")
	put(t, titled(t, "Spark"), folder, "spark.doodad")
	lacking, missing := Library{Beside: folder}.Lacking(d, false)
	if !slices.Equal(EmbeddedNames(lacking), []string{"gun.doodad", "spark.doodad"}) || missing != nil {
		t.Errorf("it lacks %q, and misses %q", lacking.Names(), missing)
	}
	d.Files = lacking.With("doodads/spare.doodad", titled(t, "Spare"))
	if unused := Unused(d); !slices.Equal(unused, []string{"doodads/spare.doodad"}) {
		t.Errorf("unused are %q", unused)
	}
}
