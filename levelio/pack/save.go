package pack

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/safefile"
)

// SaveOptions adjust a save.
type SaveOptions struct {
	Options
	File safefile.Options
	// Backup keeps the file that is replaced as PATH.bak, if the build migrated a level.
	Backup bool
}

// Saved is the outcome of a save.
type Saved struct {
	Built
	levelio.Saved
}

// Save builds the pack, reads the result back, and only then replaces the file at path. An error starts with a path.
func Save(ctx context.Context, path string, p Pack, options SaveOptions) (saved Saved, err error) {
	check := options.File.BeforeReplace
	options.File.BeforeReplace = func(temp string) error {
		err := verify(ctx, temp, p)
		if err == nil && check != nil {
			err = check(temp)
		}
		if err == nil && options.Backup && saved.Migrated > 0 && safefile.StampAt(path).Size > 0 {
			saved.Backup, err = levelio.BackUp(path, options.File.Disk)
		}
		return err
	}
	saved.Stamp, err = options.File.Write(path, func(w io.Writer) (err error) {
		saved.Built, err = Write(ctx, w, p, options.Options)
		return err
	})
	return saved, err
}

// verify checks that the file has every level, as Write compared it, by the checksums that were written with them.
func verify(ctx context.Context, path string, want Pack) error {
	got, err := Open(path)
	if err != nil {
		return fmt.Errorf("%w: %w", diff.ErrMismatch, err)
	}
	defer got.Close()
	if !sameNames(got.Levels, want.Levels) || !sameNames(got.Unlisted, want.Unlisted) {
		return fmt.Errorf("%w: its levels differ", diff.ErrMismatch)
	}
	for _, level := range got.Levels {
		if _, err := level.Bytes(); err != nil {
			return fmt.Errorf("%w: %w", diff.ErrMismatch, err)
		}
	}
	return ctx.Err()
}

func sameNames(a, b []*Level) bool {
	return slices.EqualFunc(a, b, func(a, b *Level) bool { return a.Filename == b.Filename })
}

// Extract writes the pack's members, as they are, into a folder, and returns their paths.
// Unless overwrite is set, it writes nothing if one of them is there already.
func Extract(ctx context.Context, p Pack, dir string, overwrite bool) (paths []string, err error) {
	members := map[string]func() ([]byte, error){indexName: func() ([]byte, error) { return p.Index() }}
	for name, m := range p.others {
		members[name] = m.bytes
	}
	for _, level := range slices.Concat(p.Levels, p.Unlisted) {
		if level.content != nil {
			members[levelsFolder+level.Filename] = level.Bytes
		}
	}
	names := slices.Sorted(maps.Keys(members))
	for _, name := range names {
		local, err := filepath.Localize(name)
		if err != nil {
			return nil, fmt.Errorf("the member %q cannot be a file's name on this system", name)
		}
		path := filepath.Join(dir, local)
		if _, err := os.Lstat(path); err == nil && !overwrite {
			return nil, safefile.Named(path, os.ErrExist)
		}
		paths = append(paths, path)
	}
	for i, path := range paths {
		if err := progress.Step(ctx, i, len(paths)); err != nil {
			return paths[:i], err
		}
		data, err := members[names[i]]()
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o777)
		}
		if err == nil {
			err = safefile.WriteBytes(path, data)
		}
		if err != nil {
			return paths[:i], safefile.Named(path, err)
		}
	}
	return paths, nil
}
