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
	// Compare, if set, is asked once about each file that is replaced by a writer who had not read it.
	Compare func(old, next string) Comparison
	// Check, if set, is asked before each replacement, on the writer's goroutine. An error keeps the old file.
	Check func(Replacement) error
	// Done, if set, is told of each that has been made.
	Done func(Replacement)
}

// Replacement is a file that gives way to other bytes.
type Replacement struct {
	Path string
	// Comparison is zero where the writer had read the file, and so makes a new version of the same thing.
	Comparison
	// Version is where the old file is kept, unless Err says why it is not.
	Version string
	Err     error
}

// Comparison is what an old file is, beside the one that replaces it.
type Comparison struct {
	// Precious is set for a user's own work, as opposed to a file that can be made again.
	Precious bool
	// Lasting is set if it may be no earlier state of the new file, and so must outlive the thinning of versions.
	Lasting bool
	// Other describes it, if it surely is something else.
	Other string
}

// Restore puts a version in the place of the file at path, which becomes a version itself.
// It makes the folder if that is gone.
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
	stamp   Stamp         // of the old file, when it was kept
	made    chan struct{} // closed once it has been kept
	isNew   bool          // this write made the version; otherwise it is the result that an earlier write kept
	used    bool          // the new file differs from the old one, so the version is to stay
	result  string        // the version of the new file, or ""
}

// startVersion keeps the old file while the new one is written, since on another disk that takes a copy.
func (o Options) startVersion(path string) *pendingVersion {
	if o.Keep == nil {
		return nil
	}
	v := &pendingVersion{options: o, made: make(chan struct{})}
	v.Path = path
	go func() {
		defer close(v.made)
		v.keep()
	}()
	return v
}

func (v *pendingVersion) keep() {
	store := v.options.Keep.Store
	v.stamp = StampAt(v.Path)
	v.Version, v.Err = store.Present(v.Path), nil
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
	if v.options.KeepResult && !alreadyKept {
		v.keepResult(temp)
	}
	return nil
}

func (v *pendingVersion) keepResult(temp string) {
	copied := ""
	if v.options.ResultCopy != nil {
		copied = v.options.ResultCopy()
	}
	v.result = v.options.Keep.Store.KeepResult(v.Path, temp, copied)
}

// approve marks the old version as replaced, and runs the checks that may refuse the write.
func (v *pendingVersion) approve(temp string) error {
	o := v.options
	if o.Expect == (Stamp{}) && o.Keep.Compare != nil {
		v.Comparison = o.Keep.Compare(v.Path, temp)
	}
	if v.Version != "" {
		mustLast := v.Lasting || o.Lasting != nil && o.Lasting()
		v.Version = versions.MarkReplaced(v.Version, mustLast)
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

// finish removes the versions that the write did not need. written is zero if the file was not replaced.
func (v *pendingVersion) finish(written Stamp) {
	if v == nil {
		return
	}
	<-v.made
	keep := v.options.Keep
	replaced := written != Stamp{}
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
	keptOld := v.used && v.Err == nil
	if keptOld || v.result != "" {
		keep.Store.Added(max(v.stamp.Size, written.Size))
	}
	keep.Store.NoteWritten(v.Path)
}

func (v *pendingVersion) discard() {
	if v.Version != "" && v.isNew {
		_ = os.Remove(v.Version) // or it stays as a needless version
	}
}
