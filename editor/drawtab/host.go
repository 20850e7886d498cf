package drawtab

import (
	"context"
	"errors"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Doc returns the open drawing, to edit it.
func (t *Tab) Doc() *document.Document { return t.doc }

// Layer returns the index of the layer being edited.
func (t *Tab) Layer() int { return t.layer }

// Ink returns the swatch that the tools paint with.
func (t *Tab) Ink() chunk.Pixel { return t.ink }

// SetInk chooses that swatch. It ignores chunk.Empty.
func (t *Tab) SetInk(ink chunk.Pixel) {
	if ink != chunk.Empty && ink != t.ink {
		t.ink = ink
		t.Canvas.ModifiersChanged() // the cursor shows the ink
		t.Window.Refresh()
	}
}

// Selection returns the selected pixels.
func (t *Tab) Selection() *tools.Selection { return t.selection }

// Mirror returns the lines across which strokes are mirrored.
func (t *Tab) Mirror() *tools.Mirror { return &t.Tools.mirror }

// ShownActors returns the actors as they are drawn, or nil.
func (t *Tab) ShownActors() *render.Actors { return t.Scene.actors }

// View returns the part of the world on the screen, and its scale.
func (t *Tab) View() (image.Rectangle, render.Scale) { return t.Canvas.World(), t.Canvas.Scale() }

// Unit returns the screen's scale, as a whole number.
func (t *Tab) Unit() int { return t.Canvas.Unit() }

// Invalidate has a part of the world drawn again.
func (t *Tab) Invalidate(area image.Rectangle) { t.Canvas.Invalidate(area) }

// Say puts a remark in the status bar.
func (t *Tab) Say(text string) { t.Status.Say(text) }

// Snap moves a point to the nearest crossing of the grid, if snapping is on.
func (t *Tab) Snap(p image.Point) image.Point {
	if !t.Window.Prefs.Snap {
		return p
	}
	step := t.Window.Prefs.GridSize
	return image.Point(chunk.CoordOf(p.Add(image.Pt(step/2, step/2)), step)).Mul(step)
}

var errStale = errors.New("the drawing changed meanwhile, so nothing was done")

// watchForEdits returns what tells whether the drawing has been edited, or closed, since now.
func (t *Tab) watchForEdits() (isStale func() bool) {
	edits := t.edits
	return func() bool { return t.edits != edits || t.doc.Closed() }
}

// Run does work on the drawing in the background. It drops the result if the drawing has changed meanwhile.
func (t *Tab) Run(title string, work shell.Work) {
	isStale, release := t.watchForEdits(), t.Canvas.HoldSweeps()
	t.Shell.AttemptOr(title, func(ctx context.Context) (func() error, error) {
		defer release()
		then, err := work(ctx)
		return func() error {
			if isStale() {
				return errStale
			}
			if then == nil {
				return nil
			}
			return then()
		}, err
	}, t.Fail)
}

// AskToGrow asks before an edit that would make the file huge.
func (t *Tab) AskToGrow(growth tools.Growth, proceed func(compact bool) error) {
	isStale := t.watchForEdits()
	answer := func(compact bool) func() {
		return func() {
			if isStale() {
				t.Fail(errStale)
			} else {
				t.Fail(proceed(compact))
			}
		}
	}
	t.Shell.Ask("That would make a huge file", fmt.Sprintf("It adds about %s to every save. "+
		"With Compact storage it adds about %s, but that needs Sketchy Maze 0.14.1: older games show it blank.",
		humanize.Bytes(uint64(growth.AsItIs)), humanize.Bytes(uint64(growth.Compact))),
		shell.Choice{Label: "Cancel", Enter: true, Esc: true},
		shell.Choice{Label: "Do It Anyway", Danger: true, Do: answer(false)},
		shell.Choice{Label: "Use Compact", Do: answer(true)})
}

// Fail tells the user of an error, unless that is nil, and offers the way out of a lock or of damage.
func (t *Tab) Fail(err error) {
	if err == nil {
		return
	}
	// A tool may fail in the middle of a gesture, which a dialog ends: let it return first.
	t.Shell.Post(func() {
		repeats := errors.Is(err, document.ErrLocked) || chunk.IsDamage(err)
		if !repeats || t.Shell.TopDialog() == nil {
			t.explain(err)
		}
	})
}

func (t *Tab) explain(err error) {
	damage, damaged := errors.AsType[*chunk.DamagedError](err)
	text, isText := errors.AsType[*tools.TextError](err)
	refusal, refused := errors.AsType[*document.LayerError](err)
	switch {
	case isText:
		t.explainText(text)
	case refused:
		t.explainLayer(refusal)
	case errors.Is(err, context.Canceled):
		t.Say("Cancelled.")
	case errors.Is(err, document.ErrLocked):
		t.Shell.Ask("This drawing is locked",
			"Its author has asked that it not be edited. You can look at it as it is, or unlock it.",
			shell.Choice{Label: "Leave It Locked", Enter: true, Esc: true}, shell.Choice{Label: "Unlock", Do: t.Unlock})
	case damaged:
		area := damage.At.Rect(t.Pixels().Size())
		t.Shell.Ask("That would touch a damaged chunk",
			fmt.Sprintf("The hatched square at %d, %d cannot be read: %s. Its bytes are kept in every save, "+
				"in case they can be repaired. To edit there, discard them, and then repeat the edit. "+
				"Undo brings them back.", area.Min.X, area.Min.Y, damage.Cause),
			shell.Choice{Label: "Keep Them", Enter: true, Esc: true},
			shell.Choice{Label: "Discard", Danger: true, Do: func() {
				t.Fail(t.doc.DiscardDamage(t.layerOfDamage(damage.At), damage.At))
			}})
	default:
		t.Shell.Fail("That did not work", err)
	}
}

// Unlock lets a locked drawing be edited.
func (t *Tab) Unlock() { t.Fail(t.doc.Unlock()) }

// Editable reports whether the drawing takes edits, and offers to unlock it if not.
// Call it before a dialog that would edit the drawing.
func (t *Tab) Editable() bool {
	if t.Drawing().Locked {
		t.Fail(document.ErrLocked)
	}
	return !t.Drawing().Locked
}

// Attach adds or replaces attachments, or removes those without data, as one step of undo.
func (t *Tab) Attach(step string, files levelio.Files) error {
	return t.doc.Update(step, func(d *levelio.Drawing) {
		for name, data := range files {
			d.Files = d.Files.With(name, data)
		}
	})
}

// actorHost is the tab as the actors' editor needs it.
type actorHost struct{ *Tab }

func (h actorHost) ShowActors(actors *render.Actors) {
	h.Scene.actors = actors
	h.Canvas.SetActors(actors)
}

func (h actorHost) SelectionChanged() { h.Window.Refresh() }

// PopUpMenu shows a menu of commands at the pointer, with a line for "".
func (t *Tab) PopUpMenu(ids ...string) {
	const probe = 1000 // Fyne converts only from its units to pixels, so measure a long distance
	pixels, _ := t.Shell.Canvas().PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	unitsPerPixel := probe / float32(pixels)
	pointer, _ := t.Canvas.Pointer()
	at := t.Canvas.DevicePixel(pointer.At)
	t.Window.Commands.PopUp(fyne.NewPos(float32(at.X)*unitsPerPixel, float32(at.Y)*unitsPerPixel), ids...)
}
