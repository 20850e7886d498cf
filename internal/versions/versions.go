// Package versions keeps the files that writes replace, as plain files in a folder for each path.
package versions

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"doodlepad/internal/filename"
)

// Store is a folder of versions. Its methods take absolute paths without symlinks.
// Any number of programs may share it.
type Store struct {
	Dir string
	// Budget is how many bytes they may take, beside the latest of each file.
	Budget int64
}

// In returns the usual Store in a state folder.
func In(stateDir string) Store {
	return Store{Dir: filepath.Join(stateDir, "versions"), Budget: 2_000_000_000}
}

// Version is what a file was.
type Version struct {
	Path     string // of the plain file, which is only to be read
	Saved    time.Time
	Replaced time.Time
	Size     int64

	number int
	kind   kind
	ext    string
}

// kind is a word in a version's name.
type kind string

const (
	replaced kind = ""        // by an edit of itself
	lasting  kind = "lasting" // replaced by another drawing, a migration or a restore
	result   kind = "result"  // of a save, which we have not replaced since
)

// A version is named TIME_NUMBER_KIND.EXT. Its number orders it, as the clock may have been wrong.
// Release 0.2.0 wrote TIME.EXT.
const (
	timeLayout = "2006-01-02T15.04.05.000000000Z"
	partPrefix = "part-"
)

func (v Version) name() string {
	number := strings.TrimSuffix(fmt.Sprintf("_%d_%s", v.number, v.kind), "_")
	return v.Replaced.UTC().Format(timeLayout) + number + v.ext
}

var namePattern = regexp.MustCompile(`^([^Z]+Z)(?:_(\d+)_?([a-z]*))?(.*)$`)

// parseName returns false for a file that is no version.
func parseName(path string) (Version, bool) {
	parts := namePattern.FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return Version{}, false
	}
	when, err := time.Parse(timeLayout, parts[1])
	number, _ := strconv.Atoi(parts[2]) // 0 where the name has none
	version := Version{Path: path, Replaced: when.Local(), number: number, kind: kind(parts[3]), ext: parts[4]}
	return version, err == nil
}

var unfitForName = regexp.MustCompile(`[^\pL\pN._-]+`)

// folderOf starts with the file's name, for someone who looks by hand.
func (s Store) folderOf(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		path = strings.ToLower(path)
	}
	sum := sha256.Sum256([]byte(path))
	name := unfitForName.ReplaceAllString(filepath.Base(path), "_")
	return filepath.Join(s.Dir, fmt.Sprintf("%.40s-%x", name, sum[:8]))
}

// Keep makes a version of the file at path, which is about to be replaced by a rename, and returns the version's path.
// On the store's own disk that is a hard link, which takes no time and no room.
func (s Store) Keep(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	kept, err := s.nextPath(path, replaced)
	if err != nil {
		return "", err
	}
	if !hasOtherLinks(info) { // through another link, the version could still be changed
		err = os.Link(path, kept)
		if err == nil {
			return kept, nil
		}
	}
	return kept, copyFile(path, kept, info.ModTime())
}

// KeepResult makes a version of temp, which is about to become the file at path. It returns "" if that fails.
// It never links to temp, since the game rewrites files in place.
// It links to copied, unless that is "": a copy of temp that nothing will change.
func (s Store) KeepResult(path, temp, copied string) string {
	info, errInfo := os.Stat(temp)
	kept, errPath := s.nextPath(path, result)
	if errInfo != nil || errPath != nil {
		return ""
	}
	err := os.Link(copied, kept)
	if err == nil {
		err = os.Chtimes(kept, time.Time{}, info.ModTime())
	} else {
		err = copyFile(temp, kept, info.ModTime())
	}
	if err != nil {
		return ""
	}
	return kept
}

// Present returns the version that holds the file at path as it is now, or "" if there is none.
func (s Store) Present(path string) string {
	all, _ := listFolder(s.folderOf(path))
	if len(all) > 0 && all[0].isResultAt(path) {
		return all[0].Path
	}
	return ""
}

func (v Version) isResultAt(path string) bool { return v.kind == result && SameBytes(v.Path, path) }

// MarkReplaced notes that a version gives way now, and returns its new path.
func MarkReplaced(path string, lasts bool) string {
	v, _ := parseName(path)
	v.Replaced, v.kind = time.Now(), replaced
	if lasts {
		v.kind = lasting
	}
	renamed := filepath.Join(filepath.Dir(path), v.name())
	err := os.Rename(path, renamed)
	if err != nil {
		return path
	}
	return renamed
}

// nextPath makes a file's folder, and returns the path for its next version.
func (s Store) nextPath(path string, kind kind) (string, error) {
	folder := s.folderOf(path)
	err := os.MkdirAll(folder, 0o700)
	if err != nil {
		return "", err
	}
	ext := fmt.Sprintf("%.16s", unfitForName.ReplaceAllString(filename.Ext(path), "_"))
	next := Version{Replaced: time.Now(), number: 1, kind: kind, ext: ext}
	all, err := listFolder(folder)
	if len(all) > 0 {
		next.number = all[0].number + 1
	}
	return filepath.Join(folder, next.name()), err
}

func copyFile(from, to string, modified time.Time) error {
	original, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = original.Close() }() // it is only read
	part, err := os.CreateTemp(filepath.Dir(to), partPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }() // it is gone if all went well
	_, err = io.Copy(part, original)
	err = errors.Join(err, part.Sync(), part.Close(), os.Chtimes(part.Name(), time.Time{}, modified))
	if err != nil {
		return err
	}
	return os.Rename(part.Name(), to)
}

// listFolder returns the versions there, the latest first.
func listFolder(folder string) (versions []Version, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range slices.Backward(entries) {
		v, isVersion := parseName(filepath.Join(folder, entry.Name()))
		info, errInfo := entry.Info()
		if isVersion && errInfo == nil {
			v.Saved, v.Size = info.ModTime(), info.Size()
			versions = append(versions, v)
		}
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return cmp.Compare(b.number, a.number) })
	return versions, err
}
