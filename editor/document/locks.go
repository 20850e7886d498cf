package document

import (
	"fmt"
	"slices"

	"doodlepad/levelio"
)

// LayerError is returned for a change of a hidden or locked layer.
type LayerError struct{ Layer levelio.Layer }

// State is "hidden", "locked", or "hidden and locked".
func (e *LayerError) State() string {
	switch {
	case !e.Layer.Locked:
		return "hidden"
	case !e.Layer.Hidden:
		return "locked"
	}
	return "hidden and locked"
}

func (e *LayerError) Error() string {
	return fmt.Sprintf("the layer %.40q is %s", e.Layer.Name, e.State())
}

// CanEdit returns the error that a change of a layer would give, or nil. Ask before work that takes long.
func (d *Document) CanEdit(layer int) error {
	switch {
	case d.drawing.Locked:
		return ErrLocked
	case d.drawing.Layers[layer].Protected():
		return &LayerError{d.drawing.Layers[layer]}
	}
	return nil
}

// PassLocks lets the edit change hidden and locked layers too. It is for edits of the whole level that would
// break those layers by leaving them out, such as renumbering the palette or moving everything.
func (tx *Tx) PassLocks() { tx.step.passesLocks = true }

// mayChange is the one place that protects a layer. After a refusal, the edit can only end as nothing.
func (tx *Tx) mayChange(i int) error {
	layer := tx.doc.drawing.Layers[i]
	if !layer.Protected() || tx.step.passesLocks {
		return nil
	}
	if tx.refusal == nil {
		tx.refusal = &LayerError{layer}
		tx.doc.emit(Change{Refused: tx.refusal})
	}
	return tx.refusal
}

// mayBecome refuses a list of layers that lacks a protected one, or has other content in it.
// Its name, its place in the list, and whether it is hidden or locked may change.
func (tx *Tx) mayBecome(next []levelio.Layer) error {
	for i, layer := range tx.doc.drawing.Layers {
		isKept := func(other levelio.Layer) bool { return sameContent(layer, other) }
		if !layer.Protected() || slices.ContainsFunc(next, isKept) {
			continue
		}
		err := tx.mayChange(i)
		if err != nil {
			return err
		}
	}
	return nil
}
