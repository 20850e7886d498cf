package pack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"

	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

// Store is a private file that holds copies of packs and levels while a pack is edited or built. So
// every step of undo stays readable, whatever becomes of the originals, and costs no memory.
type Store struct {
	mu   sync.Mutex
	file *os.File
	size int64
}

// Close deletes the copies. The zero Store is ready for use.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	_ = os.Remove(s.file.Name()) // as a rule it has no name any more
	return err
}

func (s *Store) add(write func(io.Writer) error) (section, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
		file, err := os.CreateTemp("", "doodlepad-pack-")
		if err != nil {
			return section{}, safefile.Named(os.TempDir(), fmt.Errorf("no temporary file can be made there: %w", errors.Unwrap(err)))
		}
		_ = os.Remove(file.Name()) // where an open file can lose its name, not even a crash leaves it behind
		s.file = file
	}
	out := io.NewOffsetWriter(s.file, s.size)
	if err := write(out); err != nil {
		return section{}, err
	}
	length, _ := out.Seek(0, io.SeekCurrent)
	s.size += length
	return section{io.NewSectionReader(s.file, s.size-length, length)}, nil
}

func (s *Store) copyFile(path string) (section, safefile.Stamp, error) {
	file, stamp, err := levelio.OpenRegular(path)
	if err != nil {
		return section{}, stamp, err
	}
	defer func() { _ = file.Close() }() // it is only read
	copied, err := s.add(func(w io.Writer) error {
		_, err := io.Copy(w, file)
		if safefile.StampAt(path) != stamp {
			return errors.Join(err, safefile.ErrChanged)
		}
		return err
	})
	return copied, stamp, safefile.Named(path, err)
}

// Open is the package's Open on a copy of the file.
func (s *Store) Open(path string) (Pack, safefile.Stamp, error) {
	copied, stamp, err := s.copyFile(path)
	if err != nil {
		return Pack{}, stamp, err
	}
	p, err := Read(copied, copied.Size(), path)
	return p, stamp, err
}

// Follow returns p with its levels as the build that wrote it to path has left them, so that the next build can
// copy them as they are. It stores only those that the build changed.
func (s *Store) Follow(p Pack, path string) (Pack, error) {
	file, err := Open(path)
	if err != nil {
		return p, err
	}
	defer file.Close()
	if !sameNames(file.Levels, p.Levels) {
		return p, safefile.Named(path, safefile.ErrChanged)
	}
	levels := slices.Clone(p.Levels)
	for i, built := range file.Levels {
		if built.packed == levels[i].packed {
			continue
		}
		built.content, err = s.add(built.copyTo)
		if err != nil {
			return p, err
		}
		levels[i] = built
	}
	p.Levels = levels
	return p, nil
}

// LevelAt is the package's LevelAt on a copy of the file.
func (s *Store) LevelAt(ctx context.Context, path string) (*Level, error) {
	copied, _, err := s.copyFile(path)
	if err != nil {
		return nil, err
	}
	return storedLevel(ctx, path, copied)
}

// LevelOf returns a drawing as it is now. Path, which need not exist, gives it its name.
func (s *Store) LevelOf(ctx context.Context, d *levelio.Drawing, path string) (*Level, error) {
	written, err := s.add(func(w io.Writer) error { return levelio.Write(ctx, w, d, levelio.WriteOptions{}) })
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	return storedLevel(ctx, path, written)
}

func storedLevel(ctx context.Context, path string, stored section) (*Level, error) {
	level := &Level{Filename: levelName(path), Path: path, Size: stored.Size(), content: stored}
	return level, level.describe(ctx)
}
