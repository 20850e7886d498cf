package archive

import (
	"bufio"
	"fmt"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// These functions are for members that are too large to hold in memory.

const streamBufferSize = 64 << 10

var streamDeflaters = sync.Pool{New: func() any {
	// Below level 6 it skips much of what follows a picture. The level is valid, so there is no error.
	deflater, _ := flate.NewWriter(nil, 6)
	return deflater
}}

// summingWriter describes what passes through it.
type summingWriter struct {
	w    io.Writer
	info Info
}

func (s *summingWriter) Write(data []byte) (int, error) {
	s.info.Size += int64(len(data))
	s.info.CRC = crc32.Update(s.info.CRC, crc32.IEEETable, data)
	return s.w.Write(data)
}

// StoreTo passes on to w what write produces, and describes it as a stored member.
func StoreTo(w io.Writer, write func(io.Writer) error) (Info, error) {
	content := &summingWriter{w, Info{Method: zip.Store}}
	err := write(content)
	return content.info, err
}

// DeflateTo is StoreTo for a deflated member.
func DeflateTo(w io.Writer, write func(io.Writer) error) (Info, error) {
	deflater := streamDeflaters.Get().(*flate.Writer)
	defer streamDeflaters.Put(deflater)
	buffered := bufio.NewWriterSize(w, streamBufferSize)
	deflater.Reset(buffered)
	info, err := StoreTo(deflater, write)
	info.Method = zip.Deflate
	if err == nil {
		err = deflater.Close()
	}
	if err == nil {
		err = buffered.Flush()
	}
	return info, err
}

// ExpandTo writes the content of a member to w, and checks it. What it wrote before an error is not to be used.
func (i Info) ExpandTo(w io.Writer, packed io.Reader) error {
	content, release, err := i.expander(bufio.NewReaderSize(packed, streamBufferSize))
	if err != nil {
		return err
	}
	defer release()
	out, buf := &summingWriter{w: w}, make([]byte, min(i.Size, streamBufferSize))
	for out.info.Size < i.Size {
		part := buf[:min(i.Size-out.info.Size, streamBufferSize)]
		err := readContent(content, part)
		if err != nil {
			return err
		}
		_, err = out.Write(part)
		if err != nil {
			return err
		}
	}
	if out.info.CRC != i.CRC {
		return errChecksum
	}
	return nil
}

var errChecksum = fmt.Errorf("%w (wrong checksum)", ErrCorrupt)
