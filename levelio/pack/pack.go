// Package pack reads, edits and builds levelpacks.
package pack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"doodlepad/internal/filename"
	"doodlepad/internal/jsonobj"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/safefile"
)

// Extension ends a levelpack's file name.
const Extension = ".levelpack"

const (
	indexName    = "index.json"
	levelsFolder = "levels/"
)

// Pack is a levelpack. Its slices, its map and its levels are never changed in place:
// an edit returns another Pack, so an earlier value is all that undo needs.
type Pack struct {
	Title, Author, Description string
	Created                    string // RFC 3339, or ""
	FreeLevels                 int    // unlocked at the start; 0 is all
	Signature                  string
	Levels                     []*Level // in play order
	Unlisted                   []*Level // in the file, but not in its index, so the game does not offer them

	others map[string]member // doodads, and members that we don't know
	extra  jsonobj.Extra
}

// Level is one level of a pack. Its content is read only when it is needed.
type Level struct {
	Filename, Title, Author, UUID string
	Size                          int64
	// Path is the file that the level, or its pack, came from: its doodads may lie beside that.
	Path string

	content content      // nil if the index lists a level that the pack lacks
	packed  archive.Info // of the member that it was read from, if it was
	extra   jsonobj.Extra
}

// New returns an empty pack, created now.
func New() Pack { return Pack{Created: time.Now().UTC().Format(time.RFC3339)} }

// LevelAt returns the level in a file, which is read again when the pack is built.
func LevelAt(ctx context.Context, path string) (*Level, error) {
	level := &Level{Filename: levelName(path), Path: path, Size: safefile.StampAt(path).Size, content: fileContent(path)}
	return level, level.describe(ctx)
}

// levelName makes a file's name that of a member: the game finds only names that end in .level.
func levelName(path string) string {
	return filename.WithExt(strings.ReplaceAll(filepath.Base(path), `\`, "_"), ".level")
}

// describe takes what the index says of a level from the level itself.
func (l *Level) describe(ctx context.Context) error {
	d, err := l.Open(ctx)
	if err != nil {
		return err
	}
	l.Title, l.Author, l.UUID = d.Title, d.Author, d.UUID
	return d.Close()
}

// Open reads the level, in place where it is stored uncompressed. Close it after use. An error starts with its name.
func (l *Level) Open(ctx context.Context) (*levelio.Drawing, error) {
	if l.content == nil {
		return nil, safefile.Named(l.name(), errAbsent)
	}
	d, err := l.content.open(ctx)
	if err == nil && d.Kind != levelio.Level {
		_ = d.Close() // it was only read
		err = errNotLevel
	}
	if err != nil {
		return nil, safefile.Named(l.name(), err)
	}
	return d, nil
}

// Bytes returns the level's file as it is.
func (l *Level) Bytes() ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, min(l.Size, MaxMemberBytes)+bytes.MinRead))
	err := l.copyTo(data)
	return data.Bytes(), err
}

func (l *Level) copyTo(w io.Writer) error {
	if l.content == nil {
		return safefile.Named(l.name(), errAbsent)
	}
	err := l.content.copyTo(w)
	if errors.Is(err, archive.ErrCorrupt) || errors.Is(err, levelio.ErrLimit) { // any other may be the writer's
		return safefile.Named(l.name(), err)
	}
	return err
}

// name is what a message calls the level.
func (l *Level) name() string {
	if l.isPacked() || l.content == nil {
		return l.Path + ": " + l.Filename
	}
	return cmp.Or(l.Path, l.Filename)
}

func (l *Level) isPacked() bool { return l.packed != archive.Info{} }

// Add returns the pack with a level at its end.
func (p Pack) Add(level *Level) (Pack, error) {
	for _, other := range slices.Concat(p.Levels, p.Unlisted) {
		if strings.EqualFold(other.Filename, level.Filename) { // one file, once extracted on Windows or macOS
			return p, sameNameError(other, level)
		}
	}
	p.Levels = append(slices.Clip(p.Levels), level)
	return p, nil
}

func sameNameError(first, second *Level) error {
	return fmt.Errorf("two levels are named %q (%s and %s): rename one of the files, or leave one out", second.Filename, first.name(), second.name())
}

// Find returns the place in Levels of the level with that file name, or -1.
func (p Pack) Find(name string) int {
	return slices.IndexFunc(p.Levels, func(l *Level) bool { return l.Filename == name })
}

// Remove returns the pack without its level number i.
func (p Pack) Remove(i int) Pack {
	p.Levels = slices.Delete(slices.Clone(p.Levels), i, i+1)
	return p
}

// Move returns the pack with a level at another place in the order of play.
func (p Pack) Move(from, to int) Pack {
	level := p.Levels[from]
	p.Levels = slices.Insert(p.Remove(from).Levels, to, level)
	return p
}

// Replace returns the pack with a new version of its level number i, under the name that it has.
func (p Pack) Replace(i int, level *Level) Pack {
	next := *level
	next.Filename, next.Path, next.extra = p.Levels[i].Filename, p.Levels[i].Path, p.Levels[i].extra
	p.Levels = slices.Clone(p.Levels)
	p.Levels[i] = &next
	return p
}

// ListAll returns the pack with its unlisted levels at the end of the order of play.
func (p Pack) ListAll() Pack {
	p.Levels, p.Unlisted = slices.Concat(p.Levels, p.Unlisted), nil
	return p
}
