//go:build !linux

package gtk

// Flush does nothing where the dialogs are not GTK's.
func Flush() {}
