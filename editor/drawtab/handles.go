package drawtab

import (
	"image"

	"doodlepad/editor/tools"
)

// Handles are things on the canvas to drag, whatever the tool but Pan.
// They get the pointer while it is over one of them.
type Handles interface {
	tools.Tool
	// Under reports whether one is at a world pixel.
	Under(at image.Point) bool
}

// AddHandles adds some to the tab's canvas.
func (b *Toolbox) AddHandles(handles Handles) { b.handles = append(b.handles, handles) }

// pointAt returns who is to hear of the pointer at a world pixel, and tells whoever had it that it has left.
func (b *Toolbox) pointAt(at image.Point) tools.Tool {
	if b.pressed != nil {
		return b.pressed
	}
	next := b.Tool()
	for _, handles := range b.handles {
		if handles.Under(at) {
			next = handles
		}
	}
	if b.hovered != nil && b.hovered != next {
		b.hovered.Leave()
	}
	b.hovered = next
	return next
}
