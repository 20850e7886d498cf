package check

import (
	"context"

	"doodlepad/doodads"
	"doodlepad/levelio/pack"
)

// PackLevel checks one level of a pack, whose doodads it may use. extra is the user's own folders of doodads.
func PackLevel(ctx context.Context, p pack.Pack, level *pack.Level, extra ...string) (Problems, error) {
	d, err := level.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	library := doodads.NewLibrary(d, level.Path, extra...)
	library.Pack = p
	return Drawing(ctx, d, library)
}
