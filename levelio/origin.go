package levelio

import (
	"bytes"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// Container is the outer form of a file.
type Container string

// The containers.
const (
	PlainJSON Container = "plain JSON"
	GzipJSON  Container = "gzip JSON"
	GameZip   Container = "game zip"
	OurZip    Container = "Doodlepad zip"
)

// Format is how a file stores its drawing.
type Format struct {
	Container Container
	Encoding  chunk.Encoding
}

func (f Format) String() string {
	if !f.IsZip() {
		return string(f.Container)
	}
	return string(f.Container) + ", " + string(f.Encoding)
}

// IsZip reports whether chunks are read from the file on demand.
func (f Format) IsZip() bool { return f.Container == GameZip || f.Container == OurZip }

// Origin is the file that a drawing was read from, and goes on reading chunks from.
type Origin struct {
	Format Format
	Path   string         // "" unless it came from Open
	Stamp  safefile.Stamp // of Path, when it was read

	layers  map[int]*archivedLayer // by the number of their folder under chunks/
	unknown map[string]archive.Member
	forGame map[string]archive.Member // nil unless it was read from our zip
	// rewritten is set where the chunks were in the header or of a size that a save changes.
	rewritten bool
	sizeless  bool // of a doodad that states no size

	// Of a level with layers: what its chunks/0 should come from, and how that was found to match.
	unverified *Flat
	flat       atomic.Pointer[storedFlat]

	mu   sync.RWMutex
	from io.ReaderAt
	file *os.File // ours to close
	// shared is set while file is the user's own, which another program may rewrite.
	shared bool
}

// ReadAt reads the file's bytes.
func (o *Origin) ReadAt(buf []byte, offset int64) (int, error) {
	o.mu.RLock()
	defer o.mu.RUnlock()
	if o.from == nil {
		return 0, os.ErrClosed
	}
	return o.from.ReadAt(buf, offset)
}

// Redirect goes on reading from a private copy of the file, or from nowhere if that is nil, and closes the file.
func (o *Origin) Redirect(private *os.File) (err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.file != nil {
		err = o.file.Close()
	}
	o.from, o.file, o.shared = private, private, false
	if private == nil {
		o.from = nil
	}
	return err
}

// CopyTo writes the file's bytes to w. It fails if another program has changed them since Open.
func (o *Origin) CopyTo(w io.Writer) error {
	plain := struct{ io.Writer }{w} // without ReadFrom, which would not use our large buffer
	_, err := io.CopyBuffer(plain, io.NewSectionReader(o, 0, o.Stamp.Size), make([]byte, 1<<20))
	if err != nil {
		return err
	}
	return o.checkUnchanged()
}

// HoldInMemory is Redirect for when no private copy can be written.
func (o *Origin) HoldInMemory() error {
	held := bytes.NewBuffer(make([]byte, 0, o.Stamp.Size))
	err := o.CopyTo(held)
	if err != nil {
		return err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	file := o.file
	o.from, o.file, o.shared = bytes.NewReader(held.Bytes()), nil, false
	if file == nil {
		return nil
	}
	return file.Close()
}

func (o *Origin) checkUnchanged() error {
	o.mu.RLock()
	defer o.mu.RUnlock()
	if !o.shared {
		return nil
	}
	info, err := o.file.Stat()
	if err == nil && safefile.StampOf(info) != o.Stamp {
		return safefile.ErrChanged
	}
	return err
}

// Folder returns the members of one of the folders under chunks/, or nil.
func (o *Origin) Folder(number int) chunk.Archive {
	if o == nil || o.layers[number] == nil {
		return nil
	}
	return o.layers[number]
}

// FolderOf is the reverse of Folder. It returns -1 for another file's archive.
func (o *Origin) FolderOf(a chunk.Archive) int {
	if o == nil {
		return -1
	}
	for number, layer := range o.layers {
		if chunk.Archive(layer) == a {
			return number
		}
	}
	return -1
}

// Migrates reports whether a save in that encoding changes the file's container or chunk encoding.
func (o *Origin) Migrates(encoding chunk.Encoding) bool {
	return o.rewritten || o.Format != Format{OurZip, encoding}
}
