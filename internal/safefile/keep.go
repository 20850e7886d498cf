package safefile

import (
	"io"
	"os"
	"path/filepath"

	"doodlepad/internal/versions"
)

// Keeping says what a program does with the users' files that it replaces.
type Keeping struct {
	Store versions.Store
	// Differs, if set, reports whether a file is replaced by something unrelated, and so must last.
	Differs func(old, next string) bool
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

// Restore puts a version in the place of the file at path, which is kept in its turn. It makes the folder if that is gone.
func (o Options) Restore(path string, version versions.Version) error {
	file, err := os.Open(version.Path)
	if err != nil {
		return Named(version.Path, err)
	}
	defer func() { _ = file.Close() }() // it is only read
	err = os.MkdirAll(filepath.Dir(Resolve(path)), 0o777)
	if err != nil {
		return Named(path, err)
	}
	o.Lasting = func() bool { return true }
	_, err = o.Write(path, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
	return err
}

// pendingVersion is the version of a file that is being replaced. Its methods accept nil, for none.
type pendingVersion struct {
	Replacement
	options Options
	stamp   Stamp
	made    chan struct{}
	isNew   bool   // and not the result that an earlier write kept
	used    bool   // the file gives way to other bytes
	result  string // the version of the new file, or ""
}

// startVersion works beside the write, since on another disk it has to copy.
func (o Options) startVersion(path string) *pendingVersion {
	if o.Keep == nil {
		return nil
	}
	v := &pendingVersion{options: o, made: make(chan struct{})}
	v.Path, v.Expected = path, o.Expect != Stamp{}
	go func() {
		defer close(v.made)
		v.keep()
	}()
	return v
}

func (v *pendingVersion) keep() {
	store := v.options.Keep.Store
	v.stamp, v.Version, v.Err = StampAt(v.Path), store.Present(v.Path), nil
	v.isNew = v.Version == ""
	if v.isNew && v.stamp.Size > 0 {
		v.Version, v.Err = store.Keep(v.Path)
	}
	if v.Err != nil {
		v.Version = ""
	}
}

// confirm is the last step before temp replaces the file.
func (v *pendingVersion) confirm(temp string) error {
	if v == nil {
		return nil
	}
	<-v.made
	if StampAt(v.Path) != v.stamp {
		v.discard()
		v.keep()
	}
	unchanged := versions.SameBytes(v.Path, temp)
	if v.stamp.Size > 0 && !unchanged {
		err := v.approve(temp)
		if err != nil {
			return err
		}
	}
	alreadyKept := unchanged && !v.isNew
	if v.options.KeepResult != nil && !alreadyKept {
		v.result = v.options.Keep.Store.KeepResult(v.Path, temp, v.options.KeepResult())
	}
	return nil
}

// approve files the old version as replaced, and asks whoever may object.
func (v *pendingVersion) approve(temp string) error {
	o := v.options
	if v.Version != "" {
		lasting := o.Lasting != nil && o.Lasting() || !v.Expected && o.Keep.Differs != nil && o.Keep.Differs(v.Path, temp)
		v.Version = versions.MarkReplaced(v.Version, lasting)
	}
	for _, check := range []func(Replacement) error{o.CheckVersion, o.Keep.Check} {
		if check == nil {
			continue
		}
		err := check(v.Replacement)
		if err != nil {
			return err
		}
	}
	v.used = true
	return nil
}

// finish lets the versions stay if the file has been replaced, and so has a stamp.
func (v *pendingVersion) finish(written Stamp) {
	if v == nil {
		return
	}
	<-v.made
	keep, replaced := v.options.Keep, written != Stamp{}
	if !replaced || !v.used {
		v.discard()
	}
	if !replaced {
		if v.result != "" {
			_ = os.Remove(v.result) // or it stays as a needless version
		}
		return
	}
	if v.used && keep.Done != nil {
		keep.Done(v.Replacement)
	}
	if v.used && v.Err == nil || v.result != "" {
		keep.Store.Added(max(v.stamp.Size, written.Size))
	}
	keep.Store.NoteWritten(v.Path)
}

func (v *pendingVersion) discard() {
	if v.Version != "" && v.isNew {
		_ = os.Remove(v.Version) // or it stays as a needless version
	}
}
