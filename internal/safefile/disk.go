package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Disk is the file operations of a write, so that a test can fail each one.
type Disk interface {
	Create(path string) (File, error)
	Rename(from, to string) error
	SyncDir(path string) error
}

// File is a file being written.
type File interface {
	io.WriteCloser
	Chmod(fs.FileMode) error
	Sync() error
}

// RealDisk is the operating system's Disk.
type RealDisk struct{}

// Create makes a file that does not exist yet.
func (RealDisk) Create(path string) (File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Rename retries while a sync tool or a virus scanner holds the file, on the systems where they can.
func (RealDisk) Rename(from, to string) error { return robustio.Rename(from, to) }

// SyncDir makes a rename in the folder durable, where folders can be synced.
func (RealDisk) SyncDir(path string) error {
	dir, err := os.Open(path)
	if err == nil {
		defer func() { _ = dir.Close() }()
		err = dir.Sync()
	}
	if unsupported(err) {
		return nil
	}
	return err
}

func unsupported(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL)
}
