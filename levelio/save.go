package levelio

import (
	"context"
	"io"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/chunk"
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

// Save writes the drawing to path. If that changes the container or the chunk encoding
// of the file there, it first keeps that file as PATH.bak. An error starts with a path.
func Save(ctx context.Context, path string, d *Drawing, options SaveOptions) (saved Saved, err error) {
	options.File = saved.WithBackup(options.File, path, !options.NoBackup, func() bool { return d.migrates(ctx, path) })
	// The game's editor drops layers, so whoever saves them keeps a version of them.
	options.File.KeepResult = options.File.KeepResult || d.HasLayers()
	checkAndBackUp := options.File.BeforeReplace
	options.File.BeforeReplace = func(temp string) error {
		err := checkAndBackUp(temp)
		if err != nil {
			return err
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
