package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"doodlepad/internal/jsonobj"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
)

// File is a pack that reads its members from an open file, until Close.
type File struct {
	Pack
	Stamp safefile.Stamp

	file *os.File
}

// Open reads the index of the pack at path. An error starts with path.
func Open(path string) (*File, error) {
	file, stamp, err := levelio.OpenRegular(path)
	if err != nil {
		return nil, err
	}
	p, err := Read(file, stamp.Size, path)
	if err != nil {
		_ = file.Close() // it was only read
		return nil, err
	}
	return &File{p, stamp, file}, nil
}

// Close releases the file.
func (f *File) Close() error { return f.file.Close() }

// Read is Open for a pack's bytes, which it goes on reading from r.
func Read(r io.ReaderAt, size int64, path string) (Pack, error) { return readAt(r, 0, size, path) }

func readAt(r io.ReaderAt, offset, size int64, path string) (Pack, error) {
	p, zip := Pack{others: map[string]member{}}, io.NewSectionReader(r, offset, size)
	headers := archive.NewWindow(zip)
	err := archive.List(zip, size, func(name string, m archive.Member) error {
		packed, err := m.Section(headers)
		_, start, length := packed.Outer()
		p.others[name] = member{m.Info, r, offset + start, length}
		if errors.Is(err, archive.ErrCorrupt) || start+length > size {
			p.others[name] = member{m.Info, r, -1, 0} // the other members can still be read
			return nil
		}
		return err
	})
	if errors.Is(err, archive.ErrNoDirectory) {
		err = errors.New("it is not a levelpack, or one that is cut short: it has no zip directory")
	}
	if err == nil {
		err = p.readIndex()
	}
	if err != nil {
		return Pack{}, safefile.Named(path, err)
	}
	p.claimLevels(path)
	return p, nil
}

func (p *Pack) readIndex() error {
	index, present := p.others[indexName]
	if !present {
		return errors.New("it is not a levelpack: the zip has no index.json at its top " +
			"(zip a pack's files, not their folder)")
	}
	delete(p.others, indexName)
	err := levelio.CheckSize(indexName, index.Size, maxIndexBytes)
	if err != nil {
		return err
	}
	text, err := index.bytes()
	if err != nil {
		return fmt.Errorf("%s: %w", indexName, err)
	}
	if !utf8.Valid(text) {
		return errors.New("its index.json is not UTF-8: save it again in that encoding")
	}
	err = jsonobj.Decode(bytes.TrimPrefix(text, []byte("\ufeff")), &p.extra, p.fields()...)
	if err != nil {
		return fmt.Errorf("in its index.json, %w", err)
	}
	if p.Levels == nil && (p.extra.Find("chunks") != nil || p.extra.Find("layers") != nil) {
		return errors.New("it is a level or a doodad, not a levelpack")
	}
	p.Levels = slices.DeleteFunc(p.Levels, func(l *Level) bool { return l == nil })
	return nil
}

const maxIndexBytes = 16 << 20

// claimLevels moves each level's member out of p.others, and into the level.
func (p *Pack) claimLevels(path string) {
	listed := map[string]bool{}
	for _, level := range p.Levels {
		level.Filename = archive.PlainName(level.Filename)
		listed[level.Filename] = true
	}
	for _, name := range slices.Sorted(maps.Keys(p.others)) {
		name, ok := strings.CutPrefix(name, levelsFolder)
		if ok && isLevelFile(name) && !listed[name] {
			p.Unlisted = append(p.Unlisted, &Level{Filename: name})
		}
	}
	all := slices.Concat(p.Levels, p.Unlisted)
	for _, level := range all {
		level.Path = path
		level.startHistory()
		if m, present := p.others[levelsFolder+level.Filename]; present {
			level.setMember(m)
		}
	}
	for _, level := range all {
		delete(p.others, levelsFolder+level.Filename)
	}
}

// isLevelFile passes over hidden files, such as the ._NAME.level that macOS puts beside a level.
func isLevelFile(name string) bool {
	return strings.HasSuffix(name, ".level") && !strings.HasPrefix(path.Base(name), ".")
}

func (p *Pack) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Bind("title", &p.Title),
		jsonobj.Bind("description", &p.Description),
		jsonobj.Bind("author", &p.Author),
		jsonobj.Optional("created", &p.Created),
		jsonobj.Bind("levels", &p.Levels),
		jsonobj.Int("freeLevels", &p.FreeLevels),
		jsonobj.Optional("signature", &p.Signature),
	}
}

// Index returns the pack's index.json.
func (p Pack) Index() (json.RawMessage, error) {
	if p.Levels == nil {
		p.Levels = []*Level{} // a list, even an empty one, is what makes it a pack
	}
	return jsonobj.Encode(p.extra, p.fields()...)
}

func (l *Level) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Bind("uuid", &l.UUID),
		jsonobj.Bind("title", &l.Title),
		jsonobj.Bind("author", &l.Author),
		jsonobj.Bind("filename", &l.Filename),
	}
}

// MarshalJSON writes the level's entry in the index.
func (l *Level) MarshalJSON() ([]byte, error) { return jsonobj.Encode(l.extra, l.fields()...) }

// UnmarshalJSON reads the level's entry in the index.
func (l *Level) UnmarshalJSON(data []byte) error {
	return jsonobj.Decode(data, &l.extra, l.fields()...)
}
