package tools

import (
	"cmp"
	"image"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// written is a text at one moment.
type written struct {
	lettering.Spec
	at  image.Point
	ink chunk.Pixel
}

// writing keeps a drawing in step with one text, from the click that starts it to its end.
type writing struct {
	doc *document.Document
	// editable is for a text with a layer of its own. Any other is pixels on the active layer.
	editable bool
	layer    chunk.Source // nil while an editable text has no pixels
	place    int          // where its layer goes then
	paint    paint
	covered  piece.Blobs
	shown    written
	found    *lettering.Found // as it was opened, or nil for a new one

	firstStep, lastStep int // how many steps were done before it, and are now
}

// newWriting starts a text, or tells the user why not and returns nil. Only a level's text stays editable.
func newWriting(host Host, settings *Settings, erases bool) *writing {
	doc := host.Doc()
	w := &writing{doc: doc, place: len(doc.Drawing().Layers)}
	_, w.firstStep = doc.Steps()
	w.lastStep = w.firstStep
	w.editable = doc.Drawing().Kind == levelio.Level && !erases
	if !w.editable {
		var ok bool
		w.paint, ok = newPaint(host, settings, erases)
		if !ok {
			return nil
		}
		w.layer = pixelsOf(host)
		return w
	}
	if doc.Drawing().Locked {
		host.Fail(document.ErrLocked)
		return nil
	}
	var objection string
	w.paint, objection = chosenPaint(host, &Settings{}, false)
	w.paint.selection = nil
	if remark(host, objection) {
		return nil
	}
	return w
}

// resumeWriting is newWriting for the text of a layer.
func resumeWriting(host Host, layer int, found lettering.Found) *writing {
	w := newWriting(host, nil, false)
	if w == nil {
		return nil
	}
	w.layer, w.place, w.found = w.doc.Layer(layer), layer, &found
	w.covered = piece.Blobs{}
	for _, at := range w.layer.Coords(chunk.World) {
		w.covered[at] = chunk.Erased
	}
	if !found.Altered {
		w.shown = written{found.Spec, found.At, host.Ink()}
	}
	return w
}

// withOwnPixels gives a block the pixels that the text was found with, as long as only its place or its swatch
// is another. So it keeps its looks on a machine without its font.
func (w *writing) withOwnPixels(spec lettering.Spec, block lettering.Block) lettering.Block {
	if w.found != nil && !w.found.Altered && w.found.Spec == spec {
		block.Pixels = w.found.Pixels
		block.Box = block.Box.Union(block.Pixels.Bounds())
	}
	return block
}

func (w *writing) index() int { return indexOf(w.doc, w.layer) }

// indexOf returns the layer that has some pixels, or -1.
func indexOf(doc *document.Document, pixels chunk.Source) int {
	return slices.IndexFunc(doc.Drawing().Layers, func(l levelio.Layer) bool { return l.Pixels == pixels })
}

// isOvertaken reports whether something else has edited the drawing meanwhile.
func (w *writing) isOvertaken() bool {
	_, done := w.doc.Steps()
	return done != w.lastStep || w.doc.Editing() || w.layer != nil && w.index() < 0
}

// write puts the text into the drawing in place of what it was.
func (w *writing) write(now written, pixels chunk.Region) error {
	if now == w.shown || w.layer == nil && len(pixels) == 0 {
		return nil
	}
	tx, err := w.doc.Begin("Text")
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if w.editable {
		err = w.describe(tx, lettering.Stored(now.Spec, pixels), len(pixels) > 0)
	}
	if w.paint.ink != chunk.Empty {
		w.paint.ink = now.ink
	}
	if err == nil && w.layer != nil {
		err = w.repaint(tx, pixels.Add(now.at))
	}
	if err != nil {
		return err
	}
	if w.lastStep > w.firstStep {
		tx.CommitJoined()
	} else {
		tx.Commit()
	}
	w.shown = now
	_, w.lastStep = w.doc.Steps()
	return nil
}

// describe adds, updates or removes the text's layer. That is named by its words, unless the user has renamed it.
func (w *writing) describe(tx *document.Tx, text *levelio.Text, hasPixels bool) error {
	nameOf := func(text *levelio.Text) string { return cmp.Or(words.OneLine(text.Words, 30), "Text") }
	err := tx.Update(func(d *levelio.Drawing) {
		if w.layer == nil {
			d.Layers = slices.Insert(d.Layers, w.place, levelio.NewLayer(nameOf(text), d.ChunkSize()))
		}
		layer := &d.Layers[w.place]
		if layer.Text != nil && layer.Name == nameOf(layer.Text) {
			layer.Name = nameOf(text)
		}
		layer.Text = text
		if !hasPixels {
			d.Layers = slices.Delete(d.Layers, w.place, w.place+1)
		}
	})
	switch {
	case err != nil:
	case hasPixels:
		w.layer = w.doc.Layer(w.place)
	default:
		w.layer, w.covered = nil, nil
	}
	return err
}

func (w *writing) repaint(tx *document.Tx, pixels chunk.Region) error {
	draft := NewDraft(w.doc.Drawing())
	patch := draft.Patch(w.index())
	err := w.covered.SetIn(patch)
	if err == nil {
		w.covered, err = w.paint.applyForNow(patch, pixels)
	}
	if err != nil {
		return err
	}
	return draft.Apply(tx)
}

// lift takes the text's pixels out of the drawing, until the edit that it returns is rolled back. That may be nil.
func (w *writing) lift() *document.Tx {
	tx, err := w.doc.Begin("Text")
	if err != nil || w.layer == nil {
		return tx
	}
	draft := NewDraft(w.doc.Drawing())
	err = w.covered.SetIn(draft.Patch(w.index()))
	if err == nil {
		_ = draft.Apply(tx) // it is a preview: writing meets any error again, and reports it
	}
	return tx
}

// dropErasedTexts removes, of some layers, those whose text has no pixels left.
func dropErasedTexts(d *levelio.Drawing, layers []int) {
	for _, i := range slices.Backward(slices.Compact(slices.Clone(layers))) {
		layer := d.Layers[i]
		if layer.Text != nil && chunk.IsEmpty(layer.Pixels) && len(d.Layers) > 1 {
			d.Layers = slices.Delete(d.Layers, i, i+1)
		}
	}
}
