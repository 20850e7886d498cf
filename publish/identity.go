package publish

import (
	"context"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Identity says what a file is. It is zero for one that is no level, doodad or pack, or cannot be read.
type Identity struct{ Kind, Title, UUID string }

// Identify reads the file at path.
func Identify(ctx context.Context, path string) Identity {
	file, err := pack.OpenAny(progress.Silent(ctx), path)
	if err != nil {
		return Identity{}
	}
	defer file.Close()
	if file.Drawing != nil {
		return IdentityOf(file.Drawing)
	}
	return Identity{Kind: pack.Extension[1:], Title: file.Pack.Title}
}

// IdentityOf returns what a level or a doodad is.
func IdentityOf(d *levelio.Drawing) Identity { return Identity{string(d.Kind), d.Title, d.UUID} }

// SameDrawing reports whether two files are versions of one thing:
// levels by their uuid, and what has none by its title.
func (i Identity) SameDrawing(other Identity) bool {
	if i.UUID != "" && other.UUID != "" {
		return i.UUID == other.UUID
	}
	return i.Kind == other.Kind && i.Title == other.Title && i.Title != ""
}
