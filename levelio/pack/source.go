package pack

import (
	"context"
	"path/filepath"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// SourcePath returns the file that the level was added from, or else where it would lie beside its pack, or "".
// A pack stores no paths.
func (l *Level) SourcePath() string {
	if l.Path == "" {
		return ""
	}
	return filepath.Join(filepath.Dir(l.Path), filepath.Base(l.Filename))
}

// DiffersFromSource reports whether there is a level at SourcePath, and it is not the pack's.
// It passes over what a build changes.
func (l *Level) DiffersFromSource(ctx context.Context) bool {
	source, err := levelio.Open(ctx, l.SourcePath())
	if err != nil {
		return false
	}
	defer source.Close()
	packed, err := l.Open(ctx)
	if err != nil {
		return false
	}
	defer packed.Close()
	source.UUID = packed.UUID
	for _, d := range []*levelio.Drawing{source, packed} {
		d.SetAttachesDoodads(false)
	}
	for name, data := range packed.Files {
		if source.Files[name] == nil && strings.HasPrefix(name, levelio.DoodadsFolder) {
			source.Files = source.Files.With(name, data)
		}
	}
	report, err := diff.Compare(ctx, source, packed)
	return err == nil && !report.Same()
}
