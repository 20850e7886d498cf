package versions

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// 0.2.0 kept three versions of a file in the store. The name of its folder comes from the file's path, which is
// relative here so that it is the same on any machine.
func TestAStoreOfTheSecondReleaseIsReadAndContinued(t *testing.T) {
	store := In(t.TempDir())
	must(0, os.CopyFS(store.Dir, os.DirFS(filepath.Join("testdata", "stored-0.2"))))
	t.Chdir(t.TempDir())
	must(0, os.WriteFile("castle.level", []byte("fourth"), 0o600))
	must(store.Keep("castle.level"))
	var contents []string
	for _, version := range must(store.Find("castle.level", func(string) bool { return false })) {
		contents = append(contents, string(must(os.ReadFile(version.Path))))
	}
	if !slices.Equal(contents, []string{"fourth", "third", "second", "first"}) {
		t.Errorf("the versions are %q", contents)
	}
}
