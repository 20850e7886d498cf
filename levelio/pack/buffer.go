package pack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/archive"
)

// mostInMemory bounds what one level costs a build, whatever its size.
const mostInMemory = 2 << 20

// buffer holds a level on its way into or out of a pack: in memory while it is small, and else in a temporary file.
// It refuses a level that could not be read from a pack again.
type buffer struct {
	memory []byte
	file   *os.File
	size   int64
}

func newBuffer(expectedSize int64) *buffer {
	return &buffer{memory: make([]byte, 0, min(expectedSize, mostInMemory))}
}

func (b *buffer) Write(data []byte) (_ int, err error) {
	b.size += int64(len(data))
	err = checkSize(b.size)
	if err != nil {
		return 0, err
	}
	if b.size <= mostInMemory {
		b.memory = append(b.memory, data...)
		return len(data), nil
	}
	if b.file == nil {
		b.file, err = tempFile()
		if err == nil {
			_, err = b.file.Write(b.memory)
		}
		if err != nil {
			return 0, safefile.Named(os.TempDir(), err)
		}
		b.memory = nil
	}
	n, err := b.file.Write(data)
	return n, safefile.Named(os.TempDir(), err)
}

func (b *buffer) ReadAt(buf []byte, offset int64) (int, error) {
	if b.file != nil {
		return b.file.ReadAt(buf, offset)
	}
	return bytes.NewReader(b.memory).ReadAt(buf, offset)
}

// deflate fills the buffer with what write produces, and returns that as a member.
func (b *buffer) deflate(ctx context.Context, write func(io.Writer) error) (member, error) {
	info, err := archive.DeflateTo(b, func(w io.Writer) error { return write(cancellable{ctx, w}) })
	return member{info, b, 0, b.size}, cmp.Or(err, checkSize(info.Size))
}

func (b *buffer) close() {
	if b.file != nil {
		_ = b.file.Close() // it has no name, so nothing is lost
	}
}

// tempFile returns a file without a name, which not even a crash leaves behind.
// Opened through os.Root, it can lose its name on Windows too.
func tempFile() (*os.File, error) {
	var file *os.File
	name := "doodlepad-pack-" + rand.Text()
	root, err := os.OpenRoot(os.TempDir())
	if err == nil {
		defer func() { _ = root.Close() }()
		file, err = root.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	}
	if err != nil {
		return nil, safefile.Named(os.TempDir(),
			fmt.Errorf("no temporary file can be made there: %w", errors.Unwrap(err)))
	}
	_ = root.Remove(name) // at worst it stays among the temporary files
	return file, nil
}
