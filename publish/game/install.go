package game

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// The folders of a profile, beside doodads.ProfileDoodads.
const (
	profileLevels = "levels"
	profilePacks  = "levelpacks"
)

// Installation is what installing would copy into the game's profiles. Nothing is written until Run.
//
// The game's free edition refuses a doodad that is attached to an unsigned level. So doodads
// go to the profile, and the copies of levels have none attached.
type Installation struct {
	Profiles []string
	Copies   []Copy   // without those that are there already
	Missing  []string // custom doodads that are used and cannot be found
	// StillAttached is set where LeaveOut has left a file with doodads attached in a profile.
	StillAttached bool

	planned map[string]bool
}

// Copy is one file of an installation.
type Copy struct {
	Path     string
	Replaces bool // another file of that name is there

	data     []byte
	stamp    safefile.Stamp
	detached bool // and so it differs from its original
}

// IsDoodad reports whether it goes among the profile's doodads.
func (c Copy) IsDoodad() bool { return filepath.Base(filepath.Dir(c.Path)) == doodads.ProfileDoodads }

// NewInstallation returns an empty plan for some profiles.
func NewInstallation(profiles ...string) *Installation {
	return &Installation{Profiles: profiles, planned: map[string]bool{}}
}

// AddFile plans to install a level, a doodad or a pack from its file. An error starts with path.
func (in *Installation) AddFile(ctx context.Context, path string, folders publish.Folders) error {
	file, err := pack.OpenAny(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	library := folders.Library(file.Drawing, pack.Place{Path: path})
	if file.Pack != nil {
		return safefile.Named(path, in.addPack(ctx, path, library))
	}
	return safefile.Named(path, in.AddDrawing(ctx, filepath.Base(path), *file.Drawing, library))
}

// AddDrawing plans to install a doodad, or a level and its custom doodads, under a file name.
func (in *Installation) AddDrawing(ctx context.Context, name string, d levelio.Drawing, library doodads.Library) error {
	name, folder := filename.WithExt(name, "."+string(d.Kind)), profileLevels
	if d.Kind == levelio.Doodad {
		folder = doodads.ProfileDoodads
		if !doodads.IsCustom(name) {
			return fmt.Errorf("%q is the name of one of the game's own doodads: save yours under another name", name)
		}
	}
	if err := in.AddDoodads(ctx, &d, library); err != nil {
		return err
	}
	detached := d.AttachesDoodads() && !d.Signed()
	publish.Prepare(&d, library, publish.ForProfile)
	var file bytes.Buffer
	if err := levelio.Write(ctx, &file, &d, levelio.WriteOptions{}); err != nil {
		return err
	}
	return in.add(ctx, folder, name, Copy{data: file.Bytes(), detached: detached})
}

func (in *Installation) addPack(ctx context.Context, path string, library doodads.Library) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	p, err := pack.Read(bytes.NewReader(file), int64(len(file)), path)
	if err != nil {
		return err
	}
	library.Pack = p
	attached := false
	for i, level := range p.Levels {
		if err := progress.Step(ctx, i, len(p.Levels)); err != nil {
			return err
		}
		d, err := level.Open(progress.Silent(ctx))
		if err != nil {
			return err
		}
		attached = attached || d.AttachesDoodads() && !d.Signed()
		if err := errors.Join(in.AddDoodads(ctx, d, library), d.Close()); err != nil {
			return err
		}
	}
	detached := attached && !p.Signed()
	if detached {
		var rebuilt bytes.Buffer
		if _, err := pack.Write(ctx, &rebuilt, p, pack.Options{Prepare: publish.Folders{}.ForBuild(publish.ForPlay), NoDoodads: true}); err != nil {
			return err
		}
		file = rebuilt.Bytes()
	}
	return in.add(ctx, profilePacks, filename.WithExt(filepath.Base(path), pack.Extension), Copy{data: file, detached: detached})
}

// AddDoodads plans to install the custom doodads of a level, in the versions that the editor shows, migrated.
func (in *Installation) AddDoodads(ctx context.Context, level *levelio.Drawing, library doodads.Library) error {
	library.Files = level.Files
	for _, name := range doodads.Used(level.Actors) {
		if !doodads.IsCustom(name) || slices.Contains(in.Missing, name) {
			continue
		}
		found, err := library.Find(name)
		if err != nil || !doodads.IsPlainName(name) {
			in.Missing = append(in.Missing, name)
			continue
		}
		data, err := found.Migrated(progress.Silent(ctx))
		if err != nil {
			return safefile.Named(name, err)
		}
		err = in.add(ctx, doodads.ProfileDoodads, name, Copy{data: data})
		if err != nil {
			return err
		}
	}
	return nil
}

// PlanDoodads plans to install what Play needs of a level's doodads, and this game's profile lacks or has in another version.
func (g Game) PlanDoodads(ctx context.Context, level levelio.Drawing, library doodads.Library) (*Installation, error) {
	profile, err := g.Profile()
	if err != nil {
		return nil, err
	}
	if level.Signed() { // it keeps those that are attached
		level.Actors = level.Actors.Without(func(a *levelio.Actor) bool { return level.Attaches(levelio.DoodadsFolder + a.Filename) })
	}
	in := NewInstallation(profile)
	return in, in.AddDoodads(ctx, &level, library)
}

func (in *Installation) add(ctx context.Context, folder, name string, c Copy) error {
	if !doodads.IsPlainName(name) {
		return fmt.Errorf("%q cannot be the name of a file in the game's profile", name)
	}
	for _, profile := range in.Profiles {
		path := filepath.Join(profile, folder, name)
		if in.planned[path] {
			continue
		}
		in.planned[path] = true
		c.Path, c.stamp = path, safefile.StampAt(path)
		there, err := levelio.ReadFile(path)
		if err == nil && (bytes.Equal(there, c.data) || c.IsDoodad() && playsAlike(ctx, there, c.data)) {
			continue
		}
		c.Replaces = !errors.Is(err, fs.ErrNotExist)
		in.Copies = append(in.Copies, c)
	}
	return ctx.Err()
}

// playsAlike reports whether an installed doodad can stay in place of a new copy. One without a size cannot.
func playsAlike(ctx context.Context, installed, copied []byte) bool {
	d, err := levelio.Parse(installed)
	return err == nil && !d.LacksSize() && diff.SameDoodad(ctx, installed, copied)
}

// LeaveOut drops the copy that would replace its own original, which lies in a profile, and reports whether there was one.
func (in *Installation) LeaveOut(isOriginal func(path string) bool) bool {
	i := slices.IndexFunc(in.Copies, func(c Copy) bool { return isOriginal(c.Path) })
	if i < 0 {
		return false
	}
	in.StillAttached = in.Copies[i].detached
	in.Copies = slices.Delete(in.Copies, i, i+1)
	return true
}

// Replaced lists the files that the installation would replace.
func (in *Installation) Replaced() (paths []string) {
	for _, c := range in.Copies {
		if c.Replaces {
			paths = append(paths, c.Path)
		}
	}
	return paths
}

// KeepingDoodads returns the installation without the copies that would replace a doodad.
func (in *Installation) KeepingDoodads() *Installation {
	kept := *in
	kept.Copies = slices.DeleteFunc(slices.Clone(in.Copies), func(c Copy) bool { return c.Replaces && c.IsDoodad() })
	return &kept
}

// Run writes the copies, doodads first. It leaves a file alone that has come or changed since the plan was made.
func (in *Installation) Run(ctx context.Context, files safefile.Options) error {
	for i, c := range in.Copies {
		if err := progress.Step(ctx, i, len(in.Copies)); err != nil {
			return err
		}
		if safefile.StampAt(c.Path) != c.stamp {
			return safefile.Named(c.Path, safefile.ErrChanged)
		}
		if err := os.MkdirAll(filepath.Dir(c.Path), 0o755); err != nil {
			return safefile.Named(filepath.Dir(c.Path), err)
		}
		if err := files.WriteBytes(c.Path, c.data); err != nil {
			return err
		}
	}
	return nil
}
