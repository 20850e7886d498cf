package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oldFile(t *testing.T, mode os.FileMode) string {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	must(t, os.WriteFile(path, []byte("old"), mode))
	return path
}

// wantOnly checks a file's content, and that nothing lies beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(path))
	if got, err := os.ReadFile(path); string(got) != want || len(entries) != 1 {
		t.Errorf("the file holds %q (%v), and its folder %v", got, err, entries)
	}
}

func TestWriteFollowsSymlinksAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and symlinks need a privilege")
	}
	path, links := oldFile(t, 0o640), t.TempDir()
	relative, err := filepath.Rel(links, path)
	must(t, err)
	must(t, os.Symlink(relative, links+"/near"))
	must(t, os.Symlink(links+"/near", links+"/far"))
	must(t, (Options{}).WriteBytes(links+"/far", []byte("new")))
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); info.Mode() != 0o640 {
		t.Errorf("the mode is %v", info.Mode())
	}

	must(t, os.Remove(path))
	must(t, (Options{}).WriteBytes(links+"/far", []byte("through a dangling link")))
	wantOnly(t, path, "through a dangling link")

	must(t, os.Symlink("loop", links+"/loop"))
	if (Options{}).WriteBytes(links+"/loop", nil) == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestWhatCannotBeReplacedIsNamed(t *testing.T) {
	path := oldFile(t, 0o444)
	for target, cause := range map[string]string{
		path: "the file is read-only", filepath.Dir(path): "it is a folder or a device, not a file",
		filepath.Join(t.TempDir(), "no", "file"): "its folder does not exist",
	} {
		if err := (Options{}).WriteBytes(target, []byte("new")); err == nil || err.Error() != target+": "+cause {
			t.Errorf("the error is %v, not %s", err, cause)
		}
	}
	wantOnly(t, path, "old")
}

func TestChangeDuringAWriteIsNotOverwritten(t *testing.T) {
	path := oldFile(t, 0o644)
	_, err := Options{Expect: StampAt(path)}.Write(path, func(io.Writer) error {
		return os.WriteFile(path, []byte("theirs"), 0)
	})
	wantOnly(t, path, "theirs")
	if !errors.Is(err, ErrChanged) {
		t.Errorf("the error is %v", err)
	}
}

func TestNextWriteClearsAwayWhatAKillLeft(t *testing.T) {
	path, left := oldFile(t, 0o644), ""
	_, err := Options{BeforeReplace: func(temp string) error { left = temp; return nil }}.Write(path,
		func(io.Writer) error { return nil })
	must(t, err)
	must(t, os.WriteFile(left, []byte("half"), 0o644))
	must(t, os.Chtimes(left, time.Time{}, time.Now().Add(-time.Hour)))
	must(t, (Options{}).WriteBytes(path, []byte("new")))
	wantOnly(t, path, "new")
}
