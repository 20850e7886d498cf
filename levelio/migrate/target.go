package migrate

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// checkTarget keeps a slip of the hand from putting a level in the place of a doodad or a pack.
// A file that was misnamed already can stay so.
func (m *migration) checkTarget(extension string) error {
	if named := stageOf(m.target); named >= 0 && extensions[named] != extension && named != stageOf(m.Path) {
		return fmt.Errorf("it is a %s, so it is not written to %s", extension[1:], m.target)
	}
	return nil
}

// write runs save, which is to call check on its result, or in a dry run only measures what produce gives.
func (m *migration) write(read safefile.Stamp, produce func(io.Writer) error, check func(temp string) error, save func(safefile.Options) (levelio.Saved, error)) error {
	if m.DryRun {
		return m.measure(produce)
	}
	file := m.Files
	file.BeforeReplace = func(temp string) error {
		m.After.Size = safefile.StampAt(temp).Size
		if m.targetHas(func() []byte { return checksum(temp) }) {
			return errUpToDate
		}
		return check(temp)
	}
	if m.inPlace {
		file.Expect = read
	} else if m.makesFolder {
		if err := os.MkdirAll(filepath.Dir(m.target), 0o777); err != nil {
			return safefile.Named(m.target, err)
		}
	}
	saved, err := save(file)
	m.Saved = saved
	if errors.Is(err, safefile.ErrReadOnly) && errors.Is(m.measure(produce), errUpToDate) {
		return errUpToDate
	}
	return err
}

func (m *migration) measure(produce func(io.Writer) error) error {
	sum, size := sha256.New(), new(counter)
	if err := produce(io.MultiWriter(sum, size)); err != nil {
		return err
	}
	m.After.Size = int64(*size)
	if m.targetHas(func() []byte { return sum.Sum(nil) }) {
		return errUpToDate
	}
	return nil
}

// targetHas reports whether the target is already the result, whose checksum is asked for only if the sizes agree.
func (m *migration) targetHas(sum func() []byte) bool {
	if safefile.StampAt(m.target).Size != m.After.Size {
		return false
	}
	existing := checksum(m.target)
	return existing != nil && bytes.Equal(existing, sum())
}

// checksum returns nil for a file that cannot be read.
func checksum(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it is only read
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return nil
	}
	return sum.Sum(nil)
}

type counter int64

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}
