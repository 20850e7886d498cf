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
	"doodlepad/levelio/diff"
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

	detached bool // and so it differs from its original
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
	return f.add(File{folder, name, file.Bytes(), detached})
}

// AddPack adds the bytes of a pack that came from path, and the custom doodads of its levels.
func (f *Files) AddPack(ctx context.Context, path string, data []byte, library doodads.Library) error {
	p, err := pack.Read(bytes.NewReader(data), int64(len(data)), path)
	if err != nil {
		return err
	}
	if f.ForOthers && p.Signed() {
		return errSigned
	}
	library.Pack = p
	attached, embedded := false, levelio.Files{}
	for i, level := range p.Levels {
		err = progress.Step(ctx, i, len(p.Levels))
		if err != nil {
			return err
		}
		d, err := level.Open(progress.Silent(ctx))
		if err != nil {
			return err
		}
		attached = attached || d.AttachesDoodads() && !d.Signed()
		if !p.Signed() && !d.Signed() { // or it keeps its own attached
			err = checkOneVersion(ctx, d, embedded)
		}
		err = errors.Join(err, f.AddDoodads(ctx, d, library), d.Close())
		if err != nil {
			return err
		}
	}
	detached, purpose := attached && !p.Signed(), publish.ForPlay
	if f.ForOthers {
		p, purpose = p.OnlyListed(), publish.ForSharing
	}
	if detached || f.ForOthers {
		var rebuilt bytes.Buffer
		_, err = pack.Write(ctx, &rebuilt, p, pack.Options{NoDoodads: true, Reencode: f.ForOthers, Lenient: true,
			Prepare: func(d *levelio.Drawing, _ pack.Place, _ *pack.Level) []string {
				own := library
				own.Files = d.Files
				return publish.Prepare(d, own, purpose)
			}})
		if err != nil {
			return err
		}
		data = rebuilt.Bytes()
	}
	return f.add(File{ProfilePacks, filename.WithExt(filepath.Base(path), pack.Extension), data, detached})
}

// checkOneVersion refuses a level whose doodads differ from those that earlier levels embed, and adds its own to those.
func checkOneVersion(ctx context.Context, level *levelio.Drawing, embedded levelio.Files) error {
	for name, own := range (doodads.Library{}).Needed(level) {
		if own == nil {
			continue
		}
		if embedded[name] != nil && !diff.SameDoodad(ctx, embedded[name], own.Data) {
			return fmt.Errorf("its levels use two different doodads named %q, and the game's profile has room "+
				"for one: rename one, or give the levels the same version", name)
		}
		embedded[name] = own.Data
	}
	return nil
}

var errSigned = errors.New("it is signed by the game's publisher, and may hold the game's own art: " +
	"send it as it is, if it is yours to send")

// AddDoodads adds the custom doodads that a drawing needs, migrated, in the versions that the editor shows.
func (f *Files) AddDoodads(ctx context.Context, d *levelio.Drawing, library doodads.Library) error {
	if f.ForOthers && d.Signed() {
		return errSigned
	}
	for name, found := range library.Needed(d) {
		if slices.Contains(f.Missing, name) || f.has(doodads.ProfileDoodads, name) {
			continue
		}
		if found == nil || !doodads.IsPlainName(name) {
			f.Missing = append(f.Missing, name)
			continue
		}
		data, err := f.fileOf(progress.Silent(ctx), found)
		if err != nil {
			return safefile.Named(name, err)
		}
		f.All = append(f.All, File{Folder: doodads.ProfileDoodads, Name: name, Data: data})
	}
	return ctx.Err()
}

// fileOf returns a doodad as a zip, in which the game finds its size even if the old file had none.
// Others get its pixels as points, since their game would show it blank in an encoding that it cannot read.
func (f *Files) fileOf(ctx context.Context, doodad *doodads.Doodad) ([]byte, error) {
	d := *doodad.Drawing
	if d.Origin.Format.IsZip() && (!f.ForOthers || d.Origin.Format.Encoding == chunk.Points) {
		return doodad.Data, nil
	}
	if f.ForOthers {
		d.Encoding = chunk.Points
	}
	return doodads.Encode(ctx, &d)
}

func (f *Files) has(folder, name string) bool {
	return slices.ContainsFunc(f.All, func(file File) bool { return file.Folder == folder && file.Name == name })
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
