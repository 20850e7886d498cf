package pack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"doodlepad/levelio"
	"doodlepad/levelio/archive"
)

// MaxMemberBytes is the largest level, or other member, that a pack can hold.
const MaxMemberBytes = 512 << 20

var (
	errAbsent   = errors.New("the pack's index lists it, but the pack lacks it: remove it from the pack, and add the level again")
	errNotLevel = errors.New("it is a doodad, not a level: a pack takes in the doodads that its levels use")
)

func checkSize(size int64) error { return levelio.CheckSize("its size", size, MaxMemberBytes) }

// content is where a level's file lies.
type content interface {
	open(ctx context.Context) (*levelio.Drawing, error)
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

// section is a stretch of a larger file.
type section struct{ *io.SectionReader }

func (s section) open(ctx context.Context) (*levelio.Drawing, error) {
	return levelio.Read(ctx, s, s.Size())
}

func (s section) copyTo(w io.Writer) error {
	_, err := io.CopyN(w, io.NewSectionReader(s, 0, s.Size()), s.Size())
	return err
}

// member lies in a pack's zip.
type member struct {
	archive.Member
	zip io.ReaderAt
}

func (m member) open(ctx context.Context) (*levelio.Drawing, error) {
	// A zip has checksums of its own. Anything else is read whole anyway, so the pack's is checked.
	if first, _ := m.Peek(m.zip); m.Stored() && first == 'P' {
		inPlace, err := m.Section(m.zip)
		if err != nil {
			return nil, err
		}
		return section{inPlace}.open(ctx)
	}
	data, err := m.bytes()
	if err != nil {
		return nil, err
	}
	return levelio.Read(ctx, bytes.NewReader(data), int64(len(data)))
}

// copyTo streams a stored member, as every level that we have packed is. What it wrote before an error is not to be used.
func (m member) copyTo(w io.Writer) error {
	if !m.Stored() {
		data, err := m.bytes()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	inPlace, err := m.Section(m.zip)
	err = cmp.Or(checkSize(m.PackedSize()), err)
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	size, err := io.Copy(io.MultiWriter(w, sum), inPlace)
	if err == nil && (size != m.Size || sum.Sum32() != m.CRC) {
		return fmt.Errorf("%w (wrong checksum)", archive.ErrCorrupt)
	}
	return err
}

func (m member) bytes() ([]byte, error) {
	packed, err := m.raw()
	if err != nil {
		return nil, err
	}
	return packed.Unpack(nil)
}

func (m member) raw() (archive.Packed, error) {
	if err := checkSize(max(m.Size, m.PackedSize())); err != nil {
		return archive.Packed{}, err
	}
	return m.Raw(m.zip, nil)
}
