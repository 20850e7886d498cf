package versions

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// ownerName is the file in a folder of versions that says whose they are. Version 0.2.0 wrote none.
const ownerName = "owner.json"

// owner is the file as we last wrote it. Its size and time survive a rename.
type owner struct {
	Path  string
	Size  int64
	Saved time.Time
}

// NoteWritten lets Find recognise the file at path after a rename, if it has versions.
func (s Store) NoteWritten(path string) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	text, _ := json.Marshal(owner{path, info.Size(), info.ModTime()})
	// without the folder there is nothing to find
	_ = os.WriteFile(filepath.Join(s.folderOf(path), ownerName), text, 0o600)
}

// mostCompared is how many of an orphan's versions are read: the latest may be a slip that a restore has undone.
const mostCompared = 4

// orphan is the versions of a file that is no longer where it was.
type orphan struct {
	owner
	versions []Version
}

// Find returns a file's earlier versions, the latest first, and then those from before it or its folder was renamed.
// A renamed file is known by its size and time, or else by isSame, which is asked about each orphan's latest versions.
func (s Store) Find(path string, isSame func(version string) bool) ([]Version, error) {
	found, err := listFolder(s.folderOf(path))
	if err != nil {
		return nil, err
	}
	var present []Version
	info, err := os.Stat(path)
	if err == nil {
		present = []Version{{Size: info.Size(), Saved: info.ModTime()}}
	}
	for _, lost := range s.orphans(path) {
		continues := slices.ContainsFunc(slices.Concat(present, found), func(v Version) bool {
			return v.Size == lost.Size && v.Saved.Equal(lost.Saved)
		})
		recent := lost.versions[:min(len(lost.versions), mostCompared)]
		if continues || slices.ContainsFunc(recent, func(v Version) bool { return isSame(v.Path) }) {
			found = append(found, lost.versions...)
		}
	}
	// A save's result may be there twice, under the file's old name and under its new one.
	found = slices.CompactFunc(found, func(older, newer Version) bool { return older.isResultAt(newer.Path) })
	// While the file still is the last save's result, that is no earlier version.
	if len(found) > 0 && found[0].isResultAt(path) {
		found = found[1:]
	}
	return found, nil
}

// orphans returns the most recent first, so that one pass follows a chain of renames.
func (s Store) orphans(except string) (orphans []orphan) {
	folders, _ := os.ReadDir(s.Dir)
	for _, entry := range folders {
		folder := filepath.Join(s.Dir, entry.Name())
		var lost orphan
		text, _ := os.ReadFile(filepath.Join(folder, ownerName))
		_ = json.Unmarshal(text, &lost.owner) // an unknown owner counts as lost
		_, err := os.Stat(lost.Path)
		if err == nil || folder == s.folderOf(except) {
			continue
		}
		lost.versions, _ = listFolder(folder)
		if len(lost.versions) > 0 {
			orphans = append(orphans, lost)
		}
	}
	slices.SortFunc(orphans, func(a, b orphan) int { return b.versions[0].Replaced.Compare(a.versions[0].Replaced) })
	return orphans
}
