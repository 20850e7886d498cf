package pack

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
)

// Store is a private file that holds copies of packs and levels while a pack is edited. It only grows.
// So every step of undo stays readable, whatever becomes of the originals, and costs no memory.
type Store struct {
	file *os.File

	mu   sync.Mutex
	size int64
}

// NewStore returns a store that goes on after what file holds, and takes it over.
// If file is nil, it uses a temporary one.
func NewStore(file *os.File) (_ *Store, err error) {
	if file == nil {
		file, err = tempFile()
		if err != nil {
			return nil, err
		}
	}
	size, err := file.Seek(0, io.SeekEnd)
	return &Store{file: file, size: size}, err
}

// Close closes the store's file.
func (s *Store) Close() error { return s.file.Close() }

// add returns what write produces as a stored member.
func (s *Store) add(write func(io.Writer) error) (member, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	info, err := archive.StoreTo(io.NewOffsetWriter(s.file, s.size), write)
	if err != nil {
		return member{}, err
	}
	s.size += info.Size
	return member{info, s.file, s.size - info.Size, info.Size}, nil
}

// keep returns a member as it lies in the store.
func (s *Store) keep(m member) (member, error) {
	if m.from == s.file {
		return m, nil
	}
	kept, err := s.add(func(w io.Writer) error {
		_, err := io.CopyN(w, io.NewSectionReader(m.from, m.start, m.length), m.length)
		return err
	})
	kept.Info = m.Info
	return kept, err
}

func (s *Store) copyFile(ctx context.Context, path string) (member, safefile.Stamp, error) {
	file, stamp, err := levelio.OpenRegular(path)
	if err != nil {
		return member{}, stamp, err
	}
	defer func() { _ = file.Close() }() // it is only read
	copied, err := s.add(func(w io.Writer) error {
		_, err := io.Copy(cancellable{ctx, w}, file)
		if safefile.StampAt(path) != stamp {
			return errors.Join(err, safefile.ErrChanged)
		}
		return err
	})
	return copied, stamp, safefile.Named(path, err)
}

// Open is the package's Open on a copy of the file.
func (s *Store) Open(ctx context.Context, path string) (Pack, safefile.Stamp, error) {
	copied, stamp, err := s.copyFile(ctx, path)
	if err != nil {
		return Pack{}, stamp, err
	}
	p, err := readAt(s.file, copied.start, copied.length, path)
	return p, stamp, err
}

// Read returns a copy of a pack that has no file.
func (s *Store) Read(data []byte) (Pack, error) {
	copied, err := s.add(func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	if err != nil {
		return Pack{}, err
	}
	return readAt(s.file, copied.start, copied.length, "")
}

// LevelAt returns a copy of the level in a file.
func (s *Store) LevelAt(ctx context.Context, path string) (*Level, error) {
	err := checkSize(safefile.StampAt(path).Size)
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	copied, _, err := s.copyFile(ctx, path)
	if err != nil {
		return nil, err
	}
	level := newLevel(path, copied, copied.Size)
	d, err := level.Open(ctx)
	if err != nil {
		return nil, err
	}
	level.describe(d)
	return level, d.Close()
}

// LevelOf returns a copy of a drawing as it is now. Path, which need not exist, gives it its name.
func (s *Store) LevelOf(ctx context.Context, d *levelio.Drawing, path string) (*Level, error) {
	written, err := s.add(func(w io.Writer) error { return levelio.Write(ctx, w, d, levelio.WriteOptions{}) })
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	level := newLevel(path, written, written.Size)
	level.describe(d)
	return level, nil
}
