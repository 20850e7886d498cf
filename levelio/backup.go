package levelio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"doodlepad/internal/safefile"
)

const (
	backupSuffix = ".bak"
	longestName  = 255
)

// Saved is the outcome of a save.
type Saved struct {
	Stamp safefile.Stamp
	// Backup is where a migration kept the original: PATH.bak, or with AmongVersions a version,
	// since that name was taken or too long.
	Backup        string
	AmongVersions bool
	// Version is where the replaced file is kept among the earlier versions, or "".
	Version string
	// NotKept says why it is kept neither there nor as a backup.
	NotKept error
}

// BackupName is Backup as short as it can be said.
func (s Saved) BackupName() string {
	if s.AmongVersions {
		return s.Backup
	}
	return filepath.Base(s.Backup)
}

// WithBackup returns the options of a write to path that may be a migration.
// migrates says whether it is, once the new file is complete.
// The original is then a lasting version, and with backup also PATH.bak. An existing PATH.bak is never replaced,
// and if the file cannot be kept as a version either, the write fails.
func (s *Saved) WithBackup(options safefile.Options, path string, backup bool, migrates func() bool) safefile.Options {
	check, migrated, needsVersion := options.BeforeReplace, false, false
	options.Lasting = func() bool { return migrated }
	options.BeforeReplace = func(temp string) (err error) {
		if check != nil {
			err = check(temp)
		}
		migrated = err == nil && safefile.StampAt(path).Size > 0 && migrates()
		if migrated && backup {
			s.Backup, err = backUp(path, options.Disk)
			needsVersion = s.Backup == ""
		}
		return err
	}
	options.CheckVersion = func(r safefile.Replacement) error {
		if needsVersion && r.Err != nil {
			const format = "its original can be kept neither as a new %s nor among the earlier versions: %w"
			return fmt.Errorf(format, backupSuffix, r.Err)
		}
		s.Version = r.Version
		if s.Backup == "" {
			s.NotKept = r.Err
		}
		if needsVersion {
			s.Backup, s.AmongVersions = r.Version, true
		}
		return nil
	}
	return options
}

// backUp copies the file at path to PATH.bak and returns that name, or "" if it is taken or too long.
// A nil disk is the real one.
func backUp(path string, disk safefile.Disk) (string, error) {
	backup := path + backupSuffix
	if len(filepath.Base(backup)) > longestName {
		return "", nil
	}
	_, err := os.Lstat(backup)
	if !errors.Is(err, fs.ErrNotExist) {
		return "", safefile.Named(backup, err)
	}
	original, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = original.Close() }()
	info, err := original.Stat()
	if err != nil {
		return "", err
	}
	_, err = safefile.Options{Mode: info.Mode().Perm(), Disk: disk}.Write(backup, func(w io.Writer) error {
		_, err := io.Copy(w, original)
		return err
	})
	return backup, err
}
