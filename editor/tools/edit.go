package tools

import (
	"context"
	"image"
	"maps"
	"slices"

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

// seen returns the pixels as they are shown: at each place that of the top layer that is not hidden.
func seen(host Host) chunk.Source {
	d := host.Doc().Drawing()
	var shown []chunk.Source
	for _, layer := range d.Layers {
		if !layer.Hidden {
			shown = append(shown, layer.Pixels)
		}
	}
	if d.Kind == levelio.Doodad || shown == nil {
		return pixelsOf(host)
	}
	return chunk.Stack(shown...)
}

// searched returns the pixels in which Fill and Select by Colour look for an area.
func searched(host Host, settings *Settings) chunk.Source {
	if settings.LookAtAllLayers {
		return seen(host)
	}
	return pixelsOf(host)
}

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
	Name string
	// Layers lists those that are sure to change, so that a hidden or locked one is refused before any work.
	Layers []int
	// Quick has it done on the spot, and not in the background.
	Quick bool
	// Pixels works the change out, on any goroutine.
	Pixels func(context.Context, *Draft) error
	// Rest adds to the step once the pixels are in place. It may be nil.
	Rest func(*document.Tx) error
}

// Do makes the edit, or tells the user why not. It asks first if the file would become huge.
func (e Edit) Do(host Host) {
	doc := host.Doc()
	refusal := canEdit(doc, e.Layers)
	if refusal != nil {
		host.Fail(refusal)
		return
	}
	draft, encoding := NewDraft(doc.Drawing()), doc.Drawing().Encoding
	apply := func(compact bool) error {
		return doc.Edit(e.Name, func(tx *document.Tx) error { return e.apply(tx, draft, compact) })
	}
	perform(host, e.Name, e.Quick, func(ctx context.Context) (func() error, error) {
		err := e.Pixels(ctx, draft)
		if err != nil {
			return nil, err
		}
		growth, huge := growthOf(slices.Collect(maps.Values(draft.patches)), encoding)
		return func() error {
			if !huge {
				return apply(false)
			}
			host.AskToGrow(growth, apply)
			return nil
		}, nil
	})
}

func canEdit(doc *document.Document, layers []int) error {
	if doc.Drawing().Locked {
		return document.ErrLocked
	}
	for _, layer := range layers {
		err := doc.CanEdit(layer)
		if err != nil {
			return err
		}
	}
	return nil
}

func (e Edit) apply(tx *document.Tx, draft *Draft, compact bool) error {
	if compact {
		err := tx.Update(func(d *levelio.Drawing) { d.Encoding = chunk.RLE })
		if err != nil {
			return err
		}
	}
	err := draft.Apply(tx)
	if err != nil || e.Rest == nil {
		return err
	}
	return e.Rest(tx)
}

// edit is an Edit of the active layer.
func edit(
	host Host, name string, quick bool,
	change func(context.Context, *chunk.Patch) error, rest func(*document.Tx) error,
) {
	layer := host.Layer()
	pixels := func(ctx context.Context, draft *Draft) error { return change(ctx, draft.Patch(layer)) }
	Edit{Name: name, Layers: []int{layer}, Quick: quick, Pixels: pixels, Rest: rest}.Do(host)
}
