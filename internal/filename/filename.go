// Package filename handles the extensions of file names, which people and systems write in any case.
package filename

import (
	"path/filepath"
	"strings"
)

// Ext returns a path's extension in lower case, with its dot.
func Ext(path string) string { return strings.ToLower(filepath.Ext(path)) }

// TrimExt returns a path without its extension.
func TrimExt(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// WithExt returns a name that ends in ext exactly, as the game's lists need. Another extension stays before it.
func WithExt(name, ext string) string {
	if Ext(name) == ext {
		name = TrimExt(name)
	}
	return name + ext
}
