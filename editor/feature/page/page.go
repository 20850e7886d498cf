// Package page is the handles by which a level's page is resized.
package page

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.EachTab(func(t *drawtab.Tab) {
		if t.Is(levelio.Level) {
			h := &handles{t: t, resize: newResizer(t).resize}
			t.Tools.AddHandles(h)
			t.AddHooks(drawtab.Hooks{Framed: h.place, Refresh: h.place})
		}
	})
}

const stepName = "Resize the Page"

// resizer resizes a tab's page. The drawing stays where it is on the screen when that moves it, also through undo and redo.
type resizer struct {
	t        *drawtab.Tab
	shifts   map[int]image.Point // of the steps that resized the page, by their places in the history
	followed image.Point         // the sum of those in effect
}

func newResizer(t *drawtab.Tab) *resizer {
	r := &resizer{t: t, shifts: map[int]image.Point{}}
	t.AddHooks(drawtab.Hooks{Changed: func(change document.Change) {
		if change.History {
			r.follow()
		}
	}})
	return r
}

func (r *resizer) follow() {
	doc := r.t.Doc()
	total, done := doc.Steps()
	var sum image.Point
	for step, shift := range r.shifts {
		if step < done && doc.StepName(step) == stepName {
			sum = sum.Add(shift)
		}
	}
	by := sum.Sub(r.followed)
	r.followed = sum
	if by != (image.Point{}) && total > 0 { // without steps, the file has been read anew
		r.t.FollowShift(by)
	}
}

// resize makes a part of the world the page. Since a page starts at 0, 0, all that is drawn moves so that it does.
func (r *resizer) resize(page image.Rectangle) {
	doc, by := r.t.Doc(), page.Min.Mul(-1)
	snapshot := doc.Snapshot()
	r.t.Run("Resizing the page", func(ctx context.Context) (func() error, error) {
		edit, err := prepare(ctx, snapshot, by, page.Size())
		return func() error {
			return doc.Edit(stepName, func(tx *document.Tx) error {
				err := edit(tx)
				if err == nil {
					_, done := doc.Steps()
					r.shifts[done] = by
				}
				return err
			})
		}, err
	})
}

// prepare works out, on any goroutine, the edit that shifts a level and gives its page a size, if it has one.
func prepare(ctx context.Context, level *levelio.Drawing, by, size image.Point) (func(*document.Tx) error, error) {
	patch, moved := chunk.NewPatch(level.Layers[0].Pixels), level.Actors
	if by != (image.Point{}) {
		if slices.ContainsFunc(moved, func(a *levelio.Actor) bool { return !a.Point.Add(by).In(chunk.World) }) {
			return nil, fmt.Errorf("an actor would be %w", chunk.ErrTooFar)
		}
		moved = actors.Move(moved, actors.IDs(moved), by)
		if err := patch.Shift(ctx, by); err != nil {
			return nil, err
		}
	}
	return func(tx *document.Tx) error {
		tx.Apply(0, patch)
		return tx.Update(func(d *levelio.Drawing) {
			d.Actors = moved
			if !d.HasEndlessPage() {
				d.PageSize = size
			}
		})
	}, nil
}
