// Package tools turns pointer events in world space into edits of a document. It knows no toolkit.
package tools

import (
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/levelio/chunk"
)

// Pointer is where the pointer is, and what is held.
type Pointer struct {
	At               image.Point // the world pixel under it
	Shift, Ctrl, Alt bool
	Secondary        bool // the right button, not the left
	Double           bool // the second press of a double click
}

// Tool is what the pointer does on the canvas. Each tab has its own of each kind.
type Tool interface {
	// Press starts a gesture, Move is called with and without one, and Release ends it, once.
	Press(Pointer)
	Move(Pointer)
	Release(Pointer)
	// Leave says that the pointer has left the canvas.
	Leave()
	// Cancel drops what is under way (Esc), and reports whether there was anything.
	Cancel() bool
	// Finish completes what is under way: on Enter, before a command such as Save, and on a change of tool or tab.
	// It leaves no edit open.
	Finish()
	// Draw shows the cursor and the preview on one piece of the view.
	Draw(*render.Painter)
}

// Host is the tab in which a tool works.
type Host interface {
	Doc() *document.Document
	// Layer returns the index of the layer being edited.
	Layer() int
	// Ink returns the chosen swatch, and SetInk chooses one.
	Ink() chunk.Pixel
	SetInk(chunk.Pixel)
	// Selection returns the tab's selected pixels.
	Selection() *Selection
	// Mirror returns the tab's mirror.
	Mirror() *Mirror
	// ShownActors returns the actors as they are shown, or nil.
	ShownActors() *render.Actors
	// Sprite returns a doodad as the drawing finds it. Its Doodad is nil while it is not known.
	Sprite(filename string) *render.Sprite
	// View returns the part of the world on the screen, and its scale.
	View() (image.Rectangle, render.Scale)
	// Unit returns how many device pixels make one pixel of a handle or a cursor: 2 on a dense screen.
	Unit() int
	// Snap moves a point to the nearest crossing of the grid, if snapping is on.
	Snap(image.Point) image.Point
	// Invalidate has Draw called again for a part of the world, and render.Margin around it. Edits need none.
	Invalidate(image.Rectangle)
	// Run does work in the background while editing is blocked, behind a progress bar with Cancel if it
	// takes long. Then it calls what work returned on the UI's goroutine. An error of either goes to Fail.
	Run(title string, work func(context.Context) (then func() error, err error))
	// AskToGrow asks whether to make an edit that would make the file huge. If so it calls
	// proceed, unless the drawing has changed meanwhile, and tells it whether to switch to Compact storage.
	AskToGrow(growth Growth, proceed func(compact bool) error)
	// Say puts a remark in the status bar.
	Say(text string)
	// Fail tells the user of an error, unless that is nil.
	// For a locked drawing or a damaged chunk it offers the way out.
	Fail(error)
}
