// Package leftovers clears away the temporary files and folders that an earlier process has left.
package leftovers

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Remove deletes what lies in dir under a name with that prefix, if it was last changed before some time.
// It reports nothing: what cannot be removed now is tried again by the next call.
func Remove(dir, prefix string, before time.Time) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		info, err := entry.Info()
		if err == nil && info.ModTime().Before(before) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
