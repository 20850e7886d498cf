package native

import "doodlepad/editor/ui/gtk"

// Picture asks GTK, since package clipboard cannot take a picture
// that comes in parts, as one over 256 KB does, and waits for good for a program that hangs.
func (Clipboard) Picture() []byte {
	png := make(chan []byte, 1)
	thread() <- func() { png <- gtk.ClipboardPNG() }
	return <-png
}
