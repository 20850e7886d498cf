// Package page is the handles by which a level's page is resized.
package page

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// tab is what the feature needs of a level's tab.
type tab interface {
	Doc() *document.Document
	Drawing() *levelio.Drawing
	Run(title string, work shell.Work)
	FollowShift(by image.Point)
	Snap(image.Point) image.Point
	Say(text string)
}

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.EachTab(func(t *drawtab.Tab) {
		if t.Is(levelio.Level) {
			h := &handles{t: t, view: t.Canvas}
			h.clicksTaken = func() bool { return t.Tools.Paints() || t.Selection().Active() }
			t.Tools.AddHandles(h)
			t.AddHooks(drawtab.Hooks{Framed: h.place, Refresh: h.place})
		}
	})
}

// resize makes a part of the world the page. A page starts at 0, 0, so all that is drawn may move.
// The view moves along, also through undo and redo.
func resize(t tab, page image.Rectangle) {
	doc, by := t.Doc(), page.Min.Mul(-1)
	snapshot := doc.Snapshot()
	follow := document.Carried{Name: "view",
		Undo: func() { t.FollowShift(page.Min) }, Redo: func() { t.FollowShift(by) }}
	t.Run("Resizing the page", func(ctx context.Context) (func() error, error) {
		edit, err := prepare(ctx, snapshot, by, page.Size())
		return func() error {
			err := doc.Edit("Resize the Page", func(tx *document.Tx) error {
				tx.Carry(follow)
				return edit(tx)
			})
			if err == nil {
				follow.Redo()
			}
			return err
		}, err
	})
}

// prepare works out, on any goroutine, the edit that shifts a level and gives its page a size, if it has one.
func prepare(ctx context.Context, level *levelio.Drawing, by, size image.Point) (func(*document.Tx) error, error) {
	var patches []*chunk.Patch
	moved := level.Actors
	if by != (image.Point{}) {
		if slices.ContainsFunc(moved, func(a *levelio.Actor) bool { return !a.Point.Add(by).In(chunk.World) }) {
			return nil, fmt.Errorf("an actor would be %w", chunk.ErrTooFar)
		}
		moved = actors.Move(moved, actors.IDs(moved), by)
		for _, layer := range level.Layers {
			patch := chunk.NewPatch(layer.Pixels)
			err := patch.Shift(ctx, by)
			if err != nil {
				return nil, err
			}
			patches = append(patches, patch)
		}
	}
	return func(tx *document.Tx) error {
		tx.PassLocks() // the page moves under all layers alike
		err := tx.ApplyEach(patches)
		if err != nil {
			return err
		}
		return tx.Update(func(d *levelio.Drawing) {
			d.Actors = moved
			for i, layer := range d.Layers {
				d.Layers[i] = layer.Moved(by)
			}
			if !d.HasEndlessPage() {
				d.PageSize = size
			}
		})
	}, nil
}
