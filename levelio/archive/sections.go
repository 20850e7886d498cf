package archive

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"math"

	"github.com/klauspost/compress/zip"
)

// sectionMembers is how many members one zip.Writer writes: the most that a zip without zip64 records has.
const sectionMembers = math.MaxUint16 - 1

// The lengths of the records that end a zip.
const endLen, end64Len, locator64Len = 22, 56, 20

// sections joins the output of several zip.Writers into one zip. A zip.Writer holds 400 bytes
// a member until it closes; the directory that it then writes takes 70, and that is all we keep.
type sections struct {
	file        *bufio.Writer
	size        int64 // written to file
	aside       *bytes.Buffer
	directories [][]byte
}

func (s *sections) Write(data []byte) (int, error) {
	if s.aside != nil {
		return s.aside.Write(data)
	}
	s.size += int64(len(data))
	return s.file.Write(data)
}

// setAside closes a section's writer, and keeps its directory for the end.
func (s *sections) setAside(section *zip.Writer) error {
	err := section.Flush()
	if err != nil {
		return err
	}
	s.aside = &bytes.Buffer{}
	defer func() { s.aside = nil }()
	err = section.Close()
	if err != nil {
		return err
	}
	directory := s.aside.Bytes()[:s.aside.Len()-endLen]
	if s.size >= math.MaxUint32 {
		directory = directory[:len(directory)-end64Len-locator64Len]
	}
	s.directories = append(s.directories, bytes.Clone(directory))
	return nil
}

// finish writes the directories as one, and the zip64 records that end it.
func (s *sections) finish(members int) error {
	const zip64Version = 45
	start := s.size
	for _, directory := range s.directories {
		_, _ = s.Write(directory) // Flush reports an error
	}
	le := binary.LittleEndian
	end := le.AppendUint64([]byte("PK\x06\x06"), end64Len-12)
	end = le.AppendUint64(le.AppendUint16(le.AppendUint16(end, zip64Version), zip64Version), 0) // on disk 0
	for _, field := range []int64{int64(members), int64(members), s.size - start, start} {
		end = le.AppendUint64(end, uint64(field))
	}
	end = le.AppendUint32(le.AppendUint64(append(end, "PK\x06\x07\x00\x00\x00\x00"...), uint64(s.size)), 1)
	// All ones send a reader to the zip64 record.
	end = append(append(append(end, "PK\x05\x06\x00\x00\x00\x00"...), bytes.Repeat([]byte{0xff}, 12)...), 0, 0)
	_, _ = s.file.Write(end)
	return s.file.Flush()
}
