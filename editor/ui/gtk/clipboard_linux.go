package gtk

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static GtkSelectionData *clipboard_png() {
	return gtk_clipboard_wait_for_contents(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), gdk_atom_intern_static_string("image/png"));
}
*/
import "C"

import "unsafe"

// ClipboardPNG returns the picture on the clipboard, or nil. It belongs to GTK's thread.
func ClipboardPNG() []byte {
	if C.gdk_display_get_default() == nil {
		return nil
	}
	contents := C.clipboard_png()
	if contents == nil {
		return nil
	}
	defer C.gtk_selection_data_free(contents)
	length := C.gtk_selection_data_get_length(contents)
	if length <= 0 {
		return nil
	}
	return C.GoBytes(unsafe.Pointer(C.gtk_selection_data_get_data(contents)), length)
}
