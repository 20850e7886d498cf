package pack

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"

	"doodlepad/internal/filename"
	"doodlepad/internal/jsonobj"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
)

// Level is one level of a pack. Its content is read only when it is needed.
type Level struct {
	Filename, Title, Author, UUID string
	// Size is that of its file, and PackedSize what it takes in the pack: 0 until it has been packed.
	Size, PackedSize int64
	// Path is the file that the level, or its pack, came from: its doodads may lie beside that.
	Path string
	// ID follows a level through the edits of a pack, and Version one drawing of it through builds. They are not saved.
	ID, Version int64

	content   content // nil if the index lists a level that the pack lacks
	state     levelState
	wasOld    bool // it was in an old format until it was edited
	indexUUID bool // UUID wins over the one in its file
	extra     jsonobj.Extra
}

// levelState says what has become of a level since the pack was last built. A Manifest stores these numbers.
type levelState int

const (
	packed levelState = iota
	added
	edited
)

// IsNew reports whether the level has joined the pack since that was last built.
func (l *Level) IsNew() bool { return l.state == added }

// IsEdited reports whether the level was in the pack then, and has changed.
func (l *Level) IsEdited() bool { return l.state == edited }

var lastID atomic.Int64

func (l *Level) startHistory() {
	l.ID = lastID.Add(1)
	l.Version = l.ID
}

func newLevel(path string, from content, size int64) *Level {
	// The game finds only names that end in .level.
	name := filename.WithExt(strings.ReplaceAll(filepath.Base(path), `\`, "_"), ".level")
	level := &Level{Filename: name, Path: path, Size: size, content: from, state: added}
	level.startHistory()
	return level
}

// LevelAt returns the level in a file, which is read only when the pack is built. It has no title until then.
func LevelAt(path string) *Level {
	return newLevel(path, fileContent(path), safefile.StampAt(path).Size)
}

// Edited returns a new version of the level: the drawing d, which has been written to file.
// That must stay open for the build.
func (l *Level) Edited(d *levelio.Drawing, file io.ReaderAt, written archive.Info) *Level {
	next := *l
	next.content = member{written, file, 0, written.Size}
	next.Size, next.PackedSize = written.Size, 0
	next.Version = lastID.Add(1)
	next.describe(d)
	next.wasOld = l.state == packed && d.Origin != nil && d.Origin.Migrates(d.Encoding)
	if next.state == packed {
		next.state = edited
	}
	return &next
}

// describe takes what the index says of a level from the level itself.
func (l *Level) describe(d *levelio.Drawing) { l.Title, l.Author, l.UUID = d.Title, d.Author, d.UUID }

func (l *Level) setMember(m member) {
	l.content, l.Size = m, m.Size
	if l.state == packed {
		l.PackedSize = m.length
	}
}

// Checksum is that of the level's file, where that lies in a pack or a Store.
func (l *Level) Checksum() uint32 {
	held, _ := l.content.(member)
	return held.CRC
}

// uuidOf returns the uuid that the level, read as d, is to have, or "" if it has none yet.
func (l *Level) uuidOf(d *levelio.Drawing) string {
	if l.indexUUID {
		return l.UUID
	}
	return cmp.Or(d.UUID, l.UUID)
}

// Open reads the level. Its chunks are read on demand, until Close. An error starts with its name.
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

// OpenToEdit is Open that gives the drawing the uuid that it has in the pack.
func (l *Level) OpenToEdit(ctx context.Context) (*levelio.Drawing, error) {
	d, err := l.Open(ctx)
	if err == nil {
		d.UUID = l.uuidOf(d)
	}
	return d, err
}

// CopyTo writes the level's file as it is. What it wrote before an error is not to be used.
func (l *Level) CopyTo(w io.Writer) error {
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
	if l.state == added {
		return cmp.Or(l.Path, l.Filename)
	}
	return l.Path + ": " + l.Filename
}
