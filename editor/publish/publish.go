// Package publish joins the file formats to the doodad library and the renderer, which they
// cannot import: it is the wiring that dpad and the window share to migrate, pack and export.
package publish

import (
	"context"

	"doodlepad/canvas/render"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Finisher returns what gives a level its thumbnails.
func Finisher() pack.Finisher {
	return pack.Finisher{Thumbnails: func(_ context.Context, d *levelio.Drawing, _ string) (err error) {
		d.Files, err = render.WithThumbnails(d, nil)
		return err
	}}
}
