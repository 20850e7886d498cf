package publish

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
)

// UserFiles returns how the window and dpad write users' files: with versions kept in a state folder.
func UserFiles(stateDir string) safefile.Options {
	keep := &safefile.Keeping{Store: versions.In(stateDir), Compare: compareFiles, Check: refuseLoss}
	return safefile.Options{Keep: keep, LockDir: filepath.Join(stateDir, "locks")}
}

// refuseLoss lets only a drawing's own edits replace it while it cannot be kept.
func refuseLoss(r safefile.Replacement) error {
	if r.Err == nil || !r.Precious {
		return nil
	}
	return fmt.Errorf("it is not replaced, since it cannot be kept as an earlier version (%w): "+
		"move the file away first", r.Err)
}

// compareFiles goes by the old file's name too, since a damaged drawing may still be salvaged.
func compareFiles(oldPath, nextPath string) safefile.Comparison {
	old := Identify(context.Background(), oldPath)
	if old.Kind == "" {
		named := slices.Contains([]string{".level", ".doodad", pack.Extension}, filename.Ext(oldPath))
		return safefile.Comparison{Precious: named, Lasting: named}
	}
	next := Identify(context.Background(), nextPath)
	// Only a uuid is trusted here, since two doodads or packs may well share a title.
	comparison := safefile.Comparison{Precious: true, Lasting: old.UUID == "" || old.UUID != next.UUID}
	if !old.SameDrawing(next) {
		comparison.Other = fmt.Sprintf("%s, %q", old.Kind, old.Title)
	}
	return comparison
}

// Versions returns what the file at path has been, also under earlier names, the latest first.
func Versions(ctx context.Context, store versions.Store, path string) ([]versions.Version, error) {
	return versionsOf(ctx, store, path, Identify(ctx, path).UUID)
}

func versionsOf(ctx context.Context, store versions.Store, path, uuid string) ([]versions.Version, error) {
	kept, err := store.Find(safefile.Resolve(path), func(version string) bool {
		return uuid != "" && filename.Ext(version) != pack.Extension && Identify(ctx, version).UUID == uuid
	})
	return kept, safefile.Named(path, err)
}

// MayHaveLostLayers reports whether a drawing is a level that the game's editor was the last to save.
func MayHaveLostLayers(d *levelio.Drawing) bool {
	return d.Kind == levelio.Level && d.Origin != nil && d.Origin.Format.Container == levelio.GameZip
}

// VersionWithLayers looks for the layers that the game's editor has dropped from the level at path.
// It returns the latest version that the game did not save, if that is the same level and has layers.
func VersionWithLayers(
	ctx context.Context, store versions.Store, path string, level Identity,
) (versions.Version, bool) {
	kept, _ := versionsOf(ctx, store, path, level.UUID) // a store that cannot be read has nothing to offer
	for _, version := range kept {
		old, err := levelio.Open(progress.Silent(ctx), version.Path)
		if err != nil {
			continue
		}
		byTheGame := MayHaveLostLayers(old)
		hasTheLayers := old.HasLayers() && level.SameDrawing(IdentityOf(old))
		_ = old.Close() // it was only read
		if !byTheGame {
			return version, hasTheLayers
		}
	}
	return versions.Version{}, false
}

// LostLayersNote says where the layers are that VersionWithLayers has found.
func LostLayersNote(version versions.Version) string {
	return fmt.Sprintf("the game's editor has dropped its layers; the earlier version saved %s has them",
		version.Saved.Format(time.DateTime))
}

// noteLostLayers is for a migration, after which nothing shows that the game was the last to save a level.
func noteLostLayers(ctx context.Context, store versions.Store, r migrate.Result) []string {
	// A search reads the whole store, which is too slow to do for each level of a collection.
	if r.Before.Drawing.Container != levelio.GameZip || !hasLayersBeside(ctx, r.Version) {
		return nil
	}
	version, found := VersionWithLayers(ctx, store, r.Path, Identify(ctx, r.Path))
	if !found {
		return nil
	}
	return []string{LostLayersNote(version)}
}

// hasLayersBeside reports whether another file in a version's folder is a level with layers.
func hasLayersBeside(ctx context.Context, version string) bool {
	folder, name := filepath.Split(version)
	entries, _ := os.ReadDir(folder) // a store that cannot be read has nothing to offer
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if entry.Name() == name || filepath.Ext(entry.Name()) != filepath.Ext(name) {
			return false
		}
		d, err := levelio.Open(progress.Silent(ctx), filepath.Join(folder, entry.Name()))
		if err != nil {
			return false
		}
		defer d.Close()
		return d.HasLayers()
	})
}
