package safefile

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Lock waits until no other of our programs is reading, changing and writing the file at path.
// Hold one lock at a time: paths share a few thousand lock files, so that those never need clearing away.
//
// If it cannot lock, or ctx ends, the caller goes on, and Options.Expect still refuses to replace another's work.
func (o Options) Lock(ctx context.Context, path string) (unlock func()) {
	const retry = 5 * time.Millisecond
	if o.LockDir == "" {
		return func() {}
	}
	sum := sha256.Sum256([]byte(strings.ToLower(Resolve(path))))
	lock := flock.New(filepath.Join(o.LockDir, fmt.Sprintf("%x", sum)[:3]))
	_ = os.MkdirAll(o.LockDir, 0o700)
	_, _ = lock.TryLockContext(ctx, retry)
	return func() { _ = lock.Close() } // at the latest it goes with the process
}
