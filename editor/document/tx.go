package document

import (
	"context"
	"errors"
	"image"
	"maps"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

var (
	// ErrLocked is returned for an edit of a locked drawing.
	ErrLocked = errors.New("its author has locked this drawing")
	// ErrBusy is returned for an edit while another one is open.
	ErrBusy = errors.New("another edit is under way")
)

// Tx is an edit under way. Its changes show at once. It ends as one step of undo, or as nothing.
type Tx struct {
	doc     *Document
	step    *step
	refusal error // of a change to a hidden or locked layer, after which nothing of the edit remains
}

// Edit runs change as one step of undo. If change fails, nothing of it remains.
func (d *Document) Edit(name string, change func(*Tx) error) error {
	tx, err := d.Begin(name)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	err = change(tx)
	if err != nil {
		return err
	}
	tx.Commit()
	return tx.refusal
}

// Update is Edit for one Tx.Update.
func (d *Document) Update(name string, change func(*levelio.Drawing)) error {
	return d.Edit(name, func(tx *Tx) error { return tx.Update(change) })
}

// Begin opens an edit that lasts, such as a stroke. End it with Commit or Rollback.
func (d *Document) Begin(name string) (*Tx, error) {
	if d.drawing.Locked {
		return nil, ErrLocked
	}
	return d.begin(name)
}

func (d *Document) begin(name string) (*Tx, error) {
	if d.open != nil {
		return nil, ErrBusy
	}
	d.open = &Tx{doc: d, step: &step{name: name, pixels: map[*chunk.Chunker]*sides[map[chunk.Coord]chunk.Blob]{}}}
	return d.open, nil
}

// Unlock is the one edit that a locked drawing takes.
func (d *Document) Unlock() error {
	return d.force("Unlock", func(drawing *levelio.Drawing) { drawing.Locked = false })
}

func (d *Document) force(name string, change func(*levelio.Drawing)) error {
	tx, err := d.begin(name)
	if err != nil {
		return err
	}
	defer tx.Commit()
	tx.PassLocks()
	return tx.Update(change)
}

// DiscardDamage gives up the bytes of damaged chunks, which leaves those places empty.
func (d *Document) DiscardDamage(layer int, coords ...chunk.Coord) error {
	return d.Edit("Discard Damaged Chunks", func(tx *Tx) error {
		patch := chunk.NewPatch(d.Layer(layer))
		for _, at := range coords {
			_, err := patch.Blob(at)
			if chunk.IsDamage(err) {
				err := patch.Set(at, chunk.Erased)
				if err != nil {
					return err
				}
			}
		}
		return tx.Apply(layer, patch)
	})
}

// Paint sets a small region of a layer to one pixel value. For a large one, work out a patch in the background.
func (tx *Tx) Paint(layer int, region chunk.Region, ink chunk.Pixel) error {
	patch := chunk.NewPatch(tx.doc.Layer(layer))
	err := patch.Paint(context.Background(), region, ink)
	if err != nil {
		return err
	}
	return tx.Apply(layer, patch)
}

// Apply takes over a patch that was worked out from the layer as it is now. It gives a *LayerError
// for a hidden or locked layer.
func (tx *Tx) Apply(layer int, patch *chunk.Patch) error {
	if len(patch.After) == 0 || tx.doc.open != tx {
		return nil
	}
	err := tx.mayChange(layer)
	if err != nil {
		return err
	}
	pixels := tx.doc.Layer(layer)
	tx.step.addPixels(pixels, &sides[map[chunk.Coord]chunk.Blob]{patch.Before, patch.After})
	tx.doc.emit(Change{Pixels: pixels.Stage(patch.After)})
	return nil
}

// ApplyEach is Apply with a patch for each layer.
func (tx *Tx) ApplyEach(patches []*chunk.Patch) error {
	for i, patch := range patches {
		err := tx.Apply(i, patch)
		if err != nil {
			return err
		}
	}
	return nil
}

// Update changes anything but pixels. change gets a copy of the drawing with a Layers slice of its
// own, and replaces any other slice or map that it wants different. A new layer's Pixels is a *chunk.Snapshot.
func (tx *Tx) Update(change func(*levelio.Drawing)) error {
	d := tx.doc
	if d.open != tx {
		return ErrBusy
	}
	next := d.drawing
	next.Layers = slices.Clone(next.Layers)
	change(&next)
	if len(next.Layers) == 0 {
		return errors.New("a drawing needs at least one layer")
	}
	err := next.CheckLimits()
	if err != nil {
		return err
	}
	err = tx.mayBecome(next.Layers)
	if err != nil {
		return err
	}
	if len(next.Layers) > 1 {
		next.NumberLayers()
	}
	update := &step{
		outline: &sides[outline]{d.outline(), outline{next.Header, editable(next.Layers)}},
		files:   changedFiles(d.drawing.Files, next.Files),
	}
	if made := d.show(update, after); made.Content() {
		tx.step.absorb(update)
		d.emit(made)
	}
	return nil
}

// Commit ends the edit as a step of undo, if it changed anything. After the end it does nothing.
func (tx *Tx) Commit() { tx.commit(false) }

// CommitJoined is Commit, but joins the step to the one before if that has its name: for a run of nudges.
func (tx *Tx) CommitJoined() { tx.commit(true) }

func (tx *Tx) commit(join bool) {
	if tx.refusal != nil {
		tx.Rollback()
	}
	if d := tx.doc; d.open == tx {
		d.open = nil
		if !tx.step.empty() {
			d.record(tx.step, join && d.stateID() != d.savedID)
			d.emit(Change{History: true, File: true})
		}
	}
}

// Rollback ends the edit and takes its changes back. After the end it does nothing.
func (tx *Tx) Rollback() {
	if d := tx.doc; d.open == tx {
		d.open = nil
		d.emit(d.show(tx.step, before))
	}
}

// show puts the drawing into its state on one side of a step.
func (d *Document) show(s *step, side int) (change Change) {
	var area image.Rectangle
	for pixels, blobs := range s.pixels {
		area = area.Union(pixels.Stage(blobs[side]))
	}
	if s.outline != nil {
		change = d.outline().compare(s.outline[side])
		d.drawing.Header, d.drawing.Layers = s.outline[side].Header, s.outline[side].layers
	}
	if len(s.files) > 0 {
		files := levelio.Files{}
		maps.Copy(files, d.drawing.Files)
		for name, data := range s.files {
			files[name] = data[side]
			if data[side] == nil {
				delete(files, name)
			}
		}
		d.drawing.Files, change.Files = files, true
	}
	change.Pixels = area
	return change
}
