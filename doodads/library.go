package doodads

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// ErrNotFound is returned for a doodad that is nowhere in the library.
var ErrNotFound = errors.New("the doodad was not found")

// Library is the places where a level's doodads are looked for, in the order of its fields, and then
// in the built-in catalogue. Any may be empty. It holds no cache, so its methods wait for the disk.
type Library struct {
	Files    levelio.Files // the level's attachments
	Pack     Pack          // the level's pack, or nil
	Beside   string        // the folder of the level, or of its pack
	Extra    []string      // the user's own folders
	Profiles []string      // the game's profile folders
}

// Pack is the doodads of a levelpack.
type Pack interface {
	Doodads() []string
	// Doodad returns nil if there is none of that name.
	Doodad(name string) ([]byte, error)
}

// NewLibrary returns the library of a level (or nil) whose file is at path (or "").
func NewLibrary(d *levelio.Drawing, path string, extra ...string) Library {
	library := Library{Extra: extra, Profiles: ProfileDirs()}
	if d != nil {
		library.Files = d.Files
	}
	if path != "" {
		library.Beside = filepath.Dir(path)
	}
	return library
}

// Outside returns the library without the level's attachments: the user's own copies.
func (l Library) Outside() Library {
	l.Files = nil
	return l
}

// IsPlainName reports whether a doodad's name is one file name on every system, and so cannot lead out of a folder.
func IsPlainName(name string) bool {
	return name != "." && filepath.IsLocal(name) && !strings.ContainsAny(name, "/\\:\x00")
}

// IsCustom reports whether the game needs a file for the doodad of that name.
func IsCustom(name string) bool {
	_, builtin := FindBuiltin(name)
	return !builtin
}

// Find returns the first doodad of that name that can be read. The error is
// ErrNotFound if there is no such file, and else says what is wrong with the first.
func (l Library) Find(name string) (*Doodad, error) {
	var damage error
	for found := range l.copies(name) {
		if found.err == nil {
			d, err := Parse(name, found.data)
			if err == nil {
				d.Source, d.Path = found.source, found.path
				return d, nil
			}
			found.err = safefile.Named(cmp.Or(found.path, fmt.Sprintf("%s, %s", name, found.source)), err)
		}
		damage = cmp.Or(damage, found.err)
	}
	if builtin, ok := FindBuiltin(name); ok {
		return builtin.Doodad(), nil
	}
	return nil, cmp.Or(damage, fmt.Errorf("%q: %w", name, ErrNotFound))
}

// stored is one file of a doodad.
type stored struct {
	source Source
	path   string
	data   []byte
	err    error
}

func (l Library) copies(name string) iter.Seq[stored] {
	return func(yield func(stored) bool) {
		embedded := l.Files[levelio.DoodadsFolder+name]
		if len(embedded) > 0 && !yield(stored{source: Embedded, data: embedded}) {
			return
		}
		if l.Pack != nil {
			data, err := l.Pack.Doodad(name)
			exists := len(data) > 0 || err != nil
			if exists && !yield(stored{source: InPack, data: data, err: err}) {
				return
			}
		}
		if !IsPlainName(name) {
			return
		}
		for _, found := range l.folders() {
			found.path = filepath.Join(found.path, name)
			_, err := os.Stat(found.path)
			if err != nil && !errors.Is(err, fs.ErrPermission) {
				continue
			}
			found.data, found.err = levelio.ReadFile(found.path)
			if !yield(found) {
				return
			}
		}
	}
}

func (l Library) folders() (folders []stored) {
	add := func(source Source, path string) {
		if path != "" {
			folders = append(folders, stored{source: source, path: path})
		}
	}
	add(BesideLevel, l.Beside)
	for _, folder := range l.Extra {
		add(InExtraFolder, folder)
	}
	for _, profile := range l.Profiles {
		add(InProfile, filepath.Join(profile, ProfileDoodads))
	}
	return folders
}

// Searches reports whether a folder, named as the library names it, is one of the library's.
func (l Library) Searches(folder string) bool {
	return slices.ContainsFunc(l.folders(), func(own stored) bool { return filepath.Clean(own.path) == folder })
}

// Names lists every doodad in the library once, in order, without reading any.
func (l Library) Names() []string {
	names := EmbeddedNames(l.Files)
	if l.Pack != nil {
		names = append(names, l.Pack.Doodads()...)
	}
	for _, folder := range l.folders() {
		entries, _ := os.ReadDir(folder.path) // a folder that is not there holds no doodads
		for _, entry := range entries {
			if !entry.IsDir() && filename.Ext(entry.Name()) == Ext {
				names = append(names, entry.Name())
			}
		}
	}
	for _, builtin := range catalogue() {
		names = append(names, builtin.Filename)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
