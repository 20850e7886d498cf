package doodads

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
)

// Installation is what installing something would copy into the game's profile. Nothing is written until Run.
type Installation struct {
	Profiles []string
	Copies   []Copy   // without those that are there already
	Missing  []string // custom doodads that are used and cannot be found

	planned map[string]bool
}

// Copy is one file of an installation.
type Copy struct {
	Path     string
	Replaces bool // another file of that name is there

	data  []byte
	stamp safefile.Stamp
}

// newInstallation aims at those of the library's profiles that exist, or else at the first.
func (l Library) newInstallation() (*Installation, error) {
	if len(l.Profiles) == 0 {
		return nil, errors.New("the game's profile folder is unknown, as there is no home folder")
	}
	profiles := slices.DeleteFunc(slices.Clone(l.Profiles), func(dir string) bool { _, err := os.Stat(dir); return err != nil })
	if len(profiles) == 0 {
		profiles = l.Profiles[:1]
	}
	return &Installation{Profiles: profiles, planned: map[string]bool{}}, nil
}

// PlanDrawing plans to install a doodad, or a level and its custom doodads, under a file name.
func (l Library) PlanDrawing(ctx context.Context, name string, d *levelio.Drawing) (*Installation, error) {
	in, err := l.newInstallation()
	if err != nil {
		return nil, err
	}
	whole := *d
	l.Embed(&whole)
	var file bytes.Buffer
	if err := levelio.Write(ctx, &file, &whole, levelio.WriteOptions{}); err != nil {
		return nil, err
	}
	name, folder := filename.WithExt(name, "."+string(d.Kind)), profileLevels
	if d.Kind == levelio.Doodad {
		folder = profileDoodads
		if !IsCustom(name) {
			return nil, fmt.Errorf("%q is the name of one of the game's own doodads: save yours under another name", name)
		}
	}
	if err := in.addDoodads(ctx, l, d); err != nil {
		return nil, err
	}
	return in, in.add(ctx, folder, name, file.Bytes())
}

// PlanPack plans to install a levelpack's file and the custom doodads of its levels.
func (l Library) PlanPack(ctx context.Context, name string, file []byte) (*Installation, error) {
	in, err := l.newInstallation()
	if err != nil {
		return nil, err
	}
	p, err := pack.Read(bytes.NewReader(file), int64(len(file)), name)
	if err != nil {
		return nil, err
	}
	l.Pack = p
	for i, level := range p.Levels {
		if err := progress.Step(ctx, i, len(p.Levels)); err != nil {
			return nil, err
		}
		d, err := level.Open(progress.Silent(ctx))
		if err == nil {
			err = errors.Join(in.addDoodads(ctx, l, d), d.Close())
		}
		if err != nil {
			return nil, err
		}
	}
	return in, in.add(ctx, profilePacks, filename.WithExt(name, pack.Extension), file)
}

func (in *Installation) addDoodads(ctx context.Context, l Library, d *levelio.Drawing) error {
	l.Files = d.Files
	for _, name := range Used(d.Actors) {
		if !IsCustom(name) || slices.Contains(in.Missing, name) {
			continue
		}
		if found, err := l.Find(name); err != nil || !IsPlainName(name) {
			in.Missing = append(in.Missing, name)
		} else if err := in.add(ctx, profileDoodads, name, found.Data); err != nil {
			return err
		}
	}
	return nil
}

func (in *Installation) add(ctx context.Context, folder, name string, data []byte) error {
	if !IsPlainName(name) {
		return fmt.Errorf("%q cannot be the name of a file in the game's profile", name)
	}
	for _, profile := range in.Profiles {
		path := filepath.Join(profile, folder, name)
		if in.planned[path] {
			continue
		}
		in.planned[path] = true
		stamp := safefile.StampAt(path)
		there, err := levelio.ReadFile(path)
		if err == nil && (bytes.Equal(there, data) || folder == profileDoodads && diff.SameDoodad(ctx, there, data)) {
			continue
		}
		in.Copies = append(in.Copies, Copy{Path: path, Replaces: !errors.Is(err, fs.ErrNotExist), data: data, stamp: stamp})
	}
	return ctx.Err()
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
	kept.Copies = slices.DeleteFunc(slices.Clone(in.Copies), func(c Copy) bool {
		return c.Replaces && filepath.Base(filepath.Dir(c.Path)) == profileDoodads
	})
	return &kept
}

// Run writes the copies, doodads first. It leaves a file alone that has come or changed since the plan was made.
func (in *Installation) Run(ctx context.Context) error {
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
		if err := safefile.WriteBytes(c.Path, c.data); err != nil {
			return err
		}
	}
	return nil
}
