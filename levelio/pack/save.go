package pack

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// SaveOptions adjust a save.
type SaveOptions struct {
	Options
	File safefile.Options
	// Backup keeps the file that is replaced as PATH.bak, if the build migrated a level that the pack had.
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
		return err
	}
	options.File = saved.WithBackup(options.File, path, options.Backup, func() bool { return saved.migratedOwn })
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
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, level := range got.Levels {
		group.Go(func() error { return level.CopyTo(cancellable{ctx, io.Discard}) })
	}
	err = group.Wait()
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w: %w", diff.ErrMismatch, err)
	}
	return ctx.Err()
}

func sameNames(a, b []*Level) bool {
	return slices.EqualFunc(a, b, func(a, b *Level) bool { return a.Filename == b.Filename })
}
