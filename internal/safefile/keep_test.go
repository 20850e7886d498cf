package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doodlepad/internal/versions"
)

func keepVersions(t testing.TB, k Keeping) {
	KeepVersions(k)
	t.Cleanup(func() { keeping.Store(nil) })
}

func wantVersions(t *testing.T, path string, want ...string) {
	t.Helper()
	kept, err := Versions(path)
	must(t, err)
	var got []string
	for _, version := range kept {
		data, err := os.ReadFile(version.Path)
		must(t, err)
		got = append(got, string(data))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the versions are %q, not %q", got, want)
	}
}

func TestWhatIsReplacedCanBeHadBack(t *testing.T) {
	keepVersions(t, Keeping{Store: versions.In(t.TempDir())})
	path := oldFile(t, 0o644)
	for _, text := range []string{"new", "new", "newest"} {
		must(t, WriteBytes(path, []byte(text)))
	}
	must(t, os.WriteFile(path, []byte("the game's, in place"), 0))
	wantVersions(t, path, "new", "old")

	kept, _ := Versions(path)
	must(t, Restore(path, kept[1]))
	wantOnly(t, path, "old")
	wantVersions(t, path, "the game's, in place", "new", "old")
}

func TestOnlyAReplacementOfAUsersFileLeavesAVersion(t *testing.T) {
	keepVersions(t, Keeping{Store: versions.In(t.TempDir())})
	path := oldFile(t, 0o644)
	if Write(path, func(io.Writer) error { return errors.New("full") }) == nil {
		t.Error("the failure is not reported")
	}
	must(t, Options{NoVersion: true}.WriteBytes(path, []byte("ours")))
	wantVersions(t, path)

	must(t, Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "mine")
		return errors.Join(err, Options{NoVersion: true}.WriteBytes(path, []byte("came meanwhile")))
	}))
	wantVersions(t, path, "came meanwhile")
}

func TestTheProgramDecidesAboutAFileThatCannotBeKept(t *testing.T) {
	path, broken := oldFile(t, 0o644), versions.In(filepath.Join(oldFile(t, 0o644), "below a file"))
	keepVersions(t, Keeping{Store: broken, Check: func(r Replacement) error { return r.Err }})
	if WriteBytes(path, []byte("new")) == nil {
		t.Error("it was not refused")
	}
	wantOnly(t, path, "old")
	keepVersions(t, Keeping{Store: broken})
	must(t, WriteBytes(path, []byte("new")))
}

// BenchmarkReplace writes 20 MB over a file, with and without keeping that.
func BenchmarkReplace(b *testing.B) {
	for name, options := range map[string]Options{"kept": {}, "not-kept": {NoVersion: true}} {
		b.Run(name, func(b *testing.B) {
			keepVersions(b, Keeping{Store: versions.Store{Dir: b.TempDir(), Budget: 200e6}})
			path, data := filepath.Join(b.TempDir(), "a.level"), make([]byte, 20e6)
			for b.Loop() {
				data[0]++
				if err := options.WriteBytes(path, data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
