package pack

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"doodlepad/levelio"
	"doodlepad/levelio/archive"
)

// MaxMemberBytes is the largest level, or other member, that a pack can hold.
const MaxMemberBytes = 512 << 20

var (
	errAbsent = errors.New("the pack's index lists it, but the pack lacks it: " +
		"remove it from the pack, and add the level again")
	errNotLevel = errors.New("it is a doodad, not a level: a pack takes in the doodads that its levels use")
)

func checkSize(size int64) error { return levelio.CheckSize("its size", size, MaxMemberBytes) }

// content is where a level's file lies.
type content interface {
	open(ctx context.Context) (*levelio.Drawing, error)
	// copyTo writes the file. What it wrote before an error is not to be used.
	copyTo(io.Writer) error
}

// fileContent is a file of its own, by its path.
type fileContent string

func (f fileContent) open(ctx context.Context) (*levelio.Drawing, error) {
	return levelio.Open(ctx, string(f))
}

func (f fileContent) copyTo(w io.Writer) error {
	file, err := os.Open(string(f))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it is only read
	_, err = io.Copy(w, file)
	return err
}

// member is a file as a zip holds it, stored or deflated: in a pack, a Store or a buffer.
type member struct {
	archive.Info
	from          io.ReaderAt
	start, length int64 // of the packed bytes; start is negative if they cannot be found
}

func (m member) packed() (*io.SectionReader, error) {
	if m.start < 0 {
		return nil, archive.ErrCorrupt
	}
	return io.NewSectionReader(m.from, m.start, m.length), checkSize(max(m.Size, m.length))
}

func (m member) open(ctx context.Context) (*levelio.Drawing, error) {
	packed, err := m.packed()
	if err != nil {
		return nil, err
	}
	// A zip has checksums of its own. Anything else is read whole anyway, so the pack's is checked.
	var magic [2]byte
	n, _ := packed.ReadAt(magic[:], 0)
	if m.Stored() && string(magic[:n]) == "PK" {
		return levelio.Read(ctx, packed, packed.Size())
	}
	expanded := newBuffer(m.Size)
	var d *levelio.Drawing
	err = m.copyTo(cancellable{ctx, expanded})
	if err == nil {
		d, err = levelio.Read(ctx, expanded, m.Size)
	}
	if err != nil {
		expanded.close()
		return nil, err
	}
	if expanded.file != nil {
		_ = d.Origin.Redirect(expanded.file) // the drawing will close the file; it had none, so this cannot fail
	}
	return d, nil
}

func (m member) copyTo(w io.Writer) error {
	packed, err := m.packed()
	if err != nil {
		return err
	}
	return m.ExpandTo(w, packed)
}

func (m member) bytes() ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, min(m.Size, mostInMemory)))
	err := m.copyTo(data)
	return data.Bytes(), err
}

// addTo copies the member into a zip without expanding it.
func (m member) addTo(out *archive.Writer, name string) error {
	packed, err := m.packed()
	if err != nil {
		return err
	}
	return out.AddFrom(name, m.Info, packed)
}

// cancellable is a writer that stops a long copy once its context is cancelled.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	err := c.ctx.Err()
	if err != nil {
		return 0, err
	}
	return c.w.Write(data)
}
