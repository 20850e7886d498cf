// Package archive reads and writes zip members one at a time, with a directory
// small enough for a million of them.
package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
)

const (
	// MaxMembers is the most members that a zip may have.
	MaxMembers = 2_000_000
	// maxDirectoryBytes stops long names from costing what many members would.
	maxDirectoryBytes = 256 << 20

	localHeaderLen = 30
	localSignature = "PK\x03\x04"
	flagEncrypted  = 0x1
)

var (
	// ErrNoDirectory marks a zip that has lost its end.
	ErrNoDirectory = errors.New("the zip is cut short or damaged: its directory is missing")
	// ErrTooManyMembers marks a zip past MaxMembers.
	ErrTooManyMembers = errors.New("the zip is past the limit of 2,000,000 members or 256 MB of directory")
	// ErrCorrupt marks a member whose bytes are wrong, as opposed to a read that failed.
	ErrCorrupt = errors.New("its zip member is corrupt")
)

// Member says where a member lies. It has no pointers, so a million cost the collector nothing.
type Member struct {
	Info
	offset, packedSize int64
}

// Info is what a zip says of a member's content.
type Info struct {
	Size   int64 // when expanded
	CRC    uint32
	Method uint16
}

// List calls visit for each file in a zip, with its name made plain: forward
// slashes, and no leading slash, "." or "..". It reads only the directory.
func List(r io.ReaderAt, size int64, visit func(name string, m Member) error) error {
	probe := &directoryProbe{r: &Window{r: r, size: min(max(windowSize, int(size/16)), 1<<20)}}
	reader, err := zip.NewReader(probe, size)
	if errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return ErrNoDirectory
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	probe.r = nil
	room := uint64(size) // members that share their bytes would fill the disk when they are copied
	for _, f := range reader.File {
		name := PlainName(f.Name)
		if name == "" {
			continue
		}
		if f.Flags&flagEncrypted != 0 {
			return errors.New("the zip is protected by a password")
		}
		if f.CompressedSize64 > room || int64(f.UncompressedSize64) < 0 {
			return fmt.Errorf("%s: %w", name, ErrCorrupt)
		}
		room -= f.CompressedSize64
		_, _ = f.DataOffset() // fails, having told the probe where the member starts
		if probe.asked < 0 {
			return fmt.Errorf("%s: %w", name, ErrCorrupt)
		}
		info := Info{int64(f.UncompressedSize64), f.CRC32, f.Method}
		err := visit(name, Member{info, probe.asked, int64(f.CompressedSize64)})
		if err != nil {
			return err
		}
	}
	return nil
}

// PlainName returns a name that cannot leave its folder, or "" for a folder entry.
func PlainName(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasSuffix(name, "/") {
		return ""
	}
	return path.Clean("/" + name)[1:]
}

// directoryProbe lets zip.Reader parse the directory, within our limits. After that
// it only notes the offset asked for, which zip.File does not export: so no member
// is read to open a zip, and the Reader's 230 bytes a member can go.
type directoryProbe struct {
	r              io.ReaderAt
	members, bytes int
	asked          int64
}

func (p *directoryProbe) ReadAt(buf []byte, offset int64) (int, error) {
	p.asked = offset
	if p.r == nil {
		return 0, io.EOF
	}
	n, err := p.r.ReadAt(buf, offset)
	p.members += bytes.Count(buf[:n], []byte("PK\x01\x02"))
	p.bytes += n
	if p.members > MaxMembers || p.bytes > maxDirectoryBytes {
		return 0, ErrTooManyMembers
	}
	return n, err
}

// PackedSize returns the bytes that the member's content takes in the zip.
func (m Member) PackedSize() int64 { return m.packedSize }

// Section returns the member's packed bytes in place. For a stored member they are its content.
func (m Member) Section(r io.ReaderAt) (*io.SectionReader, error) {
	var header [localHeaderLen]byte
	n, err := r.ReadAt(header[:], m.offset)
	start, err := dataStart(header[:n], err)
	return io.NewSectionReader(r, m.offset+int64(start), m.packedSize), err
}

// Stored reports whether the member is not compressed.
func (i Info) Stored() bool { return i.Method == zip.Store }

func dataStart(header []byte, readErr error) (int, error) {
	if readErr != nil && !errors.Is(readErr, io.EOF) {
		return 0, readErr
	}
	if len(header) < localHeaderLen || string(header[:4]) != localSignature {
		return 0, ErrCorrupt
	}
	nameLen, extraLen := binary.LittleEndian.Uint16(header[26:]), binary.LittleEndian.Uint16(header[28:])
	return localHeaderLen + int(nameLen) + int(extraLen), nil
}

// Raw reads the member without expanding it, as a rule in one read. It reuses buf if that is large enough.
func (m Member) Raw(r io.ReaderAt, buf []byte) (Packed, error) {
	const usualHeader = localHeaderLen + 66
	for length := usualHeader + int(m.packedSize); ; {
		buf = slices.Grow(buf[:0], length)[:length]
		n, err := r.ReadAt(buf, m.offset)
		start, err := dataStart(buf[:n], err)
		end := start + int(m.packedSize)
		switch {
		case err != nil:
			return Packed{Info: m.Info}, err
		case end <= n:
			copy(buf, buf[start:end]) // to the front, so that the caller can reuse all of buf
			return Packed{m.Info, buf[:end-start]}, nil
		case n < length:
			return Packed{Info: m.Info}, ErrCorrupt
		default:
			length = end
		}
	}
}

// Read returns the member's content. The caller has checked Size against its limit.
func (m Member) Read(r io.ReaderAt) ([]byte, error) {
	packed, err := m.Raw(r, nil)
	if err != nil {
		return nil, err
	}
	return packed.Unpack(nil)
}

// Peek returns the first byte of the member's content, expanding little of it.
func (m Member) Peek(r io.ReaderAt) (byte, error) {
	const enough = 1024 // more than the longest header of a deflate block
	m.packedSize = min(m.packedSize, enough)
	packed, err := m.Raw(r, nil)
	if err != nil {
		return 0, err
	}
	first := make([]byte, 1, 1+8)
	if packed.Method == zip.Deflate && inflate(first, packed.Data) {
		return first[0], nil
	}
	err = packed.expand(first)
	return first[0], err
}

// Window makes many small reads that go forward cost one read of the file. It serves one goroutine.
type Window struct {
	r     io.ReaderAt
	size  int
	start int64
	buf   []byte
}

// NewWindow returns a Window on r.
func NewWindow(r io.ReaderAt) *Window { return &Window{r: r, size: windowSize} }

const windowSize = 64 << 10

// ReadAt reads as the underlying reader does.
func (w *Window) ReadAt(buf []byte, offset int64) (int, error) {
	size := w.size
	if len(buf) > size/4 {
		return w.r.ReadAt(buf, offset)
	}
	if offset < w.start || offset+int64(len(buf)) > w.start+int64(len(w.buf)) {
		w.buf = slices.Grow(w.buf[:0], size)[:size]
		n, err := w.r.ReadAt(w.buf, offset)
		w.start, w.buf = offset, w.buf[:n]
		if n < len(buf) {
			return copy(buf, w.buf), err
		}
	}
	return copy(buf, w.buf[offset-w.start:]), nil
}
