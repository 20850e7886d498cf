// Package stamps is the user's library of pieces to place in any drawing. Each is a small level file in one folder.
package stamps

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/editor/tools"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const extension = ".level"

// Library is the folder of the stamps. Any level that is put there is one. Its methods wait for the disk.
type Library string

// Entry is a stamp's file, as it was at one moment.
type Entry struct {
	Name, Path string

	size, modified int64
}

// List returns the stamps, by name.
func (l Library) List() (entries []Entry, err error) {
	files, err := os.ReadDir(string(l))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		path := filepath.Join(string(l), file.Name())
		info, err := os.Stat(path)
		isLevel := filename.Ext(path) == extension && !strings.HasPrefix(file.Name(), ".")
		if err == nil && info.Mode().IsRegular() && isLevel {
			name := filename.TrimExt(file.Name())
			entries = append(entries, Entry{name, path, info.Size(), info.ModTime().UnixNano()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return entries, err
}

// freePath returns the file for a name, with a number after it if another stamp than own has that name.
func (l Library) freePath(name, own string) (string, error) {
	name = strings.Trim(words.FileName(name), ". ")
	if name == "" {
		name = "Stamp"
	}
	entries, err := l.List()
	for count, free := 2, name; err == nil; count++ {
		hasTheName := func(e Entry) bool { return e.Path != own && strings.EqualFold(e.Name, free) }
		if !slices.ContainsFunc(entries, hasTheName) {
			return filepath.Join(string(l), free+extension), nil
		}
		free = fmt.Sprintf("%s %d", name, count)
	}
	return "", err
}

// Add keeps a clip under a name, and returns its file. It never replaces a stamp.
func (l Library) Add(ctx context.Context, name string, clip *tools.Clip) (path string, err error) {
	level, err := clip.Level(ctx)
	if err != nil {
		return "", err
	}
	err = checkSize(level)
	if err != nil {
		return "", err
	}
	err = os.MkdirAll(string(l), 0o755)
	if err != nil {
		return "", err
	}
	path, err = l.freePath(name, "")
	if err != nil {
		return "", err
	}
	level.Title, level.Encoding = name, chunk.RLE
	_, err = levelio.Save(ctx, path, level, levelio.SaveOptions{})
	return path, err
}

// Rename gives a stamp another name, and returns its file. It never replaces a stamp.
func (l Library) Rename(path, name string) (string, error) {
	next, err := l.freePath(name, path)
	if err != nil {
		return "", err
	}
	return next, os.Rename(path, next)
}
