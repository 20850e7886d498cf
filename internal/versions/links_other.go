//go:build !unix

package versions

import "io/fs"

// hasOtherLinks cannot tell here, where users' files seldom have any.
func hasOtherLinks(fs.FileInfo) bool { return false }
