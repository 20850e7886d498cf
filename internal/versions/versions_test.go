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
	for _, version := range must(listFolder(s.folderOf(path))) {
		hours = append(hours, int(now.Sub(version.Replaced).Hours()))
	}
	if !slices.Equal(hours, want) {
		t.Errorf("%s has the versions of %v hours ago, not %v", path, hours, want)
	}
}

func TestThinningKeepsADayWholeAndThenTheFirstAndLastOfEachDayAndMonth(t *testing.T) {
	s := In(t.TempDir())
	plant(s, "/busy", 1, 0, 1, 2, 23, 47, 48, 49, 72, 60*24, 61*24, 62*24, 90*24)
	plant(s, "/idle", 1, 900*24, 900*24+1, 900*24+2)
	s.thin(now)
	wantAges(t, s, "/busy", 0, 1, 2, 23, 47, 49, 72, 60*24, 62*24, 90*24)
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
	if kept := len(must(listFolder(s.folderOf(path)))); kept < 100 || kept > 110 {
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
	version := must(listFolder(s.folderOf(path)))[0]
	if got := string(must(os.ReadFile(version.Path))); got != "old" || !version.Saved.Equal(now) {
		t.Errorf("the version of %v holds %q", version.Saved, got)
	}
}

// keepAs makes a version of a text, of a kind and a time.
func keepAs(s Store, path, text string, kind kind, when time.Time) {
	must(0, os.WriteFile(path, []byte(text), 0o600))
	v, _ := parseName(must(s.Keep(path)))
	v.kind, v.Replaced = kind, when
	must(0, os.Rename(v.Path, filepath.Join(filepath.Dir(v.Path), v.name())))
	must(0, os.Remove(path))
}

func wantTexts(t *testing.T, s Store, path string, want ...string) {
	t.Helper()
	var texts []string
	for _, version := range must(listFolder(s.folderOf(path))) {
		texts = append(texts, string(must(os.ReadFile(version.Path))))
	}
	if !slices.Equal(texts, want) {
		t.Errorf("the versions are %q, not %q", texts, want)
	}
}

func TestALastingVersionGoesOnlyForTheBudgetAndLast(t *testing.T) {
	s, path := In(t.TempDir()), filepath.Join(t.TempDir(), "a.level")
	for i, kind := range []kind{replaced, replaced, lasting, replaced, result, replaced, replaced} {
		keepAs(s, path, string(rune('a'+i)), kind, now)
	}
	s.thin(now.Add(400 * day))
	wantTexts(t, s, path, "g", "e", "c", "a")
	s.Budget = 2
	s.thin(now)
	wantTexts(t, s, path, "g", "e", "c")
	s.Budget = 1
	s.thin(now)
	wantTexts(t, s, path, "g", "e")
}

func TestTheOrderDoesNotTrustTheClock(t *testing.T) {
	s, path := In(t.TempDir()), filepath.Join(t.TempDir(), "a.level")
	plant(s, path, 0, -9000*24)
	keepAs(s, path, "in the future", replaced, now.Add(9999*day))
	keepAs(s, path, "latest", replaced, now)
	wantTexts(t, s, path, "latest", "in the future", "")
}
