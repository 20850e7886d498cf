package tools

import (
	"context"
	"image"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// quickChunks is how many chunks an edit may touch between two frames. A larger one goes to the background.
const quickChunks = 160

// isQuick reports whether a region touches so few chunks that it can be painted at once.
func isQuick(host Host, region chunk.Region) bool {
	return region.Cells(pixelsOf(host).Size()).Count() <= quickChunks
}

// isSmall is isQuick for a rectangle.
func isSmall(host Host, area image.Rectangle) bool {
	cells := chunk.Cover(area, pixelsOf(host).Size())
	return cells.Dx() <= quickChunks/max(cells.Dy(), 1)
}

func pixelsOf(host Host) *chunk.Chunker { return host.Doc().Layer(host.Layer()) }

// perform is Host.Run, but does quick work on the spot.
func perform(host Host, title string, quick bool, work func(context.Context) (then func() error, err error)) {
	if !quick {
		host.Run(title, work)
		return
	}
	then, err := work(context.Background())
	if err == nil {
		err = then()
	}
	host.Fail(err)
}

// edit changes the layer's pixels as one step of undo. more adds to that step once they are in place.
func edit(host Host, name string, quick bool, change func(context.Context, *chunk.Patch) error, more func(*document.Tx) error) {
	doc, layer := host.Doc(), host.Layer()
	if doc.Drawing().Locked {
		host.Fail(document.ErrLocked)
		return
	}
	patch, encoding := chunk.NewPatch(doc.Layer(layer)), doc.Drawing().Encoding
	apply := func(compact bool) error {
		return doc.Edit(name, func(tx *document.Tx) error {
			if compact {
				if err := tx.Update(func(d *levelio.Drawing) { d.Encoding = chunk.RLE }); err != nil {
					return err
				}
			}
			tx.Apply(layer, patch)
			return more(tx)
		})
	}
	perform(host, name, quick, func(ctx context.Context) (func() error, error) {
		if err := change(ctx, patch); err != nil {
			return nil, err
		}
		growth, huge := growthOf(patch, encoding)
		return func() error {
			if !huge {
				return apply(false)
			}
			host.AskToGrow(growth, apply)
			return nil
		}, nil
	})
}
