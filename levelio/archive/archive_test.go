package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type visitor = func(string, Member) error

// contents returns the members that walk finds and that can be read.
func contents(data []byte, walk func(*bytes.Reader, visitor) error) (map[string]string, error) {
	r, found := bytes.NewReader(data), map[string]string{}
	return found, walk(r, func(name string, m Member) error {
		if m.Size > 1<<20 {
			return nil
		}
		_, _ = m.Peek(r)
		if content, err := m.Read(r); err == nil {
			found[name] = string(content)
		}
		return nil
	})
}

func list(r *bytes.Reader, visit visitor) error { return List(r, r.Size(), visit) }

func scan(r *bytes.Reader, visit visitor) error {
	_, err := Scan(r, r.Size(), 1<<20, visit)
	return err
}

func TestMoreThan65535Members(t *testing.T) {
	var out bytes.Buffer
	w, want := NewWriter(&out), map[string]string{"été/" + strings.Repeat("long", 60): strings.Repeat("ab", 999)}
	for i := range 66_000 {
		want[strconv.Itoa(i)] = strconv.Itoa(i * i)
	}
	for name, content := range want {
		packed := Store([]byte(content))
		if len(content) > 100 {
			packed = Deflate(packed.Data, Thorough)
		}
		must(t, w.Add(name, packed))
	}
	must(t, w.Close())
	if got, err := contents(out.Bytes(), list); !maps.Equal(got, want) {
		t.Errorf("we read %d of %d members (%v)", len(got), len(want), err)
	}
	theirs, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	must(t, err)
	if last, err := fs.ReadFile(theirs, "65999"); len(theirs.File) != len(want) || string(last) != want["65999"] {
		t.Errorf("the game's zip library finds %d members, and %q (%v)", len(theirs.File), last, err)
	}
}

func TestNamesCannotLeaveTheirFolder(t *testing.T) {
	for name, want := range map[string]string{
		"../../etc/x": "etc/x", "/a/./b": "a/b", `files\..\..\x`: "x", "a//b": "a/b",
		"folder/": "", `folder\`: "", "..": "",
	} {
		if got := PlainName(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestScanFindsTheWholeMembersOfACutZip(t *testing.T) {
	var out bytes.Buffer
	w, want := zip.NewWriter(&out), map[string]string{}
	for i, name := range []string{"stored", "deflated", "cut"} {
		member, err := w.CreateHeader(&zip.FileHeader{Name: name,
			Method: []uint16{zip.Store, zip.Deflate, zip.Store}[i]})
		must(t, err)
		want[name] = strings.Repeat(name+" ", 50)
		_, err = member.Write([]byte(want[name]))
		must(t, err)
	}
	must(t, w.Close())
	cut := out.Bytes()[:bytes.Index(out.Bytes(), []byte("cut cut"))+20]
	if _, err := contents(cut, list); !errors.Is(err, ErrNoDirectory) {
		t.Errorf("List gives %v", err)
	}
	delete(want, "cut")
	if got, err := contents(cut, scan); !maps.Equal(got, want) {
		t.Errorf("Scan gives %v (%v)", got, err)
	}
}

func TestMembersThatShareTheirBytesAreRefused(t *testing.T) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i, data := range [][]byte{make([]byte, 1000), nil} {
		member, err := w.CreateRaw(&zip.FileHeader{Name: strconv.Itoa(i),
			CompressedSize64: 1000, UncompressedSize64: 1000})
		must(t, err)
		_, err = member.Write(data)
		must(t, err)
	}
	must(t, w.Close())
	if _, err := contents(out.Bytes(), list); !errors.Is(err, ErrCorrupt) {
		t.Errorf("List gives %v", err)
	}
}

func FuzzListAndScan(f *testing.F) {
	files, _ := filepath.Glob("../../testdata/*/*")
	for _, file := range files {
		if data, _ := os.ReadFile(file); len(data) < 4000 && bytes.HasPrefix(data, []byte("PK")) {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, walk := range []func(*bytes.Reader, visitor) error{list, scan} {
			found, _ := contents(data, walk)
			for name := range found {
				if strings.Contains("/"+name+"/", "/../") || strings.Contains("/"+name, "//") ||
					strings.Contains(name, `\`) {
					t.Errorf("%q can leave its folder", name)
				}
			}
		}
	})
}
