package archive

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// Scan is List for a zip that has lost its directory. It walks the members from
// the start, and returns the name of the one in which the file breaks off, if any.
// A member that expands past limit ends the walk too.
func Scan(r io.ReaderAt, size, limit int64, visit func(name string, m Member) error) (broken string, err error) {
	const (
		flagDescriptor = 0x8 // sizes and checksum follow the data
		descriptorLen  = 16
	)
	le, window := binary.LittleEndian, NewWindow(r)
	for offset, count := int64(0), 0; count < MaxMembers; count++ {
		header := make([]byte, localHeaderLen+1024)
		n, err := window.ReadAt(header, offset)
		start, err := dataStart(header[:n], err)
		if err != nil {
			return "", nil //nolint:nilerr // What follows the last member is not a member.
		}
		name := PlainName(string(header[localHeaderLen:min(n, localHeaderLen+int(le.Uint16(header[26:])))]))
		info := Info{Size: int64(le.Uint32(header[22:])), CRC: le.Uint32(header[14:]), Method: le.Uint16(header[8:])}
		m := Member{Info: info, offset: offset, packedSize: int64(le.Uint32(header[18:]))}
		offset += int64(start)
		if le.Uint16(header[6:])&flagDescriptor != 0 {
			if !m.measure(io.NewSectionReader(window, offset, size-offset), limit) {
				return name, nil
			}
			n, _ := window.ReadAt(header[:8], offset+m.packedSize)
			if n == 8 {
				m.CRC = le.Uint32(header[4:])
			}
			offset += descriptorLen
		} else if offset+m.packedSize > size {
			return name, nil
		}
		offset += m.packedSize
		if name != "" {
			err := visit(name, m)
			if err != nil {
				return "", err
			}
		}
	}
	return "", ErrTooManyMembers
}

// measure finds where a member ends whose header does not say.
func (m *Member) measure(rest *io.SectionReader, limit int64) bool {
	in, sum := bufio.NewReader(rest), crc32.NewIEEE()
	if m.Method == zip.Store {
		data, _ := io.ReadAll(io.LimitReader(in, limit))
		m.Size = int64(bytes.Index(data, []byte("PK\x07\x08")))
		m.packedSize = m.Size
		return m.Size >= 0
	}
	size, err := io.Copy(sum, io.LimitReader(flate.NewReader(in), limit))
	read, _ := rest.Seek(0, io.SeekCurrent)
	m.Size, m.CRC, m.packedSize = size, sum.Sum32(), read-int64(in.Buffered())
	return err == nil && size < limit
}
