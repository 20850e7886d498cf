//go:build !linux

package native

// TrimHeap does nothing where the C heap returns its free pages by itself.
func TrimHeap() {}
