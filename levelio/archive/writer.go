package archive

import (
	"bufio"
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/zip"
)

// Writer writes a zip whose bytes depend only on its members: it has no timestamps of its own.
type Writer struct {
	zip   *zip.Writer // of the present section
	out   *sections
	count int
	last  Member
}

// NewWriter returns a Writer to w.
func NewWriter(w io.Writer) *Writer {
	out := &sections{file: bufio.NewWriterSize(w, 256<<10)}
	return &Writer{zip: zip.NewWriter(out), out: out}
}

// Add writes one member.
func (w *Writer) Add(name string, p Packed) error {
	member, err := w.create(name, p.Info, int64(len(p.Data)))
	if err == nil {
		_, err = member.Write(p.Data)
	}
	return err
}

// AddFrom is Add for a member that is too large to hold.
func (w *Writer) AddFrom(name string, info Info, packed *io.SectionReader) error {
	member, err := w.create(name, info, packed.Size())
	if err == nil {
		_, err = io.CopyN(member, packed, packed.Size())
	}
	return err
}

func (w *Writer) create(name string, p Info, packedSize int64) (io.Writer, error) {
	const (
		zipVersion = 20
		firstDay   = 1<<5 | 1 // 1980-01-01, where zip's calendar starts
		flagUTF8   = 0x800
	)
	w.count++
	if w.count > MaxMembers {
		return nil, ErrTooManyMembers // we could not open it again
	}
	if w.count > 1 && w.count%sectionMembers == 1 {
		err := w.out.setAside(w.zip)
		if err != nil {
			return nil, err
		}
		w.zip = zip.NewWriter(w.out)
		w.zip.SetOffset(w.out.size)
	}
	err := w.zip.Flush()
	if err != nil { // into our own buffer, which tells the offset
		return nil, err
	}
	w.last = Member{p, w.out.size, packedSize}
	header := &zip.FileHeader{
		Name: name, Method: p.Method, CRC32: p.CRC,
		CompressedSize64: uint64(packedSize), UncompressedSize64: uint64(p.Size),
		CreatorVersion: zipVersion, ReaderVersion: zipVersion,
		ModifiedDate: firstDay, //nolint:staticcheck // CreateRaw ignores Modified.
	}
	if utf8.ValidString(name) && strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		header.Flags = flagUTF8
	}
	header.SetMode(0o644)
	return w.zip.CreateRaw(header)
}

// Last returns where the member added last lies, as List would.
func (w *Writer) Last() Member { return w.last }

// Close writes the directory. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.count <= sectionMembers {
		return cmp.Or(w.zip.Close(), w.out.file.Flush())
	}
	err := w.out.setAside(w.zip)
	if err != nil {
		return err
	}
	return w.out.finish(w.count)
}
