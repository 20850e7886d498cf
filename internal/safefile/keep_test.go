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

func keeping(t testing.TB) Options { return Options{Keep: &Keeping{Store: versions.In(t.TempDir())}} }

func versionsOf(files Options, path string) ([]versions.Version, error) {
	return files.Keep.Store.Find(Resolve(path), func(string) bool { return false })
}

func wantVersions(t *testing.T, files Options, path string, want ...string) {
	t.Helper()
	kept, err := versionsOf(files, path)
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
	files, path := keeping(t), oldFile(t, 0o644)
	for _, text := range []string{"new", "new", "newest"} {
		must(t, files.WriteBytes(path, []byte(text)))
	}
	must(t, os.WriteFile(path, []byte("the game's, in place"), 0))
	wantVersions(t, files, path, "new", "old")

	kept, _ := versionsOf(files, path)
	must(t, files.Restore(path, kept[1]))
	wantOnly(t, path, "old")
	wantVersions(t, files, path, "the game's, in place", "new", "old")
}

func TestAKeptResultIsAVersionOnceAndOnlyWhenItIsGone(t *testing.T) {
	files, path := keeping(t), oldFile(t, 0o644)
	files.KeepResult = true
	for _, text := range []string{"one", "two", "two", "three"} {
		must(t, files.WriteBytes(path, []byte(text)))
	}
	wantVersions(t, files, path, "two", "one", "old")
	must(t, os.WriteFile(path, []byte("other"), 0))
	wantVersions(t, files, path, "three", "two", "one", "old")
}

func TestVersionsFollowRenamesAndComeBackIntoAFolderThatIsGone(t *testing.T) {
	files, first := keeping(t), oldFile(t, 0o644)
	files.KeepResult = true
	must(t, files.WriteBytes(first, []byte("under the first name")))
	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(filepath.Dir(first), moved))
	second, third := filepath.Join(moved, filepath.Base(first)), filepath.Join(moved, "third.level")
	wantVersions(t, files, second, "old")

	must(t, files.WriteBytes(second, []byte("under the second")))
	must(t, os.Rename(second, third))
	must(t, files.WriteBytes(third, []byte("last")))
	wantVersions(t, files, third, "under the second", "under the first name", "old")
	wantVersions(t, files, oldFile(t, 0o644))

	must(t, os.RemoveAll(moved))
	kept, _ := versionsOf(files, third)
	must(t, files.Restore(third, kept[0]))
	wantOnly(t, third, "last")
}

func TestOnlyAReplacementOfAUsersFileLeavesAVersion(t *testing.T) {
	files, path := keeping(t), oldFile(t, 0o644)
	_, err := files.Write(path, func(io.Writer) error { return errors.New("full") })
	if err == nil {
		t.Error("the failure is not reported")
	}
	must(t, Options{}.WriteBytes(path, []byte("ours")))
	wantVersions(t, files, path)

	_, err = files.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "mine")
		return errors.Join(err, Options{}.WriteBytes(path, []byte("came meanwhile")))
	})
	must(t, err)
	wantVersions(t, files, path, "came meanwhile")
}

func TestTheProgramDecidesAboutAFileThatCannotBeKept(t *testing.T) {
	path, broken := oldFile(t, 0o644), versions.In(filepath.Join(oldFile(t, 0o644), "below a file"))
	files := Options{Keep: &Keeping{Store: broken, Check: func(r Replacement) error { return r.Err }}}
	if files.WriteBytes(path, []byte("new")) == nil {
		t.Error("it was not refused")
	}
	wantOnly(t, path, "old")
	files.Keep.Check = nil
	must(t, files.WriteBytes(path, []byte("new")))
}

// BenchmarkReplace writes 20 MB over a file, with and without keeping that.
func BenchmarkReplace(b *testing.B) {
	small := &Keeping{Store: versions.Store{Dir: b.TempDir(), Budget: 200e6}}
	for name, options := range map[string]Options{"kept": {Keep: small}, "not-kept": {}} {
		b.Run(name, func(b *testing.B) {
			path, data := filepath.Join(b.TempDir(), "a.level"), make([]byte, 20e6)
			for b.Loop() {
				data[0]++
				must(b, options.WriteBytes(path, data))
			}
		})
	}
}
