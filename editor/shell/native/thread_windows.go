package native

import "golang.org/x/sys/windows"

// prepareThread initialises COM, which the folder dialog needs and sqweek/dialog leaves to its caller.
func prepareThread() {
	// it fails if that has been done
	_ = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE)
}
