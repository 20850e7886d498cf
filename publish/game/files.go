package game

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// The folders of a profile, beside doodads.ProfileDoodads.
const (
	ProfileLevels = "levels"
	ProfilePacks  = "levelpacks"
)

// File is a file for the game's profile.
type File struct {
	Folder, Name string
	Data         []byte

	detached  bool // and so it differs from its original
	hasLayers bool
}

// IsDoodad reports whether it goes among the profile's doodads.
func (f File) IsDoodad() bool { return f.Folder == doodads.ProfileDoodads }

// Files gathers what a profile needs for some levels, doodads and packs to play in both editions of the game.
//
// The free edition refuses a doodad that is attached to an unsigned level. So doodads are files of
// their own, and the levels have none attached.
type Files struct {
	// ForOthers leaves out what must not leave the author's machine: see publish.ForSharing.
	ForOthers bool
	All       []File   // doodads before what uses them
	Missing   []string // custom doodads that are used and cannot be found
	// Warnings has a sentence for each level that some versions of the game cannot read.
	Warnings []string
}

// warnIfCompact is for a level that publish.MakeCompatible has seen.
func warnIfCompact(subject string, level *levelio.Drawing) []string {
	if level.Encoding != chunk.RLE {
		return nil
	}
	return []string{subject + " is too large for Compatible storage and stays Compact, " +
		"so it is blank in Sketchy Maze before 0.14.1"}
}

// AddFile adds a level, a doodad or a pack from its file. An error starts with path.
func (f *Files) AddFile(ctx context.Context, path string, folders publish.Folders) error {
	library := folders.Library(nil, pack.Place{Path: path})
	d, err := levelio.Open(ctx, path)
	if pack.Refused(path, err) {
		data, err := levelio.ReadFileUpTo(path, math.MaxInt)
		if err != nil {
			return err
		}
		return safefile.Named(path, f.AddPack(ctx, path, data, library))
	}
	if err != nil {
		return err
	}
	defer d.Close()
	return safefile.Named(path, f.AddDrawing(ctx, filepath.Base(path), *d, library))
}

// AddDrawing adds a doodad, or a level and its custom doodads, under a file name.
func (f *Files) AddDrawing(ctx context.Context, name string, d levelio.Drawing, library doodads.Library) error {
	name, folder := filename.WithExt(name, "."+string(d.Kind)), ProfileLevels
	if d.Kind == levelio.Doodad {
		folder = doodads.ProfileDoodads
		if !doodads.IsCustom(name) {
			return fmt.Errorf("%q is the name of one of the game's own doodads: save yours under another name", name)
		}
	}
	err := f.AddDoodads(ctx, &d, library)
	if err != nil {
		return err
	}
	detached, purpose := d.AttachesDoodads() && !d.Signed(), publish.ForProfile
	if f.ForOthers {
		purpose = publish.ForSharing
	}
	publish.Prepare(&d, library, purpose)
	var file bytes.Buffer
	err = levelio.Write(ctx, &file, &d, levelio.WriteOptions{})
	if err != nil {
		return err
	}
	f.Warnings = append(f.Warnings, warnIfCompact(name, &d)...)
	return f.add(File{folder, name, file.Bytes(), detached, d.HasLayers()})
}

var errSigned = errors.New("it is signed by the game's publisher, and may hold the game's own art: " +
	"send it as it is, if it is yours to send")

// AddDoodads adds the custom doodads that a drawing needs, migrated, in the versions that the editor shows.
func (f *Files) AddDoodads(ctx context.Context, d *levelio.Drawing, library doodads.Library) error {
	if f.ForOthers && d.Signed() {
		return errSigned
	}
	for name, found := range library.Needed(d) {
		if f.has(doodads.ProfileDoodads, name) {
			continue
		}
		// An earlier level of a pack may have lacked it.
		f.Missing = slices.DeleteFunc(f.Missing, func(other string) bool { return other == name })
		if found == nil || !doodads.IsPlainName(name) {
			f.Missing = append(f.Missing, name)
			continue
		}
		data, err := fileOf(progress.Silent(ctx), found)
		if err != nil {
			return safefile.Named(name, err)
		}
		f.All = append(f.All, File{Folder: doodads.ProfileDoodads, Name: name, Data: data})
	}
	return ctx.Err()
}

// fileOf returns a doodad as a zip, in which the game finds its size even if the old file had none.
// Its pixels are points, since a game would show it blank in an encoding that it cannot read.
func fileOf(ctx context.Context, doodad *doodads.Doodad) ([]byte, error) {
	d := *doodad.Drawing
	if d.Origin.Format.IsZip() && d.Origin.Format.Encoding == chunk.Points {
		return doodad.Data, nil
	}
	d.Encoding = chunk.Points
	return doodads.Encode(ctx, &d)
}

func (f *Files) has(folder, name string) bool { return f.index(folder, name) >= 0 }

func (f *Files) index(folder, name string) int {
	return slices.IndexFunc(f.All, func(file File) bool { return file.Folder == folder && file.Name == name })
}

func (f *Files) add(file File) error {
	if !doodads.IsPlainName(file.Name) {
		return fmt.Errorf("%q cannot be the name of a file in the game's profile", file.Name)
	}
	if !f.has(file.Folder, file.Name) {
		f.All = append(f.All, file)
	}
	return nil
}
