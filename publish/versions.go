package publish

import (
	"context"
	"path/filepath"
	"slices"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/internal/versions"
	"doodlepad/levelio/pack"
)

// UserFiles returns how the window and dpad write users' files: with versions kept in a state folder.
func UserFiles(stateDir string) safefile.Options {
	keep := &safefile.Keeping{Store: versions.In(stateDir), Differs: isAnotherDrawing}
	return safefile.Options{Keep: keep, LockDir: filepath.Join(stateDir, "locks")}
}

// isAnotherDrawing trusts only a uuid, since two doodads or packs may well share a title.
func isAnotherDrawing(old, next string) bool {
	ctx := context.Background()
	uuid := Identify(ctx, old).UUID
	if uuid == "" {
		return HoldsDrawing(ctx, old)
	}
	return uuid != Identify(ctx, next).UUID
}

// HoldsDrawing reports whether a file is a level, a doodad or a pack. It goes by the name too,
// since a damaged one may still be salvaged.
func HoldsDrawing(ctx context.Context, path string) bool {
	named := slices.Contains([]string{".level", ".doodad", pack.Extension}, filename.Ext(path))
	return named || Identify(ctx, path).Kind != ""
}

// Versions returns what the file at path has been, also under earlier names, the latest first.
func Versions(ctx context.Context, store versions.Store, path string) ([]versions.Version, error) {
	uuid := Identify(ctx, path).UUID
	kept, err := store.Find(safefile.Resolve(path), func(version string) bool {
		return uuid != "" && filename.Ext(version) != pack.Extension && Identify(ctx, version).UUID == uuid
	})
	return kept, safefile.Named(path, err)
}
