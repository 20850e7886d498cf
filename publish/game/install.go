package game

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/doodads"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/diff"
)

// Installation is what installing would copy into the game's profiles. Nothing is written until Run.
type Installation struct {
	Profiles []string
	Copies   []Copy   // without those that are there already
	Missing  []string // custom doodads that are used and cannot be found
	Warnings []string // as in Files
	// StillAttached is set where LeaveOut has left a file with doodads attached in a profile.
	StillAttached bool
}

// Copy is one file of an installation.
type Copy struct {
	File
	Path     string
	Replaces bool // another file of that name is there

	stamp safefile.Stamp
}

// Plan compares the files with what some profiles have.
func (f *Files) Plan(ctx context.Context, profiles ...string) *Installation {
	in := &Installation{Profiles: profiles, Missing: f.Missing, Warnings: f.Warnings}
	for _, file := range f.All {
		for _, profile := range profiles {
			path := filepath.Join(profile, file.Folder, file.Name)
			stamp := safefile.StampAt(path)
			there, err := levelio.ReadFile(path)
			if err == nil && (bytes.Equal(there, file.Data) || file.IsDoodad() && playsAlike(ctx, there, file.Data)) {
				continue
			}
			in.Copies = append(in.Copies, Copy{file, path, !errors.Is(err, fs.ErrNotExist), stamp})
		}
	}
	return in
}

// PlanDoodads plans to install the doodads that Play needs, where the profile lacks them or has other versions.
func (g Game) PlanDoodads(ctx context.Context, level levelio.Drawing, library doodads.Library) (*Installation, error) {
	profile, err := g.Profile()
	if err != nil {
		return nil, err
	}
	if level.Signed() { // it keeps those that are attached
		level.Actors = level.Actors.Without(func(a *levelio.Actor) bool {
			return level.Attaches(levelio.DoodadsFolder + a.Filename)
		})
	}
	var needed Files
	err = needed.AddDoodads(ctx, &level, library)
	return needed.Plan(ctx, profile), err
}

// playsAlike reports whether an installed doodad can stay in place of a new copy. One without a size cannot.
// Nor can one that we saved in an encoding that the game may not read.
func playsAlike(ctx context.Context, installed, copied []byte) bool {
	d, err := levelio.Parse(installed)
	if err != nil || d.LacksSize() {
		return false
	}
	format := d.Origin.Format
	isReadable := format.Container != levelio.OurZip || format.Encoding == chunk.Points
	return isReadable && diff.SameDoodad(ctx, installed, copied)
}

// LeaveOut drops the copy that would replace its own original in a profile, and reports whether there was one.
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
		err := progress.Step(ctx, i, len(in.Copies))
		if err != nil {
			return err
		}
		if safefile.StampAt(c.Path) != c.stamp {
			return safefile.Named(c.Path, safefile.ErrChanged)
		}
		err = os.MkdirAll(filepath.Dir(c.Path), 0o755)
		if err != nil {
			return safefile.Named(filepath.Dir(c.Path), err)
		}
		files.KeepResult = c.hasLayers // the game's editor drops them
		err = files.WriteBytes(c.Path, c.Data)
		if err != nil {
			return err
		}
	}
	return nil
}
