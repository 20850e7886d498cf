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
	named := stageOf(m.target)
	if named != otherExtension && extensions[named] != extension && named != stageOf(m.Path) {
		return fmt.Errorf("it is a %s, so it is not written to %s", extension[1:], m.target)
	}
	return nil
}

// output is how to write the result of a migration.
type output struct {
	original safefile.Stamp          // of the file that was read
	produce  func(io.Writer) error   // writes the result anywhere, so that it can be measured
	check    func(temp string) error // may refuse the result before it replaces anything
	save     func(safefile.Options) (levelio.Saved, error)
}

// write saves the result. In a dry run it only measures it.
func (m *migration) write(out output) error {
	if m.DryRun {
		return m.measure(out.produce)
	}
	file := m.Files
	file.BeforeReplace = func(temp string) error {
		m.After.Size = safefile.StampAt(temp).Size
		if m.targetHas(func() []byte { return checksum(temp) }) {
			return errUpToDate
		}
		return out.check(temp)
	}
	if m.inPlace {
		file.Expect = out.original
	} else if m.makesFolder {
		err := os.MkdirAll(filepath.Dir(m.target), 0o777)
		if err != nil {
			return safefile.Named(m.target, err)
		}
	}
	saved, err := out.save(file)
	m.Saved = saved
	if errors.Is(err, safefile.ErrReadOnly) { // which does not matter if there is nothing to change
		measured := m.measure(out.produce)
		if errors.Is(measured, errUpToDate) {
			return errUpToDate
		}
	}
	return err
}

func (m *migration) measure(produce func(io.Writer) error) error {
	sum, size := sha256.New(), new(counter)
	err := produce(io.MultiWriter(sum, size))
	if err != nil {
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
	_, err = io.Copy(sum, file)
	if err != nil {
		return nil
	}
	return sum.Sum(nil)
}

// counter counts the bytes that are written to it.
type counter int64

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}
