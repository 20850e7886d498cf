// Package gtk does what the library of native dialogs leaves undone on Linux.
package gtk
