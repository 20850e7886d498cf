package gtk

// #cgo pkg-config: gdk-3.0
// #include <gdk/gdk.h>
import "C"

// Flush sends GTK's last requests to the display. Nothing runs its loop once a dialog has
// returned, so that the request to close that dialog could otherwise wait, and leave it frozen on the screen.
func Flush() {
	if display := C.gdk_display_get_default(); display != nil {
		C.gdk_display_flush(display)
	}
}
