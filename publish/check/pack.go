package check

import (
	"context"

	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// Failure is the problems of a file that cannot be read at all.
func Failure(err error) Problems { return Problems{{Kind: Unreadable, Message: err.Error()}} }

// PackLevel checks one level of a pack, whose doodads it may use. What it returns once ctx is cancelled means nothing.
func PackLevel(ctx context.Context, p pack.Pack, level *pack.Level, folders publish.Folders) Problems {
	d, err := level.Open(ctx)
	if err != nil {
		return Failure(err)
	}
	defer d.Close()
	problems, err := Drawing(ctx, d, folders.Library(d, pack.Place{Path: level.Path, Pack: p}))
	if err != nil {
		return Failure(err)
	}
	return problems
}
