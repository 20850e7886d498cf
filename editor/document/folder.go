package document

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"weak"

	"github.com/gofrs/flock"

	"doodlepad/levelio"
)

// folder is one document's place in the recovery directory: its journal, and private
// copies of its file. A lock beside it says that the owner is alive; a kill lets go of that.
type folder struct {
	path string // "" if there is no recovery directory

	mu    sync.Mutex
	lock  *flock.Flock // nil until the folder exists
	files []*os.File
	// deleted are files that may still be open. On some of Windows' file systems such a file keeps its folder.
	deleted []weak.Pointer[os.File]
}

const lockSuffix = ".lock"

var errNoFolder = errors.New("there is no recovery folder")

func newFolder(recoveryDir string) *folder {
	if recoveryDir == "" {
		return &folder{}
	}
	return &folder{path: filepath.Join(recoveryDir, rand.Text())}
}

// claim takes the lock, and reports whether it was free.
func (f *folder) claim() (bool, error) {
	lock := flock.New(f.path + lockSuffix)
	claimed, err := lock.TryLock()
	if claimed {
		f.lock = lock
	}
	return claimed, err
}

// create makes the folder if it isn't there. The lock comes first, so that no other editor takes it for abandoned.
func (f *folder) create() error {
	if f.path == "" {
		return errNoFolder
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.lock == nil {
		err := os.MkdirAll(filepath.Dir(f.path), 0o700)
		if err != nil {
			return err
		}
		_, err = f.claim()
		if err != nil {
			return err
		}
	}
	return os.MkdirAll(f.path, 0o700)
}

// release leaves the folder to another editor.
func (f *folder) release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closeFiles() // or Windows would not let that editor delete the folder
	if f.lock != nil {
		_ = f.lock.Close() // at the latest it goes with the process
	}
}

func (f *folder) closeFiles() {
	for _, deleted := range f.deleted {
		if file := deleted.Value(); file != nil {
			f.files = append(f.files, file)
		}
	}
	for _, file := range f.files {
		_ = file.Close()
	}
	f.files, f.deleted = nil, nil
}

func (f *folder) remove() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.lock == nil {
		return
	}
	// What cannot be removed now, the next start finds abandoned and empty.
	_ = os.Remove(filepath.Join(f.path, journalName))
	f.closeFiles()
	_ = os.RemoveAll(f.path)
	_ = f.lock.Close()
	_ = os.Remove(f.lock.Path())
	f.lock = nil
}

// base is the zip under a document's staged blobs. We read a private copy of it, since
// another program may rewrite the user's file in place, and recovery needs it as it was.
type base struct {
	origin *levelio.Origin
	files  levelio.Files // the attachments in it
	copied chan struct{}
	file   *os.File // once copied; nil if that failed
}

func (b *base) wait() {
	if b != nil {
		<-b.copied
	}
}

func (d *Document) setBase(b *base) {
	if d.base != nil {
		d.retired = append(d.retired, d.base)
	}
	d.base = b
}

// newCopy returns a new file in the folder that write has filled.
func (f *folder) newCopy(write func(io.Writer) error) (*os.File, error) {
	err := f.create()
	if err != nil {
		return nil, err
	}
	file, err := f.open("base-"+rand.Text()+".zip", os.O_CREATE|os.O_EXCL)
	if err != nil {
		return nil, err
	}
	err = write(file)
	if err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	f.own(file)
	return file, nil
}

// open opens a file of the folder through os.Root, so that Windows too can delete it while it is open.
func (f *folder) open(name string, flag int) (*os.File, error) {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return root.OpenFile(name, os.O_RDWR|flag, 0o600)
}

func (f *folder) own(file *os.File) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files = append(f.files, file)
}

// retire deletes a private copy. A layer in the undo history may still read it, so the collector closes it.
func (f *folder) retire(b *base) {
	b.wait()
	if b.file == nil || os.Remove(b.file.Name()) != nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, file := range f.files {
		if file == b.file {
			f.files = append(f.files[:i:i], f.files[i+1:]...)
			f.deleted = append(f.deleted, weak.Make(file))
			return
		}
	}
}

// newBase makes a base of the zip that write produces, and that index describes. It returns nil if it cannot.
func (f *folder) newBase(index *levelio.Origin, files levelio.Files, write func(io.Writer) error) *base {
	file, err := f.newCopy(write)
	if err != nil {
		return nil
	}
	_ = index.Redirect(file) // it has no file to close yet
	b := &base{origin: index, files: files, copied: make(chan struct{}), file: file}
	close(b.copied)
	return b
}

// copyOfSave is newBase for a file that a save has just written.
func (f *folder) copyOfSave(path string, index *levelio.Origin, files levelio.Files) *base {
	saved, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = saved.Close() }()
	return f.newBase(index, files, func(w io.Writer) error {
		_, err := io.Copy(w, saved)
		return err
	})
}

// keepPrivateCopy moves a drawing that reads the user's zip onto a copy of it, in the background.
func (d *Document) keepPrivateCopy(origin *levelio.Origin, files levelio.Files) {
	if !origin.Format.IsZip() || d.env.Post == nil {
		d.setBase(nil)
		return
	}
	b := &base{origin: origin, files: files, copied: make(chan struct{})}
	d.setBase(b)
	d.inBackground(func() func() {
		err := d.folder.takeCopy(b)
		close(b.copied)
		go origin.VerifyFlat(context.Background()) // it ends when the file is closed
		return func() { d.reportJournalTrouble(err) }
	})
}

// takeCopy moves a base off the user's file: onto a copy in the folder, or if that fails into memory.
func (f *folder) takeCopy(b *base) (err error) {
	b.file, err = f.newCopy(b.origin.CopyTo)
	if err == nil {
		_ = b.origin.Redirect(b.file) // the user's file was only read
	} else if !errors.Is(err, errNoFolder) {
		_ = b.origin.HoldInMemory() // it fails if the file has changed, which the watcher reports
	}
	return err
}
