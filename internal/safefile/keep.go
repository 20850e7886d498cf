package safefile

import (
	"bytes"
	"io"
	"os"
	"sync/atomic"

	"doodlepad/internal/versions"
)

// Keeping says what a program does with the users' files that it replaces.
type Keeping struct {
	Store versions.Store
	// Check, if set, is asked about each replacement, on the writer's goroutine, before it is made. An error keeps the old file.
	Check func(Replacement) error
	// Done, if set, is told of each that has been made.
	Done func(Replacement)
}

// Replacement is a file that gives way to other bytes.
type Replacement struct {
	Path string
	// Expected is set where the writer had read the file, so that it makes a new version of the same thing.
	Expected bool
	// Version is where the old file is kept, unless Err says why it is not.
	Version string
	Err     error
}

var keeping atomic.Pointer[Keeping]

// KeepVersions has every later write of this program keep the file that it replaces. A program says so once, at its start.
func KeepVersions(k Keeping) { keeping.Store(&k) }

// Versions returns what the file at path has been, the latest first.
func Versions(path string) ([]versions.Version, error) {
	k := keeping.Load()
	if k == nil {
		return nil, nil
	}
	kept, err := k.Store.List(Resolve(path))
	return kept, Named(path, err)
}

// Restore puts a version in the place of the file at path, which is kept in its turn.
func Restore(path string, version versions.Version) error {
	return Write(path, func(w io.Writer) error {
		file, err := os.Open(version.Path)
		if err != nil {
			return Named(version.Path, err)
		}
		defer func() { _ = file.Close() }() // it is only read
		_, err = io.Copy(w, file)
		return err
	})
}

// pendingVersion is the version of a file that is being replaced. Its methods accept nil, for none.
type pendingVersion struct {
	*Keeping
	Replacement
	stamp Stamp
	made  chan struct{}
	used  bool
}

// startVersion works beside the write, since on another disk it has to copy.
func (o Options) startVersion(path string) *pendingVersion {
	k := keeping.Load()
	if k == nil || o.NoVersion {
		return nil
	}
	v := &pendingVersion{Keeping: k, Replacement: Replacement{Path: path, Expected: o.Expect != Stamp{}}, made: make(chan struct{})}
	go func() {
		defer close(v.made)
		v.keep()
	}()
	return v
}

func (v *pendingVersion) keep() {
	v.stamp, v.Version, v.Err = StampAt(v.Path), "", nil
	if v.stamp.Size > 0 {
		v.Version, v.Err = v.Store.Keep(v.Path)
	}
	if v.Err != nil {
		v.Version = ""
	}
}

// confirm is the last step before temp replaces the file.
func (v *pendingVersion) confirm(temp string, ownCheck func(Replacement) error) error {
	if v == nil {
		return nil
	}
	<-v.made
	if StampAt(v.Path) != v.stamp {
		v.discard()
		v.keep()
	}
	if v.stamp.Size == 0 || v.stamp.Size == StampAt(temp).Size && sameBytes(v.Path, temp) {
		return nil
	}
	for _, check := range []func(Replacement) error{ownCheck, v.Check} {
		if check == nil {
			continue
		}
		if err := check(v.Replacement); err != nil {
			return err
		}
	}
	v.used = true
	return nil
}

// finish lets the version stay if the file has been replaced by other bytes.
func (v *pendingVersion) finish(replaced bool) {
	if v == nil {
		return
	}
	<-v.made
	if !replaced || !v.used {
		v.discard()
		return
	}
	if v.Done != nil {
		v.Done(v.Replacement)
	}
	if v.Err == nil {
		v.Store.Added(v.stamp.Size)
	}
}

func (v *pendingVersion) discard() {
	if v.Version != "" {
		_ = os.Remove(v.Version) // or it stays as a needless version
	}
}

// sameBytes compares two files of one size.
func sameBytes(pathA, pathB string) bool {
	var files [2]*os.File
	for i, path := range []string{pathA, pathB} {
		file, err := os.Open(path)
		if err != nil {
			return false
		}
		defer func() { _ = file.Close() }() // it is only read
		files[i] = file
	}
	a, b := make([]byte, 64<<10), make([]byte, 64<<10)
	for {
		n, err := files[0].Read(a)
		if _, errB := io.ReadFull(files[1], b[:n]); errB != nil || !bytes.Equal(a[:n], b[:n]) {
			return false
		}
		if err != nil {
			return err == io.EOF
		}
	}
}
