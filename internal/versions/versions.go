// Package versions keeps the files that writes replace, as plain files in a folder for each path.
package versions

import (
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
	"strings"
	"time"

	"doodlepad/internal/filename"
)

// Store is a folder of versions. Its methods take absolute paths without symlinks, and any number of programs may share it.
type Store struct {
	Dir string
	// Budget is how many bytes they may take, beside the latest of each file.
	Budget int64
}

// In returns the usual Store in a state folder.
func In(stateDir string) Store { return Store{filepath.Join(stateDir, "versions"), 2_000_000_000} }

// Version is what a file was.
type Version struct {
	Path     string // of the plain file, which is only to be read
	Saved    time.Time
	Replaced time.Time
	Size     int64
}

// A version's name is when it was replaced, and its file's extension.
const (
	timeLayout = "2006-01-02T15.04.05.000000000Z"
	partPrefix = "part-"
)

var unfitForName = regexp.MustCompile(`[^\pL\pN._-]+`)

// folderOf starts with the file's name, for someone who looks by hand.
func (s Store) folderOf(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		path = strings.ToLower(path)
	}
	sum := sha256.Sum256([]byte(path))
	return filepath.Join(s.Dir, fmt.Sprintf("%.40s-%x", unfitForName.ReplaceAllString(filepath.Base(path), "_"), sum[:8]))
}

// Keep makes a version of the file at path, which is about to be replaced by a rename, and returns the version's path.
// On the store's own disk that is a hard link, which takes no time and no room.
func (s Store) Keep(path string) (string, error) {
	folder := s.folderOf(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	kept := freeName(folder, fmt.Sprintf("%.16s", unfitForName.ReplaceAllString(filename.Ext(path), "_")))
	// Through another link, the version could still be changed.
	if hasOtherLinks(info) || os.Link(path, kept) != nil {
		err = copyFile(path, kept, info.ModTime())
	}
	return kept, err
}

// freeName steps past a clock that ticks more slowly than files are replaced.
func freeName(folder, ext string) string {
	for now := time.Now().UTC(); ; now = now.Add(time.Nanosecond) {
		path := filepath.Join(folder, now.Format(timeLayout)+ext)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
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
	if err := errors.Join(err, part.Sync(), part.Close(), os.Chtimes(part.Name(), time.Time{}, modified)); err != nil {
		return err
	}
	return os.Rename(part.Name(), to)
}

// List returns a file's versions, the latest first.
func (s Store) List(path string) ([]Version, error) { return listFolder(s.folderOf(path)) }

func listFolder(folder string) (versions []Version, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range slices.Backward(entries) {
		name := entry.Name()
		replaced, errName := time.Parse(timeLayout, name[:min(len(name), len(timeLayout))])
		if info, errInfo := entry.Info(); errName == nil && errInfo == nil {
			versions = append(versions, Version{filepath.Join(folder, name), info.ModTime(), replaced.Local(), info.Size()})
		}
	}
	return versions, err
}
