package levelio

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/safefile"
)

// SaveOptions adjust a save. The zero value is the usual one.
type SaveOptions struct {
	WriteOptions
	File safefile.Options
	// NoBackup migrates a file without keeping its original.
	NoBackup bool
	// Close closes the drawing before the file is replaced. Windows needs that to replace the drawing's own file.
	Close bool
}

// Saved is the outcome of a save.
type Saved struct {
	Stamp  safefile.Stamp
	Backup string // where this save kept the original, if it did
}

// Save writes the drawing to path. If that changes the container or the chunk encoding
// of the file there, it first keeps that file as PATH.bak. An error starts with a path.
func Save(ctx context.Context, path string, d *Drawing, options SaveOptions) (saved Saved, err error) {
	check := options.File.BeforeReplace
	options.File.BeforeReplace = func(temp string) error {
		if check != nil {
			if err := check(temp); err != nil {
				return err
			}
		}
		if !options.NoBackup && d.migrates(ctx, path) {
			var err error
			saved.Backup, err = BackUp(path, options.File.Disk)
			if err != nil {
				return err
			}
		}
		if options.Close {
			return d.Close()
		}
		return ctx.Err()
	}
	saved.Stamp, err = options.File.Write(path, func(w io.Writer) error {
		err := Write(ctx, w, d, options.WriteOptions)
		if chunk.IsDamage(err) && d.Origin != nil && d.Origin.Path != "" {
			return safefile.Named(d.Origin.Path, err)
		}
		return err
	})
	return saved, err
}

// migrates reports whether there is a file at path, in another format than the drawing is saved in.
func (d *Drawing) migrates(ctx context.Context, path string) bool {
	stamp := safefile.StampAt(path)
	if stamp.Size == 0 {
		return false
	}
	if o := d.Origin; o != nil && o.Stamp == stamp && safefile.Resolve(o.Path) == safefile.Resolve(path) {
		return o.Migrates(d.Encoding)
	}
	return migratesFile(ctx, path, d.Encoding)
}

func migratesFile(ctx context.Context, path string, encoding chunk.Encoding) bool {
	existing, err := Open(progress.Silent(ctx), path)
	if err != nil {
		return true
	}
	defer existing.Close()
	return existing.Origin.Migrates(encoding)
}

// BackUp copies the file at path to PATH.bak and returns that name. If there
// is one already it stays, and the name is "". A nil disk is the real one.
func BackUp(path string, disk safefile.Disk) (string, error) {
	backup := path + ".bak"
	if _, err := os.Lstat(backup); !errors.Is(err, fs.ErrNotExist) {
		return "", safefile.Named(backup, err)
	}
	original, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = original.Close() }()
	info, err := original.Stat()
	if err != nil {
		return "", err
	}
	_, err = safefile.Options{Mode: info.Mode().Perm(), Disk: disk}.Write(backup, func(w io.Writer) error {
		_, err := io.Copy(w, original)
		return err
	})
	return backup, err
}
