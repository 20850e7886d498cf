package versions

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var now = time.Date(2030, 6, 20, 12, 0, 0, 0, time.Local)

// plant makes versions of a size that were replaced so many hours ago.
func plant(s Store, path string, size int, hours ...int) {
	must(0, os.MkdirAll(s.folderOf(path), 0o700))
	for _, age := range hours {
		name := now.Add(-time.Duration(age) * time.Hour).UTC().Format(timeLayout)
		must(0, os.WriteFile(filepath.Join(s.folderOf(path), name+".level"), make([]byte, size), 0o600))
	}
}

func wantAges(t *testing.T, s Store, path string, want ...int) {
	t.Helper()
	var hours []int
	for _, version := range must(s.List(path)) {
		hours = append(hours, int(now.Sub(version.Replaced).Hours()))
	}
	if !slices.Equal(hours, want) {
		t.Errorf("%s has the versions of %v hours ago, not %v", path, hours, want)
	}
}

func TestThinningKeepsADayWholeAndThenTheFirstOfEachDayAndMonth(t *testing.T) {
	s := In(t.TempDir())
	plant(s, "/busy", 1, 0, 1, 2, 23, 47, 48, 49, 72, 60*24, 61*24, 90*24)
	plant(s, "/idle", 1, 900*24, 900*24+1, 900*24+2)
	s.thin(now)
	wantAges(t, s, "/busy", 0, 1, 2, 23, 49, 72, 61*24, 90*24)
	wantAges(t, s, "/idle", 900*24, 900*24+2)
}

func TestTheBudgetTakesFromTheLargestAndNeverTheLatest(t *testing.T) {
	s := Store{t.TempDir(), 250}
	plant(s, "/small", 10, 1, 2, 3)
	plant(s, "/large", 100, 0, 1, 2, 3, 4)
	plant(s, "/huge", 5000, 5, 6)
	s.thin(now)
	wantAges(t, s, "/small", 1, 2, 3)
	wantAges(t, s, "/large", 0, 1, 2)
	wantAges(t, s, "/huge", 5)
}

func TestKeepingThinsInTime(t *testing.T) {
	s, path := Store{t.TempDir(), 100_000}, filepath.Join(t.TempDir(), "a.level")
	for range 200 {
		must(0, os.WriteFile(path, make([]byte, 1000), 0o600))
		must(s.Keep(path))
		must(0, os.Remove(path))
		s.Added(1000)
	}
	if kept := len(must(s.List(path))); kept < 100 || kept > 110 {
		t.Errorf("%d versions are kept", kept)
	}
}

func TestAVersionDoesNotChangeThroughAnotherLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links are not counted there")
	}
	s, path := In(t.TempDir()), filepath.Join(t.TempDir(), "a.level")
	must(0, os.WriteFile(path, []byte("old"), 0o600))
	must(0, os.Chtimes(path, now, now))
	must(0, os.Link(path, path+" too"))
	must(s.Keep(path))
	must(0, os.WriteFile(path+" too", []byte("new"), 0o600))
	version := must(s.List(path))[0]
	if got := string(must(os.ReadFile(version.Path))); got != "old" || !version.Saved.Equal(now) {
		t.Errorf("the version of %v holds %q", version.Saved, got)
	}
}
