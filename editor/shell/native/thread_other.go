//go:build !windows

package native

func prepareThread() {}
