// Package safefile is the one way in which we write a user's file: whatever
// fails, and whenever, the file is the old one or the new one, whole, and the old one can be had back.
package safefile

import (
	"crypto/rand"
	"crypto/sha256"
	"doodlepad/internal/leftovers"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

var (
	// ErrReadOnly is returned for a file that may not be written.
	ErrReadOnly = errors.New("the file is read-only")
	// ErrChanged is returned when the file is no longer the one that Options.Expect describes.
	ErrChanged = errors.New("another program has changed the file")
)

// Stamp tells one version of a file from another. The zero Stamp is that of no file.
type Stamp struct{ Size, Modified int64 }

// StampOf returns the stamp of a file's info.
func StampOf(info fs.FileInfo) Stamp { return Stamp{info.Size(), info.ModTime().UnixNano()} }

// StampAt returns the stamp of the file at path.
func StampAt(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return StampOf(info)
}

// Options say how to write. The zero value keeps no version, and is for files of our own, such as a journal.
type Options struct {
	// Keep, unless nil, keeps the file that is replaced.
	Keep *Keeping
	// LockDir, unless "", is where Lock keeps its files.
	LockDir string
	// Expect, unless zero, is the only version of the file that may be replaced.
	Expect Stamp
	// BeforeReplace runs when the new content is complete at temp. An error keeps the old file.
	BeforeReplace func(temp string) error
	// CheckVersion is asked as Keeping.Check is, and before that.
	CheckVersion func(Replacement) error
	// Lasting, if set, is asked after BeforeReplace whether the old file must outlive the thinning of versions.
	Lasting func() bool
	// KeepResult keeps the new file as a version too, for when another program overwrites it.
	KeepResult bool
	// ResultCopy, if set, is asked after BeforeReplace for a copy of the new file that will never change, or "".
	// KeepResult links to that instead of making its own.
	ResultCopy func() string
	// Mode, unless zero, is the mode for a file that does not exist yet.
	Mode fs.FileMode
	// Disk is the real one if nil.
	Disk Disk
}

// WriteBytes replaces the file at path by data.
func (o Options) WriteBytes(path string, data []byte) error {
	_, err := o.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	return err
}

// Write replaces the file at path by what write produces, and returns the new
// file's stamp. It follows a symlink and keeps the mode. An error starts with path.
// It comes with a stamp if the file has been replaced, but a power cut might undo that.
func (o Options) Write(path string, write func(io.Writer) error) (Stamp, error) {
	if o.Disk == nil {
		o.Disk = RealDisk{}
	}
	stamp, err := o.replace(Resolve(path), write)
	return stamp, Named(path, err)
}

func (o Options) replace(path string, write func(io.Writer) error) (stamp Stamp, err error) {
	mode, err := writableMode(path)
	if err != nil {
		return Stamp{}, err
	}
	if o.unexpected(path) {
		return Stamp{}, ErrChanged
	}
	if mode != 0 {
		o.Mode = mode
	}
	// The prefix is a hash because the name itself may already be as long as a name can be.
	nameSum := sha256.Sum256([]byte(filepath.Base(path)))
	dir, prefix := filepath.Dir(path), fmt.Sprintf(".doodlepad-%x-", nameSum[:4])
	leftovers.Remove(dir, prefix, time.Now().Add(-abandonedAfter))
	temp := filepath.Join(dir, prefix+rand.Text()[:8]+".tmp")
	defer func() { _ = os.Remove(temp) }() // it is gone if all went well

	version := o.startVersion(path)
	defer func() { version.finish(stamp) }()

	err = o.fill(temp, write)
	if err != nil {
		return Stamp{}, err
	}
	if o.BeforeReplace != nil {
		err := o.BeforeReplace(temp)
		if err != nil {
			return Stamp{}, err
		}
	}
	err = version.confirm(temp)
	if err != nil {
		return Stamp{}, err
	}
	if o.unexpected(path) {
		return Stamp{}, ErrChanged
	}
	stamp = StampAt(temp)
	err = o.Disk.Rename(temp, path)
	if err != nil {
		return Stamp{}, err
	}
	return stamp, o.Disk.SyncDir(dir)
}

// unexpected reports whether there is a file at path, and it is not the one that Expect describes.
func (o Options) unexpected(path string) bool {
	now := StampAt(path)
	return o.Expect != (Stamp{}) && now != (Stamp{}) && now != o.Expect
}

// fill creates temp with what write produces, and syncs it to the disk.
func (o Options) fill(temp string, write func(io.Writer) error) (err error) {
	file, err := o.Disk.Create(temp)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist")
	}
	if err != nil {
		return err
	}
	defer func() {
		closeErr := file.Close()
		if err == nil {
			err = closeErr
		}
	}()
	if o.Mode != 0 {
		// A memory stick or a share may have no modes to set.
		err := file.Chmod(o.Mode)
		if err != nil && !unsupported(err) {
			return err
		}
	}
	err = write(file)
	if err != nil {
		return err
	}
	return file.Sync()
}

// writableMode returns the mode of the file to be replaced, or 0 if there is none.
func writableMode(path string) (fs.FileMode, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, nil
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, errors.New("it is a folder or a device, not a file")
	case info.Mode()&0o222 == 0:
		return 0, ErrReadOnly
	}
	// A rename would succeed also on another user's file.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return 0, ErrReadOnly
	}
	if err == nil {
		_ = file.Close()
	}
	return info.Mode().Perm(), nil
}

// Resolve returns the absolute path of the file that path leads to, which need not exist.
func Resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		real, err := filepath.EvalSymlinks(dir + ".")
		if err == nil {
			dir, path = real, filepath.Join(real, name)
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target
		}
	}
	absolute, err := filepath.Abs(path)
	if err == nil {
		return absolute
	}
	return path
}

// abandonedAfter is how long a temporary file must have lain untouched, so that no write is still at work on it.
const abandonedAfter = time.Minute

// Error is a failure and the user's file that it concerns.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Named makes err read "path: cause", without the system call or a temporary name. Nil stays nil.
func Named(path string, err error) error {
	switch cause := err.(type) { //nolint:errorlint // Only the outermost layer is to be peeled.
	case nil:
		return nil
	case *Error:
		return err
	case *fs.PathError:
		err = cause.Err
	case *os.LinkError:
		err = cause.Err
	}
	return &Error{path, err}
}
