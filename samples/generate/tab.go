package main

import (
	"cmp"
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// tab is a tools.Host without a window. It keeps the first error.
type tab struct {
	doc       *document.Document
	selection *tools.Selection
	mirror    tools.Mirror
	ink       chunk.Pixel
	middle    image.Point // of the view
	err       error
}

func (t *tab) Doc() *document.Document        { return t.doc }
func (t *tab) Layer() int                     { return 0 }
func (t *tab) Ink() chunk.Pixel               { return t.ink }
func (t *tab) SetInk(ink chunk.Pixel)         { t.ink = ink }
func (t *tab) Selection() *tools.Selection    { return t.selection }
func (t *tab) Mirror() *tools.Mirror          { return &t.mirror }
func (t *tab) ShownActors() *render.Actors    { return nil }
func (t *tab) Snap(p image.Point) image.Point { return p }
func (t *tab) Invalidate(image.Rectangle)     {}
func (t *tab) Say(string)                     {}
func (t *tab) Fail(err error)                 { t.err = cmp.Or(t.err, err) }

// View is zoomed in, so that no click is taken for one on the point beside it.
func (t *tab) View() (image.Rectangle, render.Scale) {
	return image.Rectangle{t.middle, t.middle}.Inset(-4000), render.Scale{Num: 16, Den: 1}
}

func (t *tab) AskToGrow(_ tools.Growth, proceed func(compact bool) error) { t.Fail(proceed(false)) }

func (t *tab) Run(_ string, work func(context.Context) (func() error, error)) {
	then, err := work(context.Background())
	if err == nil {
		err = then()
	}
	t.Fail(err)
}

func (t *tab) update(change func(*levelio.Drawing)) {
	t.Fail(t.doc.Edit("Change", func(tx *document.Tx) error { return tx.Update(change) }))
}

func (t *tab) drawing() *levelio.Drawing { return t.doc.Snapshot() }

func (t *tab) Sprite(string) *render.Sprite { return &render.Sprite{} }
