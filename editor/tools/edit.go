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

// Edit is a change to the pixels of some layers, as one step of undo.
type Edit struct {
	Name   string
	Layers []int
	// Quick has it done on the spot, and not in the background.
	Quick bool
	// Pixels fills in a patch for each of the layers, on any goroutine.
	Pixels func(context.Context, []*chunk.Patch) error
	// Rest adds to the step once the pixels are in place. It may be nil.
	Rest func(*document.Tx) error
}

// Do makes the edit, or tells the user why not. It asks first if the file would become huge.
func (e Edit) Do(host Host) {
	doc := host.Doc()
	if doc.Drawing().Locked {
		host.Fail(document.ErrLocked)
		return
	}
	patches := make([]*chunk.Patch, len(e.Layers))
	for i, layer := range e.Layers {
		patches[i] = chunk.NewPatch(doc.Layer(layer))
	}
	encoding := doc.Drawing().Encoding
	apply := func(compact bool) error {
		return doc.Edit(e.Name, func(tx *document.Tx) error { return e.apply(tx, patches, compact) })
	}
	perform(host, e.Name, e.Quick, func(ctx context.Context) (func() error, error) {
		err := e.Pixels(ctx, patches)
		if err != nil {
			return nil, err
		}
		growth, huge := growthOf(patches, encoding)
		return func() error {
			if !huge {
				return apply(false)
			}
			host.AskToGrow(growth, apply)
			return nil
		}, nil
	})
}

func (e Edit) apply(tx *document.Tx, patches []*chunk.Patch, compact bool) error {
	if compact {
		err := tx.Update(func(d *levelio.Drawing) { d.Encoding = chunk.RLE })
		if err != nil {
			return err
		}
	}
	for i, patch := range patches {
		tx.Apply(e.Layers[i], patch)
	}
	if e.Rest == nil {
		return nil
	}
	return e.Rest(tx)
}

// edit is an Edit of the active layer.
func edit(
	host Host, name string, quick bool,
	change func(context.Context, *chunk.Patch) error, rest func(*document.Tx) error,
) {
	pixels := func(ctx context.Context, patches []*chunk.Patch) error { return change(ctx, patches[0]) }
	Edit{Name: name, Layers: []int{host.Layer()}, Quick: quick, Pixels: pixels, Rest: rest}.Do(host)
}
