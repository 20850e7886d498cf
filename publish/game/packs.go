package game

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// packChanges is how the profile's copy of a pack differs from the pack.
type packChanges struct {
	detached, reencoded bool
	renamed             map[*pack.Level][]*doodads.Doodad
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
	changes := packChanges{renamed: map[*pack.Level][]*doodads.Doodad{}}
	for i, level := range p.Levels {
		err = progress.Step(ctx, i, len(p.Levels))
		if err != nil {
			return err
		}
		d, err := level.Open(progress.Silent(ctx))
		if err != nil {
			return err
		}
		if !p.Signed() {
			err = f.changeLevel(ctx, level, d, library, &changes)
		}
		err = errors.Join(err, f.AddDoodads(ctx, d, library), d.Close())
		if err != nil {
			return err
		}
	}
	if f.ForOthers || changes.detached || changes.reencoded || len(changes.renamed) > 0 {
		data, err = f.rebuild(ctx, p, library, changes)
		if err != nil {
			return err
		}
	}
	name := filename.WithExt(filepath.Base(path), pack.Extension)
	return f.add(File{Folder: ProfilePacks, Name: name, Data: data, detached: changes.detached})
}

// changeLevel notes what a pack's level needs. A profile has room for one doodad of a name, so where
// an earlier level has brought another, this level's gets a name of its own.
func (f *Files) changeLevel(
	ctx context.Context, level *pack.Level, d *levelio.Drawing, library doodads.Library, changes *packChanges,
) error {
	encoding := d.Encoding
	publish.MakeCompatible(d)
	changes.reencoded = changes.reencoded || d.Encoding != encoding
	f.Warnings = append(f.Warnings, warnIfCompact(level.Filename, d)...)
	if d.Signed() { // it keeps its own doodads attached
		return nil
	}
	changes.detached = changes.detached || d.AttachesDoodads()
	for name, own := range library.Needed(d) {
		i := f.index(doodads.ProfileDoodads, name)
		if own == nil || i < 0 || diff.SameDoodad(ctx, f.All[i].Data, own.Data) {
			continue
		}
		if library.GoesByNames(d) {
			return fmt.Errorf("its levels use two different doodads named %q, the game's profile has room for one, "+
				"and the scripts of %s go by doodads' names: rename one, or give the levels the same version",
				name, level.Filename)
		}
		changes.renamed[level] = append(changes.renamed[level], own)
	}
	renameAll(d, changes.renamed[level])
	return nil
}

// renameAll names doodads after their content, so that the new names take no other's place in a profile.
func renameAll(level *levelio.Drawing, all []*doodads.Doodad) {
	for _, doodad := range all {
		sum := sha256.Sum256(doodad.Data)
		doodads.Rename(level, doodad, fmt.Sprintf("%s-%x%s", filename.TrimExt(doodad.Filename), sum[:4], doodads.Ext))
	}
}

func (f *Files) rebuild(
	ctx context.Context, p pack.Pack, library doodads.Library, changes packChanges,
) ([]byte, error) {
	purpose := publish.ForPlay
	if f.ForOthers {
		p, purpose = p.OnlyListed(), publish.ForSharing
	}
	var rebuilt bytes.Buffer
	_, err := pack.Write(ctx, &rebuilt, p, pack.Options{NoDoodads: true, Reencode: f.ForOthers, Lenient: true,
		Prepare: func(d *levelio.Drawing, _ pack.Place, level *pack.Level) []string {
			renameAll(d, changes.renamed[level])
			own := library
			own.Files = d.Files
			return publish.Prepare(d, own, purpose)
		}})
	return rebuilt.Bytes(), err
}
